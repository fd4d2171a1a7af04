/** A plain function as the work of a durable task. */
import { afterBail, type Outcome, TaskContext } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import { AsyncLocalStorage } from "node:async_hooks"
import type { Definition } from "./definition.js"
import { readDefinition } from "./arguments.js"

export const plainDefinition = (
  name: unknown,
  handler: unknown,
  policy: unknown,
  options: unknown
): Omit<Definition, "context"> => {
  const definition = readDefinition(name, handler, policy, options)
  // A submit wakes the worker, and would lend its request's AsyncLocalStorage stores to whichever task came next.
  const inScope = AsyncLocalStorage.snapshot()
  const bind = (f: unknown) => (typeof f === "function" ? (...args: Array<unknown>) => inScope(() => f(...args)) : f)
  const call = bind(handler) as (payload: unknown, context: TaskContext) => unknown
  return {
    ...definition,
    settings: Object.fromEntries(Object.entries(definition.settings).map(([key, value]) => [key, bind(value)])),
    perform: (payload, run, attempt) =>
      Effect.callback((resume) => {
        const context = (attempt.context = Object.assign(new TaskContext(attempt.number), { id: run.id }))
        let wanted = true
        const finish = (outcome: Outcome): void => {
          if (!wanted) return
          const { ok, value } = afterBail(run, context, outcome)
          resume(ok ? Effect.succeed(value) : Effect.fail(value))
        }
        new Promise((resolve) => resolve(call(payload, context))).then(
          (value) => finish({ ok: true, value }),
          (value: unknown) => finish({ ok: false, value })
        )
        return Effect.sync(() => {
          wanted = false
          TaskContext.abort(context, attempt.timedOut ?? run.abandoned)
        })
      })
  }
}
