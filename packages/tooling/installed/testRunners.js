/** The installed packages in users' tests, with no configuration. */
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { hasCommonJs } from "../packing/layout.js"
import { published } from "../workspace.js"

export const testRunners = (project, tools) => {
  const jest = tools("jest", "jest-environment-jsdom")
  project.write("jest/package.json", "{}")
  project.write("jest/modules.json", JSON.stringify(project.modules(published.filter(hasCommonJs))))
  project.copy("packages/tooling/installed/commonjs/jest.cjs", "jest/packages.test.js")
  for (const environment of ["node", "jsdom"]) {
    execFileSync(jest, ["--runInBand", `--env=${environment}`], { cwd: join(project.dir, "jest"), stdio: "inherit" })
  }
}
