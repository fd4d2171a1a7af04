/** The smoke suite on Node, Deno, Bun and workerd, against a loopback server. None of them may reach anything else. */
import assert from "node:assert/strict"
import { execFile, execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { setTimeout as sleep } from "node:timers/promises"
import { isDeepStrictEqual, promisify } from "node:util"
import { bundle } from "./bundling.js"
import { startServers } from "./smoke/servers.js"

const quiet = { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", NO_COLOR: "1" }

const report = (runtime, results) => {
  assert.ok(results.length > 0, `${runtime} ran no scene`)
  const wrong = results.filter(({ actual, expected }) => !isDeepStrictEqual(actual, expected))
  assert.ok(wrong.length === 0, `On ${runtime}: ${JSON.stringify(wrong, undefined, 2)}`)
  console.log(`${results.length} scenes ran as expected on ${runtime}.`)
}

const versionOf = (command) =>
  /\d[\d.-]+/.exec(execFileSync(command, ["--version"], { env: { ...process.env, ...quiet } }).toString())[0]

const inProcess = async (project, places, name, command, ...args) => {
  const env = { ...process.env, ...quiet, DENO_DIR: join(project.dir, ".deno") }
  const options = { cwd: project.dir, env, timeout: 60_000 }
  const { stdout } = await promisify(execFile)(command, [...args, "smoke/main.js", JSON.stringify(places)], options)
  report(`${name} ${versionOf(command)}`, JSON.parse(stdout))
}

const workerdConfig = (date) => `
  using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [
      (name = "main", worker = (modules = [(name = "main", esModule = embed "worker.js")], compatibilityDate = "${date}")),
      (name = "internet", network = (allow = ["127.0.0.1/32"], tlsOptions = (trustBrowserCas = true)))
    ],
    sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]
  );`

const inWorkerd = async (project, places, command, date) => {
  project.write(`${date}.capnp`, workerdConfig(date))
  const stdio = ["ignore", "inherit", "inherit", "pipe"]
  const child = spawn(command, ["serve", `${date}.capnp`, "--control-fd=3"], { cwd: project.dir, stdio })
  try {
    const { value: line } = await createInterface(child.stdio[3])[Symbol.asyncIterator]().next()
    assert.ok(line, "the Worker did not start")
    const ask = async (path) => {
      const init = { method: "POST", body: JSON.stringify(places), signal: AbortSignal.timeout(60_000) }
      const response = await fetch(`http://127.0.0.1:${JSON.parse(line).port}/${path}`, init)
      return response.ok ? response.json() : `status ${response.status}`
    }
    const results = await ask("scenes")
    const names = await ask("shared")
    const share = async (title, name) => {
      const actual = await Promise.all([1, 2, 3, 4].map(() => ask(`shared/${name}`)))
      results.push({ name: `${title}: ${name}`, actual, expected: ["ok", "ok", "ok", "ok"] })
    }
    for (const name of names) await share("requests share a guard", name)
    await ask("abandon")
    // The others wait for the permits to lapse. These two are full until then, and would refuse.
    const whenFree = (name) => sleep(["executor", "window"].includes(name) ? 4000 : 0)
    await Promise.all(names.map((name) => whenFree(name).then(() => share("after a request has left its calls", name))))
    report(`workerd ${versionOf(command)}, at the compatibility date ${date}`, results)
  } finally {
    if (child.kill("SIGKILL")) await once(child, "exit")
  }
}

export const runtimes = async (project, tools) => {
  const [deno, bun, workerd] = [tools("deno", "bun", "workerd"), tools("bun"), tools("workerd")]
  project.copy("packages/tooling/installed/smoke", "smoke")
  // These are Wrangler's conditions.
  const conditions = ["workerd", "worker", "browser"]
  const { outputFiles } = await bundle(project.dir, 'export { default } from "./smoke/worker.js"', { conditions })
  project.write("worker.js", outputFiles[0].text)

  const { places, close } = await startServers()
  try {
    await inProcess(project, places, "Node", process.execPath)
    await inProcess(project, places, "Deno", deno, "run", "--cached-only", "--allow-net=127.0.0.1", "--allow-read=.")
    await inProcess(project, places, "Bun", bun, "--no-install")
    // The first is the earliest at which requests can share a guard. Before 2025-05-05 there is no FinalizationRegistry.
    const dates = ["2024-10-14", "2026-12-01"]
    await Promise.all(dates.map((date) => inWorkerd(project, places, workerd, date)))
  } finally {
    close()
  }
}
