/** How a failure appears in logs and spans, which people who may not see a request's secrets can read. */
import { causeChain } from "../failures/causes.js"
import { responseOf } from "../failures/response.js"
import { inspect } from "../input/readers.js"
import { redactPlainText } from "./secrets.js"

/**
 * Clients quote URLs and bodies in their messages, and a log is no place for either. So a message stops where a query, a
 * fragment, a quotation or a new line could start, and a URL starts at its host.
 */
const shorten = (message: string): string =>
  (message.length > 2000 ? `${message.slice(0, 2000)}…` : message)
    .replace(/([?#{[<"`\p{Cc}\u2028\u2029]|(?<!\w)').*/su, "…")
    // The second form is for credentials that have lost their "@" to either cut.
    .replace(/\/\/(.*@|[^/]*(?=…$))/, "//")

const scrub = (message: string): string => redactPlainText(shorten(message)).slice(0, 200)

/** Our timeouts end with the call's name, which a line starts with and a span is named after. */
const ownName = / ms \(call ".*/s

/** A refused result is the user's data: only an HTTP status is taken from it. */
const statusOf = (result: unknown): number | undefined => {
  const status = inspect(result, () => causeChain(result)[0]?.status)
  return typeof status === "number" ? status : undefined
}

/** The HTTP status of a response, of an error that holds one, or of the refused result that a run gave up on. */
export const statusIn = (failure: unknown): number | undefined =>
  inspect(failure, () => {
    const chain = causeChain(failure)
    return responseOf(chain)?.status ?? statusOf(chain[0]?.result)
  })

const describeUnsafe = (error: unknown): string => {
  const chain = causeChain(error)
  const [outer] = chain
  if (!outer) return scrub(String(error))
  const code = chain
    .map((link) => link.code ?? link.status ?? statusOf(link.result))
    .find((value) => value !== undefined)
  const words = [
    outer._tag ?? outer.name,
    code,
    typeof outer.message === "string" && outer.message.replace(ownName, " ms")
  ]
  return (
    scrub(words.filter((word) => word && (typeof word === "string" || typeof word === "number")).join(": ")) ||
    "an object"
  )
}

export const describe = (error: unknown): string => inspect(error, describeUnsafe) ?? "an object"

export const describeResult = (result: unknown): string => {
  const status = statusOf(result)
  return status === undefined ? "refused result" : `refused result: ${status}`
}
