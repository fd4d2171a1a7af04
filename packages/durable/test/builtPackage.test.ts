import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { describe, expect, it } from "vitest"
import { postgres, postgresUrl, sqlite } from "./support/databases.js"

const cwd = fileURLToPath(new URL("..", import.meta.url))

const node = (...args: Array<string>) => promisify(execFile)(process.execPath, args, { cwd })

/** Runs `code` in a process where `missing` cannot be imported, and answers with what it printed. */
const runWithout = async (missing: Array<string>, code: string, ...args: Array<string>) => {
  const hooks = `export const resolve = (name, context, next) =>
    next(${JSON.stringify(missing)}.some((start) => name.startsWith(start)) ? "not-installed" : name, context)`
  const script = `
    import { register } from "node:module"
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)})
    ${code}`
  return (await node("--input-type=module", "--eval", script, ...args)).stdout
}

const openWithout = (driver: string, url: string) => {
  const code = `
    const { openRetryQueue } = await import("@retrykit/durable")
    const outcome = await openRetryQueue({ url: process.argv[1] }).then((queue) => queue.close(), (error) => error)
    console.log(outcome?.message ?? "opened and closed")`
  return runWithout([driver], code, url)
}

describe.concurrent("the built package", () => {
  it("runs the webhook example, whose sender is killed and carries on", async () => {
    const { stdout } = await node("example/webhook.js")
    expect(stdout).toContain("succeeded after 3 attempts; errors: HTTP 503, HTTP 503")
  })

  it("opens SQLite without the PostgreSQL driver, and lets the process exit", async (test) => {
    expect(await openWithout("@effect/sql-pg", (await sqlite(test)).url)).toBe("opened and closed\n")
  })

  it.skipIf(!postgresUrl)("opens PostgreSQL without the SQLite driver, and lets the process exit", async (test) => {
    expect(await openWithout("@effect/sql-libsql", (await postgres(test)).url)).toBe("opened and closed\n")
  })

  it("loads the entries for job queues without SQL, and without their engines", async () => {
    const code = `for (const name of ["bullmq", "pg-boss"]) console.log(Object.keys(await import("@retrykit/durable/" + name)).join())`
    expect(await runWithout(["@effect/sql", "effect/sql", "bullmq", "pg"], code)).toBe("retrying\nretrying\n")
  })

  it("names the driver to install when it is missing", async (test) => {
    const message = await openWithout("@effect/sql-libsql", (await sqlite(test)).url)
    expect(message).toContain(`run "npm install @effect/sql-libsql"`)
  })
})
