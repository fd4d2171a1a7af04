/** Hedging: rounds that overlap. Each attempt is an ordinary round; this file only decides when one starts. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import * as Schedule from "effect/Schedule"
import type { Settings } from "../hosts/optionTable.js"
import { delay } from "../input/duration.js"
import { type Fields, read, record, whole } from "../input/readers.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import type { Answer, GiveUp } from "../round/answer.js"
import { type Play, type Round, round } from "../round/round.js"
import type { AttemptRecord } from "../round/run.js"
import { delayOrEnd } from "../schedule/step.js"

interface HedgeSettings {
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

/** A round has answered, or the time is up that the attempt of this turn had to itself. */
type Event = { readonly exit: Exit.Exit<Answer, unknown>; readonly attempt: AttemptRecord } | number

export class Hedge {
  readonly #after: number
  readonly #budget: Settings["budget"]
  /** Attempts that are neither started nor promised to a round that has failed. */
  #spare: number

  /** For the run: a failure is followed at once by another attempt, while one is spare. */
  readonly schedule: AnySchedule = Schedule.fromStep(
    Effect.succeed(() => Effect.suspend(() => delayOrEnd(this.#spare-- > 0 ? 0 : undefined)))
  )

  constructor({ after, maxAttempts, budget }: HedgeSettings & Settings) {
    this.#budget = budget
    this.#after = after
    this.#spare = maxAttempts - 1
  }

  /**
   * One fiber starts every attempt, so none starts once that fiber is interrupted. Leaving the scope interrupts the
   * losers and the timers.
   */
  readonly play: Play = (run, work) =>
    Effect.scopedWith((scope) => {
      const pause = this.#after > 0 ? run.clock.sleep(Duration.millis(this.#after)) : Effect.void
      // Not Effect's Queue, which would wake the fiber a turn of the event loop later, while the losers go on.
      const events: Array<Event> = []
      let wake: (() => void) | undefined
      let turn = 0
      let running = 0
      let hedgesLeft = this.#spare
      let ending: GiveUp | undefined

      const fork = (event: Effect.Effect<Event>) =>
        Effect.forkIn(
          Effect.map(event, (value) => {
            events.push(value)
            wake?.()
          }),
          scope,
          { startImmediately: true }
        )

      const next: Round = Effect.callback((resume) => {
        wake = () => {
          wake = undefined
          resume(Effect.suspend(() => handle(events.shift()!)))
        }
        if (events.length > 0) wake()
      })

      const start = (isHedge: boolean): Round => {
        // The budget has paid for a retry already, but not for an attempt that no failure has led to.
        const attempt = run.nextAttempt(isHedge && this.#budget ? [...run.guards, this.#budget.hedges] : undefined)
        attempt.canWait = running++ === 0
        const played = Effect.exit(round(run, work, attempt))
        return fork(Effect.map(played, (exit) => ({ exit, attempt }))).pipe(
          Effect.andThen(fork(Effect.as(pause, ++turn))),
          Effect.andThen(next)
        )
      }

      const handle = (event: Event): Round => {
        if (typeof event === "number") {
          if (event !== turn || this.#spare <= 0 || hedgesLeft-- <= 0) return next
          this.#spare--
          return start(true)
        }
        const { exit, attempt } = event
        running--
        if (exit._tag === "Failure") return exit
        const answer = exit.value
        if (answer._tag === "Wait") return start(false)
        if (!attempt.canWait && attempt.endedAt === undefined) {
          // It was held or refused, which spends no attempt. Alone, it can wait for its turn after all.
          if (running === 0) return ending ? Effect.succeed(ending) : start(false)
          this.#spare = Math.max(this.#spare, 0) + 1
          return next
        }
        // Running out, or a guard's veto, stops only new attempts: one that is under way may still win.
        if (answer._tag !== "GiveUp" || answer.reason === "not-retryable" || running === 0) return exit
        ending = answer
        return next
      }

      return start(false)
    })
}
