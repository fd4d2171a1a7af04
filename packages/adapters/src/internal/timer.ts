/** Host timers that take any delay. The globals are looked up at each use, so that fake timers drive them. */

type Handle = number | { unref?(): void }

/** A host's handle, or for the rarer kinds of timer a function that cancels it. */
export type Timer = Handle | (() => void)

interface Immediates {
  setImmediate?: (f: () => void) => Handle
  clearImmediate?: (handle: Handle) => void
}

/** Hosts fire at once when given more. */
const LONGEST_TIMEOUT = 2 ** 31 - 1

/** No argument is passed through the host's timer, as the stand-ins that tests write for it often drop them. */
export const startTimer = (millis: number, unref: boolean, f: () => void): Timer => {
  if (millis > LONGEST_TIMEOUT) return startLongTimer(millis, unref, f)
  // Even a zero delay goes round the event loop, so that it starves nothing. An unreferenced immediate would not wake
  // a sleeping loop, so `unref` takes a timeout.
  if (millis === 0 && !unref && (globalThis as Immediates).setImmediate) return startImmediate(f)
  // Hosts drop the fraction, which would fire early.
  const handle = setTimeout(f, Math.max(0, Math.ceil(millis))) as Handle
  if (unref && typeof handle === "object") handle.unref?.()
  return handle
}

const startImmediate = (f: () => void): Timer => {
  const { setImmediate, clearImmediate } = globalThis as Immediates as Required<Immediates>
  const handle = setImmediate(f)
  return () => clearImmediate(handle)
}

const startLongTimer: typeof startTimer = (millis, unref, f) => {
  let current: Timer = startTimer(
    LONGEST_TIMEOUT,
    unref,
    () => (current = startTimer(millis - LONGEST_TIMEOUT, unref, f))
  )
  return () => stopTimer(current)
}

export const stopTimer = (timer: Timer | undefined): void => {
  if (typeof timer === "function") timer()
  else if (timer !== undefined) clearTimeout(timer as number)
}
