/** Installs the tarballs, and then the committed HEAD by git URL, outside the checkout, and uses each as a user would. */
import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { entryPoints, published, readJson, root, run } from "./workspace.js"

const tools = join(root, "packages/tooling/node_modules")
const scratch = mkdtempSync(join(tmpdir(), "retrykit-install-"))
const { devDependencies } = readJson(root, "package.json")
const tarballs = readdirSync(join(root, "dist-packs")).map((name) => join(root, "dist-packs", name))

/** Copies a folder of ours into the project, importing from `scope`. */
const copyAs = (scope, from, to) => {
  cpSync(join(root, from), to, { recursive: true })
  for (const name of readdirSync(to, { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
    writeFileSync(join(to, name), readFileSync(join(to, name), "utf8").replaceAll('"@retrykit/', `"${scope}/`))
  }
}

/** Our declarations are checked too. Other packages' are not ours to answer for. */
const compile = (project, compiler, module, moduleResolution) => {
  const options = [
    "--noEmit",
    // An exported value whose type cannot be named from outside our packages is then an error.
    "--declaration",
    "--strict",
    "--target",
    "es2022",
    "--lib",
    "es2023,esnext.disposable,dom",
    "--types",
    "node"
  ]
  const files = readdirSync(join(project, "consumer")).map((name) => join("consumer", name))
  const args = [
    compiler,
    ...options,
    "--module",
    module,
    "--moduleResolution",
    moduleResolution,
    "--pretty",
    "false",
    ...files
  ]
  const { stdout, status } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" })
  const errors = stdout.split("\n").filter((line) => line.includes("error TS"))
  assert.ok(status === 0 || errors.length > 0, "the compiler did not run")
  assert.deepEqual(
    errors.filter((line) => !/^node_modules\/(?!@?retrykit)/.test(line)),
    [],
    `${compiler} with ${moduleResolution}`
  )
}

const tryOut = (scope, sources) => {
  console.log(`\nInstalling ${sources.join(" ")}`)
  const project = join(scratch, scope.replace("@", "at-"))
  mkdirSync(project)
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }')
  run(project, "npm", "install", "--loglevel=error", ...sources, `effect@${devDependencies.effect}`, "@types/node@20")

  const modules = published.flatMap((entry) =>
    entryPoints(entry).map(({ subpath }) => `${scope}/${entry.name}${subpath}`)
  )
  writeFileSync(
    join(project, "load.cjs"),
    `const assert = require("node:assert/strict")
    for (const name of ${JSON.stringify(modules)}) {
      assert.notDeepEqual(Object.keys(require(name)), [])
      import(name).then((module) => assert.deepEqual(Object.keys(module), Object.keys(require(name))))
    }
    assert.equal(require("${scope}/adapters").InvalidPolicyError, require("${scope}/core").InvalidPolicyError, "one copy of core")
    assert.ok(require("${scope}/core/policy.schema.json").definitions)`
  )
  run(project, process.execPath, "load.cjs")

  copyAs(scope, "packages/examples/dist", join(project, "examples"))
  run(project, process.execPath, "examples/main.js")

  copyAs(scope, "packages/durable/example", join(project, "durable"))
  run(project, process.execPath, "durable/webhook.js")

  copyAs(scope, "packages/tooling/consumer", join(project, "consumer"))
  writeFileSync(
    join(project, "consumer/all.ts"),
    modules.map((name, index) => `export * as m${index} from "${name}"\n`).join("")
  )
  compile(project, join(tools, "typescript-5/bin/tsc"), "nodenext", "nodenext")
  compile(project, join(tools, "typescript-5/bin/tsc"), "esnext", "bundler")
  compile(project, join(root, "node_modules/typescript/bin/tsc"), "nodenext", "nodenext")
}

try {
  for (const tarball of tarballs) {
    run(root, join(tools, ".bin/publint"), "--strict", tarball)
    run(root, join(tools, ".bin/attw"), "--profile", "esm-only", "--quiet", tarball)
  }
  tryOut("@retrykit", tarballs)
  tryOut("retrykit", [`git+${pathToFileURL(root).href}`, "@effect/sql-libsql@4"])
  console.log("\nBoth installs work.")
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
