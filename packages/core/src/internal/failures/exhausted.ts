/** Remembers the errors that a run has given up on, without touching them or keeping them alive. */
import { causeChain } from "./causes.js"
import { inspect, isObject } from "../input/readers.js"

/** Every copy of the package in a process shares the marks, since retry layers often come with different dependencies. */
const marks = (): WeakSet<object> =>
  ((globalThis as Record<symbol, WeakSet<object> | undefined>)[Symbol.for("retrykit/exhausted")] ??= new WeakSet())

export const markExhausted = (error: unknown): void => {
  if (isObject(error)) marks().add(error)
}

/** What may bear a mark: an error, its causes, and the responses that they hold. */
const bearers = (error: unknown): Array<object> =>
  causeChain(error)
    .flatMap((link) => [link, inspect(link, ({ response }) => response)])
    .filter(isObject)

/** Makes `wasExhausted(error)` false until the function that it returns is called. */
export const liftMarks = (error: unknown): (() => void) => {
  const lifted = bearers(error).filter((link) => marks().delete(link))
  return () => lifted.forEach(markExhausted)
}

/**
 * Whether a retry layer has already run out of attempts, time or budget on this error object, or on one of its
 * `cause`s. An outer layer that skips such errors does not multiply the inner one's attempts. It is false for an error
 * that was simply not retryable, and for a thrown string, which has no identity. It is also true for the response that
 * a retrying `fetch` or `HttpClient` ran out on, and for an error that has it as `response` or `cause`.
 *
 * @example
 * ```ts
 * import { callWithRetry, wasExhausted } from "@retrykit/adapters"
 *
 * let calls = 0
 * const inner = () => callWithRetry(() => Promise.reject(new Error(`call ${++calls}`)), { delay: 0 })
 * await callWithRetry(inner, { delay: 0 }, { retryOn: (error) => !wasExhausted(error) }).catch(() => {})
 * console.log(calls) // => 3
 * ```
 */
export const wasExhausted = (error: unknown): boolean => bearers(error).some((link) => marks().has(link))
