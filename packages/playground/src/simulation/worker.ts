import { simulateCall } from "./call.js"
import { simulateLoad } from "./load.js"

const simulations = { call: simulateCall, load: simulateLoad }

export type Simulations = typeof simulations

// `reportError` reaches the page as the worker's error event, which a rejection would not.
addEventListener("message", ({ data }: MessageEvent<{ name: keyof Simulations; job: never }>) => {
  simulations[data.name](data.job).then((outcome) => postMessage(outcome), reportError)
})
