/**
 * Permits in a Cloudflare Worker, where one guard serves many requests. workerd cancels a request that waits with no
 * timer or I/O of its own, refuses I/O that is done from another request, and drops a finished or cancelled request
 * with no word to its code. So each request keeps a timer going, is woken in its own turn, and loses its permits once
 * that timer has gone quiet. Anywhere else a permit is left as it is.
 */
import { type GiveUp, type Permit, whenReady } from "../round/answer.js"
import type { RunState } from "../round/guard.js"

interface Worker {
  readonly Cloudflare?: { readonly compatibilityFlags?: Record<string, boolean> }
}

export const isWorker: boolean = "WebSocketPair" in globalThis

/** From the compatibility date 2024-10-14, a promise goes on in the request that made it. Before, we can only poll. */
const promisesGoHome = (): boolean =>
  !!(globalThis as Worker).Cloudflare?.compatibilityFlags?.handle_cross_request_promise_resolution

const [BEAT, POLL, PRESUMED_GONE] = [500, 5, 3000]

const beating = new Set<Pulse>()

/** The request that is giving a permit back, which can wake its own calls without polling. */
let releasing: Pulse | undefined

/** One request's sign of life. */
class Pulse {
  readonly leases = new Set<Lease>()
  readonly #due: Array<() => void> = []
  #isRunning = false
  lastBeat = 0

  add(lease: Lease): void {
    this.leases.add(lease)
    this.#beat()
  }

  /** Wraps `f` so that any request may call it, and it runs in this one. */
  fromAnywhere(f: () => void): () => void {
    if (!promisesGoHome()) return () => (releasing === this ? f() : this.#due.push(f))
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
    setTimeout(() => this.#tick(), promisesGoHome() ? BEAT : POLL)
  }

  #tick(): void {
    this.#isRunning = false
    if (this.leases.size > 0) this.#beat()
    else beating.delete(this)
    reclaim()
    for (const f of this.#due.splice(0)) f()
  }
}

const pulses = new WeakMap<RunState, Pulse>()

let latest: Pulse | undefined

/** Nothing names the current request, but runs that begin together are in one. It may have only 10,000 timers. */
const pulseOf = (run: RunState): Pulse => {
  if (!pulses.has(run)) {
    if (!latest) queueMicrotask(() => (latest = undefined))
    pulses.set(run, (latest ??= new Pulse()))
  }
  return pulses.get(run)!
}

class Lease implements Permit {
  readonly permit: Permit
  readonly #pulse: Pulse
  #wake: (() => void) | undefined
  #hasLapsed = false

  constructor(permit: Permit, pulse: Pulse) {
    this.permit = permit
    ;(this.#pulse = pulse).add(this)
  }

  get ready(): boolean {
    return this.#hasLapsed || this.permit.ready
  }

  set onReady(f: (() => void) | undefined) {
    this.#wake = f && this.#pulse.fromAnywhere(f)
    whenReady(this.permit, () => this.#ring())
  }

  #ring(): void {
    this.#wake?.()
    this.#wake = undefined
  }

  renew(): GiveUp | undefined {
    return this.#hasLapsed ? undefined : this.permit.renew?.()
  }

  release(): void {
    this.#pulse.leases.delete(this)
    releasing = this.#hasLapsed ? undefined : this.#pulse
    this.permit.release()
    releasing = undefined
  }

  /** Should the request be alive after all, behind a long computation, its attempt goes ahead rather than hang. */
  lapse(): void {
    this.#hasLapsed = true
    this.release()
    this.#ring()
  }
}

let sweptAt = -Infinity

/** Takes back the permits of requests that have gone. A guard calls it before it admits. */
export const reclaim = (): void => {
  if (beating.size === 0 || performance.now() - sweptAt < BEAT) return
  sweptAt = performance.now()
  const gone = [...beating].filter((pulse) => sweptAt - pulse.lastBeat >= PRESUMED_GONE)
  for (const pulse of gone) beating.delete(pulse)
  for (const pulse of gone) for (const lease of pulse.leases) lease.lapse()
}

/** What a guard hands out in place of `permit`. */
export const leased = (permit: Permit, run: RunState): Permit => (isWorker ? new Lease(permit, pulseOf(run)) : permit)

/** The guard's own permit, from what `leased` gave. */
export const unleased = (permit: Permit | undefined): Permit | undefined =>
  permit instanceof Lease ? permit.permit : permit
