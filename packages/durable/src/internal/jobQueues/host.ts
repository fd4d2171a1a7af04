/** One round for a job that an engine has handed over. Storing the answer is left to the code for that engine. */
import { fault, type GiveUp, giveUp, Input, type Verdict } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { LONGEST_DELAY } from "../arguments.js"
import { decodePayload, type Definition } from "../run/definition.js"
import { canBeHeld, type ComeBack, Holds } from "../run/holds.js"
import { type Decision, play, tell } from "../run/play.js"
import { ResumedRun, type RunState } from "../run/resumedRun.js"
import type { Processor } from "./options.js"

/** The longest that a held job stays with its worker, in milliseconds. */
const PATIENCE = 1000

const clock = Clock.Clock.defaultValue()

const FRESH: RunState = { attempts: 0, history: undefined }

export interface Job {
  readonly id: string
  readonly data: unknown
  readonly state: RunState | undefined
  readonly signal: AbortSignal | undefined
}

export interface Played {
  readonly outcome: Decision
  readonly run: ResumedRun
}

/** A wait in whole milliseconds, which both engines can store. */
export const storable = (delay: number): number => Math.min(Math.ceil(delay), LONGEST_DELAY)

/** The work is done, so a result that the engine would choke on, and retry the job for, is dropped. */
export const storableResult = (value: unknown, write: (value: unknown) => unknown = JSON.stringify): unknown =>
  value === undefined || Input.inspect(value, write) ? value : undefined

/**
 * How many held jobs may stay with the worker. Each takes one of the engine's slots, which other keys could use. A
 * throttle needs one to keep its pace.
 */
const seatsFor = ({ key, concurrency, settings }: Definition): number =>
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
  readonly #holds: Holds | undefined

  constructor(processor: Processor, name: string, concurrency: number) {
    this.definition = { ...processor, name, concurrency }
    this.#holds = canBeHeld(this.definition)
      ? new Holds(this.definition, PATIENCE, seatsFor(this.definition))
      : undefined
  }

  /** Each stage is awaited, which brings back the job's own AsyncLocalStorage stores after a hold. */
  async attempt({ id, data, state = FRESH, signal }: Job): Promise<Played> {
    const { definition } = this
    const payload =
      definition.schema || definition.key
        ? await finish(decodePayload(definition, data, "The job's data does not decode"), signal)
        : { value: data, key: undefined }
    const key = "key" in payload ? payload.key : undefined
    const run = this.#holds?.runFor(id, key, clock) ?? new ResumedRun(definition, id, clock)
    const unplayed = (outcome: GiveUp | ComeBack): Played => {
      run.withdraw()
      if (outcome._tag === "GiveUp") run.rememberEnd(outcome)
      return { outcome, run }
    }

    run.restore(state, Date.now())
    if ("_tag" in payload) return unplayed(payload)
    const refusal = this.#holds && (await finish(this.#holds.admit(run), signal, run))
    if (refusal) return unplayed(refusal)
    // The policy's time starts with the first attempt, not with a hold before it.
    if (this.#holds) run.restore(state, Date.now())
    const outcome = await finish(play(definition, run, payload.value), signal, run)
    return outcome === run.verdict && outcome._tag === "GiveUp" ? unplayed(outcome) : { outcome, run }
  }

  /** Runs `onFailure` and the logs. */
  tell(run: ResumedRun, verdict: Verdict): Promise<unknown> | undefined {
    const telling = tell(this.definition, run, verdict)
    return telling === Effect.void ? undefined : Effect.runPromiseWith(this.definition.context)(telling)
  }
}
