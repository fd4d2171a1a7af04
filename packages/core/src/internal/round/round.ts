/**
 * The round: be admitted, make one attempt inside the guards, ask the schedule, ask the guards again, and answer
 * "done", "wait", "hold" or "give up". Every host plays it, and differs only in how it waits. It knows no option.
 *
 * A round fails only when the run must end at once: the task had a defect, or a hook or the schedule failed.
 */
import * as Effect from "effect/Effect"
import { markExhausted } from "../failures/exhausted.js"
import { type Answer, type Failure, giveUpOn, type Hold, isFailure, type Verdict } from "./answer.js"
import { askWithDiagnostics } from "./diagnostics.js"
import { hasRunOut } from "./events.js"
import type { Attempt, Judging, Retry } from "./guard.js"
import { type AttemptRecord, releaseAll, type Run } from "./run.js"

/** The user's task, as something that is either done or has thrown. */
export type Work = (attempt: Attempt) => Judging

export type Round = Effect.Effect<Answer, unknown>

/** The last hooks, and then the verdict for the caller. */
type Conclusion = Effect.Effect<Verdict | undefined, unknown>

/** `round`, or a mode that is made of rounds. */
export type Play = (run: Run, work: Work) => Round

export const round = (run: Run, work: Work, attempt: AttemptRecord = run.nextAttempt()): Round => {
  const attempted = Effect.suspend((): Effect.Effect<Answer | Failure, unknown> => {
    const refusal = admit(attempt)
    if (refusal) return Effect.succeed(refusal)
    run.upcoming = undefined
    return guarded(attempt, work)
  })
  // A held attempt stays on the run, with its permits. Any other gives them back, however it ends.
  const released = Effect.onExitPrimitive(attempted, (): undefined => {
    if (run.upcoming !== attempt) attempt.release()
  })
  return Effect.flatMap(released, (outcome) => {
    if (!isFailure(outcome)) return Effect.succeed(outcome)
    run.remember(outcome)
    return outcome.final ? Effect.succeed(giveUpOn(outcome.final, outcome)) : askSchedule(attempt, outcome, 0)
  })
}

/**
 * Asks each guard in turn, and answers `undefined` if the attempt may be made now. Unless it is refused, it is left on
 * the run as `upcoming`, so a host that has something to do in between may call this ahead of the round.
 */
export const admit = (attempt: AttemptRecord): Verdict | Hold | undefined => {
  const { run, permits: earlier } = attempt
  let answer: Verdict | Hold | undefined = run.verdict
  if (attempt.isConfirmed && !answer) return undefined
  attempt.permits = undefined
  for (const guard of attempt.guards) {
    if (answer) break
    const kept = earlier?.get(guard)
    const reply = kept ? (kept.renew?.() ?? kept) : guard.admit?.(attempt)
    if (!reply) continue
    if ("reason" in reply) {
      answer = reply
    } else {
      earlier?.delete(guard)
      attempt.permits = (attempt.permits ?? new Map()).set(guard, reply)
      if (!reply.ready) answer = { _tag: "Hold", permit: reply }
    }
  }
  // Permits are taken in one order only. To keep a later one while waiting could deadlock.
  if (earlier) releaseAll(earlier)
  if (answer?._tag === "Hold") attempt.heldAt ??= run.measured()
  const goesOn = !answer || (answer._tag === "Hold" && attempt.canWait)
  run.upcoming = goesOn ? attempt : undefined
  if (!goesOn) attempt.release()
  return answer
}

/** The work, inside each guard's `around`. The first guard is the outermost. */
const guarded = (attempt: AttemptRecord, work: Work): Judging =>
  attempt.guards.reduceRight(
    (self, guard) => guard.around?.(self, attempt, attempt.permits?.get(guard)) ?? self,
    Effect.suspend(() => timed(attempt, work))
  )

/** Only the work counts: a hold, a wait or a slow hook must not pass for a connection that lived long. */
const timed = (attempt: AttemptRecord, work: Work): Judging => {
  const start = attempt.run.measured()
  attempt.begin()
  return Effect.onExitPrimitive(work(attempt), (): undefined => {
    attempt.endedAt = attempt.run.measured()
    attempt.lasted += attempt.endedAt - start
  })
}

const askSchedule = (attempt: AttemptRecord, failure: Failure, firstGuard: number): Round => {
  const { run, lasted, endedAt } = attempt
  const elapsed = run.elapsed()
  const failedAgo = endedAt === undefined ? 0 : Math.floor(run.measured() - endedAt)
  const pacing = { lasted, failedAgo, ...failure.pacing }
  return Effect.flatMapEager(askWithDiagnostics(run, failure, pacing, elapsed), (decision) =>
    decision
      ? askGuards(attempt, { run, failure, decision }, elapsed, firstGuard)
      : Effect.succeed(giveUpOn("exhausted", failure))
  )
}

const askGuards = (attempt: AttemptRecord, retry: Retry, decidedAt: number, first: number): Round => {
  const { run, guards } = attempt
  const { failure, decision } = retry
  for (let index = first; index < guards.length; index++) {
    const reply = guards[index]!.beforeRetry?.(retry)
    if (!reply) continue
    const askedAt = run.elapsed()
    return Effect.flatMap(reply, (veto) => {
      if (veto) return Effect.succeed(veto)
      // A slow hook can outlast the decision. Only the schedule knows what follows then: it may have a later part.
      const isStale = run.elapsed() > Math.max(askedAt + 1, decidedAt + decision.slack)
      return isStale ? askSchedule(attempt, failure, index + 1) : askGuards(attempt, retry, decidedAt, index + 1)
    })
  }
  run.due = decidedAt + decision.delay
  return Effect.succeed({ _tag: "Wait", delay: decision.delay, decision })
}

/** Hosts call this once for each run, with a round's verdict or with their own (a timeout, an abort), and run what it returns. */
export const conclude = (run: Run, verdict: Verdict | undefined): Conclusion => {
  run.withdraw()
  if (verdict?._tag === "GiveUp" && hasRunOut(verdict.reason)) markExhausted(verdict.error)
  return tellGuards(run, verdict, 0)
}

const tellGuards = (run: Run, verdict: Verdict | undefined, first: number): Conclusion => {
  for (let index = first; index < run.guards.length; index++) {
    const reply = run.guards[index]!.onEnd?.(verdict, run)
    if (!reply) continue
    // Whatever becomes of a hook, the guards after it may have something to release.
    const told = Effect.onExitPrimitive(reply, (exit) =>
      exit._tag === "Failure" ? Effect.asVoid(tellGuards(run, undefined, index + 1)) : undefined
    )
    return Effect.flatMap(told, (changed) => tellGuards(run, changed ?? verdict, index + 1))
  }
  return Effect.succeed(verdict)
}
