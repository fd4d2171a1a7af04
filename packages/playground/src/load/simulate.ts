/** Plays one set-up against one server, and counts what happens in each second. */
import { retryAfter } from "@retrykit/adapters"
import type { PolicyConfig } from "@retrykit/adapters/config"
import { type Client, play, retrykit } from "@retrykit/bench/scenes/play"
import { type GuardName, guards } from "./guards.js"
import { type ServerName, stageOf } from "./servers.js"

export interface Job {
  readonly server: ServerName
  readonly traffic: number
  readonly policy: PolicyConfig
  readonly guards: ReadonlyArray<GuardName>
}

export interface Outcome {
  readonly calls: number
  /** In milliseconds. */
  readonly time: number
  /** For each second, the requests that reached the server. */
  readonly requests: ReadonlyArray<number>
  /** For each second, the calls that succeeded. */
  readonly successes: ReadonlyArray<number>
  /** The limit that the scene was stopped at, if it did not end by itself. */
  readonly stoppedAt: string | undefined
}

const MAX_REQUESTS = 100_000
const HOUR = 3_600_000

export const simulate = async (job: Job): Promise<Outcome> => {
  const { scene, workers = Infinity } = stageOf(job.server, job.traffic)
  const guarded = retrykit(() => Object.fromEntries(job.guards.map((name) => [name, guards[name].make()])))
  const successTimes: Array<number> = []

  // `play` answers when every call has ended, so at a limit they are all left behind.
  let stoppedAt: string | undefined
  let stop: (limit: string) => void
  const stopped = new Promise<string>((resolve) => (stop = resolve)).then((limit) => (stoppedAt = limit))

  const watched: Client = (time, played) => {
    const retry = guarded(time, played)
    let sent = 0
    time.after(HOUR, () => stop("an hour"))
    return async (request) => {
      if (stoppedAt) return
      const call = retry(() => {
        if (++sent === MAX_REQUESTS) stop(`${MAX_REQUESTS.toLocaleString("en")} requests`)
        return request()
      })
      await Promise.race([call.then(() => successTimes.push(time.now)), stopped])
    }
  }

  const { time, requests } = await play({ ...scene, policy: { ...job.policy, retryAfter } }, watched, { workers })
  const bySecond = (times: ReadonlyArray<number>): Array<number> => {
    const counts = Array.from({ length: Math.floor(time / 1000) + 1 }, () => 0)
    for (const at of times) counts[Math.floor(at / 1000)]!++
    return counts
  }
  return {
    calls: typeof scene.calls === "number" ? scene.calls : scene.calls.length,
    time,
    requests: bySecond(requests.map(({ at }) => at)),
    successes: bySecond(successTimes),
    stoppedAt
  }
}
