/** One line when the service goes down and one when it is back, since the calls that are held in between say nothing. */
import * as Effect from "effect/Effect"
import type { ThrottleSetting } from "../guards/throttle/setting.js"
import { monotonicMillis } from "../round/clock.js"
import type { Guard } from "../round/guard.js"
import { isFailure } from "../round/answer.js"
import { log, type Reporting, summary } from "../telemetry/report.js"

const downSince = new WeakMap<ThrottleSetting, number>()

export const outageLogGuard = (throttle: ThrottleSetting, settings: Reporting): Guard => ({
  around: (self, { run }) =>
    Effect.tap(self, (judgement) => {
      const [since, isDown] = [downSince.get(throttle), throttle.state() === "down"]
      if (since === undefined && isDown && isFailure(judgement)) {
        downSince.set(throttle, monotonicMillis(run.clock))
        return log(
          run,
          settings,
          "Warn",
          `the service is down, and gets only probes until it is back: ${summary(judgement)}`,
          {}
        )
      }
      if (since === undefined || isDown) return Effect.void
      downSince.delete(throttle)
      // A warning too, so that a log which has the first line has this one.
      const seconds = Math.ceil((monotonicMillis(run.clock) - since) / 1000)
      return log(run, settings, "Warn", `the service is back after ${seconds} s`, {})
    })
})
