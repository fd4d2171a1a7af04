/** The copied code does what the page shows. No figure of a simulation is written down here, so the library may change. */
import { formatMillis } from "@retrykit/core/internal/index"
import { buildSync, transformSync } from "esbuild"
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { styles } from "../dist/setUp/code.js"
import { serverLabels } from "../dist/simulation/servers.js"
import { choose, facts, field, follow, fragment, inPackage, outcome, panel, table, visit } from "./visit.js"

const runnerSource = buildSync({
  entryPoints: [inPackage("check/runner.js")],
  bundle: true,
  write: false,
  tsconfigRaw: {}
}).outputFiles[0].text

const codePanel = (page) => page.getByRole("region", { name: /^Code of/ })

const shownCode = async (page, style) => {
  await choose(codePanel(page), style)
  return codePanel(page).locator("pre").textContent()
}

/** Answers with a function that calls one of runner.js's with the code that `page` shows. */
const openRunner = async (page) => {
  const runner = await page.context().newPage()
  await runner.addScriptTag({ content: runnerSource })
  await page.bringToFront()
  return async (name, style, ...rest) => {
    const { code } = transformSync(await shownCode(page, style), { loader: "ts", format: "cjs" })
    return runner.evaluate(
      `${name}({ define(module, require) { ${code} }, style: "${style}" }, ...${JSON.stringify(rest)})`
    )
  }
}

const setUp = (policy, rest = {}) => ({
  a: JSON.stringify(policy),
  // A policy that cannot be read spares the simulation of the other set-up.
  b: "?",
  ...Object.fromEntries(Object.entries(rest).map(([key, value]) => [`a.${key}`, value]))
})

const steady = { maxAttempts: 5, backoff: "exponential", delay: "500ms", jitter: "none" }
const patient = { intervals: ["15s", "1m", "10m", "6h"] }

/** A set-up, and the attempts that anyone can work out for it, where it has neither jitter nor guards. */
const calls = [
  ...Object.keys(serverLabels).flatMap((server) =>
    [steady, patient].map((policy) => [{ ...setUp(policy), server }, 5])
  ),
  [setUp(steady, { timeout: "5s" }), 4],
  [setUp(steady, { timeout: "3.5s" }), 3],
  [setUp(patient, { timeout: " 5 Seconds" }), 1],
  [setUp({ retries: "Infinity", delay: "7s", maxElapsed: "21s" }), 4],
  [setUp({})],
  [setUp({ maxAttempts: 9, backoff: "decorrelated", delay: "6s" }, { timeout: "1m" })],
  [setUp({ maxAttempts: 9, delay: "6s" }, { guards: "breaker" })],
  [setUp({ maxAttempts: 25, delay: 0 }, { guards: "budget" })],
  [setUp({ maxAttempts: 9, delay: "10ms" }, { guards: "throttle", attemptTimeout: "" })],
  [setUp(patient, { guards: "budget,breaker,throttle" })]
]

const units = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 }

/** The page rounds to two decimals of its unit, and a host's timer rounds each wait up to a millisecond. */
const assertShows = (shown, millis, waits, about) => {
  const [, amount, unit] = /^([\d.]+)(\w+)$/.exec(shown)
  const slack = 0.005 * units[unit] + 1.05 * waits
  assert.ok(Math.abs(amount * units[unit] - millis) <= slack, `${about}: ${shown}, not ${formatMillis(millis)}`)
}

visit("one call of the code makes the attempts that the page shows, in every scene", {}, async (page) => {
  const run = await openRunner(page)
  const delays = panel(page, "Delays of Set-up A")
  for (const [state, expected] of calls) {
    await follow(page, fragment(state))
    const [count, total] = await facts(delays)
    const waits = count === "1" ? [] : (await table(delays)).map((row) => row[3]).filter((wait) => wait !== "gave up")
    if (expected) assert.equal(Number(count), expected)

    for (const style of Object.values(styles)) {
      const about = `${style} ${JSON.stringify(state)}`
      const { attempts, end } = await run("runCall", style)
      assert.deepEqual([attempts.length, attempts.length - 1], [Number(count), waits.length], about)
      assertShows(total, end, attempts.length, about)
      for (const [index, wait] of waits.entries()) assertShows(wait, attempts[index + 1] - attempts[index], 1, about)
    }
  }
})

/** Enough to overload each server. */
const traffics = { outage: 20, spike: 100, "rate-limit": 10 }

const underLoad = {
  a: JSON.stringify({ intervals: ["500ms", "6s", "15s"] }),
  "a.timeout": "20s",
  b: JSON.stringify(steady),
  "b.guards": "budget,throttle"
}

for (const [server, label] of Object.entries(serverLabels)) {
  const traffic = traffics[server]
  visit(
    `the code sends the requests that ${label} shows`,
    { state: { ...underLoad, server, traffic } },
    async (page) => {
      const run = await openRunner(page)
      for (const side of ["A", "B"]) {
        const rows = await table(panel(page, `Set-up ${side}`))
        const shown = await outcome(page, side)
        if (side === "A") assert.ok(shown.requests > 1, "the scene causes retries")
        await choose(codePanel(page), `Set-up ${side}`)
        for (const style of Object.values(styles)) {
          const { requests, done } = await run("runScene", style, server, traffic)
          const about = `${style} ${side}`
          // A throttle answers to the order of events within a millisecond, which the timers of a real host do not keep.
          const slack = side === "A" ? 0 : 0.02
          let shownSoFar = 0
          for (const [second, count] of rows) {
            shownSoFar += Number(count)
            const sent = requests.filter((at) => at < 1000 * (Number(second) + 1)).length
            assert.ok(
              Math.abs(sent - shownSoFar) <= slack * requests.length,
              `${about}: ${sent} by second ${second}, not ${shownSoFar}`
            )
          }
          assert.ok(Math.abs(requests.length - shownSoFar) <= slack * requests.length, about)
          assert.ok(Math.abs(shown.succeeded / 100 - done) < 0.0011 + slack, about)
        }
      }
    }
  )
}

const typed = '{ "max_attempts": "3", "intervals": ["1ms", " 2 MS"], "maxDelay": "2seconds", "maxElapsed": "infinity" }'

visit(
  "the button copies the code of the set-up chosen beside it, and that compiles",
  { state: { a: "", "a.attemptTimeout": "", b: typed, "b.guards": "budget,breaker,throttle", "b.timeout": "1 min" } },
  async (page) => {
    const folder = inPackage(".snippets")
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder)
    for (const side of ["A", "B"]) {
      await choose(codePanel(page), `Set-up ${side}`)
      for (const style of Object.values(styles)) {
        const code = await shownCode(page, style)
        assert.equal(code.includes("Throttle.make()"), side === "B")
        writeFileSync(`${folder}/${side}${style}.ts`, code)
      }
    }
    const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: true, noUnusedLocals: true, noEmit: true }
    writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }))
    execFileSync(inPackage("../../node_modules/.bin/tsc"), { cwd: folder, stdio: "inherit" })
    rmSync(folder, { recursive: true })

    const code = await shownCode(page, "Promise")
    await page.getByRole("button", { name: "Copy code" }).click()
    await page.getByText("Copied.").waitFor()
    await choose(page, "JSON")
    await field(page, "Policy as JSON").clear()
    await page.keyboard.press("ControlOrMeta+v")
    assert.equal(await field(page, "Policy as JSON").inputValue(), code)
  }
)
