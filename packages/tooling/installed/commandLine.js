/** `npx retrykit`, on a queue that the installed package wrote. */
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"

export const commandLine = (project) => {
  project.write(
    "submit.js",
    `import { openRetryQueue } from "${project.scope}/durable"
    const queue = await openRetryQueue({ url: "file:commands.db" })
    await queue.define("notify", () => {}).submit(42, { id: "order-42" })
    await queue.close()`
  )
  project.run(process.execPath, "submit.js")

  // With `--no`, a missing command is an error rather than a download.
  const retrykit = (...args) =>
    execFileSync("npx", ["--no", "--", "retrykit", ...args], {
      cwd: project.dir,
      env: { ...process.env, RETRYKIT_URL: "file:commands.db" },
      encoding: "utf8"
    })
  assert.match(retrykit("--help"), /redrive/)
  assert.equal(retrykit("cancel", "order-42"), "Cancelled 1 task.\n")
  assert.equal(JSON.parse(retrykit("show", "order-42", "--json")).state, "cancelled")
}
