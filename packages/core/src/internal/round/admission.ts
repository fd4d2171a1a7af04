/** Getting an attempt past the guards' `admit`, and giving back what it was given. */
import * as Effect from "effect/Effect"
import { done, type Failure, type Hold, type Permit, type Verdict } from "./answer.js"
import type { Attempt, Guard, Intent, Judging, RunState } from "./guard.js"

interface Admitting extends RunState {
  readonly guards: ReadonlyArray<Guard>
  readonly timesAttempts: boolean
  attempts: number
  upcoming: Candidate | undefined
}

/** An attempt, from before it is admitted until it has been judged. */
export class Candidate implements Attempt {
  readonly run: Admitting
  intent: Intent
  lasted = 0
  heldAt: number | undefined
  abandon: ((reason: unknown) => Failure | undefined) | undefined
  /** Each at the index of its guard. */
  permits: Array<Permit | undefined> | undefined
  /** Its host has acted on the admission, so its permits are not to be renewed. */
  isFirm = false
  #number = 0

  constructor(run: Admitting, intent: Intent) {
    this.run = run
    this.intent = intent
  }

  begin(): number {
    return (this.#number ||= ++this.run.attempts)
  }

  /** Answers `undefined` if the attempt may be made now. A held one stays on the run, with its place in the line. */
  admit(): Verdict | Hold | undefined {
    const { run } = this
    run.upcoming = undefined
    if (run.verdict) return run.verdict
    for (let index = 0; index < run.guards.length; index++) {
      const kept = this.permits?.[index]
      const reply = (this.isFirm ? kept : (kept?.renew?.() ?? kept)) ?? run.guards[index]!.admit?.(this)
      if (!reply) continue
      if ("reason" in reply) return (this.release(0), reply)
      // oxlint-disable-next-line unicorn/no-new-array -- `Array.from` is slow, and `[]` grows to 17 places
      ;(this.permits ??= new Array(index + 1))[index] = reply
      if (reply.ready) continue
      // Permits are taken in one order only. To keep a later one while waiting could deadlock.
      this.release(this.intent.overlaps ? 0 : index + 1)
      if (!this.intent.overlaps) run.upcoming = this
      this.heldAt ??= run.measured()
      return { _tag: "Hold", permit: reply }
    }
    return undefined
  }

  /** Gives the permits back when `self` ends. Until it starts, they stay on the run, whose end would do so. */
  releasing(self: Judging): Judging {
    if (!this.permits) return self
    this.run.upcoming = this
    const started = Effect.suspend(() => ((this.run.upcoming = undefined), self))
    return Effect.onExitPrimitive(started, (): undefined => {
      this.release(0)
    })
  }

  /** Ends an attempt that was made outside a round, and has simply succeeded. */
  succeeded(result: unknown): void {
    this.run.guards.forEach((guard, index) => guard.onSuccess?.(done(result), this, this.permits?.[index]))
    this.release(0)
  }

  release(from: number): void {
    while (this.permits && this.permits.length > from) this.permits.pop()?.release()
  }
}

const request: Intent = {}

/** The upcoming attempt, or else a new one. */
export const nextAttempt = (run: Admitting, intent: Intent | undefined): Candidate => {
  if (!run.upcoming) return new Candidate(run, intent ?? request)
  if (intent) run.upcoming.intent = intent
  return run.upcoming
}

/** Admits the next attempt ahead of its round, for a host that has something to do in between. */
export const reserve = (run: Admitting, intent?: Intent): Verdict | Hold | undefined => {
  const attempt = nextAttempt(run, intent)
  const answer = attempt.admit()
  if (!answer) run.upcoming = attempt
  return answer
}

/** The guard that has just held the upcoming attempt. Its permit is the last that the attempt has. */
export const holderOf = (run: Admitting): Guard => run.guards[run.upcoming!.permits!.length - 1]!

/** Gives up the upcoming attempt's place with `holder`. It keeps the permits that come before that one. */
export const leaveLine = (run: Admitting, holder: Guard): void => run.upcoming?.release(run.guards.indexOf(holder))
