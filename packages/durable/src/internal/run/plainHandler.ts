/** A plain function as the work of a durable task. */
import { type PlainContext, type PlainHost, plainWork } from "@retrykit/core/internal/index"
import * as Context from "effect/Context"
import type { Definition } from "./definition.js"
import { plainFields, readTask, readTaskName } from "./taskOptions.js"

const awaiting: PlainHost = {
  follow: (returned, onValue, onError) => void Promise.resolve(returned).then(onValue, onError)
}

export type PlainHandler = (payload: unknown, context: PlainContext) => unknown

export const plainPerform =
  (handle: PlainHandler): Definition["perform"] =>
  (payload, id) =>
    plainWork((context) => handle(payload, Object.assign(context, { id })), awaiting)

/** `services` are the queue's. */
export const plainDefinition = (
  name: unknown,
  handler: unknown,
  policy: unknown,
  options: unknown,
  services: Context.Context<never>
): Definition => {
  const named = readTaskName(name)
  const task = readTask(plainFields, handler, policy, options)
  const { context = Context.empty(), ...settings } = task.settings
  return {
    ...task,
    name: named,
    settings,
    context: Context.merge(services, context),
    perform: plainPerform(handler as PlainHandler)
  }
}
