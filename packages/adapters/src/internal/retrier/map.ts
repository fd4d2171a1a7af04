/** `map` for Promise code: one loop reads the source and starts calls, and a generator yields their outcomes. */
import { type AttemptContext, currentEnclosure } from "@retrykit/core/internal/index"
import { type Dependency, type ItemOutcome, Mapping } from "@retrykit/core/internal/retrier/index"
import * as Cause from "effect/Cause"
import type { Items } from "../../retrierTypes.js"
import type { Call } from "../call.js"
import { leavingAtOnce } from "../generators.js"
import { runtimeFor } from "../runtime.js"
import { unwatch, watch } from "../signals.js"
import { cursorOver } from "../source.js"
import { type Settings, start } from "./calls.js"

type Outcome = ItemOutcome<unknown, unknown>

const sizeOf = (items: Items<unknown>): number | undefined => {
  if (Array.isArray(items)) return items.length
  return items instanceof Set || items instanceof Map ? items.size : undefined
}

const cursorOf = (
  items: Items<unknown>
): { next(): IteratorResult<unknown> | Promise<IteratorResult<unknown>>; close(): unknown } => {
  if (Symbol.asyncIterator in items) return cursorOver(items)
  const iterator = items[Symbol.iterator]()
  return { next: () => iterator.next(), close: () => iterator.return?.() }
}

export const mapItems = (
  items: Items<unknown>,
  fn: (item: unknown, context: AttemptContext) => unknown,
  retrier: Dependency<Settings>,
  options: object
): AsyncGenerator<Outcome, void, undefined> => {
  // It is opened now, since `readline` drops the lines that come before that.
  const cursor = cursorOf(items)
  // An error from closing would hide the one that caused it.
  let closed: Promise<unknown> | undefined
  const close = () => (closed ??= (async () => cursor.close())().catch(() => {}))
  let leave = (): void => void close()

  async function* outcomes(): AsyncGenerator<Outcome, void, undefined> {
    const { clock, fork, after } = runtimeFor({ ...retrier.settings, ...options })
    const mapping = new Mapping(retrier, options, sizeOf(items), clock, fork)
    const { signals = [] } = mapping.dependency.settings
    const calls = new Set<Call>()
    let isCut = false
    const until = (test: () => boolean) => new Promise<void>((resolve) => mapping.when(test, resolve))

    const startItem = (item: unknown): void => {
      const index = mapping.add()
      try {
        const { call, result } = start((context) => fn(item, context), mapping.startCall(item, currentEnclosure()))
        const finish = (outcome: Outcome): void => {
          calls.delete(call)
          if (isCut && outcome.status === "rejected") mapping.drop()
          else mapping.finish(outcome)
        }
        calls.add(call)
        result.then(
          (value) => finish({ item, index, status: "fulfilled", value }),
          (reason) => finish({ item, index, status: "rejected", reason })
        )
      } catch (reason) {
        mapping.finish({ item, index, status: "rejected", reason })
      }
    }

    const readAll = async (): Promise<void> => {
      while (mapping.isReading) {
        mapping.isFetching = true
        const { done, value } = await cursor.next()
        mapping.isFetching = false
        if (done) return mapping.sourceEnded()
        // An item that has been taken from the source gets its outcome, unless nobody wants that.
        if (isCut) return
        startItem(value)
        // Promises alone would keep out the probe's answer for as long as the source lasts.
        if (mapping.hasRefused) await new Promise<void>((resolve) => after(0, resolve))
        mapping.hasRefused = false
        if (!mapping.wakesReader()) await until(mapping.wakesReader)
      }
    }

    const cut = (failure?: Cause.Cause<unknown>, reason?: unknown): void => {
      isCut = true
      mapping.stopReading(failure)
      for (const call of calls) call.cancel(reason)
    }
    const watcher = { aborted: (reason: unknown) => cut(Cause.fail(reason), reason) }
    leave = cut
    try {
      for (const signal of signals) watch(signal, watcher)
      readAll().catch((error) => mapping.stopReading(Cause.fail(error)))
      for (;;) {
        if (!mapping.wakesConsumer()) await until(mapping.wakesConsumer)
        const outcome = mapping.take()
        if (!outcome) break
        yield outcome
      }
    } finally {
      for (const signal of signals) unwatch(signal, watcher)
      cut()
      // A source that is stalled may never finish closing.
      const closing = close()
      if (!mapping.isFetching) await closing
      await new Promise((resolve) => fork(mapping.end()).addObserver(resolve))
    }
    if (mapping.failure) throw Cause.squash(mapping.failure)
  }

  return leavingAtOnce(outcomes(), () => leave())
}
