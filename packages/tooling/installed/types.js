/** The declarations, under each compiler and `module` setting. */
import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { published, root } from "../workspace.js"

const compilers = {
  5: join(root, "packages/tooling/node_modules/typescript-5/bin/tsc"),
  7: join(root, "node_modules/typescript/bin/tsc")
}

/** Our declarations are checked too, unless `skipLibCheck` is given. Other packages' are not ours to answer for. */
const compile = (project, folder, version, flags) => {
  // With `declaration`, an exported value whose type cannot be named from outside our packages is an error.
  const common = "--noEmit --declaration --strict --target es2022 --types node --pretty false"
  const files = readdirSync(join(project.dir, folder))
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name))
  const args = [compilers[version], ...`${common} ${flags}`.split(" "), ...files]
  const { stdout, status } = spawnSync(process.execPath, args, { cwd: project.dir, encoding: "utf8" })
  const errors = stdout.split("\n").filter((line) => line.includes("error TS"))
  assert.ok(status === 0 || errors.length > 0, "the compiler did not run")
  const ours = errors.filter((line) => !/^node_modules\/(?!@?retrykit)/.test(line))
  assert.deepEqual(ours, [], `TypeScript ${version} ${flags}`)
}

const importAll = (modules) => modules.map((name, index) => `export * as m${index} from "${name}"\n`).join("")

export const types = (project) => {
  const lib = "--lib es2023,esnext.disposable,dom"
  project.copy("packages/tooling/consumer", "consumer")
  project.write("consumer/all.ts", importAll(project.modules()))
  compile(project, "consumer", 5, `${lib} --module nodenext`)
  compile(project, "consumer", 5, `${lib} --module esnext --moduleResolution bundler --skipLibCheck`)
  compile(project, "consumer", 7, `${lib} --module nodenext`)

  project.write("typed/package.json", "{}")
  project.copy("packages/tooling/installed/commonjs/program.ts", "typed/program.ts")
  project.copy("packages/tooling/consumer/typeOf.ts", "typed/typeOf.ts")
  project.write("typed/all.ts", importAll(project.modules(published.filter(({ name }) => name === "adapters"))))
  compile(project, "typed", 5, "--skipLibCheck --module commonjs")
  compile(project, "typed", 5, "--skipLibCheck --module node16")
  for (const module of ["commonjs", "node16", "nodenext", "preserve"]) {
    compile(project, "typed", 7, `--skipLibCheck --module ${module}`)
  }
}
