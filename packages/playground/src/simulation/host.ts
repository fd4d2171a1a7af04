/** Virtual time with the timers that the library has in a browser or Node, so that copied code does what the page shows. */
import type { VirtualTime } from "@retrykit/bench/scenes/virtualTime"
import { virtualClock } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Scheduler from "effect/Scheduler"

export const hostContext = (time: VirtualTime): Context.Context<never> => {
  const exact = Context.get(time.context, Clock.Clock)
  // The adapters round each wait up to a millisecond, and a throttle learns from what that adds.
  const sleep: Clock.Clock["sleep"] = (duration) => exact.sleep(Duration.millis(Math.ceil(Duration.toMillis(duration))))
  const clock = Object.assign(virtualClock(time), { sleep })
  // A fiber that yielded to the real event loop would race the passing of virtual time.
  const scheduler = new Scheduler.MixedScheduler("async", (task) => time.after(0, task))
  return time.context.pipe(Context.add(Clock.Clock, clock), Context.add(Scheduler.Scheduler, scheduler))
}
