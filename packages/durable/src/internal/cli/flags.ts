/** The flags that choose tasks. */
import { Durations, type Reason } from "@retrykit/core/internal/index"
import { InvalidArgumentError, Option } from "commander"
import type { TaskState } from "../../types.js"
import { reasons } from "../states.js"
import { parseIfValid } from "../json.js"
import type { Cursor, Filter } from "../sql/filter.js"

export interface FilterFlags {
  readonly name?: string
  readonly state?: ReadonlyArray<TaskState>
  readonly reason?: Reason
  readonly olderThan?: number
  readonly newerThan?: number
}

const expected = (what: string): never => {
  throw new InvalidArgumentError(`Expected ${what}.`)
}

/** A second value would silently replace the first, and the command would act on other tasks than were meant. */
const single = (flags: string, description: string, parse: (text: string) => unknown): Option =>
  new Option(flags, description).argParser((text, previous) =>
    previous === undefined ? parse(text) : expected("this option only once")
  )

const oneOf = (allowed: ReadonlyArray<string>) => (text: string) =>
  allowed.includes(text) ? text : expected(`one of ${allowed.join(", ")}`)

const age = (text: string): number => {
  if (/\d\s*M\s*$/.test(text)) return expected("m for minutes, or d for days: M could also mean months")
  const millis = Durations.toMillis(text)
  return millis !== undefined && millis < Infinity
    ? millis
    : expected("a duration with its unit, such as 90s, 2h or 7d")
}

export const nameFlag = (): Option => single("--name <name>", "only tasks of this name", (text) => text)

export const filterFlags = (states: ReadonlyArray<TaskState>): Array<Option> => [
  nameFlag(),
  new Option("--state <states>", `any of ${states.join(",")}`).argParser((text, previous?: Array<string>) => [
    ...new Set([...(previous ?? []), ...text.split(/, */).map(oneOf(states))])
  ]),
  single(
    "--reason <reason>",
    "only tasks that died for this reason, such as exhausted or not-retryable",
    oneOf(reasons)
  ),
  single("--older-than <age>", "finished, or else submitted, at least this long ago, such as 2h", age),
  single("--newer-than <age>", "the same, for less than this long ago", age)
]

export const limitFlag = (description: string, max: number): Option =>
  single("--limit <count>", description, (text) =>
    /^[1-9]\d*$/.test(text) && Number(text) <= max ? Number(text) : expected(`a whole number from 1 to ${max}`)
  )

export const toCursor = ({ name, id_key }: Cursor): string =>
  Buffer.from(JSON.stringify([name, id_key])).toString("base64url")

export const afterFlag = (): Option =>
  single("--after <cursor>", "the next page, by the cursor that the page before ended with", (text): Cursor => {
    const parts = parseIfValid(Buffer.from(text, "base64url").toString())
    const [name, id_key]: Array<unknown> = Array.isArray(parts) ? parts : []
    return typeof name === "string" && typeof id_key === "string" ? { name, id_key } : expected("a cursor from list")
  })

/** `states` apply if the flags name none. */
export const toFilter = (flags: FilterFlags, states: ReadonlyArray<TaskState>): Filter => {
  const { name, state = states, reason, olderThan, newerThan } = flags
  return { name, states: state, reason, olderThan, newerThan }
}
