/**
 * The idempotency keys of the requests inside one attempt. When the outer call is retried, its task makes those requests
 * again, and each must have the key that it had. A request is known by its content, as their order may change.
 */
import { newKey } from "../http/idempotency.js"

/** A call may hold a batch of any size. Its later requests get new keys each time. */
const MOST_KEYS = 10_000

export class RequestKeys {
  /** Those of the attempt around this one, which may be repeated in turn. */
  #outer: RequestKeys | undefined
  /** What all attempts of the run share: each key, under the content and the number of equal requests before it. */
  readonly #run: { keys?: Map<string, string> }
  #counts: Map<string, number> | undefined

  constructor(outer: RequestKeys | undefined, previous: RequestKeys | undefined) {
    this.#outer = outer
    this.#run = previous ? previous.#run : {}
  }

  keyFor(content: string): string {
    const keys = (this.#run.keys ??= new Map<string, string>())
    const counts = (this.#counts ??= new Map<string, number>())
    const count = counts.get(content) ?? 0
    const place = `${count} ${content}`
    const key = keys.get(place) ?? this.#outer?.keyFor(content) ?? newKey()
    if (keys.has(place) || keys.size < MOST_KEYS) {
      keys.set(place, key)
      counts.set(content, count + 1)
    }
    return key
  }

  /** A task that keeps starting its successor must not keep all its forerunners in memory. */
  close(): void {
    this.#outer = undefined
  }
}
