/** The round's record of a run, rebuilt from what was stored, for the length of one attempt. */
import {
  atTarget,
  type Deciding,
  errorOf,
  type Failure,
  type GiveUp,
  guardsFor,
  Input,
  invoke,
  type Pacing,
  Run,
  type Settings,
  threw
} from "@retrykit/core/internal/index"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { append, type History, newHistory, toEntry } from "./history.js"
import { resume } from "./replay.js"
import type { SlotGuard } from "./slots.js"
import type { TaskSettings } from "./taskOptions.js"

/** All that has to be kept of a run between two attempts. It is plain JSON. */
export interface RunState {
  /** The attempts that have been made to their end. */
  readonly attempts: number
  readonly history: History | undefined
}

/**
 * The hooks and the log serve every task of a name, so each event and line says which one it is about. A hook that
 * hangs would keep its slot for ever, so it is given up on.
 */
const aboutTask = ({ name, settings, hookLimit }: TaskSettings, id: string): Settings => {
  const { retryOn, onRetry, onFailure } = settings
  const which = { id }
  const subject = `task ${Input.show(name)}, id ${Input.show(id)}`
  const limited = (hook: string, call: () => unknown) =>
    Effect.timeoutOrElse(invoke(call), {
      duration: hookLimit,
      orElse: () => Effect.as(Effect.logWarning(`retrykit: ${hook} did not end in ${hookLimit} ms (${subject})`), true)
    })
  return {
    ...settings,
    subject,
    ...(retryOn && { retryOn: (error) => limited("retryOn", () => retryOn(error)) }),
    ...(onRetry && { onRetry: (event) => limited("onRetry", () => onRetry({ ...event, ...which })) }),
    ...(onFailure && {
      onFailure: (error, info) => limited("onFailure", () => onFailure(error, { ...info, ...which }))
    })
  }
}

/** What a run needs beyond its task's settings if it can be held. */
export interface Holding {
  readonly key: string | undefined
  readonly slotGuard: SlotGuard
}

export class ResumedRun extends Run<Settings> {
  readonly id: string
  readonly key: string | undefined
  readonly slotGuard: SlotGuard | undefined
  history: History = newHistory(0)
  /** The shared clock, less `measured()`. */
  #origin = 0

  constructor(task: TaskSettings, id: string, clock: Clock.Clock, holding?: Holding) {
    const shared = {
      ...aboutTask(task, id),
      outwaitsOutage: true,
      ...(holding && { executor: { slot: holding.slotGuard } })
    }
    const settings = holding?.key === undefined ? shared : atTarget(shared, holding.key)
    super(task.schedule, settings, guardsFor(settings), clock)
    this.id = id
    this.key = holding?.key
    this.slotGuard = holding?.slotGuard
  }

  /** `now` is by a clock that all workers share, such as the database's: their own may be minutes apart. */
  restore({ attempts, history }: RunState, now: number): this {
    this.attempts = attempts
    this.history = history ?? newHistory(now)
    this.#origin = Math.max(now, this.history.recent.at(-1)?.at ?? this.history.startedAt) - this.measured()
    return this
  }

  log(level: "Info" | "Warn", text: string): Effect.Effect<void> {
    return Effect.logWithLevel(level)(text)
  }

  #now(): number {
    return Math.round(this.#origin + this.measured())
  }

  override elapsed(): number {
    return this.#now() - this.history.startedAt
  }

  override remember(failure: Failure): void {
    super.remember(failure)
    append(this.history, toEntry(failure, this.#now()))
  }

  override askSchedule({ input }: Failure, pacing: Pacing, elapsed: number): Deciding {
    return resume(
      { schedule: this.schedule, history: this.history, seed: this.id },
      this.history.startedAt + elapsed,
      input,
      pacing
    )
  }

  /** Adds the cause of death to the history, unless it is the failure that is there already. */
  rememberEnd({ error }: GiveUp): void {
    if (!(this.lastFailure && Object.is(errorOf(this.lastFailure), error))) this.remember(threw(this.attempts, error))
  }

  /** A throttle would take back a turn that is not used within milliseconds, and a host has a start to store first. */
  keepPermits(): void {
    if (this.upcoming) this.upcoming.isConfirmed = true
  }

  override withdraw(): void {
    this.slotGuard?.leave()
    super.withdraw()
  }
}
