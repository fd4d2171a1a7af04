import { callWithRetry, type RetryOptions, Throttle } from "@retrykit/adapters"
import type { FlakyServer } from "../flakyServer.js"
import { scene } from "../timeline.js"

const CALLS = 300
const RATE = 100

export const rateLimit = async (server: FlakyServer): Promise<void> => {
  const timeline = scene(
    `6. A rate limit: ${CALLS} calls at once to a server that takes ${RATE} a second and does not say so`
  )

  const batch = async (options: RetryOptions<Response>) => {
    const { url, requests } = server.limited(RATE, 20)
    const ask = async (): Promise<Response> => {
      const response = await fetch(url)
      await response.text()
      return response
    }
    const call = () => callWithRetry(ask, { maxAttempts: 5, delay: "10ms" }, { ...options, until: ({ ok }) => ok })
    const outcomes = await Promise.allSettled(Array.from({ length: CALLS }, call))
    const done = outcomes.filter(({ status }) => status === "fulfilled").length
    return { done, refusals: requests() - done }
  }

  const alone = await batch({})
  timeline.note(`with retries alone, ${alone.done} calls finished and the server refused ${alone.refusals} requests`)
  const throttle = Throttle.make()
  const throttled = await batch({ throttle })
  timeline.check(`with a throttle it refused ${throttled.refusals}, and the calls that finished`, throttled.done, CALLS)
  timeline.note(`the throttle has learnt a rate of ${throttle.stats().rate.toFixed(0)} a second`)
}
