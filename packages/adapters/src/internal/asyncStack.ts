/**
 * V8 builds an async stack by following promises to one that is awaited, and it can follow a `resolve` function. Work
 * that is linked to the `resolve` of a call's promise therefore makes errors that show the caller.
 */

type Resolve = (value: unknown) => void

const resolved = Promise.resolve()

// oxlint-disable-next-line unicorn/no-thenable -- a promise that adopts this never settles, and is not retained
const never = { then(): void {} }

/** `pending.then(onValue, onError)`, linked to `resolve`. The link is only for show: `resolve` is never called. */
export const follow = (
  pending: Promise<unknown>,
  resolve: Resolve,
  onValue: (value: unknown) => void,
  onError?: (error: unknown) => void
): void => {
  const handled = pending.then((value) => {
    onValue(value)
    return never
  })
  void handled.then(resolve, onError)
}

/** Calls `f` in a microtask that is linked to `resolve`. */
export const soon = (resolve: Resolve, f: () => void): void => follow(resolved, resolve, f)

/** Gives an error of ours that was made from a timer the stack of the moment. */
export const restack = (error: Error): Error => {
  const errors = Error as { captureStackTrace?(error: Error, above: unknown): void }
  errors.captureStackTrace?.(error, restack)
  return error
}
