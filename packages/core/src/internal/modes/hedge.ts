/** Hedging: rounds that overlap. Each attempt is an ordinary round; this file only decides when one starts. */
import * as Deferred from "effect/Deferred"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { delay } from "../input/duration.js"
import { type Fields, read, record, whole } from "../input/readers.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import { budgetAllows, round, type Task } from "../round/round.js"
import type { Answer, Run, Verdict } from "../round/run.js"
import { delayOrEnd } from "../schedule/step.js"

export interface HedgeSettings {
  readonly after: number
  readonly maxAttempts: number
}

const hedgeFields: Fields<HedgeSettings> = {
  after: delay,
  // Attempts overlap, so an unbounded count would be an unbounded fan-out.
  maxAttempts: whole(1, 100)
}

/** Reads the options of a hedged call, which are the host's `fields` and the two above. */
export const readHedgeOptions = <S>(fields: Fields<S>, options: unknown): Partial<S> & HedgeSettings => {
  const given = read(record({ ...fields, ...hedgeFields } as Fields<S & HedgeSettings>), options, "options")
  return { maxAttempts: 2, ...given, after: read(delay, given.after, "after") }
}

export class Hedge {
  readonly #after: number
  /** Attempts that are neither started nor promised to a round that has failed. */
  #spare: number

  /** For the run: a failure is followed at once by another attempt, while one is spare. */
  readonly schedule: AnySchedule = Schedule.fromStep(
    Effect.succeed(() => Effect.suspend(() => delayOrEnd(this.#spare-- > 0 ? 0 : undefined)))
  )

  constructor({ after, maxAttempts }: HedgeSettings) {
    this.#after = after
    this.#spare = maxAttempts - 1
  }

  /** Leaving the scope interrupts the losers and the timers. */
  race(run: Run, task: Task): Effect.Effect<Verdict, unknown> {
    return Effect.scopedWith((scope) => {
      const verdict = Deferred.makeUnsafe<Verdict, unknown>()
      const fork = (effect: Effect.Effect<unknown>) => Effect.forkIn(effect, scope, { startImmediately: true })
      const pause = this.#after > 0 ? run.clock.sleep(Duration.millis(this.#after)) : Effect.void
      let started = 0
      let running = 0

      const start: Effect.Effect<unknown> = Effect.suspend(() => {
        if (Deferred.isDoneUnsafe(verdict)) return Effect.void
        const turn = ++started
        running++
        const attempt = Effect.matchCauseEffect(round(run, task), {
          onSuccess: answered,
          onFailure: (cause) => Deferred.failCause(verdict, cause)
        })
        return Effect.andThen(fork(attempt), fork(Effect.flatMap(pause, () => hedgeAfter(turn))))
      })

      const hedgeAfter = (turn: number): Effect.Effect<unknown> => {
        const isWanted = turn === started && this.#spare > 0 && !Deferred.isDoneUnsafe(verdict)
        if (!isWanted || !budgetAllows(run)) return Effect.void
        this.#spare--
        return start
      }

      const answered = (answer: Answer): Effect.Effect<unknown> => {
        running--
        if (answer._tag === "Wait") return start
        // Running out, or a guard's refusal, stops only new attempts: one that is under way may still win.
        const isFinal = answer._tag === "Done" || answer.reason === "not-retryable" || running === 0
        return isFinal ? Deferred.succeed(verdict, answer) : Effect.void
      }

      return Effect.andThen(start, Deferred.await(verdict))
    })
  }
}
