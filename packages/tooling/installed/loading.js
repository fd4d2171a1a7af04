/** The installed packages in Node itself. */
import assert from "node:assert/strict"
import { mkdirSync, symlinkSync } from "node:fs"
import { dirname, join } from "node:path"
import { umbrellaFields } from "../packing/layout.js"
import { published, readJson, root } from "../workspace.js"

const umbrella = readJson(root, "package.json")

const lackedByUmbrella = published
  .flatMap(({ manifest }) => Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }))
  .filter((name) => !name.startsWith("@retrykit/") && !umbrella.peerDependencies[name] && !umbrella.dependencies[name])

export const loading = (project) => {
  const { bin, exports, typesVersions } = umbrella
  assert.deepEqual({ bin, exports, typesVersions }, umbrellaFields)
  assert.deepEqual(lackedByUmbrella, [], "the root's manifest must include all that the packages need")

  project.copy("packages/tooling/installed/commonjs/load.cjs", "load.cjs")
  project.run(process.execPath, "--enable-source-maps", "load.cjs", ...project.modules())
}

export const examples = (project) => {
  project.copy("packages/examples/dist", "examples")
  // The LLM batch borrows its client and its server from the workspace. Its retrier is the installed one.
  for (const name of ["openai", "@retrykit/bench"]) {
    const link = join(project.dir, "examples/node_modules", name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(join(root, "packages/examples/node_modules", name), link)
  }
  project.run(process.execPath, "examples/main.js")

  project.copy("packages/durable/example", "durable")
  project.run(process.execPath, "durable/webhook.js")
}
