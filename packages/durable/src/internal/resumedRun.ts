/** The round's record of a run, rebuilt from a row for the length of one attempt. */
import {
  type AnySchedule,
  ask,
  guardsFor,
  type Offer,
  threw,
  errorOf,
  Input,
  type Failure,
  type GiveUp,
  Run,
  type Settings
} from "@retrykit/core/internal/index"
import type * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { append, type History, parseHistory, steps, toEntry } from "./history.js"
import type { TaskSettings } from "./arguments.js"
import type { Begun } from "./table.js"

/** A row holds no caller up, so a server that asks for minutes or hours is no reason to give a task up. */
const PATIENCE = 864e5

/**
 * A Schedule's state is a closure, which cannot be stored. So it is started anew and stepped through every failure,
 * drawing the same random numbers each time. Only the answer to the last one counts: a deploy may have brought a
 * policy that would have ended sooner. That one too is given in its stored form, or a predicate could put a failure in
 * one branch today and count it in another tomorrow.
 */
const replay = (schedule: AnySchedule, history: History, seed: string): Effect.Effect<Offer | undefined, unknown> =>
  Effect.gen(function* () {
    const step = yield* Schedule.toStep(schedule)
    let offer: Offer | undefined
    for (const [now, input] of steps(history)) offer = yield* ask(step, now, input, { patience: PATIENCE })
    return offer
  }).pipe(Random.withSeed(seed))

/** The hooks and the log serve every task of a name, so each event and line says which one it is about. */
const aboutTask = ({ name, settings }: TaskSettings, id: string): Settings => {
  const { onRetry, onFailure } = settings
  const which = { id }
  return {
    ...settings,
    subject: `task ${Input.show(name)}, id ${Input.show(id)}`,
    ...(onRetry && { onRetry: (event) => onRetry({ ...event, ...which }) }),
    ...(onFailure && { onFailure: (error, info) => onFailure(error, { ...info, ...which }) })
  }
}

export class ResumedRun extends Run {
  readonly id: string
  readonly history: History
  readonly settings: Settings
  #last: Failure | undefined

  constructor(task: TaskSettings, row: Begun, clock: Clock.Clock) {
    const id: string = JSON.parse(row.id)
    const settings = aboutTask(task, id)
    super(task.schedule, guardsFor(settings), clock)
    this.settings = settings
    this.id = id
    this.history = parseHistory(row.history, clock.currentTimeMillisUnsafe())
    this.attempts = row.attempts - 1
  }

  override consult(): Effect.Effect<Offer | undefined, unknown> {
    return replay(this.schedule, this.history, this.id)
  }

  /** Only the wall clock spans processes. It is held from going back, as it may between two machines. */
  #now(): number {
    const { recent, startedAt } = this.history
    return Math.max(this.clock.currentTimeMillisUnsafe(), recent.at(-1)?.at ?? startedAt)
  }

  override elapsed(): number {
    return this.#now() - this.history.startedAt
  }

  override remember(failure: Failure): void {
    this.#last = failure
    append(this.history, toEntry(failure, this.#now()))
  }

  /** Adds the cause of death to the history, unless it is the failure that is there already. */
  rememberEnd({ error }: GiveUp): void {
    if (this.#last && Object.is(errorOf(this.#last), error)) return
    this.remember(threw(this.attempts, error))
  }
}
