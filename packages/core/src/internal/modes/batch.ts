/** Batches: each attempt sends what the one before it left, and whatever ends the run says what is still left. */
import * as Effect from "effect/Effect"
import { BatchIncompleteError } from "../../Errors.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { checked, inspect, invalid, type Reader, show } from "../input/readers.js"
import { done, giveUp, type Judgement, threw, type Verdict } from "../round/answer.js"
import type { FailureInfo, Reason } from "../round/events.js"
import type { Attempt, Guard } from "../round/guard.js"
import { type Play, round } from "../round/round.js"

type Items = ReadonlyArray<unknown>

export const batchItems: Reader<Items> = checked("an array", Array.isArray)

const mistakeIn = (failed: unknown, sent: number): Error | undefined => {
  if (!Array.isArray(failed)) {
    return invalid("send", `expected it to return an array of the items that failed, or [], got ${show(failed)}`)
  }
  return failed.length > sent ? invalid("send", `returned ${failed.length} failed items of ${sent} sent`) : undefined
}

/** Anything can be thrown, and what remains must be reported all the same. */
const detailOf = (cause: unknown): string | undefined => {
  const { name, message = cause } = cause as { readonly name?: unknown; readonly message?: unknown }
  return name !== "ResultRejectedError" && typeof message === "string" ? message : undefined
}

export class Batch {
  readonly guards: ReadonlyArray<Guard>
  readonly #total: number
  /** Never handed out, so no function of the user's can change it. */
  #remaining: Items
  /** How many remained when an attempt was last judged. */
  #before: number
  #turns = 0
  #reason: Reason = "not-retryable"
  #error: BatchIncompleteError | undefined

  constructor(items: Items, settings: Settings) {
    this.#remaining = [...items]
    this.#total = this.#before = items.length
    const { onFailure } = settings
    const hook = onFailure && {
      onFailure: (cause: unknown, info: FailureInfo) => onFailure(this.errorFor(cause), info)
    }
    const ending: Guard = { onEnd: (verdict) => Effect.succeed(this.#conclude(verdict)) }
    this.guards = guardsFor({ ...settings, ...hook }, [ending])
  }

  #conclude(verdict: Verdict | undefined): Verdict {
    // A late answer may have finished the batch, whatever has ended the run since.
    if (this.#remaining.length === 0) return done(undefined)
    // An Effect that is interrupted or dies cannot fail with the remainder, so the hook is the only way to tell it.
    const ending = verdict ?? giveUp("aborted", new DOMException("The batch was cut short", "AbortError"))
    if (ending._tag === "GiveUp") this.#reason = ending.reason
    return ending
  }

  /**
   * The items for one attempt, and the function that takes its answer and gives the result of its work. An answer that
   * comes after `attemptTimeout` still counts, unless its items have been sent again by then.
   */
  turn(): [items: Array<unknown>, report: (failed: unknown) => Error | undefined] {
    const [turn, sent] = [++this.#turns, this.#remaining]
    const report = (failed: unknown) => {
      const mistake = mistakeIn(failed, sent.length)
      if (!mistake && turn === this.#turns) this.#remaining = [...(failed as Items)]
      return mistake
    }
    return [[...sent], report]
  }

  /** The answer is judged inside the guards, so that they all see whether it was progress. */
  readonly play: Play = (run, work) =>
    round(run, (attempt) => Effect.map(work(attempt), (judgement) => this.#judge(judgement, attempt)))

  #judge(judgement: Judgement, attempt: Attempt): Judgement {
    const progress = this.#remaining.length < this.#before
    this.#before = this.#remaining.length
    if (judgement._tag !== "Done") return judgement._tag === "GiveUp" ? judgement : { ...judgement, progress }
    const number = attempt.begin()
    if (judgement.result) return threw(number, judgement.result, "not-retryable")
    if (this.#before === 0) return done(undefined)
    return {
      _tag: "Refused",
      attempt: number,
      input: [...this.#remaining],
      progress,
      unexpected: "the items that failed",
      refusal: { attempts: number, cause: undefined }
    }
  }

  /** What the run fails with in place of `cause`. The hook and the caller get the same one. */
  errorFor(cause: unknown): BatchIncompleteError {
    if (this.#error && [this.#error, this.#error.cause].includes(cause)) return this.#error
    const detail = inspect(cause, detailOf)
    const fields = { remaining: [...this.#remaining], total: this.#total, reason: this.#reason, cause, detail }
    return (this.#error = new BatchIncompleteError(fields))
  }
}
