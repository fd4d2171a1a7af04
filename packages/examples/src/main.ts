import { startFlakyServer } from "./flakyServer.js"
import { backgroundTasks } from "./scenes/backgroundTasks.js"
import { llmBatch } from "./scenes/llmBatch.js"
import { outage } from "./scenes/outage.js"
import { rateLimit } from "./scenes/rateLimit.js"
import { threeUses } from "./scenes/threeUses.js"

console.log("retrykit against a flaky HTTP server on loopback. The code is in packages/examples/src.")
const server = await startFlakyServer()
try {
  for (const play of [threeUses, backgroundTasks, outage, rateLimit, llmBatch]) await play(server)
} finally {
  server.close()
}
console.log(process.exitCode ? "\nAn outcome was wrong." : "\nEvery outcome was as expected.")
