/** The installed packages in users' tests, with no configuration. */
import { join } from "node:path"
import { hasCommonJs } from "../packing/layout.js"
import { published, readJson, root, run } from "../workspace.js"

export const jest = (project, tools) => {
  const command = tools("jest", "jest-environment-jsdom")
  project.write("jest/package.json", "{}")
  project.write("jest/modules.json", JSON.stringify(project.modules(published.filter(hasCommonJs))))
  project.copy("packages/tooling/installed/commonjs/jest.cjs", "jest/packages.test.js")
  project.copy("packages/tooling/installed/commonjs/skipWaits.cjs", "jest/skipWaits.test.js")
  for (const environment of ["node", "jsdom"])
    run(join(project.dir, "jest"), command, "--runInBand", `--env=${environment}`)
}

export const nodeTest = (project) => {
  project.copy("packages/tooling/installed/commonjs/skipWaits.cjs", "skipWaits.cjs")
  project.run(process.execPath, "--test", "--test-reporter=spec", "skipWaits.cjs")
}

/** Our own tests of what leans on Effect's internals and tables, which here meet the packed code and the newest Effect. */
export const vitest = (project) => {
  const versions = {
    ...readJson(root, "packages/interop/package.json").devDependencies,
    ...readJson(root, "package.json").devDependencies
  }
  const isNeeded = ([name]) => /^(@opentelemetry\/|pino$|vitest$)/.test(name)
  project.add(
    ...Object.entries(versions)
      .filter(isNeeded)
      .map(([name, version]) => `${name}@${version}`)
  )
  project.copy("packages/adapters/test/skipWaits.test.ts", "vitest/skipWaits.test.ts")
  project.copy("packages/interop/test/plainTelemetry.test.ts", "vitest/plainTelemetry.test.ts")
  for (const name of ["storedFormat.test.ts", "sharedRules.test.ts", "support", "fixtures"]) {
    project.copy(`packages/durable/test/${name}`, `vitest/${name}`)
  }
  project.run(join(project.dir, "node_modules/.bin/vitest"), "run", "--dir", "vitest", "--testTimeout=30000")
}
