/**
 * The round: be admitted, make one attempt inside the guards, ask the schedule, ask the guards again, and answer
 * "done", "wait", "hold" or "give up". Every host plays it, and differs only in how it waits. It knows no option.
 *
 * A round fails only when the run must end at once: the task had a defect, or a hook or the schedule failed.
 */
import * as Effect from "effect/Effect"
import { type Candidate, nextAttempt } from "./admission.js"
import { type Answer, errorOf, type Failure, giveUp, isFailure, type Verdict } from "./answer.js"
import type { Attempt, Intent, Judging, Retry, Telling } from "./guard.js"
import type { Run } from "./run.js"
import { consultWarily } from "./surprise.js"

/** The user's task, as something that is either done or has thrown. */
export type Work = (attempt: Attempt) => Judging

export type Round = Effect.Effect<Answer, unknown>

/** `round`, or a mode that is made of rounds. */
export type Play = (run: Run, work: Work) => Round

/** Call it on the fiber that is to run it. Steps that need no Effect are taken at once, as each costs the fiber a turn. */
export const round = (run: Run, work: Work, intent?: Intent): Round => {
  const attempt = nextAttempt(run, intent)
  const refusal = attempt.admit()
  if (refusal) return Effect.succeed(refusal)
  return Effect.flatMap(attempt.releasing(guarded(attempt, work)), (judgement) => {
    if (!isFailure(judgement)) return Effect.succeed(judgement)
    run.remember(judgement)
    if (judgement.final) return Effect.succeed(giveUp(judgement.final, errorOf(judgement)))
    if (run.timesAttempts) judgement.pacing = { ...judgement.pacing, lasted: attempt.lasted }
    return askSchedule(run, judgement, 0)
  })
}

const guarded = (attempt: Candidate, work: Work): Judging => {
  const { guards } = attempt.run
  let self: Judging | undefined
  for (let index = guards.length - 1; index >= 0; index--) {
    self = guards[index]!.around?.(self ?? beginLater(attempt, work), attempt, attempt.permits?.[index]) ?? self
  }
  return self ?? begin(attempt, work)
}

const begin = (attempt: Candidate, work: Work): Judging =>
  attempt.begin() > 1 && attempt.run.timesAttempts ? timed(attempt, work) : work(attempt)

const beginLater = (attempt: Candidate, work: Work): Judging => Effect.suspend(() => begin(attempt, work))

/** Only the work counts: a hold, a wait or a slow hook must not pass for a connection that lived long. */
const timed = (attempt: Attempt, work: Work): Judging => {
  const start = attempt.run.measured()
  return Effect.onExitPrimitive(work(attempt), (): undefined => void (attempt.lasted += attempt.run.measured() - start))
}

const askSchedule = (run: Run, failure: Failure, firstGuard: number): Round => {
  const elapsed = run.elapsed()
  return Effect.flatMapEager(
    failure.surprise ? consultWarily(run, failure, elapsed) : run.consult(failure, elapsed),
    (offer) =>
      offer
        ? askGuards(run, { run, failure, offer }, elapsed, firstGuard)
        : Effect.succeed(giveUp("exhausted", errorOf(failure)))
  )
}

const askGuards = (run: Run, retry: Retry, offeredAt: number, first: number): Round => {
  const { failure, offer } = retry
  for (let index = first; index < run.guards.length; index++) {
    const reply = run.guards[index]!.beforeRetry?.(retry)
    if (!reply) continue
    const askedAt = offer.slack < Infinity ? run.elapsed() : undefined
    return Effect.flatMap(reply, (veto) => {
      if (veto) return Effect.succeed(veto)
      // A slow hook can outlast the offer. Only the schedule knows what follows then: it may have a later part.
      const isStale = askedAt !== undefined && run.elapsed() > Math.max(askedAt + 1, offeredAt + offer.slack)
      return isStale ? askSchedule(run, failure, index + 1) : askGuards(run, retry, offeredAt, index + 1)
    })
  }
  run.timesAttempts ||= offer.wasReset !== undefined
  run.due = offeredAt + offer.delay
  return Effect.succeed({ _tag: "Wait", delay: offer.delay, offer })
}

/**
 * Hosts call this once for each run, with a round's verdict or with their own (a timeout, an abort). It returns what
 * remains to be told, if anything.
 */
export const conclude = (run: Run, verdict: Verdict | undefined): Telling => {
  run.upcoming?.release(0)
  run.upcoming = undefined
  let telling: Telling
  for (const guard of run.guards) if (guard.onEnd) telling = guard.onEnd(run, verdict, telling)
  return telling
}
