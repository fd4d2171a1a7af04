/** The host for Effect programs: it waits between rounds on the caller's fiber. */
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { timedOut } from "../guards/timeout.js"
import { isLimit } from "../input/duration.js"
import { type Answer, done, type Permit, threw, type Verdict, whenReady } from "../round/answer.js"
import type { Guard } from "../round/guard.js"
import { conclude, type Play, round, type Work } from "../round/round.js"
import { Run } from "../round/run.js"
import { type Offer, outputOf } from "../schedule/pacing.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import { arePassive } from "./guardOrder.js"
import type { Settings } from "./optionTable.js"

export type AnyEffect = Effect.Effect<unknown, unknown>

/** An Effect as the work of a round. A typed failure is judged; a defect or an interruption ends the run. */
export const effectWork =
  (self: AnyEffect): Work =>
  (attempt) =>
    Effect.matchCauseEffect(self, {
      onSuccess: (result) => Effect.succeed(done(result)),
      onFailure: (cause) => {
        const failed = Cause.hasDies(cause) ? undefined : cause.reasons.find(Cause.isFailReason)
        return failed ? Effect.succeed(threw(attempt.begin(), failed.error)) : Effect.failCause(cause)
      }
    })

const noMetadata = Schedule.CurrentMetadata.defaultValue()

class FiberRun extends Run {
  metadata = noMetadata
}

const advance = (previous: Schedule.Metadata, offer: Offer): Schedule.Metadata => {
  const { now, input, delay } = offer
  const isFirst = previous.attempt === 0
  const start = isFirst ? now : previous.start
  return {
    input,
    attempt: previous.attempt + 1,
    start,
    now,
    elapsed: now - start,
    elapsedSincePrevious: isFirst ? 0 : now - previous.now,
    output: outputOf(offer),
    duration: Duration.millis(delay)
  }
}

/** `effectWork` for this host, with the `Schedule.CurrentMetadata` that `Effect.retry` would provide. */
export const retriedWork = (self: AnyEffect): Work => {
  const work = effectWork(self)
  return (attempt) =>
    Effect.withFiber((fiber) => {
      const { metadata } = attempt.run as FiberRun
      // Changing the context costs more than the rest of a first attempt, which needs it only inside another retry.
      return fiber.getRef(Schedule.CurrentMetadata) === metadata
        ? work(attempt)
        : Effect.provideService(work(attempt), Schedule.CurrentMetadata, metadata)
    })
}

// Yielding keeps the attempt off the stack of whichever fiber has freed the permit.
export const awaitTurn = (permit: Permit): Effect.Effect<void> =>
  Effect.callback((resume) => whenReady(permit, () => resume(Effect.yieldNow)))

const rounds = (run: FiberRun, work: Work, play: Play): Effect.Effect<Verdict, unknown> => {
  const next = (): Effect.Effect<Verdict, unknown> => Effect.flatMap(play(run, work), answered)
  const answered = (answer: Answer): Effect.Effect<Verdict, unknown> => {
    if (answer._tag === "Hold") return Effect.flatMap(awaitTurn(answer.permit), next)
    if (answer._tag !== "Wait") return Effect.succeed((run.verdict ??= answer))
    run.metadata = advance(run.metadata, answer.offer)
    return Effect.flatMap(run.clock.sleep(Duration.millis(answer.delay)), next)
  }
  return Effect.suspend(next)
}

/** Plays rounds under the run's `timeout`, and turns the verdict into the caller's success or failure. */
export const retry = (
  work: Work,
  schedule: AnySchedule,
  { timeout, name }: Settings,
  guards: ReadonlyArray<Guard>,
  play: Play = round
): AnyEffect =>
  Effect.withFiber((fiber) => {
    const run = new FiberRun(schedule, guards, fiber.getRef(Clock.Clock))
    let body = rounds(run, work, play)
    if (isLimit(timeout)) {
      const expire = () => (run.verdict ??= timedOut(run, timeout, name))
      body = Effect.raceFirst(body, Effect.map(run.clock.sleep(Duration.millis(timeout)), expire))
    }
    let isConcluded = false
    const settled = Effect.flatMap(body, (verdict) => {
      isConcluded = true
      const exit = verdict._tag === "Done" ? Effect.succeed(verdict.value) : Effect.fail(verdict.error)
      const telling = conclude(run, verdict)
      return telling ? Effect.flatMap(telling, () => exit) : exit
    })
    return Effect.onExitPrimitive(
      settled,
      () => (isConcluded ? undefined : conclude(run, undefined)) as Effect.Effect<void, unknown>
    )
  })

/**
 * `retry` for one Effect. Most succeed at once, and a run costs four times as much as that. So if no guard acts before a
 * failure, the run starts at the first one, and its first round is given that failure in place of the Effect.
 */
export const retryEffect = (
  self: AnyEffect,
  schedule: AnySchedule,
  settings: Settings,
  guards: ReadonlyArray<Guard>
): AnyEffect => {
  const startWith = (first: AnyEffect): AnyEffect => {
    const [firstWork, work] = [retriedWork(first), retriedWork(self)]
    return retry((attempt) => (attempt.begin() === 1 ? firstWork : work)(attempt), schedule, settings, guards)
  }
  if (!arePassive(guards)) return startWith(self)
  return Effect.withFiber((fiber) =>
    fiber.getRef(Schedule.CurrentMetadata) === noMetadata
      ? Effect.catchCause(self, (cause) => startWith(Effect.failCause(cause)))
      : startWith(self)
  )
}
