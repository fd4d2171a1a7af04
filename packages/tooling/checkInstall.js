/**
 * Installs the tarballs, and the committed HEAD by git URL, outside the checkout, and uses each as a user would.
 * `npm run test:install -- tarballs types` picks installs and checks by name.
 */
import assert from "node:assert/strict"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { bundling } from "./installed/bundling.js"
import { commandLine } from "./installed/commandLine.js"
import { examples, loading } from "./installed/loading.js"
import { install, newestEffect, toolsIn } from "./installed/project.js"
import { runtimes } from "./installed/runtimes.js"
import { jest, nodeTest, vitest } from "./installed/testRunners.js"
import { types } from "./installed/types.js"
import { hasCommonJs } from "./packing/layout.js"
import { published, root, run, tarballOf } from "./workspace.js"

const installs = {
  tarballs: { scope: "@retrykit", sources: published.map(tarballOf), effect: newestEffect },
  git: { scope: "retrykit", sources: [`git+${pathToFileURL(root).href}`], skips: ["vitest"] }
}
const checks = { loading, examples, commandLine, types, bundling, jest, nodeTest, vitest, runtimes }

const words = process.argv.slice(2)
const names = Object.keys({ ...installs, ...checks })
for (const word of words) assert.ok(names.includes(word), `${word} is not one of ${names.join(", ")}`)

const chosen = (table) =>
  Object.entries(table).filter(([name]) => words.includes(name) || !words.some((word) => word in table))

const bin = join(root, "packages/tooling/node_modules/.bin")
for (const pkg of words.length === 0 ? published : []) {
  run(root, join(bin, "publint"), "--strict", tarballOf(pkg))
  run(root, join(bin, "attw"), "--quiet", "--profile", hasCommonJs(pkg) ? "strict" : "esm-only", tarballOf(pkg))
}

const scratch = mkdtempSync(join(tmpdir(), "retrykit-install-"))
try {
  const tools = toolsIn(join(scratch, "tools"))
  for (const [origin, { scope, sources, effect, skips = [] }] of chosen(installs)) {
    const project = install(join(scratch, origin), scope, sources, effect)
    for (const [name, check] of chosen(checks).filter(([name]) => !skips.includes(name))) {
      console.log(`\n${origin}: ${name}`)
      await check(project, tools)
    }
  }
  console.log("\nThe installs work.")
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
