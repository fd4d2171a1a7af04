import { inspect, isObject } from "../input/readers.js"

/** One error of a chain of causes, a response, or a part of the body that came with one. */
export type Link = Record<PropertyKey, unknown>

/** `error` and its causes, outermost first. The bound makes a cycle harmless, and a cause that cannot be read is none. */
export const causeChain = (error: unknown, causeOf = (link: Link): unknown => link.cause): Array<Link> => {
  const chain = []
  for (let link = error; isObject(link) && chain.length < 10; link = inspect(link, causeOf)) chain.push(link)
  return chain
}
