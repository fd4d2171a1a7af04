/** Runs the scenes in workerd. What is made at the top of a Worker serves many requests, none of which may do I/O for another. */
import { Budget, callWithRetry, createExecutor, Throttle } from "@retrykit/adapters"
import { createBreaker } from "@retrykit/adapters/breaker"
import { createRetryingFetch } from "@retrykit/adapters/http"
import { runScenes } from "./scenes.js"

const shared = {
  executor: { executor: createExecutor({ concurrency: 1, maxPending: 4 }) },
  window: { throttle: Throttle.make({ concurrency: 1, maxPending: 4 }) },
  quota: { throttle: Throttle.make({ rate: 2, per: "100ms" }) },
  both: { executor: createExecutor({ concurrency: 1 }), throttle: Throttle.make({ concurrency: 2 }) },
  guards: {
    name: "shared",
    logger: { info() {}, warn() {} },
    budget: Budget.make(),
    breaker: createBreaker({ failures: 50 })
  }
}

const retryingFetch = createRetryingFetch({ delay: 1 })

const useShared = (options, { flaky }, request) =>
  callWithRetry(
    async ({ attempt }) => {
      // A request's body can be read only in that request.
      await request.clone().text()
      await new Promise((resolve) => setTimeout(resolve, 30))
      await retryingFetch(`${flaky}/busy?shared`).then((response) => response.text())
      if (attempt === 1) throw new Error("down")
      return "ok"
    },
    { delay: 1 },
    { ...options, timeout: "20s" }
  )

/** One call waits to retry, one runs and two are held, and the request ends without them. */
const abandon = (options) => {
  const tasks = [() => Promise.reject(new Error("down")), ...[1, 2, 3].map(() => () => new Promise(() => {}))]
  for (const task of tasks) callWithRetry(task, { delay: "1h" }, options).catch(String)
}

export default {
  async fetch(request) {
    const [, route, name] = new URL(request.url).pathname.split("/")
    const places = await request.clone().json()
    if (route === "scenes") return Response.json(await runScenes(places))
    if (route === "abandon") return Response.json(Object.values(shared).map(abandon))
    return Response.json(name ? await useShared(shared[name], places, request).catch(String) : Object.keys(shared))
  }
}
