/**
 * The idempotency keys of the requests inside one attempt. When the outer call is retried, its task makes those requests
 * again, and each must have the key that it had. A request is known by its content, as their order may change.
 */
import { newKey } from "../http/idempotency.js"

export class RequestKeys {
  /** Those of the attempt around this one, which asks for keys on its behalf, and may be repeated in turn. */
  #outer: RequestKeys | undefined
  /** The keys for each content, which all attempts of the run share. Equal requests in one attempt are distinct. */
  #known: Map<string, Array<string>> | undefined
  #counts: Map<string, number> | undefined

  constructor(outer: RequestKeys | undefined, previous: RequestKeys | undefined) {
    this.#outer = outer
    this.#known = previous && previous.#known
  }

  keyFor(content: string): string {
    const [known, counts] = [(this.#known ??= new Map()), (this.#counts ??= new Map<string, number>())]
    const [keys, count] = [known.get(content) ?? [], counts.get(content) ?? 0]
    known.set(content, keys)
    counts.set(content, count + 1)
    return (keys[count] ??= this.#outer?.keyFor(content) ?? newKey())
  }

  /** A task that keeps starting its successor must not keep all its forerunners in memory. */
  close(): void {
    this.#outer = undefined
  }
}
