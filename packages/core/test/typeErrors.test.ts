import { spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { expect, it } from "vitest"

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

it("the compiler names the key that is misspelt, in either form of an operator", () => {
  const fixture = path("fixtures/mistakes.ts")
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --pretty false".split(" ")
  const compiler = path("../../../node_modules/typescript/bin/tsc")
  const { stdout } = spawnSync(process.execPath, [compiler, ...options, fixture], { encoding: "utf8" })
  const words = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, word]) => word)
  const expected = words(readFileSync(fixture, "utf8"), /\) \/\/ (\w+)$/gm)
  expect(expected).toHaveLength(8)
  expect(words(stdout, /'(\w+)' does not exist/g)).toEqual(expected)
})
