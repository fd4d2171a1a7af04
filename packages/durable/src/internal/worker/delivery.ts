/** What a worker does with one claim: have the task admitted, mark it as running, play one round, and store the answer. */
import { fault, type GiveUp, giveUp } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import { type InvalidTaskError, TaskCrashedError } from "../../errors.js"
import { LONGEST_DELAY, type QueueSettings } from "../arguments.js"
import { encodeResult, parseIfValid } from "../json.js"
import { type Definition, type Payload, readPayload } from "../run/definition.js"
import { parseHistory } from "../run/history.js"
import { type ComeBack, comeBackSoon, type Holds } from "../run/holds.js"
import { type Decision, play, tell } from "../run/play.js"
import { ResumedRun } from "../run/resumedRun.js"
import { rolloutWait, rolloutWarning } from "../run/rollout.js"
import type { Claim } from "../sql/store.js"
import type { Begun, Ending, Held, Table, Unreported } from "../sql/table.js"
import type { Backlog } from "./backlog.js"
import { makeBatchedTable } from "./batchedTable.js"
import { MAX_CRASHES, reportAgain } from "./reportAgain.js"

/** The wait of a task that can only try again: it is locked, or another suspect is running. */
const LATER = 1000

const OUTDATED = "The stored payload no longer decodes"

/** An attempt that is under way. */
export interface Running extends Held {
  readonly abandon: (why: string) => void
}

export interface Watcher {
  /** Lists an attempt with its worker, and returns the function that takes it off the list. */
  readonly watch: (attempt: Running) => () => void
  /** Ends when the worker takes no more tasks. */
  readonly stopping: Effect.Effect<void>
}

export interface Delivery {
  readonly definition: Definition
  readonly claim: Claim
  /** Present if tasks of this name can be held. */
  readonly fairness: { readonly holds: Holds; readonly backlog: Backlog } | undefined
  /** Says that from now on this delivery mostly waits, so that the worker takes another claim. */
  readonly stepAside: () => void
}

/** The wait until the task should be looked at again, or `undefined` if it never need be. */
type Next = number | undefined

/** An attempt that has been let through ahead of its start. */
interface Admitted {
  readonly run: ResumedRun
  readonly payload: Payload
}

/** `refusedAt` is when the first of a run of refusals of the payload was. */
type Result = Decision | (ComeBack & { readonly refusedAt: number })

const toEnding = (run: ResumedRun, { messageId, claim, attempts }: Begun, result: Result): Ending => {
  const held = { messageId, claim, attempts }
  const history = () => JSON.stringify(run.history)
  switch (result._tag) {
    case "Done":
      return { ...held, state: "succeeded", result: encodeResult(result.value) }
    case "GiveUp":
      return { ...held, state: "dead", history: history(), reason: result.reason }
    case "Wait":
      return { ...held, state: "pending", history: history(), wait: Math.min(Math.ceil(result.delay), LONGEST_DELAY) }
    case "ComeBack":
      const refusedAt = "refusedAt" in result ? result.refusedAt : undefined
      return { ...held, state: "pending", attempts: attempts - 1, wait: result.delay, refusedAt }
  }
}

const dieWithoutAttempt = (run: ResumedRun, row: Begun, verdict: GiveUp): Effect.Effect<Result> =>
  Effect.sync(() => {
    run.attempts = row.attempts
    run.rememberEnd(verdict)
    return verdict
  })

const refuse = (run: ResumedRun, row: Begun, error: InvalidTaskError, lease: number): Effect.Effect<Result> => {
  const refusedAt = row.refused_at ?? row.now
  const delay = parseIfValid(row.payload) === undefined ? undefined : rolloutWait(row.now - refusedAt, lease)
  if (delay === undefined) return dieWithoutAttempt(run, row, giveUp("not-retryable", error))
  const warning = Effect.logWarning(rolloutWarning(error.message, run.settings.subject))
  return Effect.as(row.refused_at === null ? warning : Effect.void, { ...comeBackSoon, delay, refusedAt })
}

export const makeDeliver = (
  table: Table,
  watcher: Watcher,
  { lease }: QueueSettings
): Effect.Effect<(delivery: Delivery) => Effect.Effect<Next, unknown>, never, Scope.Scope> =>
  Effect.gen(function* () {
    const clock = yield* Clock.Clock
    const rows = yield* makeBatchedTable(table)
    const suspects = yield* Semaphore.make(1)
    const underWay = new Map<string, Deferred.Deferred<Next>>()

    const perform = (definition: Definition, run: ResumedRun, row: Begun, admitted?: Admitted) =>
      row.crashes >= MAX_CRASHES
        ? dieWithoutAttempt(run, row, giveUp("exhausted", new TaskCrashedError({ crashes: row.crashes })))
        : Effect.matchEffect(
            admitted ? Effect.succeed(admitted.payload) : readPayload(definition, row.payload, OUTDATED),
            {
              onSuccess: ({ value }) => play(definition, run, value),
              onFailure: (error) => refuse(run, row, error, lease)
            }
          ).pipe(Effect.catchCause((cause) => dieWithoutAttempt(run, row, fault(cause))))

    const attempt = Effect.fnUntraced(function* (delivery: Delivery, row: Begun, admitted?: Admitted) {
      const { definition, claim, stepAside } = delivery
      const run = admitted?.run ?? new ResumedRun(definition, JSON.parse(row.id), clock)
      run.restore({ attempts: row.attempts - 1, history: parseHistory(row.history) }, row.now)
      const abandoned = Deferred.makeUnsafe<Result>()
      const unwatch = watcher.watch({
        messageId: row.messageId,
        claim: row.claim,
        abandon: (why) => {
          run.verdict ??= giveUp("aborted", new DOMException(why, "AbortError"))
          Deferred.doneUnsafe(abandoned, Effect.succeed({ ...comeBackSoon, delay: 0 }))
        }
      })
      const result = yield* Effect.raceFirst(Deferred.await(abandoned), perform(definition, run, row, admitted)).pipe(
        Effect.ensuring(Effect.sync(unwatch))
      )
      const ending = toEnding(run, row, result)
      if (!(yield* rows.end(ending, stepAside))) return 0
      if (result._tag === "ComeBack") yield* claim.giveWay
      if (result._tag === "Done" || result._tag === "GiveUp") yield* tell(definition, run, result)
      return ending.wait
    })

    // Tasks that were running together in two crashes take turns, so that only the guilty one goes on to a third.
    const alone = <Row>(begin: Effect.Effect<Row | undefined>, use: (row: Row) => Effect.Effect<Next, unknown>) =>
      suspects
        .withPermitsIfAvailable(1)(Effect.flatMap(begin, (row) => (row ? use(row) : Effect.succeed(LATER))))
        .pipe(Effect.map(Option.getOrElse(() => LATER)))

    // A message is settled only after `onFailure`. So if a dead task's comes up, its worker was lost before that ended.
    const report = Effect.fnUntraced(function* ({ definition, claim }: Delivery) {
      const tellAgain = (row: Unreported) => Effect.as(reportAgain(definition, row, clock), undefined)
      const row = yield* rows.beginReport(claim, false)
      return yield* row ? tellAgain(row) : alone(rows.beginReport(claim, true), tellAgain)
    })

    const start = Effect.fnUntraced(function* (delivery: Delivery, admitted?: Admitted) {
      const { claim } = delivery
      const row = yield* rows.begin(claim, false)
      if (row) return yield* attempt(delivery, row, admitted)
      const task = yield* rows.look(claim.messageId)
      if (!task) return undefined
      if (task.state === "dead") return yield* report(delivery)
      if (task.state === "pending" || task.claim > claim.number)
        return task.wait !== null && task.wait > 0 ? task.wait : LATER
      return yield* alone(rows.begin(claim, true), (suspect) => attempt(delivery, suspect, admitted))
    })

    const admitAndStart = Effect.fnUntraced(function* (delivery: Delivery) {
      const { definition, claim, fairness } = delivery
      if (!fairness) return yield* start(delivery)
      const task = yield* rows.look(claim.messageId)
      if (!task) return undefined
      if (task.state === "dead") return yield* report(delivery)
      if (task.wait !== null && task.wait > 0) return task.wait
      const read = yield* Effect.exit(readPayload(definition, task.payload, OUTDATED))
      // What becomes of a payload that cannot be read is decided in one place.
      if (read._tag === "Failure") return yield* start(delivery)
      const { key } = read.value
      const run = fairness.holds.runFor(JSON.parse(task.id), key, clock)
      run.attempts = task.attempts
      const stopping = Effect.as(watcher.stopping, { ...comeBackSoon, delay: 0 })
      return yield* Effect.raceFirst(fairness.holds.admit(run, delivery.stepAside), stopping).pipe(
        Effect.flatMap((refusal) => {
          if (!refusal) {
            fairness.backlog.refill(key)
            return start(delivery, { run, payload: read.value })
          }
          const isParked = refusal.crowded && task.state === "pending"
          return Effect.as(isParked ? fairness.backlog.park(key, task, claim) : claim.giveWay, refusal.delay)
        }),
        Effect.ensuring(Effect.sync(() => run.withdraw()))
      )
    })

    // After an outage a worker claims its own tasks again. That keeps them from others until their outcomes are stored.
    return (delivery) =>
      Effect.suspend(() => {
        const { messageId } = delivery.claim
        const earlier = underWay.get(messageId)
        if (earlier) return Effect.andThen(Effect.sync(delivery.stepAside), Deferred.await(earlier))
        const ended = Deferred.makeUnsafe<Next>()
        underWay.set(messageId, ended)
        return Effect.onExit(admitAndStart(delivery), (exit) => {
          underWay.delete(messageId)
          const isOver = exit._tag === "Success" && exit.value === undefined
          return Deferred.succeed(ended, isOver ? undefined : 0)
        })
      })
  })
