import { inspect, isObject } from "../input/readers.js"

/** `error` and its causes, outermost first. The bound makes a cycle harmless, and a cause that cannot be read is none. */
export const causeChain = (error: unknown): Array<Record<PropertyKey, unknown>> => {
  const chain = []
  for (let link = error; isObject(link) && chain.length < 10; link = inspect(link, ({ cause }) => cause))
    chain.push(link)
  return chain
}
