import type { CancellablePromise } from "../types.js"
import type { Call } from "./call.js"

/** Starts a call after its caller has returned, and lets it be cancelled. Bad arguments become a rejection. */
export const inBackground = (makeCall: () => Call): CancellablePromise<never> => {
  let call: Call | undefined
  let promise: Promise<never>
  try {
    call = makeCall()
    promise = call.startSoon()
  } catch (error) {
    promise = Promise.reject(error)
  }
  const cancel = (reason?: unknown): void => {
    // Whoever cancels knows the outcome, and should not have to catch it.
    promise.catch(() => {})
    call?.cancel(reason)
  }
  return Object.assign(promise, { cancel })
}
