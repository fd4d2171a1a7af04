/** Plays one set-up against one server, and counts what happens in each second. */
import { type Client, play } from "@retrykit/bench/scenes/play"
import { clientOf, type SetUp } from "../setUp/setUp.js"
import { hostContext } from "./host.js"
import { type ServerName, stageOf } from "./servers.js"

export interface LoadJob {
  readonly server: ServerName
  readonly traffic: number
  readonly setUp: SetUp
}

/** What had happened when the scene ended or was stopped. */
export interface Outcome {
  /** The calls that were made. */
  readonly calls: number
  /** Those of them that had not ended. */
  readonly unfinished: number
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

const bySecond = (times: ReadonlyArray<number>, end: number): Array<number> => {
  const counts = Array.from({ length: Math.floor(end / 1000) + 1 }, () => 0)
  for (const at of times) counts[Math.floor(at / 1000)]!++
  return counts
}

/** At a limit it answers at once, and the scene plays on unwatched until its worker is ended. */
export const simulateLoad = ({ server, traffic, setUp }: LoadJob): Promise<Outcome> =>
  new Promise((resolve, reject) => {
    const requests: Array<number> = []
    const successes: Array<number> = []
    let [calls, unfinished] = [0, 0]

    const finish = (time: number, stoppedAt?: string): void =>
      resolve({
        calls,
        unfinished,
        time,
        requests: bySecond(requests, time),
        successes: bySecond(successes, time),
        stoppedAt
      })

    const watched: Client = (time) => {
      const withRetries = clientOf(setUp, { context: hostContext(time) })
      time.after(HOUR, () => finish(time.now, "an hour"))
      return async (request) => {
        calls++
        unfinished++
        await withRetries(() => {
          if (requests.push(time.now) === MAX_REQUESTS)
            finish(time.now, `${MAX_REQUESTS.toLocaleString("en")} requests`)
          return request()
        }).finally(() => unfinished--)
        successes.push(time.now)
      }
    }

    const { scene, workers = Infinity } = stageOf(server, traffic)
    play(scene, watched, { workers }).then(({ time }) => finish(time), reject)
  })
