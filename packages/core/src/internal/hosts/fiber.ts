/** The host for Effect programs: it sleeps between rounds on the caller's fiber. */
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { discardRest } from "../round/discard.js"
import { isLimit } from "../input/duration.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import { conclude, round, startsAtFailure } from "../round/round.js"
import { type Answer, Run, type Verdict, type Wait } from "../round/run.js"
import type { Settings } from "./optionTable.js"

export type AnyEffect = Effect.Effect<unknown, unknown>

const noMetadata = Schedule.CurrentMetadata.defaultValue()

const advance = (previous: Schedule.Metadata, { now, input, step }: Wait): Schedule.Metadata => {
  const isFirst = previous.attempt === 0
  const start = isFirst ? now : previous.start
  return {
    input,
    attempt: previous.attempt + 1,
    start,
    now,
    elapsed: now - start,
    elapsedSincePrevious: isFirst ? 0 : now - previous.now,
    output: step[0],
    duration: step[1]
  }
}

const rounds = (run: Run, first: AnyEffect, self: AnyEffect): Effect.Effect<Verdict, unknown> => {
  let metadata = noMetadata
  const task = () => (metadata === noMetadata ? first : Effect.provideService(self, Schedule.CurrentMetadata, metadata))
  const next = (): Effect.Effect<Verdict, unknown> => Effect.flatMap(round(run, task), answered)
  const answered = (answer: Answer): Effect.Effect<Verdict, unknown> => {
    if (answer._tag !== "Wait") return Effect.succeed(answer)
    metadata = advance(metadata, answer)
    return Effect.flatMap(run.clock.sleep(answer.step[1]), next)
  }
  return next()
}

const toEffect = (verdict: Verdict): AnyEffect =>
  verdict._tag === "Done" ? Effect.succeed(verdict.value) : Effect.fail(verdict.error)

/** Runs `body` under the run's `timeout`, and turns its verdict into the caller's success or failure. */
export const settle = (run: Run, body: Effect.Effect<Verdict, unknown>): AnyEffect => {
  const { timeout, onDiscard } = run.settings
  const limited = isLimit(timeout)
    ? Effect.raceFirst(
        body,
        Effect.map(run.clock.sleep(Duration.millis(timeout)), () => run.timedOut())
      )
    : body
  const settled = Effect.flatMap(limited, (verdict) => {
    const telling = conclude(run, verdict)
    return telling ? Effect.flatMap(telling, () => toEffect(verdict)) : toEffect(verdict)
  })
  return onDiscard ? Effect.onError(settled, () => discardRest(run)) : settled
}

export const retry = (self: AnyEffect, schedule: AnySchedule, settings: Settings): AnyEffect =>
  Effect.withFiber((fiber) => {
    const startWith = (first: AnyEffect): AnyEffect => {
      const run = new Run(schedule, settings, fiber.getRef(Clock.Clock))
      return settle(run, rounds(run, first, self))
    }
    // Changing the context costs more than the rest of a first attempt, and is needed only inside another retry.
    const isNested = fiber.getRef(Schedule.CurrentMetadata) !== noMetadata
    const first = isNested ? Effect.provideService(self, Schedule.CurrentMetadata, noMetadata) : self
    // Most calls succeed at once. The first round then replays a failure, and a success never pays for one.
    return startsAtFailure(settings)
      ? Effect.catchCause(first, (cause) => startWith(Effect.failCause(cause)))
      : startWith(first)
  })
