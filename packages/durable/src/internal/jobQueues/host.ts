/** One round for a job that an engine has handed over. Storing the answer is left to the code for that engine. */
import { fault, type GiveUp, giveUp, Input, type Reason, type Verdict } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { LONGEST_DELAY } from "../arguments.js"
import { decodePayload, type Definition } from "../run/definition.js"
import { causeOfDeath, readHistory } from "../run/history.js"
import { canBeHeld, type ComeBack, Holds } from "../run/holds.js"
import { type Decision, play, tell } from "../run/play.js"
import { ResumedRun, type RunState } from "../run/resumedRun.js"
import { rolloutWait, rolloutWarning } from "../run/rollout.js"
import { type Snapshot, snapshot } from "../run/snapshot.js"
import type { Processor } from "./options.js"

/** The longest that a held job stays with its worker, in milliseconds. */
const MAX_HOLD = 1000

const clock = Clock.Clock.defaultValue()

/** The longest wait of a job whose data this worker cannot read, in milliseconds. */
const LONGEST_ROLLOUT_WAIT = 60_000

/** What is stored with a job. */
export interface JobState extends RunState {
  /** Since when workers have been unable to read its data. */
  readonly refusedAt?: number
  /** It has been given up for this reason, and `onFailure` may not have ended. */
  readonly diedOf?: Reason
}

export interface Job {
  readonly id: string
  readonly data: unknown
  readonly state: JobState | undefined
  readonly signal: AbortSignal | undefined
}

/** A job goes back to its engine. With no `state` or `error`, those that it has stay. */
export interface PutBack {
  readonly _tag: "PutBack"
  /** In whole milliseconds, which both engines can store. */
  readonly delay: number
  readonly isAttemptMade?: boolean
  readonly state?: JobState
  readonly error?: Snapshot
}

export interface Played {
  readonly outcome: Verdict | PutBack
  readonly run: ResumedRun
}

const putBackFor = (delay: number): PutBack => ({ _tag: "PutBack", delay: Math.min(Math.ceil(delay), LONGEST_DELAY) })

const toOutcome = (decision: Decision, { attempts, history }: ResumedRun): Played["outcome"] => {
  if (decision._tag === "ComeBack") return putBackFor(decision.delay)
  if (decision._tag !== "Wait") return decision
  const { error } = history.recent.at(-1)!
  return { ...putBackFor(decision.delay), isAttemptMade: true, state: { attempts, history }, error }
}

/** The work is done, so a result that the engine would choke on, and retry the job for, is dropped. */
export const storableResult = (value: unknown, write: (value: unknown) => unknown = JSON.stringify): unknown =>
  value === undefined || Input.inspect(value, write) ? value : undefined

/**
 * How many held jobs may stay with the worker. Each takes one of the engine's slots, which other keys could use. A
 * throttle needs one to keep its pace.
 */
const maxHeldFor = ({ key, concurrency, settings }: Definition): number =>
  key ? Math.max(Math.floor(concurrency / 4), settings.throttle ? 1 : 0) : concurrency

/** Runs an effect, whose failure or abort is the end of the run. */
const finish = <A>(effect: Effect.Effect<A, unknown>, signal?: AbortSignal, run?: ResumedRun): Promise<A | GiveUp> =>
  new Promise((resolve) => {
    let aborted: GiveUp | undefined
    const fiber = Effect.runFork(signal?.aborted ? Effect.never : effect)
    const abort = (): void => {
      aborted = giveUp("aborted", signal!.reason)
      if (run) run.verdict = aborted
      fiber.interruptUnsafe()
    }
    if (signal?.aborted) abort()
    else if (!fiber.pollUnsafe()) signal?.addEventListener("abort", abort)
    fiber.addObserver((exit) => {
      signal?.removeEventListener("abort", abort)
      resolve(aborted ?? (exit._tag === "Success" ? exit.value : fault(exit.cause)))
    })
  })

/** The jobs of one queue in one worker. */
export class JobHost {
  readonly definition: Definition
  readonly #logger: Processor["logger"]
  readonly #holds: Holds | undefined

  constructor(processor: Processor, name: string, concurrency: number) {
    this.definition = { ...processor, name, concurrency }
    this.#logger = processor.logger
    this.#holds = canBeHeld(this.definition)
      ? new Holds(this.definition, MAX_HOLD, maxHeldFor(this.definition))
      : undefined
  }

  /** Each stage is awaited, which brings back the job's own AsyncLocalStorage stores after a hold. */
  async attempt({ id, data, state: stored, signal }: Job): Promise<Played> {
    const { definition } = this
    const state: JobState = { attempts: 0, ...stored, history: readHistory(stored?.history) }
    const payload =
      definition.schema || definition.key
        ? await finish(decodePayload(definition, data, "The job's data does not decode"), signal)
        : { value: data, key: undefined }
    const key = "key" in payload ? payload.key : undefined
    const run = this.#holds?.runFor(id, key, clock) ?? new ResumedRun(definition, id, clock)
    const withoutAttempt = (outcome: GiveUp | ComeBack): Played => {
      run.withdraw()
      if (outcome._tag === "GiveUp") run.rememberEnd(outcome)
      return { outcome: toOutcome(outcome, run), run }
    }

    run.restore(state, Date.now())
    const last = run.history.recent.at(-1)
    if (state.diedOf && last) return { outcome: giveUp(state.diedOf, causeOfDeath(last)), run }
    if ("_tag" in payload) {
      const wait = payload.reason === "aborted" ? undefined : this.#leaveForNewer(run, state, payload.error as Error)
      return wait ? { outcome: wait, run } : withoutAttempt(payload)
    }
    const refusal = this.#holds && (await finish(this.#holds.admit(run), signal, run))
    if (refusal) return withoutAttempt(refusal)
    // The policy's time starts with the first attempt, not with a hold before it.
    if (this.#holds) run.restore(state, Date.now())
    const outcome = await finish(play(definition, run, payload.value), signal, run)
    return outcome === run.verdict && outcome._tag === "GiveUp"
      ? withoutAttempt(outcome)
      : { outcome: toOutcome(outcome, run), run }
  }

  #leaveForNewer(run: ResumedRun, state: JobState, problem: Error): PutBack | undefined {
    const { refusedAt = Date.now() } = state
    const delay = rolloutWait(Date.now() - refusedAt, LONGEST_ROLLOUT_WAIT)
    if (delay === undefined) return undefined
    const error = snapshot(problem as Error & Snapshot)
    if (state.refusedAt === undefined) this.#logger.warn(rolloutWarning(String(error.message), run.settings.subject))
    return { ...putBackFor(delay), state: { ...state, refusedAt }, error }
  }

  /** Runs `onFailure` and the logs. */
  tell(run: ResumedRun, verdict: Verdict): Promise<unknown> {
    return Effect.runPromiseWith(this.definition.context)(tell(this.definition, run, verdict))
  }
}
