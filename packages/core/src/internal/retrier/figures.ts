/** What a retrier counts. A call inside another is a part of that one, and its attempts stand for the outer attempt. */
import * as Effect from "effect/Effect"
import type { Stats as ThrottleStats } from "../guards/throttle/setting.js"
import type { Reason } from "../round/events.js"
import type { Guard } from "../round/guard.js"
import type { OuterAttempt } from "./nestedCalls.js"

/** A retrier's counts since it was made, and the present figures of its throttle. */
export interface Stats extends ThrottleStats {
  /** The calls that have started. */
  readonly calls: number
  readonly attempts: number
  readonly successes: number
  /** The calls that gave up, whether or not a `fallback` then answered. */
  readonly failures: { readonly [R in Reason]?: number }
}

export class Figures {
  calls = 0
  attempts = 0
  successes = 0
  readonly failures: { [R in Reason]?: number } = {}

  guard(outer: OuterAttempt | undefined): Guard {
    return {
      around: (self) => {
        const counted = !outer || outer.hasInner ? 1 : 0
        if (outer) outer.hasInner = true
        this.attempts += counted
        return Effect.map(self, (judgement) => {
          // A breaker has refused it.
          if (judgement._tag === "GiveUp") this.attempts -= counted
          return judgement
        })
      },
      onEnd: (verdict): undefined => {
        if (outer) return
        const reason = verdict?._tag === "Done" ? undefined : (verdict?.reason ?? "aborted")
        if (reason) this.failures[reason] = (this.failures[reason] ?? 0) + 1
        else this.successes++
      }
    }
  }
}
