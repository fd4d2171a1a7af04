/** The `retrykit` command: its arguments, its connection and its output. */
import { InvalidPolicyError } from "@retrykit/core/Errors"
import { Command, CommanderError, Option } from "commander"
import * as Effect from "effect/Effect"
import { createInterface } from "node:readline"
import { RetryQueueError } from "../../errors.js"
import { LONGEST_PAGE, readInspectOptions } from "../arguments.js"
import { states } from "../states.js"
import { explain } from "../explain.js"
import { connectToExisting } from "../sql/connect.js"
import type { Tables } from "../sql/format.js"
import { type ChangeFlags, changingCommands, checkChoice, runChange } from "./changing.js"
import { afterFlag, filterFlags, type FilterFlags, limitFlag, nameFlag } from "./flags.js"
import { CommandError, exitCodes, type Outcome } from "./outcome.js"
import { list, type ListFlags, PAGE, show, stats } from "./reading.js"
import { printable, toJson, withoutUrlsIn } from "./text.js"

export interface Streams {
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean }
  readonly stdout: NodeJS.WritableStream
  readonly stderr: NodeJS.WritableStream & { readonly isTTY?: boolean }
}

const EPILOGUE = `
Examples:
  retrykit stats --url file:retries.db
  retrykit list --state dead --newer-than 2h
  retrykit show order-42 --name notify
  retrykit redrive --name notify --reason exhausted --dry-run

Exit codes:
  0  done
  1  the database failed, or holds no queue
  2  a bad argument
  3  an id is unknown, or its task is in no state for the command
  4  not confirmed, and nothing was changed`

/** The end of the input, or an interrupt, is a no. */
const confirm = ({ stdin, stderr }: Streams, question: string): Promise<boolean> =>
  new Promise((resolve) => {
    const lines = createInterface({ input: stdin, output: stderr })
    lines.once("close", () => resolve(false))
    lines.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()))
      lines.close()
    })
  })

type Run = (access: "read" | "write", command: (tables: Tables) => Effect.Effect<Outcome, unknown>) => Promise<void>

const addCommands = (program: Command, run: Run, streams: Streams): void => {
  const add = (usage: string, description: string, options: ReadonlyArray<Option>) =>
    options.reduce((command, option) => command.addOption(option), program.command(usage).description(description))

  add("stats", "count the tasks of each name and state", [nameFlag()]).action((flags: FilterFlags) =>
    run("read", (tables) => stats(tables, flags))
  )
  add("list", "list a page of tasks, in order of name and id", [
    ...filterFlags(states),
    limitFlag(`the size of the page (default: ${PAGE})`, LONGEST_PAGE),
    afterFlag()
  ]).action((flags: ListFlags) => run("read", (tables) => list(tables, flags)))
  add("show <id>", "show a task with its times, payload and errors", [nameFlag()]).action(
    (id: string, flags: FilterFlags) => run("read", (tables) => show(tables, id, flags))
  )

  const ask = streams.stdin.isTTY && streams.stderr.isTTY ? (text: string) => confirm(streams, text) : undefined
  for (const command of changingCommands) {
    add(`${command.name} [ids...]`, command.description, [
      ...filterFlags(command.change.fits.states),
      limitFlag("the most tasks to change", Number.MAX_SAFE_INTEGER),
      new Option("--dry-run", "say how many tasks would change, and change nothing"),
      new Option("-y, --yes", "do not ask; away from a terminal, needed for all but a single id")
    ]).action((ids: Array<string>, flags: ChangeFlags) => {
      checkChoice(ids, flags)
      return run(flags.dryRun ? "read" : "write", (tables) => runChange(tables, command, ids, flags, ask))
    })
  }
}

const toCommandError = (error: unknown): CommandError => {
  if (error instanceof CommandError) return error
  if (error instanceof InvalidPolicyError) {
    return new CommandError("usage", `Bad URL: ${error.issues.map(({ message }) => message).join("; ")}`)
  }
  return new CommandError("database", error instanceof RetryQueueError ? error.message : explain(error))
}

/** Answers with the exit code. */
export const main = async (args: ReadonlyArray<string>, streams: Streams): Promise<number> => {
  const { stdout, stderr } = streams
  const note = (line: string) => stderr.write(`${printable(withoutUrlsIn(args, line))}\n`)
  let exitCode: number = exitCodes.done

  const program = new Command("retrykit")
    .description("Look after a durable retry queue. It runs no task, and creates and migrates nothing.")
    .addOption(new Option("--url <url>", "file:<path> for SQLite, or postgres://...").env("RETRYKIT_URL"))
    .option("--json", "print JSON, for scripts")
    .addHelpText("after", EPILOGUE)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text) => withoutUrlsIn(args, text).trimEnd().split("\n").forEach(note)
    })
    .exitOverride()

  const run: Run = async (access, command) => {
    const { url, json } = program.opts<{ url?: string; json?: boolean }>()
    if (!url) throw new CommandError("usage", "Say where the queue is, with --url or RETRYKIT_URL")
    const tables = connectToExisting(readInspectOptions({ url: url.trim() }).url, access)
    const outcome = await Effect.runPromise(Effect.scoped(Effect.flatMap(tables, command)))
    stdout.write(`${json ? toJson(outcome.data) : outcome.lines.map(printable).join("\n")}\n`)
    outcome.notes?.forEach(note)
    exitCode = outcome.exitCode ?? exitCodes.done
  }
  addCommands(program, run, streams)

  try {
    await program.parseAsync(args, { from: "user" })
    return exitCode
  } catch (error) {
    // The parser has said what is wrong, or has printed the help that was asked for.
    if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.done : exitCodes.usage
    const failure = toCommandError(error)
    note(`error: ${failure.message}`)
    return failure.exitCode
  }
}
