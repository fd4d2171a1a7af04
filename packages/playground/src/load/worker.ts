import { type Job, simulate } from "./simulate.js"

// `reportError` reaches the page as the worker's error event, which a rejection would not.
addEventListener("message", ({ data }: MessageEvent<Job>) => {
  simulate(data).then((outcome) => postMessage(outcome), reportError)
})
