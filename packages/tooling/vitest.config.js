import { availableParallelism } from "node:os"
import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

const root = fileURLToPath(new URL("../..", import.meta.url))

const inProcess = ["packages/{core,adapters}/test/*.test.ts"]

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
    projects: [
      // Loading Effect anew for each of these files would take longer than their tests do.
      { extends: true, test: { name: "shared modules", include: inProcess, isolate: false } },
      { extends: true, test: { name: "isolated", include: ["packages/*/test/**/*.test.ts"], exclude: inProcess } }
    ],
    // The tests with real processes and databases mostly wait, so they overlap well even on two cores.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // It only ends a test that hangs. With one of two cores taken, a sound one can need 25 s.
    testTimeout: 60_000,
    expect: { poll: { timeout: 5000 } },
    restoreMocks: true
  }
})
