import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { PassThrough } from "node:stream"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { main } from "../src/internal/cli/program.js"
import { type Database, onEachDatabase, raise, reaches, restore, sqlite } from "./support/databases.js"

const HOUR = 36e5

const bin = fileURLToPath(new URL("../dist/bin.js", import.meta.url))

/** With `answer`, it runs at a terminal, where that is what gets typed when it asks. */
const run = async (args: Array<string>, answer?: () => Promise<string> | string) => {
  const stream = () => Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: answer !== undefined })
  const [stdin, stdout, stderr] = [stream(), stream(), stream()]
  const printed = { out: "", err: "" }
  stdout.on("data", (text) => (printed.out += text))
  stderr.on("data", async (text: string) => {
    printed.err += text
    if (text.includes("[y/N]")) stdin.end(await answer!())
  })
  const code = await main(args, { stdin, stdout, stderr })
  return { code, ...printed }
}

const commandsOn = ({ url }: Database) => {
  const retrykit = (line: string, answer?: () => Promise<string> | string) =>
    run([...line.split(" "), "--url", url], answer)
  const json = async (line: string) => JSON.parse((await retrykit(`${line} --json`)).out)
  const ids = async (flags: string) => (await json(`list ${flags}`)).tasks.map(({ id }) => id)
  return { retrykit, json, ids }
}

/** Each task is a name, an id, a state, an age in hours and perhaps a reason. */
const seed = async (database: Database, tasks: Array<string>) => {
  await (await database.open()).close()
  const rows = tasks.map((task) => {
    const [name, id, state, hours, reason] = task.split(" ")
    const time = Date.now() - Number(hours) * HOUR
    const [due, finished] = state === "pending" ? [Date.now() + HOUR, null] : [null, time]
    return `('${name}/${id}', '${name}', '${id}', '"${id}"', '${state}', ${time}, ${due}, ${finished}, ${reason ? `'${reason}'` : null}, '1')`
  })
  await database.query(`INSERT INTO retrykit_tasks
    (ticket, name, id_key, id, state, created_at, due_at, finished_at, reason, payload) VALUES ${rows.join()}`)
  return commandsOn(database)
}

const mixed = [
  "mail a dead 5 exhausted",
  "mail b dead 1 not-retryable",
  "mail c pending 5",
  "mail d cancelled 1",
  "sms a dead 1 exhausted",
  "sms e succeeded 5",
  "sms f pending 1"
]

onEachDatabase((create) => {
  it("stats and list cover every name, by state, reason and age, a page at a time", async (test) => {
    const { retrykit, json, ids } = await seed(await create(test), mixed)
    expect((await retrykit("stats")).out.split("\n")).toEqual([
      "NAME     PENDING  RUNNING  SUCCEEDED  DEAD  CANCELLED  OLDEST DUE",
      "mail           1        0          0     2          1  -",
      "sms            1        0          1     1          0  -",
      "(total)        2        0          1     3          1",
      ""
    ])
    expect(await json("stats --name sms")).toMatchObject({ total: { dead: 1 }, names: [{ name: "sms", pending: 1 }] })
    expect(await ids("--name sms")).toEqual(["a", "e", "f"])
    expect(await ids("--state cancelled,pending --state succeeded")).toEqual(["c", "d", "e", "f"])
    expect(await ids("--reason exhausted")).toEqual(["a", "a"])
    expect(await ids("--older-than 2h")).toEqual(["a", "c", "e"])
    expect(await ids("--newer-than 2h --state pending")).toEqual(["f"])
    const first = await json("list --limit 3")
    expect(await ids(`--limit 2 --after ${first.next}`)).toEqual(["d", "a"])
    expect(await json(`list --limit 4 --after ${first.next}`)).toMatchObject({ tasks: { length: 4 }, next: null })
    expect((await retrykit("list --limit 3")).err).toContain(`--after ${first.next}`)
  })

  it("a change of many tasks says how many, and waits for --yes or an answer", async (test) => {
    const database = await create(test)
    const { retrykit, json, ids } = await seed(database, mixed)
    const before = await json("list")
    const intent = "This would delete 2 tasks (1 succeeded, 1 dead)."
    expect(await retrykit("purge --older-than 2h")).toMatchObject({ code: 4, err: expect.stringContaining(intent) })
    expect(await retrykit("purge --older-than 2h --dry-run --yes")).toEqual({ code: 0, out: `${intent}\n`, err: "" })
    for (const answer of ["\n", "no\n", ""]) expect((await retrykit("purge --name sms", () => answer)).code).toBe(4)
    expect((await retrykit("cancel c f")).code).toBe(4)
    expect(await json("cancel c --dry-run")).toEqual({ matched: 1, changed: 0, dryRun: true, skipped: [] })
    expect(await json("list")).toEqual(before)

    const dieMeanwhile = `UPDATE retrykit_tasks SET state = 'dead', finished_at = ${Date.now() + HOUR} WHERE id_key = 'c'`
    const redriven = await retrykit("redrive --name mail", () => database.query(dieMeanwhile).then(() => "y\n"))
    expect(redriven).toMatchObject({ code: 0, out: "Redrove 2 tasks.\n" })
    expect(await ids("--state pending")).toEqual(["a", "b", "f"])
    expect(await json("run-now --state pending --yes")).toMatchObject({ matched: 1, changed: 1 })
    expect(await json("cancel --name mail --limit 1 --yes")).toMatchObject({ changed: 1 })
    expect(await json("purge --reason exhausted --yes")).toMatchObject({ changed: 1 })
    expect((await json("stats")).total).toEqual({ pending: 2, running: 0, succeeded: 1, dead: 1, cancelled: 2 })
  })

  it("an id must be one task's, in a state for the command", async (test) => {
    const { retrykit, ids } = await seed(await create(test), mixed)
    expect(await retrykit("purge e a --yes")).toMatchObject({ code: 2, err: expect.stringContaining(`"mail", "sms"`) })
    expect(await retrykit("show z")).toEqual({ code: 3, out: "", err: `error: There is no task with the id "z"\n` })
    expect(await retrykit("purge c")).toMatchObject({ code: 3, err: `The task "c" is pending\n` })
    expect(await retrykit("purge b --older-than 2h")).toMatchObject({
      code: 3,
      err: expect.stringContaining("filters")
    })
    expect(await retrykit("purge a --name sms")).toEqual({ code: 0, out: "Deleted 1 task.\n", err: "" })
    expect(await retrykit("redrive d z --yes")).toMatchObject({ code: 3, out: "Redrove 1 task.\n" })
    expect(await retrykit("run-now d")).toMatchObject({ code: 3, err: `The task "d" is due already\n` })
    expect(await ids("--state dead,succeeded")).toEqual(["a", "b", "e"])
  })

  it("a redriven task gets a worker and its whole policy, and is shown with its times and all its errors", async (test) => {
    const database = await create(test)
    const { retrykit, json } = commandsOn(database)
    const queue = await database.open()
    let calls = 0
    const policy = { delay: 0, maxAttempts: 2, maxElapsed: "1h" } as const
    const job = queue.define("job", () => ++calls > 3 || raise(new Error(`call ${calls}\0`)), policy)
    await job.submit(null, { id: "a" })
    queue.start()
    await reaches(job, "a", { state: "dead" })
    await queue.close()
    await retrykit("redrive a")
    expect(await json("show a")).toMatchObject({ state: "pending", startedAt: null, finishedAt: null })
    // The time that it then waits for a worker is not the policy's.
    await database.query(`UPDATE retrykit_tasks SET history = replace(history, '"startedAt":1', '"startedAt":')`)

    const resumedAt = Date.now()
    const later = await database.open()
    const again = later.define("job", () => ++calls > 3 || raise(new Error(`call ${calls}`)), policy)
    later.start()
    const { startedAt, finishedAt } = await reaches(again, "a", { state: "succeeded", attempts: 2 })
    expect(+startedAt!).toBeGreaterThanOrEqual(resumedAt - 1)
    expect(+finishedAt!).toBeGreaterThanOrEqual(+startedAt!)
    const { out } = await retrykit("show a")
    expect(out).toMatch(new RegExp(`Started +${startedAt!.toISOString()}\nFinished +${finishedAt!.toISOString()}`))
    expect(out).toMatch(/attempt 1 .* call 1\\u0000\n.*attempt 2 .* call 2\\u0000\n.*attempt 1 .* call 3\n$/)
  })

  it.for([1, 2])("every command works on format %i as it is, and the queue then opens whole", async (version, test) => {
    const database = await create(test)
    await restore(database, version)
    await database.query(`UPDATE retrykit_tasks SET due_at = ${Date.now() + HOUR} WHERE id_key = 'waiting'`)
    const { retrykit, json, ids } = commandsOn(database)
    expect((await json("stats")).total).toMatchObject({ succeeded: 1, dead: 1, cancelled: 1 })
    expect(await ids("--reason not-retryable")).toEqual(version === 1 ? [] : ["dead"])
    expect(await ids("--state pending --older-than 1h")).toContain("waiting")
    for (const line of ["run-now waiting", "redrive --state dead", "purge succeeded", "cancel --state running"]) {
      expect(await retrykit(`${line} --yes`)).toMatchObject({ code: 0, out: expect.stringContaining(" 1 task") })
    }
    expect(await database.query("SELECT version FROM retrykit_format")).toMatchObject([{ version }])

    const queue = await database.open({ retention: Infinity })
    const job = queue.define("job", () => "done")
    queue.start()
    await reaches(job, "dead", { result: "done", attempts: 1, errors: [{ message: "gone" }] })
    await reaches(job, "waiting", { result: "done" })
    expect(await queue.stats()).toMatchObject({ cancelled: 2 })
  })

  it("no command makes a queue where there is none", async (test) => {
    const database = await create(test)
    for (const line of ["stats", "purge --state dead --yes"]) {
      const { code, err } = await commandsOn(database).retrykit(line)
      expect([code, err]).toEqual([1, expect.stringContaining("There is no queue at")])
    }
    expect(readdirSync(database.directory)).toEqual([])
    await expect(database.query("SELECT * FROM retrykit_format")).rejects.toThrow()
  })
})

it("stored text cannot act on a terminal, and shows no password", async (test) => {
  const database = await sqlite(test)
  const queue = await database.open()
  const hostile = "\x1b[2J\x9b31m\r\nfake row\u202e\x07"
  const payload = { [hostile]: hostile, hook: "https://app:hunter2@example.test/?password=hunter2" }
  const job = queue.define("job\u202e", (_, { bail }) => bail(Object.assign(new Error(hostile), { name: hostile })))
  await job.submit(payload, { id: hostile })
  queue.start()
  await reaches(job, hostile, { state: "dead" })
  // As a release that hid nothing stored it.
  await database.query(
    `UPDATE retrykit_tasks SET history = replace(replace(history, 'isRedacted', 'x'), '"message":"', '"message":"Bearer hunter2 ')`
  )
  for (const args of [
    ["stats"],
    ["list"],
    ["show", hostile],
    ["cancel", hostile],
    ["list", "--state", hostile.slice(0, 8)]
  ]) {
    for (const format of [[], ["--json"]]) {
      const { out, err } = await run([...args, ...format, "--url", database.url])
      expect(out + err).toMatch(/\\u(001b|202e)/)
      expect(out + err).not.toMatch(/(?!\n)\p{Cc}|\u202e|^fake row|hunter2/mu)
    }
  }
  const { out } = await run(["show", hostile, "--json", "--url", database.url])
  expect(JSON.parse(out)).toMatchObject({ id: hostile, payload: { [hostile]: hostile } })
})

it("a password in a payload's URL is hidden however it is written, and other URLs stay whole", async (test) => {
  const database = await sqlite(test)
  const secret = [
    ...["hun/ter2", "12/ter2", "hun#ter2", "hun?ter2", 'hun"ter2', "hun@ter2", "hun ter2"].map(
      (text) => `postgres://u:${text}@h/db`
    ),
    "https://h/?user=a&pass=hunter2",
    "jdbc:sqlserver://h;Password=hunter2",
    'https://h/?pwd=hunter2"\\'
  ]
  const harmless = ["http://host:81/users/bob@example.com", "https://[::1]:81?to=a@b", "x://a:b", "bob@example.com"]
  const payload = { secret, harmless, "https://u:hunter2@h": "x://a:".repeat(100_000) }
  await (await database.open()).define("job", () => {}).submit(payload, { id: "a" })
  const { retrykit, json } = commandsOn(database)
  for (const line of ["show a", "show a --json"]) {
    const { out } = await retrykit(line)
    expect([out.includes("ter2"), out.includes(JSON.stringify(harmless))]).toEqual([false, true])
  }
  expect((await json("show a")).payload.secret[0]).toBe("postgres://u:[redacted]@h/db")
})

it("a thrown object is listed though its name or its message is no text", async (test) => {
  const database = await sqlite(test)
  const queue = await database.open()
  const job = queue.define("job", (thrown: object, { bail }) => bail(thrown))
  const all = [{ name: 5 }, { name: null, message: null }, { message: 42 }]
  for (const [id, thrown] of all.entries()) await job.submit(thrown, { id: `${id}` })
  queue.start()
  for (const id of all.keys()) await reaches(job, `${id}`, { state: "dead" })
  expect((await commandsOn(database).retrykit("list")).out).toMatch(/Z +5\n.*Z +Error\n.*Z +Error: 42\n$/)
})

it("a change that fails part of the way says how many tasks it had changed", async (test) => {
  const database = await sqlite(test)
  const job = (await database.open()).define("job", () => {})
  for (const id of "abcd") await job.submit(id, { id })
  await database.query(`CREATE TRIGGER broken BEFORE UPDATE ON retrykit_tasks WHEN old.payload = '"c"'
    BEGIN SELECT RAISE(ABORT, 'bad sector'); END`)
  const { code, err } = await commandsOn(database).retrykit("cancel a b c d --yes")
  expect([code, err]).toEqual([1, expect.stringMatching(/^error: Cancelled 2 tasks, and then: .*bad sector/)])
})

it("a mistyped path with a # in it makes no file", async (test) => {
  const { url, directory } = await sqlite(test)
  expect(await run(["stats", "--url", `${url}#1`])).toMatchObject({ code: 1, err: expect.stringContaining("fragment") })
  expect(readdirSync(directory)).toEqual([])
})

it("the password of the queue's URL is not printed, wherever and however it is typed", async (test) => {
  const { directory, url: file } = await sqlite(test)
  await (await (await sqlite(test)).open({ url: file })).close()
  const socket = `host=${join(directory, "no-server")}`
  for (const url of [
    `postgres://app:hunter2@localhost/shop?${socket}`,
    `postgres://app@localhost/shop?${socket}&password=hunter2`,
    `postgres://app:hunter2 /#x@localhost/shop?${socket}`,
    `mysql://app:hunter2@localhost/shop`,
    `${socket} password=hunter2`
  ]) {
    for (const args of [
      ["stats", "--url", url],
      ["stats", `--ulr=${url}`],
      [url, "stats"],
      ["list", `--limit=${url}`],
      ["show", url, "--url", file]
    ]) {
      const { code, out, err } = await run(args)
      expect(code).not.toBe(0)
      expect(out + err).not.toContain("hunter2")
    }
  }
})

it.for([
  ["purge", "Say which tasks"],
  ["purge --older-than 6M --yes", "M could also mean months"],
  ["purge --limit 5 --yes", "Say which tasks"],
  ["purge --state pending", "one of succeeded, dead, cancelled"],
  ["purge --older-than 7", "with its unit"],
  ["purge --name a --name b", "only once"],
  ["list --limit 1001", "from 1 to 1000"],
  ["list --after order-42", "a cursor from list"],
  ["list --reason failed", "one of exhausted"],
  ["redrve", "Did you mean redrive"]
])("%s is refused before the database is opened", async ([line, message]) => {
  const { code, err } = await run([...line!.split(" "), "--url", "file:missing.db"])
  expect([code, err]).toEqual([2, expect.stringContaining(message!)])
})

it("the built command takes RETRYKIT_URL and a path with spaces, and reading leaves the file as it was", async (test) => {
  const database = await sqlite(test)
  await restore(database, 1)
  await database.query(`VACUUM INTO '${join(database.directory, "my queue%.db")}'`)
  const bytes = () => readFileSync(join(database.directory, "my queue%.db"))
  const before = bytes()
  const options = { cwd: database.directory, env: { RETRYKIT_URL: "file:my queue%25.db" } }
  const { stdout } = await promisify(execFile)(process.execPath, [bin, "show", "dead"], options)
  expect(stdout).toContain("Error: gone")
  expect(bytes().equals(before)).toBe(true)
})

it("the exit code is the command's own, though nobody reads what it prints", async (test) => {
  const database = await sqlite(test)
  await seed(database, mixed)
  const child = spawn(process.execPath, [bin, "purge", "c", "--url", database.url])
  child.stdout.destroy()
  child.stderr.destroy()
  expect(await once(child, "exit")).toEqual([3, null])
})
