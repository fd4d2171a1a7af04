/** The copied code does what the page shows. No figure of a simulation is written down here, so the library may change. */
import { formatMillis } from "@retrykit/core/internal/index"
import { buildSync, transformSync } from "esbuild"
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { styles } from "../dist/setUp/code.js"
import { serverLabels } from "../dist/simulation/servers.js"
import {
  choose,
  facts,
  field,
  follow,
  fragment,
  idle,
  inPackage,
  outcome,
  panel,
  press,
  setChecked,
  table,
  toggle,
  visit
} from "./visit.js"

const runnerSource = buildSync({
  entryPoints: [inPackage("check/runner.js")],
  bundle: true,
  write: false,
  tsconfigRaw: {}
}).outputFiles[0].text

const codePanel = (page) => page.getByRole("region", { name: /^Code of/ })

const shownCode = async (page, style) => {
  // A click of the mouse would wait for several frames.
  await codePanel(page).getByRole("radio", { name: style }).dispatchEvent("click")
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

/** A set-up, and the attempts that anyone can work out for it, where neither jitter nor a guard decides them. */
const calls = [
  ...Object.keys(serverLabels).flatMap((server) => [
    [{ ...setUp(steady), server }, 5],
    [{ ...setUp(patient), server }, 5],
    [{ ...setUp({ delay: "6s" }, { retrier: true }), server }, 5]
  ]),
  [setUp(steady, { timeout: "5s" }), 4],
  [setUp(steady, { timeout: "3.5s" }), 3],
  [setUp(patient, { timeout: " 5 Seconds" }), 1],
  [setUp({ retries: "Infinity", delay: "7s", maxElapsed: "21s" }), 4],
  [setUp({})],
  [setUp({ maxAttempts: 9, backoff: "decorrelated", delay: "6s" }, { timeout: "1m" })],
  [setUp({ maxAttempts: 9, delay: "6s" }, { guards: "breaker" })],
  [setUp({ maxAttempts: 25, delay: 0 }, { guards: "budget" })],
  [setUp({ maxAttempts: 9, delay: "10ms" }, { guards: "throttle", attemptTimeout: "" })],
  [setUp(patient, { guards: "budget,breaker,throttle" })],
  [setUp({}, { retrier: true, attemptTimeout: "" }), 5],
  [setUp({ ...patient, maxDelay: "1d" }, { retrier: true }), 5],
  [setUp({ delay: "20s", jitter: "none" }, { retrier: true, timeout: "81s" }), 4],
  [setUp({ retries: 8, backoff: "fixed", delay: "6s" }, { retrier: true, guards: "budget,breaker,throttle" })]
]

visit("one call of the code makes the attempts that the page shows, in every scene", { state: idle }, async (page) => {
  const run = await openRunner(page)
  const delays = panel(page, "Delays of Set-up A")
  for (const [state, expected] of calls) {
    await follow(page, fragment(state.server ? state : { ...idle, ...state }))
    const [count, total] = await facts(delays)
    const waits = count === "1" ? [] : (await table(delays)).map((row) => row[3]).filter((wait) => wait !== "gave up")
    if (expected) assert.equal(Number(count), expected)

    for (const style of Object.values(styles)) {
      const about = `${style} ${JSON.stringify(state)}`
      const { attempts, end } = await run("runCall", style)
      const gaps = attempts.slice(1).map((at, index) => formatMillis(at - attempts[index]))
      assert.deepEqual([attempts.length, formatMillis(end), gaps], [Number(count), total, waits], about)
    }
  }
})

/** Both styles of a set-up's code send, in each second, exactly the requests that its card shows. */
const assertSendsAsShown = async (page, run, side, server, traffic) => {
  const shownCounts = (await table(panel(page, `Set-up ${side}`))).map(([, count]) => Number(count))
  const shown = await outcome(page, side)
  await choose(codePanel(page), `Set-up ${side}`)
  for (const style of Object.values(styles)) {
    const { requests, done } = await run("runScene", style, server, traffic)
    const counts = shownCounts.map(() => 0)
    for (const at of requests) counts[Math.floor(at / 1000)]++
    assert.deepEqual(counts, shownCounts, `${style} ${side}`)
    assert.ok(Math.abs(shown.succeeded / 100 - done) < 0.0011, `${style} ${side}`)
  }
  return shown
}

/** Enough to overload each server. */
const traffics = { outage: 20, spike: 100, "rate-limit": 10 }

const slow = JSON.stringify({ intervals: ["500ms", "6s", "15s"] })

const pairs = {
  "plain retries": { a: slow, "a.timeout": "20s", b: JSON.stringify(steady), "b.guards": "budget,throttle" },
  retriers: { a: slow, "a.retrier": true, b: "", "b.retrier": true, "b.attemptTimeout": "" }
}

for (const [server, label] of Object.entries(serverLabels)) {
  const traffic = traffics[server]
  for (const [name, pair] of Object.entries(pairs)) {
    const state = { ...pair, server, traffic }
    visit(`the code of ${name} sends the requests that ${label} shows`, { state }, async (page) => {
      const run = await openRunner(page)
      const { requests } = await assertSendsAsShown(page, run, "A", server, traffic)
      if (name === "plain retries") assert.ok(requests > 1, "the scene causes retries")
      await assertSendsAsShown(page, run, "B", server, traffic)
    })
  }
}

visit(
  "the page opens on the code of a retrier with nothing set, which does what is shown",
  { hash: "" },
  async (page) => {
    assert.match(await shownCode(page, "Promise"), /^const retrier = createRetrier\(\)$/m)
    assert.match(await shownCode(page, "Effect"), /^const retrier = Retrier\.make\(\)$/m)
    await assertSendsAsShown(page, await openRunner(page), "B", "rate-limit", 100)
  }
)

const typed = '{ "max_attempts": "3", "intervals": ["1ms", " 2 MS"], "maxDelay": "2seconds", "maxElapsed": "infinity" }'

visit(
  "the button copies the code of the set-up chosen beside it, and that compiles",
  {
    state: {
      ...idle,
      a: "",
      "a.attemptTimeout": "",
      b: typed,
      "b.guards": "budget,breaker,throttle",
      "b.timeout": "1 min"
    }
  },
  async (page) => {
    const folder = inPackage(".snippets")
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder)
    for (const side of ["A", "B"]) {
      await choose(codePanel(page), `Set-up ${side}`)
      for (const isRetrier of [false, true]) {
        await setChecked(toggle(panel(page, `Set-up ${side}`), "retrier"), isRetrier)
        for (const style of Object.values(styles)) {
          const code = await shownCode(page, style)
          assert.deepEqual(
            ["Budget.make()", "Throttle.make()", "const retrier"].map((text) => code.includes(text)),
            [side === "B", side === "B" && !isRetrier, isRetrier]
          )
          writeFileSync(`${folder}/${side}${style}${isRetrier}.ts`, code)
        }
      }
    }
    const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: true, noUnusedLocals: true, noEmit: true }
    writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }))
    execFileSync(inPackage("../../node_modules/.bin/tsc"), { cwd: folder, stdio: "inherit" })
    rmSync(folder, { recursive: true })

    const code = await shownCode(page, "Promise")
    await press(page.getByRole("button", { name: "Copy code" }))
    await page.getByText("Copied.").waitFor()
    await choose(page, "JSON")
    await field(page, "Policy as JSON").clear()
    await page.keyboard.press("ControlOrMeta+v")
    assert.equal(await field(page, "Policy as JSON").inputValue(), code)
  }
)
