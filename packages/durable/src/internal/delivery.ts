/** What a worker does with one claim: mark the task as running, play one round, and store the answer. */
import { type Answer, conclude, fault, giveUp, round, unnoticedLine, type Verdict } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import { TaskCrashedError } from "../errors.js"
import { batched } from "./batch.js"
import { decodePayload, type Definition } from "./definition.js"
import { explain } from "./explain.js"
import { encodeResult } from "./json.js"
import { ResumedRun } from "./resumedRun.js"
import type { Claim } from "./store.js"
import type { Begun, Ending, Held, Table } from "./table.js"

const MAX_CRASHES = 5

/** About 100,000 years, which keeps the time of the next attempt within the range of a `Date`. */
const LONGEST_DELAY = 3e15

/** An attempt that is under way. */
export interface Running extends Held {
  readonly abandon: (why: string) => void
}

/** The attempts of one worker. `watch` returns the function that takes one off the list. */
export interface Watcher {
  readonly watch: (attempt: Running) => () => void
}

/** Answers with the wait until the task should be looked at again, or `undefined` if it never need be. */
export type Deliver = (definition: Definition, claim: Claim) => Effect.Effect<number | undefined>

const play = (definition: Definition, run: ResumedRun, row: Begun): Effect.Effect<Answer> =>
  row.crashes >= MAX_CRASHES
    ? Effect.succeed(giveUp("exhausted", new TaskCrashedError({ crashes: row.crashes })))
    : decodePayload(definition, row.payload, "The stored payload no longer decodes").pipe(
        Effect.flatMap((payload) => round(run, definition.perform(payload, run.id))),
        Effect.catchCause((cause) => Effect.succeed(fault(cause))),
        Effect.provideContext(definition.context)
      )

/** With no answer the attempt was abandoned, and is handed back as though it had not started. */
const toEnding = (run: ResumedRun, { ticket, claim, attempts }: Begun, answer: Answer | undefined): Ending => {
  const held = { ticket, claim, attempts }
  if (!answer || answer._tag === "Hold") return { ...held, state: "pending", attempts: attempts - 1, wait: 0 }
  if (answer._tag === "Done") return { ...held, state: "succeeded", result: encodeResult(answer.value) }
  run.attempts = attempts
  if (answer._tag === "GiveUp") run.rememberEnd(answer)
  const history = JSON.stringify(run.history)
  if (answer._tag === "GiveUp") return { ...held, state: "dead", history }
  return { ...held, state: "pending", history, wait: Math.min(Math.ceil(answer.delay), LONGEST_DELAY) }
}

const tell = ({ context }: Definition, run: ResumedRun, verdict: Verdict): Effect.Effect<unknown> => {
  const line = unnoticedLine(run.settings, verdict, run.attempts)
  const telling = line ? Effect.logWarning(line) : conclude(run, verdict)
  if (!telling) return Effect.void
  return telling.pipe(
    Effect.catchCause((cause) =>
      Effect.logWarning(`retrykit: onFailure failed (${run.settings.subject}): ${explain(cause)}`)
    ),
    Effect.provideContext(context)
  )
}

/** A worker outlasts an outage of the database: the outcome of an attempt is too valuable to drop. */
const persistently = <A, E>(query: Effect.Effect<A, E>): Effect.Effect<A> =>
  query.pipe(Effect.tapCause(Effect.logWarning), Effect.retry(Schedule.spaced(500)), Effect.orDie)

export const makeDeliver = (table: Table, watcher: Watcher): Effect.Effect<Deliver, never, Scope.Scope> =>
  Effect.gen(function* () {
    const clock = yield* Clock.Clock
    const beginAll = yield* batched(table.begin)
    const endAll = yield* batched(table.end)
    const suspects = yield* Semaphore.make(1)

    const among = <A extends Held>(write: Effect.Effect<ReadonlyArray<A>, unknown>, { ticket, number }: Claim) =>
      Effect.map(persistently(write), (rows) => rows.find((row) => row.ticket === ticket && row.claim === number))

    const attempt = Effect.fnUntraced(function* (definition: Definition, claim: Claim, row: Begun) {
      const run = new ResumedRun(definition, row, clock)
      const abandoned = Deferred.makeUnsafe<undefined>()
      const unwatch = watcher.watch({
        ticket: row.ticket,
        claim: row.claim,
        abandon: (why) => {
          run.verdict ??= giveUp("aborted", new DOMException(why, "AbortError"))
          Deferred.doneUnsafe(abandoned, Effect.undefined)
        }
      })
      const answer = yield* Effect.raceFirst(Deferred.await(abandoned), play(definition, run, row)).pipe(
        Effect.ensuring(Effect.sync(unwatch))
      )
      const ending = toEnding(run, row, answer)
      if (!(yield* among(endAll(ending), claim))) return 0
      if (answer?._tag === "Done" || answer?._tag === "GiveUp") yield* tell(definition, run, answer)
      return ending.wait
    })

    return Effect.fnUntraced(function* (definition: Definition, claim: Claim) {
      const row = yield* among(beginAll({ claim, alone: false }), claim)
      if (row) return yield* attempt(definition, claim, row)
      const [task] = yield* persistently(table.unfinished([claim.ticket]))
      if (!task) return undefined
      if (task.state === "pending" || task.claim > claim.number) return Math.max(0, task.wait ?? 0)
      // Tasks that were running together in two crashes take turns, so that only the guilty one goes on to a third.
      return yield* suspects.withPermit(
        Effect.flatMap(among(beginAll({ claim, alone: true }), claim), (suspect) =>
          suspect ? attempt(definition, claim, suspect) : Effect.succeed(0)
        )
      )
    })
  })
