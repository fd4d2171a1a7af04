/** The state of one `map`: when to read another item, and which outcomes are due. Hosts do the reading and the calling. */
import * as Cause from "effect/Cause"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { CircuitOpenError } from "../../Errors.js"
import { discardLate } from "../guards/discard.js"
import { type Cost, cost as readCost } from "../guards/throttle/cost.js"
import { isResponse, releaseResponse } from "../guards/transientResponse.js"
import { settingFields } from "../hosts/optionTable.js"
import { callable, count, flag, read, type Reader } from "../input/readers.js"
import type { GiveUp } from "../round/answer.js"
import type { Enclosure, Guard } from "../round/guard.js"
import type { RetrierSettings } from "./configuration.js"
import type { CallPlan, Dependency } from "./dependency.js"
import type { Given } from "./options.js"
import { type Counts, type Fork, type Progress, type ProgressListener, ProgressReporter } from "./progress.js"
import { progressLine } from "./progressLine.js"

/** How one item of `map` ended. `index` counts from 0, in the order of the source. */
export type ItemOutcome<Item, A, E = unknown> =
  | { readonly item: Item; readonly index: number; readonly status: "fulfilled"; readonly value: A }
  | { readonly item: Item; readonly index: number; readonly status: "rejected"; readonly reason: E }

/** What `map` takes beside a call's options. */
export interface MapOptions<Item> {
  /** Yields outcomes in the order of the source. Default: as they finish. */
  readonly ordered?: boolean | undefined
  /** The most items that are read and not yet yielded. Default: 1,000, or 10 with no throttle. */
  readonly concurrency?: number | undefined
  /** Called at most ten times a second, and once at the end. */
  readonly onProgress?: ((progress: Progress) => unknown) | undefined
  /** Draws the progress on stderr: one line on a terminal, and elsewhere a plain one every 10 s. */
  readonly progress?: boolean | undefined
  /** What each attempt takes from the throttle's limits. */
  readonly cost?: Cost | ((item: Item) => Cost) | undefined
  /** Higher goes first. Default: one below that of the retrier's other calls. */
  readonly priority?: number | ((item: Item) => number) | undefined
}

const orFunction =
  (readValue: Reader<unknown>): Reader<unknown> =>
  (value, path, issues) =>
    typeof value === "function" ? value : readValue(value, path, issues)

export const mapFields: Record<keyof MapOptions<unknown>, Reader<unknown>> = {
  ordered: flag,
  concurrency: count(1),
  onProgress: callable,
  progress: flag,
  cost: orFunction(readCost),
  priority: orFunction(settingFields.priority)
}

/** So many items wait for their first attempt, so that the throttle has one at hand, and so many outcomes for the consumer. */
const READ_AHEAD = 4

type Outcome = ItemOutcome<unknown, unknown>

export class Mapping<S extends RetrierSettings> {
  readonly dependency: Dependency<S>
  /** Set by the host while it waits for the source. */
  isFetching = false
  /** Set when an item is turned away before any attempt, and so without a turn of the event loop. */
  hasRefused = false
  #failure: Cause.Cause<unknown> | undefined
  /** What items have been turned away with since the service last answered, and whether that is reason to stop. */
  #outage: { readonly error: Cause.Cause<CircuitOpenError>; readonly stops: boolean } | undefined
  readonly #options: MapOptions<unknown>
  readonly #limit: number
  readonly #fork: Fork
  readonly #reporter: ProgressReporter | undefined
  readonly #due: Array<Outcome> = []
  /** Under `ordered`, the outcomes that wait for an earlier one. */
  readonly #early = new Map<number, Outcome>()
  readonly #counts = { read: 0, queued: 0, running: 0, done: 0, failed: 0, dropped: 0, due: 0 }
  #total: number | undefined
  #isReading = true
  #hasEnded = false
  readonly #waiters: Array<{ readonly test: () => boolean; readonly resume: () => void }> = []

  constructor(retrier: Dependency<S>, given: object, total: number | undefined, clock: Clock.Clock, fork: Fork) {
    const { ordered, concurrency, onProgress, progress, cost, priority, ...overrides } = given as MapOptions<unknown>
    const dependency = retrier.with(overrides as Given<S>)
    const { name, throttle, priority: usual = 0 } = dependency.settings
    this.dependency = dependency.with({
      priority: typeof priority === "number" ? priority : usual - 1,
      ...(cost !== undefined && typeof cost !== "function" && { cost })
    } as Given<S>)
    this.#options = { ordered, cost, priority }
    this.#limit = concurrency ?? (throttle ? 1000 : 10)
    this.#total = total
    this.#fork = fork
    const draw = progress ? progressLine(name, throttle) : undefined
    const listener: ProgressListener = (figures, elapsed, isLast) => {
      draw?.(figures, elapsed, isLast)
      return onProgress?.(figures)
    }
    const stop = (cause: Cause.Cause<unknown>) => this.stopReading(cause)
    this.#reporter =
      draw || onProgress ? new ProgressReporter(() => this.#progress(), listener, stop, clock, fork) : undefined
  }

  /** What the consumer is to get once every outcome has been yielded. */
  get failure(): Cause.Cause<unknown> | undefined {
    return this.#failure ?? this.#outage?.error
  }

  get isReading(): boolean {
    return this.#isReading
  }

  get #unfinished(): number {
    const { read, done, failed, dropped } = this.#counts
    return read - done - failed - dropped
  }

  #progress(): Counts {
    const { done, failed, running } = this.#counts
    return { done, failed, running, held: this.#unfinished - running, total: this.#total }
  }

  // Waiting

  /** The reader may go on: there is room for another item, or it is to stop. */
  readonly wakesReader = (): boolean => {
    if (!this.#isReading) return true
    // Past `maxOutage` only a probe gets through.
    const limit = this.#outage?.stops || this.dependency.settings.throttle?.hasGivenUp() ? 1 : this.#limit
    const inHand = this.#unfinished + this.#early.size + this.#due.length
    return inHand < limit && this.#counts.queued < READ_AHEAD && this.#due.length < READ_AHEAD
  }

  /** The consumer may go on: an outcome is due, or there will be no more. */
  readonly wakesConsumer = (): boolean => this.#due.length > 0 || (!this.#isReading && this.#unfinished === 0)

  /** Calls `resume` as soon as `test` holds, which it may already. */
  when(test: () => boolean, resume: () => void): void {
    if (test()) resume()
    else this.#waiters.push({ test, resume })
  }

  #changed(): void {
    this.#reporter?.changed()
    for (const { test, resume } of this.#waiters.splice(0)) this.when(test, resume)
  }

  // Items

  /** Counts an item that has been read, and gives its index. Its host then calls `finish` or `drop`, once. */
  add(): number {
    return this.#counts.read++
  }

  /** How to make the call for an item. It throws if `cost` or `priority` does, or gives a bad value. */
  startCall(item: unknown, enclosure: Enclosure | undefined): CallPlan<S> {
    const { cost, priority } = this.#options
    const own = {
      ...(typeof cost === "function" && { cost: read(readCost, cost(item), "cost") }),
      ...(typeof priority === "function" && { priority: read(settingFields.priority, priority(item), "priority") })
    }
    const dependency = Object.keys(own).length > 0 ? this.dependency.with(own as Given<S>) : this.dependency
    const { schedule, settings, guards } = dependency.startCall(enclosure)
    return { schedule, settings, guards: [this.#itemGuard(), ...guards] }
  }

  #itemGuard(): Guard {
    const counts = this.#counts
    let isQueued = true
    const leaveQueue = (): void => {
      if (isQueued) counts.queued--
      isQueued = false
    }
    counts.queued++
    return {
      around: (self) => {
        leaveQueue()
        counts.running++
        this.#changed()
        return Effect.onExitPrimitive(self, (): undefined => {
          counts.running--
          this.#reporter?.changed()
        })
      },
      onEnd: (verdict, run): undefined => {
        this.hasRefused ||= run.attempts === 0
        leaveQueue()
        // A 404 shows that the service is back as well as a success does.
        if (verdict?._tag === "Done" || verdict?.reason === "not-retryable") this.#outage = undefined
        else if (verdict) this.#stopIfDown(verdict)
      }
    }
  }

  /**
   * To read on would only turn the rest of the source into failures. But an item that is being fetched would be lost, so
   * then its own call decides.
   */
  #stopIfDown({ reason, error }: GiveUp): void {
    const { throttle, breaker, fallback } = this.dependency.settings
    const isTurnedAway = reason === "circuit-open" && !fallback
    const stops = (isTurnedAway && !!breaker) || !!throttle?.hasGivenUp()
    if (!isTurnedAway && !stops) return
    const open = error instanceof CircuitOpenError ? error : new CircuitOpenError({ cause: error })
    this.#outage = { error: Cause.fail(open), stops }
    if (stops && !this.isFetching) this.stopReading(this.#outage.error)
  }

  /** An item has no outcome, as it was aborted or had a defect. Under `ordered`, no later one is yielded either. */
  drop(): void {
    this.#counts.dropped++
    this.#changed()
  }

  finish(outcome: Outcome): void {
    if (this.#hasEnded) return this.#discard(outcome)
    const counts = this.#counts
    counts[outcome.status === "fulfilled" ? "done" : "failed"]++
    this.#early.set(this.#options.ordered ? outcome.index : counts.due, outcome)
    for (let next; (next = this.#early.get(counts.due)); counts.due++) {
      this.#early.delete(counts.due)
      this.#due.push(next)
    }
    this.#changed()
  }

  /** The next outcome for the consumer, if one is due. */
  take(): Outcome | undefined {
    const outcome = this.#due.shift()
    this.#changed()
    return outcome
  }

  // Ending

  sourceEnded(): void {
    this.isFetching = false
    this.#total = this.#counts.read
    this.stopReading()
  }

  /** Of several failures, the first counts. */
  stopReading(failure?: Cause.Cause<unknown>): void {
    this.#isReading = false
    this.#failure ??= failure
    this.#changed()
  }

  /** The consumer takes no more. This answers with the last report of progress. */
  end(): Effect.Effect<unknown> {
    this.#hasEnded = true
    for (const outcome of [...this.#due.splice(0), ...this.#early.values()]) this.#discard(outcome)
    this.#early.clear()
    return this.#reporter?.end() ?? Effect.void
  }

  #discard(outcome: Outcome): void {
    if (outcome.status === "rejected") return
    const { value } = outcome
    const { onDiscard } = this.dependency.settings
    const told = onDiscard ? discardLate(onDiscard, value) : Effect.void
    this.#fork(Effect.map(told, () => isResponse(value) && releaseResponse(value)))
  }
}
