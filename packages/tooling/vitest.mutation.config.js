import { BaseSequencer } from "vitest/node"
import config from "./vitest.config.js"

/** A run ends at its first failure. Neighbouring mutants mostly fall to the same file, so the latest killers go first. */
const killers = []

class LatestKillerFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (killers.includes(moduleId) ? killers.indexOf(moduleId) : killers.length)
    return files.toSorted((a, b) => rank(a) - rank(b))
  }
}

const noteKillers = {
  name: "note-killers",
  configureVitest({ vitest }) {
    const onTestCaseResult = (test) => {
      if (test.result().state === "failed") killers.splice(0, Infinity, ...new Set([test.module.moduleId, ...killers]))
    }
    vitest.config.reporters.push({ onTestCaseResult })
  }
}

/** Stryker takes a file that fails to load for one with no failures. Such a mutant is invalid, not a survivor. */
const reportLoadErrors = {
  name: "report-load-errors",
  configureVitest({ vitest }) {
    const onTestModuleEnd = (module) => module.errors().forEach((error) => vitest.state.catchError(error, "Load error"))
    vitest.config.reporters.push({ onTestModuleEnd })
  }
}

export default {
  ...config,
  plugins: [noteKillers, reportLoadErrors],
  test: {
    ...config.test,
    projects: undefined,
    include: ["packages/{core,adapters,interop-effect3}/test/**/*.test.ts"],
    // Child processes use the built packages, which have no mutants. The other two are slow, and repeat the tables.
    exclude: ["**/process.test.ts", "**/typeErrors.test.ts", "**/model.test.ts", "**/configFuzz.test.ts"],
    // Loading Effect again for each file would be most of the time.
    isolate: false,
    maxWorkers: 1,
    sequence: { sequencer: LatestKillerFirst },
    testTimeout: 4000
  }
}
