/** Bundled into a blank page, where it runs copied code as it is, on the built packages, with the globals on virtual time. */
import * as adapters from "@retrykit/adapters"
import * as breaker from "@retrykit/adapters/breaker"
import { play } from "@retrykit/bench/scenes/play"
import { VirtualTime } from "@retrykit/bench/scenes/virtualTime"
import * as core from "@retrykit/core"
import * as Effect from "effect/Effect"
import { hostContext } from "../dist/simulation/host.js"
import { stageOf } from "../dist/simulation/servers.js"

const packages = { "@retrykit/adapters": adapters, "@retrykit/adapters/breaker": breaker, "@retrykit/core": core }

/** `define` is the copied module, as CommonJS in a function. */
const load = ({ define, style }, time) => {
  Object.assign(globalThis, {
    setTimeout: (f, millis = 0) => ({ cancel: time.after(millis, f) }),
    clearTimeout: (timer) => timer?.cancel()
  })
  performance.now = Date.now = () => time.now
  Math.random = time.random

  const module = {}
  define(module, (name) => packages[name])
  const { withRetries } = module.exports
  if (style === "Promise") return withRetries
  return (request) =>
    Effect.runPromiseWith(hostContext(time))(withRetries(Effect.tryPromise({ try: request, catch: (error) => error })))
}

/** The time of each attempt of a call to a server that is down, and of its end. */
globalThis.runCall = async (code) => {
  const time = new VirtualTime(0)
  const attempts = []
  const call = load(
    code,
    time
  )(async () => {
    attempts.push(time.now)
    throw { status: 503, headers: {} }
  })
  await time.run(call.catch(() => {}))
  return { attempts, end: time.now }
}

/** The time of each request in a scene, and the share of its calls that succeeded. */
globalThis.runScene = async (code, server, traffic) => {
  const { scene, workers } = stageOf(server, traffic)
  const { requests, done } = await play(scene, (time) => load(code, time), { workers })
  return { requests: requests.map(({ at }) => at), done }
}
