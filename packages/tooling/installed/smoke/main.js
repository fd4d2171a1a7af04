/** Runs the scenes in Node, Deno or Bun, each of which also has a `require`. */
import * as adapters from "@retrykit/adapters"
import { createRequire } from "node:module"
import process from "node:process"
import { runScenes } from "./scenes.js"

const required = createRequire(import.meta.url)("@retrykit/adapters")
const oneCopy = {
  name: "require and import give one copy",
  actual: required.Backoff === adapters.Backoff,
  expected: true
}

console.log(JSON.stringify([oneCopy, ...(await runScenes(JSON.parse(process.argv[2])))]))
