import { bodyFields } from "@retrykit/core/internal/http/readBody"
import { httpFields } from "@retrykit/core/internal/http/rules"
import { callable, checked, currentEnclosure, Input, isObject, read } from "@retrykit/core/internal/index"
import { Dependency, mapFields, optionsReader } from "@retrykit/core/internal/retrier/index"
import { callFields } from "./internal/callOptions.js"
import type { Fetch } from "./internal/replayable.js"
import { callOn, callWrapped, over, type Settings, signalsWithOuter } from "./internal/retrier/calls.js"
import { mapItems } from "./internal/retrier/map.js"
import { type Caller, wrapClient } from "./internal/retrier/wrap.js"
import { retriedFetch } from "./internal/retriedFetch.js"
import type { Items, Retrier, SharedOptions } from "./retrierTypes.js"

const fields = { ...httpFields, ...bodyFields, ...callFields, fetch: callable }
const readOptions = optionsReader<Settings>(fields)
const readMapOptions = optionsReader<Settings>({ ...fields, ...mapFields })

// A string is iterable too, but nobody means its characters.
const iterable = checked<Items<unknown>>(
  "an iterable or an async iterable",
  (value) => isObject(value) && (Symbol.asyncIterator in value || Symbol.iterator in value)
)

const methodNames = checked<object>(
  'the methods to retry, such as ["chat.completions.create"], or overrides by name',
  (value) => isObject(value) && Object.keys(value).length > 0
)

const retrierOf = (dependency: Dependency<Settings>): Retrier => {
  const overridden = (overrides: unknown) =>
    overrides === undefined ? dependency : dependency.with(over(dependency.settings, readOptions(overrides)))
  const callerFor = (overrides: unknown): Caller => {
    const own = overridden(overrides)
    return (invoke) => callWrapped(own, invoke)
  }

  const call = (task: unknown, overrides: unknown): Promise<unknown> => {
    try {
      return callOn(overridden(overrides), read(callable, task, "task"))
    } catch (error) {
      return Promise.reject(error)
    }
  }

  const wrap = (target: unknown, options: unknown): unknown => {
    if (typeof target === "function" && !(isObject(options) && "methods" in options)) {
      const caller = callerFor(options)
      return function (this: unknown, ...args: Array<unknown>) {
        return caller(() => target.apply(this, args))
      }
    }
    const client = read(checked<object>("a function or a client", isObject), target, "client")
    const given = read(Input.record({ methods: methodNames }), options, "options")
    const methods = read(methodNames, given.methods, "methods")
    const entries = Array.isArray(methods)
      ? methods.map((name, index) => [read(Input.text, name, `methods[${index}]`), undefined] as const)
      : Object.entries(methods)
    return wrapClient(
      client,
      entries.map(([name, overrides]) => [name, callerFor(overrides)])
    )
  }

  const fetch: Fetch = (input, init) => {
    const { schedule, settings } = dependency.startRequest(currentEnclosure())
    return retriedFetch(schedule, settings, signalsWithOuter(dependency), input, init)
  }

  const map = (items: unknown, fn: unknown, options: unknown) =>
    mapItems(
      read(iterable, items, "items"),
      read(callable, fn, "fn"),
      dependency,
      over(dependency.settings, readMapOptions(options))
    )

  return {
    call,
    with: (overrides: unknown) => retrierOf(overridden(overrides)),
    for: (key: unknown) => retrierOf(dependency.for(key)),
    wrap,
    fetch,
    map,
    stats: () => dependency.stats()
  } as Retrier
}

/**
 * Makes the retrier of one dependency, which is right with nothing set: it retries all that is not known to be final, learns
 * the service's limit, and holds calls through an outage. Keep it, and share it. Bad options throw `InvalidPolicyError`.
 *
 * @example
 * ```ts
 * import { createRetrier } from "@retrykit/adapters"
 *
 * const search = createRetrier({ name: "search" })
 * const lookUp = async (word: string) => word.length
 *
 * console.log(await search.call(() => lookUp("one"))) // => 3
 * for await (const outcome of search.map(["three"], lookUp)) console.log(outcome)
 * // => { item: 'three', index: 0, status: 'fulfilled', value: 5 }
 * ```
 */
export const createRetrier = <T = unknown, R = never, F = never>(options?: SharedOptions<T, R, F>): Retrier<F> =>
  retrierOf(Dependency.make(over({}, readOptions(options))))
