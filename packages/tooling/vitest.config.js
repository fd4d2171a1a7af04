import { availableParallelism } from "node:os"
import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

const root = fileURLToPath(new URL("../..", import.meta.url))

export default defineConfig({
  root,
  resolve: {
    // Tests import the public entry points and get their source. Child processes get the built packages.
    alias: [
      { find: /^@retrykit\/(\w+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^@retrykit\/(\w+)\/([\w/-]+)$/, replacement: `${root}packages/$1/src/$2.ts` }
    ]
  },
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    // The tests with real processes and databases mostly wait, so they overlap well even on two cores.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 30_000,
    restoreMocks: true
  }
})
