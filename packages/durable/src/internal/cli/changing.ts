/** The commands that change tasks. Each finds out what it would change, has that confirmed, and changes no more. */
import * as Effect from "effect/Effect"
import type { TaskState } from "../../types.js"
import { explain } from "../explain.js"
import { cancel, type Change, changeAll, changeOne, purge, redrive, runNow } from "../sql/changes.js"
import type { Filter } from "../sql/filter.js"
import type { Tables } from "../sql/format.js"
import { countRows, currentTime } from "../sql/records.js"
import { type FilterFlags, toFilter } from "./flags.js"
import { CommandError, exitCodes, type Outcome } from "./outcome.js"
import { findOne, noSuchTask } from "./reading.js"
import { quoted, tasks } from "./text.js"

export interface ChangingCommand {
  readonly name: string
  readonly description: string
  readonly change: Change
  /** What it does to so many tasks, and the same once it is done. */
  readonly doing: (count: string) => string
  readonly done: (count: string) => string
  /** The states that a filter takes if it names none. Default: all that the change fits. */
  readonly usualStates?: ReadonlyArray<TaskState>
}

export const changingCommands: ReadonlyArray<ChangingCommand> = [
  {
    name: "run-now",
    description: "make waiting tasks due, for the next worker that looks",
    change: runNow,
    doing: (count) => `make ${count} due`,
    done: (count) => `Made ${count} due`
  },
  {
    name: "cancel",
    description: "cancel pending or running tasks",
    change: cancel,
    doing: (count) => `cancel ${count}`,
    done: (count) => `Cancelled ${count}`
  },
  {
    name: "redrive",
    description: "start dead tasks afresh, or cancelled ones by id or --state",
    change: redrive,
    doing: (count) => `redrive ${count}`,
    done: (count) => `Redrove ${count}`,
    usualStates: ["dead"]
  },
  {
    name: "purge",
    description: "delete finished tasks",
    change: purge,
    doing: (count) => `delete ${count}`,
    done: (count) => `Deleted ${count}`
  }
]

export interface ChangeFlags extends FilterFlags {
  readonly limit?: number
  readonly yes?: boolean
  readonly dryRun?: boolean
}

interface Plan {
  readonly count: number
  /** Follows the count. */
  readonly detail: string
  /** Why each id that is left out is. */
  readonly skipped: ReadonlyArray<{ readonly id: string; readonly why: string }>
  readonly apply: Effect.Effect<unknown, unknown>
}

const byIds = Effect.fnUntraced(function* (
  tables: Tables,
  { change }: ChangingCommand,
  ids: ReadonlyArray<string>,
  flags: ChangeFlags
): Effect.fn.Return<Plan, unknown> {
  const filter = { ...change.fits, ...toFilter(flags, change.fits.states) }
  const chosen: Array<Filter & { name: string; id: string }> = []
  const skipped: Array<Plan["skipped"][number]> = []
  for (const id of new Set(ids)) {
    const row = yield* findOne(tables, flags.name, id)
    if (!row) {
      skipped.push({ id, why: noSuchTask(flags.name, id) })
      continue
    }
    const task = { name: row.name, id }
    if ((yield* countRows(tables, { ...filter, ...task })) > 0) {
      chosen.push({ ...filter, ...task })
      continue
    }
    const fits = (yield* countRows(tables, { ...change.fits, ...task })) > 0
    const state = change.fits.states.includes(row.state) ? "is due already" : `is ${row.state}`
    skipped.push({ id, why: `The task ${quoted(id)} ${fits ? "does not match the filters" : state}` })
  }
  const taken = chosen.slice(0, flags.limit)
  const apply = Effect.forEach(taken, (task) => changeOne(tables, change, task))
  return { count: taken.length, detail: "", skipped, apply }
})

const byFilter = Effect.fnUntraced(function* (
  tables: Tables,
  { change, usualStates = change.fits.states }: ChangingCommand,
  flags: ChangeFlags
): Effect.fn.Return<Plan, unknown> {
  // Ages stand still while the question is answered, so that the tasks which are changed are those that were counted.
  const at = yield* currentTime(tables)
  const filter = { ...change.fits, ...toFilter(flags, usualStates), olderThan: flags.olderThan ?? 0, at }
  const counts = yield* Effect.forEach(filter.states, (state) => countRows(tables, { ...filter, states: [state] }))
  const matching = counts.reduce((sum, each) => sum + each, 0)
  const count = Math.min(matching, flags.limit ?? Infinity)
  const parts = filter.states.flatMap((state, index) =>
    counts[index] ? `${counts[index].toLocaleString("en")} ${state}` : []
  )
  const detail = matching === 0 ? "" : ` (${count < matching ? "out of " : ""}${parts.join(", ")})`
  return { count, detail, skipped: [], apply: changeAll(tables, change, filter, count) }
})

/** A forgotten id must not stand for every task. */
export const checkChoice = (ids: ReadonlyArray<string>, flags: FilterFlags): void => {
  if (ids.length > 0 || (flags.name ?? flags.state ?? flags.reason ?? flags.olderThan ?? flags.newerThan) !== undefined)
    return
  throw new CommandError(
    "usage",
    "Say which tasks: by id, or by --name, --state, --reason, --older-than or --newer-than"
  )
}

/** `ask` is missing where there is no terminal. */
export const runChange: (
  tables: Tables,
  command: ChangingCommand,
  ids: ReadonlyArray<string>,
  flags: ChangeFlags,
  ask: ((question: string) => Promise<boolean>) | undefined
) => Effect.Effect<Outcome, unknown> = Effect.fnUntraced(function* (tables, command, ids, flags, ask) {
  // Each statement commits by itself, so those before a failure have to be counted too.
  let changed = 0
  const counting: Change["apply"] = (...args) =>
    Effect.tap(command.change.apply(...args), (count) => Effect.sync(() => (changed += count)))
  const counted = { ...command, change: { ...command.change, apply: counting } }
  const { count, detail, skipped, apply } = yield* ids.length > 0
    ? byIds(tables, counted, ids, flags)
    : byFilter(tables, counted, flags)
  const intent = `This would ${command.doing(tasks(count))}${detail}.`
  const dryRun = flags.dryRun ?? false

  if (count > 0 && ids.length !== 1 && !dryRun && !flags.yes) {
    const isConfirmed = ask && (yield* Effect.promise(() => ask(`${intent} Go ahead?`)))
    const message = ask ? "Nothing was changed" : `${intent} Nothing was changed: add --yes to go ahead`
    if (!isConfirmed) return yield* Effect.fail(new CommandError("unconfirmed", message))
  }
  const withCount = (error: unknown) =>
    changed > 0 ? new CommandError("database", `${command.done(tasks(changed))}, and then: ${explain(error)}`) : error
  if (!dryRun) yield* Effect.mapError(apply, withCount)
  const missed = dryRun ? 0 : count - changed
  return {
    data: { matched: count, changed, dryRun, skipped },
    lines: [dryRun ? intent : `${command.done(tasks(changed))}.`],
    notes: [
      ...skipped.map(({ why }) => why),
      ...(missed > 0 ? [`Passed over ${tasks(missed)}, locked or changed meanwhile`] : [])
    ],
    exitCode: skipped.length > 0 || (ids.length > 0 && missed > 0) ? exitCodes.noSuchTask : exitCodes.done
  }
})
