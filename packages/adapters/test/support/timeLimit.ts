/** For tests with real sockets, where a short time limit could run out before a slow request has been sent. */
import { setTimeout as sleep } from "node:timers/promises"
import { expect, vi } from "vitest"

const HOUR = 3_600_000

/** A time limit of an hour, and a way to have its timer fire once `isReady`. */
export const timeLimit = () => {
  const { mock } = vi.spyOn(globalThis, "setTimeout")
  const runOutWhen = async (isReady: () => boolean) => {
    await expect.poll(isReady, { timeout: 20_000, interval: 5 }).toBe(true)
    // This lets a reply that is on its way arrive. The outcome is the same if it does not.
    await sleep(50)
    const latest = mock.calls.findLastIndex(([, millis]) => millis > HOUR - 60_000 && millis <= HOUR)
    clearTimeout(mock.results[latest].value)
    mock.calls[latest][0]()
  }
  return { limit: HOUR, runOutWhen }
}
