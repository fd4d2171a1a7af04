/** The host for Effect programs: it waits between rounds on the caller's fiber. */
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { isLimit } from "../input/duration.js"
import { type Answer, done, type Permit, threw, type Verdict, whenReady } from "../round/answer.js"
import type { Guard } from "../round/guard.js"
import { CurrentEnclosure } from "../round/nesting.js"
import { conclude, type Play, round, type Work } from "../round/round.js"
import { Run } from "../round/run.js"
import type { RetryDecision } from "../schedule/decision.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import type { Settings } from "./optionTable.js"

export type AnyEffect = Effect.Effect<unknown, unknown>

/** An Effect as the work of a round. A typed failure is judged; a defect or an interruption ends the run. */
export const effectWork =
  (self: AnyEffect): Work =>
  (attempt) =>
    Effect.matchCauseEffect(
      attempt.enclosure ? Effect.provideService(self, CurrentEnclosure, attempt.enclosure) : self,
      {
        onSuccess: (result) => Effect.succeed(done(result)),
        onFailure: (cause) => {
          const failed = Cause.hasDies(cause) ? undefined : cause.reasons.find(Cause.isFailReason)
          return failed ? Effect.succeed(threw(attempt.begin(), failed.error)) : Effect.failCause(cause)
        }
      }
    )

class FiberRun extends Run {
  metadata = Schedule.CurrentMetadata.defaultValue()

  log(level: "Info" | "Warn", text: string): Effect.Effect<void> {
    return Effect.logWithLevel(level)(text)
  }
}

const advance = (previous: Schedule.Metadata, decision: RetryDecision): Schedule.Metadata => {
  const { now, input, output, delay } = decision
  const isFirst = previous.attempt === 0
  const start = isFirst ? now : previous.start
  return {
    input,
    attempt: previous.attempt + 1,
    start,
    now,
    elapsed: now - start,
    elapsedSincePrevious: isFirst ? 0 : now - previous.now,
    output,
    duration: Duration.millis(delay)
  }
}

/** `effectWork` for this host, with the `Schedule.CurrentMetadata` that `Effect.retry` would provide. */
export const retriedWork =
  (self: AnyEffect): Work =>
  (attempt) =>
    Effect.provideService(effectWork(self)(attempt), Schedule.CurrentMetadata, (attempt.run as FiberRun).metadata)

// Yielding keeps the attempt off the stack of whichever fiber has freed the permit.
export const awaitTurn = (permit: Permit): Effect.Effect<void> =>
  Effect.callback((resume) => whenReady(permit, () => resume(Effect.yieldNow)))

const rounds = (run: FiberRun, work: Work, play: Play): Effect.Effect<Verdict, unknown> => {
  const next = (): Effect.Effect<Verdict, unknown> => Effect.flatMap(play(run, work), answered)
  const answered = (answer: Answer): Effect.Effect<Verdict, unknown> => {
    if (answer._tag === "Hold") return Effect.flatMap(awaitTurn(answer.permit), next)
    if (answer._tag !== "Wait") return Effect.succeed((run.verdict ??= answer))
    run.metadata = advance(run.metadata, answer.decision)
    return Effect.flatMap(run.clock.sleep(Duration.millis(answer.delay)), next)
  }
  return Effect.suspend(next)
}

/** Plays rounds under the run's `timeout`, and turns the verdict into the caller's success or failure. */
export const retry = (
  work: Work,
  schedule: AnySchedule,
  settings: Settings,
  guards: ReadonlyArray<Guard>,
  play: Play = round
): AnyEffect =>
  Effect.withFiber((fiber) => {
    const run = new FiberRun(schedule, settings, guards, fiber.getRef(Clock.Clock))
    run.enclosure = fiber.getRef(CurrentEnclosure)
    let body = rounds(run, work, play)
    if (isLimit(settings.timeout)) {
      const expire = () => (run.verdict ??= run.timedOut())
      body = Effect.raceFirst(body, Effect.map(run.clock.sleep(Duration.millis(run.timeLeft())), expire))
    }
    let isConcluded = false
    const concluded = Effect.flatMap(body, (verdict) => {
      isConcluded = true
      return conclude(run, verdict) as Effect.Effect<Verdict, unknown>
    })
    return Effect.flatMap(
      Effect.onExitPrimitive(concluded, () => (isConcluded ? undefined : Effect.asVoid(conclude(run, undefined)))),
      (verdict) => (verdict._tag === "Done" ? Effect.succeed(verdict.value) : Effect.fail(verdict.error))
    )
  })
