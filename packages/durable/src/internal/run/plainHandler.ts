/** A plain function as the work of a durable task. */
import {
  currentEnclosure,
  type PlainContext,
  type PlainHost,
  plainWork,
  runEnclosed
} from "@retrykit/core/internal/index"
import { AsyncLocalStorage } from "node:async_hooks"
import type { Definition } from "./definition.js"
import { readDefinition } from "./taskOptions.js"

const awaiting: PlainHost = {
  follow: (returned, onValue, onError) => void Promise.resolve(returned).then(onValue, onError)
}

export type PlainHandler = (payload: unknown, context: PlainContext) => unknown

export const plainPerform =
  (handle: PlainHandler): Definition["perform"] =>
  (payload, id) =>
    plainWork((context) => handle(payload, Object.assign(context, { id })), awaiting)

export const plainDefinition = (
  name: unknown,
  handler: unknown,
  policy: unknown,
  options: unknown
): Omit<Definition, "context"> => {
  const definition = readDefinition(name, handler, policy, options)
  // A submit wakes the worker, and would lend its request's AsyncLocalStorage stores to whichever task came next.
  const inScope = AsyncLocalStorage.snapshot()
  const bind = (f: unknown) =>
    typeof f === "function"
      ? (...args: Array<unknown>) => inScope(runEnclosed, currentEnclosure(), () => f(...args))
      : f
  return {
    ...definition,
    settings: Object.fromEntries(Object.entries(definition.settings).map(([key, value]) => [key, bind(value)])),
    perform: plainPerform(bind(handler) as PlainHandler)
  }
}
