/**
 * Permits in a Cloudflare Worker, where one guard serves many requests. workerd cancels a request that waits with no
 * timer or I/O of its own, refuses I/O that is done from another request, and drops a finished or cancelled request
 * with no word to its code. So each request keeps a timer going, is woken in its own turn, and loses its permits once
 * that timer has gone quiet. Anywhere else a permit is left as it is.
 */
import { type GiveUp, type Permit, whenReady } from "../round/answer.js"
import type { RunState } from "../round/guard.js"

export const isWorker: boolean = "WebSocketPair" in globalThis

const [BEAT, PRESUMED_GONE] = [500, 3000]

const beating = new Set<Heartbeat>()

/** One request's sign of life. */
class Heartbeat {
  readonly permits = new Set<WorkerPermit>()
  readonly #due: Array<() => void> = []
  #isRunning = false
  lastBeat = 0

  add(permit: WorkerPermit): void {
    this.permits.add(permit)
    this.#beat()
  }

  /** Wraps `f` so that any request may call it. It runs in this one, as a promise goes on in the request that made it. */
  fromAnywhere(f: () => void): () => void {
    let resolve!: () => void
    void new Promise<void>((given) => (resolve = given)).then(f)
    // workerd logs a warning for each promise of a finished request that is resolved.
    return () => (beating.has(this) ? resolve() : this.#due.push(f))
  }

  #beat(): void {
    this.lastBeat = performance.now()
    beating.add(this)
    if (this.#isRunning) return
    this.#isRunning = true
    setTimeout(() => this.#tick(), BEAT)
  }

  #tick(): void {
    this.#isRunning = false
    if (this.permits.size > 0) this.#beat()
    else beating.delete(this)
    reclaim()
    for (const f of this.#due.splice(0)) f()
  }
}

const heartbeats = new WeakMap<RunState, Heartbeat>()

let latest: Heartbeat | undefined

/** Nothing names the current request, but runs that begin together are in one. It may have only 10,000 timers. */
const heartbeatOf = (run: RunState): Heartbeat => {
  if (!heartbeats.has(run)) {
    if (!latest) queueMicrotask(() => (latest = undefined))
    heartbeats.set(run, (latest ??= new Heartbeat()))
  }
  return heartbeats.get(run)!
}

class WorkerPermit implements Permit {
  readonly permit: Permit
  readonly #heartbeat: Heartbeat
  #wake: (() => void) | undefined
  #hasLapsed = false

  constructor(permit: Permit, heartbeat: Heartbeat) {
    this.permit = permit
    this.#heartbeat = heartbeat
    heartbeat.add(this)
  }

  get ready(): boolean {
    return this.#hasLapsed || this.permit.ready
  }

  set onReady(f: (() => void) | undefined) {
    this.#wake = f && this.#heartbeat.fromAnywhere(f)
    whenReady(this.permit, () => this.#notify())
  }

  #notify(): void {
    this.#wake?.()
    this.#wake = undefined
  }

  renew(): GiveUp | undefined {
    return this.#hasLapsed ? undefined : this.permit.renew?.()
  }

  release(): void {
    this.#heartbeat.permits.delete(this)
    this.permit.release()
  }

  /** Should the request be alive after all, behind a long computation, its attempt goes ahead rather than hang. */
  lapse(): void {
    this.#hasLapsed = true
    this.release()
    this.#notify()
  }
}

let sweptAt = -Infinity

/** Takes back the permits of requests that have gone. A guard calls it before it admits. */
export const reclaim = (): void => {
  if (beating.size === 0 || performance.now() - sweptAt < BEAT) return
  sweptAt = performance.now()
  const gone = [...beating].filter((heartbeat) => sweptAt - heartbeat.lastBeat >= PRESUMED_GONE)
  for (const heartbeat of gone) beating.delete(heartbeat)
  for (const heartbeat of gone) for (const permit of heartbeat.permits) permit.lapse()
}

/** What a guard hands out in place of `permit`. */
export const tiedToRequest = (permit: Permit, run: RunState): Permit =>
  isWorker ? new WorkerPermit(permit, heartbeatOf(run)) : permit

/** The guard's own permit, from what `tiedToRequest` gave. */
export const unwrapped = (permit: Permit | undefined): Permit | undefined =>
  permit instanceof WorkerPermit ? permit.permit : permit
