/** The servers to choose from: the benchmark's scenes, with more or fewer calls. */
import type { Scene } from "@retrykit/bench/scenes/play"
import { bucketScene, spike } from "@retrykit/bench/scenes/scenes"
import { refusing, withOutage } from "@retrykit/bench/scenes/servers"
import { Input } from "@retrykit/core/internal/index"
import { fromField } from "../policy/text.js"

export const serverLabels = { outage: "Outage", spike: "Spike", "rate-limit": "Rate limit" } as const

export type ServerName = keyof typeof serverLabels

export interface Stage {
  /** Its own `policy` and `limits` are not used: the set-up decides all that the client does. */
  readonly scene: Scene
  readonly story: string
  /** The requests that the server can take in a second. */
  readonly capacity?: number
  readonly workers?: number
}

/** A percentage of the scene's own calls. */
export const readTraffic = (typed: string): number =>
  Input.read(Input.whole(10, 1000), fromField(typed.trim(), false) ?? "", "traffic")

export const stageOf = (server: ServerName, traffic: number): Stage => {
  const scaled = (count: number): number => (count * traffic) / 100
  const [load, peak] = [scaled(35), scaled(100)]
  switch (server) {
    case "outage": {
      const [from, until] = [3, 8]
      return {
        scene: {
          calls: spike(Infinity, load, load).calls,
          server: (random) => withOutage(refusing(random), from * 1000, until * 1000),
          policy: {}
        },
        story: `The server answers 503 to everything from ${from}s to ${until}s, and has no limit otherwise. Calls come at ${load} a second.`
      }
    }
    case "spike": {
      const capacity = 50
      return {
        scene: spike(capacity, load, peak),
        capacity,
        story: `The server does ${capacity} requests a second and queues the rest, even those whose caller has timed out. Calls come at ${load} a second, with a brief spike of ${peak}. Try an attemptTimeout of 1s.`
      }
    }
    case "rate-limit": {
      const [capacity, workers, calls] = [20, 50, scaled(2000)]
      return {
        scene: bucketScene(capacity, capacity, { hints: true, calls }),
        capacity,
        workers,
        story: `The server takes ${capacity} requests a second, and answers the rest with 429 and Retry-After. ${workers} workers share ${calls.toLocaleString("en")} calls.`
      }
    }
  }
}
