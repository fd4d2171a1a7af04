/**
 * The congestion controller: how many attempts may be in flight, and when the next may start. It is pure: it has no
 * queue, timer or clock, and is told the time in milliseconds.
 *
 * A server limits either the rate or the attempts in flight, and one number for both follows neither well: a rate alone
 * leaves slots empty or overruns them, and a window alone speeds up and slows down with the latency. So there are two
 * limits. Each grows only while it is in use (`limit.ts`), and is cut only when the refusals point to it (`evidence.ts`).
 */
import { Evidence, type Sample } from "./evidence.js"
import { Limit } from "./limit.js"
import { type Mark, Throughput, type Totals } from "./throughput.js"

/** The window before anything is known. */
const FIRST_WINDOW = 8
/** A full window in which nothing has moved for this long, and for four round trips, holds attempts that last. */
const STALL = 3000
/** A cut goes once this far below the rate that was refused, and half as far below the rate that the server took. */
const MARGIN = 0.05
/** While everything is refused, the gap between starts grows in this way. */
const BRAKE = { first: 150, factor: 1.5, longest: 10_000 }
/**
 * The rate stays above one attempt in this long, or heavy noise would bring it down without end. Refusals that go on for
 * longer are an outage, unless they did the last time too.
 */
const LONGEST_GAP = 90_000
/** Timers are late. Starts may catch up by this much. */
export const SLACK = 4

export interface Turn extends Sample, Totals {
  readonly cost: number
  /** The rate was in use when it started. */
  readonly paced: boolean
  /** The start before this one, to go back to if this one is never made. */
  readonly previousStart: number
}

/** From a cut until an attempt that was started after it succeeds. */
interface Setback {
  readonly before: { readonly window: Limit; readonly rate: Limit }
  readonly startedAt: number
  /** If the rate was cut, where its measurement began. */
  since?: Mark
  /** The gap between starts, if refusals have gone on after that. */
  brake: number
}

/** A mean of about the last 16 values. */
const smoothed = (mean: number, value: number, count: number): number => mean + (value - mean) / Math.min(count, 16)

export class CongestionController {
  window: Limit
  /** In units of cost for each millisecond. */
  rate = new Limit(Infinity)
  running = 0
  /** The smoothed time that a success takes, or 0 before the first. */
  latency = 0
  pausedUntil = -Infinity

  readonly #evidence = new Evidence()
  readonly #throughput = new Throughput()
  readonly #widest: number
  #lowestLatency = Infinity
  #successes = 0
  #started = 0
  #meanCost = 0
  #lastStart = -Infinity
  #lastCost = 0
  #lastSuccess = 0
  /** How long after the pause the starts are spread over. */
  #spread = 0
  /** Attempts up to this index were started before the latest cut, and say nothing about it. */
  #cutAt = 0
  #lastCut: Limit | undefined
  #setback: Setback | undefined
  /** How long the previous setback lasted. */
  #lastSetback = 0

  /** A limit that is known needs no slow start. */
  constructor(concurrency: number, isRateKnown: boolean) {
    this.#widest = concurrency
    this.window = new Limit(concurrency < Infinity || isRateKnown ? concurrency : FIRST_WINDOW)
  }

  get hasRoom(): boolean {
    return this.running + 1 <= this.window.value
  }

  /**
   * When a full window widens by itself. After a cut, each wait is as long as all those since the latest success. A call
   * that has had `refusals` waits longer still, so that it is not used up before a slow attempt makes room.
   */
  opensAt(refusals = 0): number {
    if (this.running + 1 > this.#widest) return Infinity
    const movedAt = Math.max(this.#lastStart, this.#lastSuccess)
    const stall = Math.min(STALL * Math.max(1, refusals) ** 2, LONGEST_GAP)
    return movedAt + Math.max(stall, 4 * this.latency, this.#lastCut ? movedAt - this.#lastSuccess : 0)
  }

  /** The time from the latest start to the next. */
  get gap(): number {
    const { window, rate } = this
    const paced = Math.min(this.#lastCost / rate.value, LONGEST_GAP)
    // A server that has refused a full window may only have disliked its arriving all at once. So the attempts beyond
    // what it took are spread over a round trip.
    const roundTrip = window.base && this.running >= window.base ? this.latency : 0
    const afterPause = this.#lastStart < this.pausedUntil + this.#spread ? this.#spread : 0
    return Math.max(paced, this.#setback?.brake ?? 0, Math.max(roundTrip, afterPause) / window.value)
  }

  get readyAt(): number {
    return Math.max(this.pausedUntil, this.#lastStart + this.gap)
  }

  /** `queued` of the running attempts wait for an executor, and are no load on the server. */
  start(now: number, givenCost: number, queued: number): Turn {
    // Free attempts can be refused too, and must then have a rate.
    const cost = Math.max(givenCost, 1e-6)
    const { window, rate, running } = this
    const [throughput, previousStart] = [this.#throughput, this.#lastStart]
    // A probe of an outage may go before its time.
    const readyAt = Math.min(this.readyAt, now)
    if (!this.hasRoom && now >= this.opensAt()) {
      window.value = Math.min(this.#widest, this.#lastCut ? running + 1 : 2 * running)
    }
    const interval = this.#lastCost / rate.value
    this.#lastStart = Math.max(readyAt, now - SLACK)
    if (this.#started > 0) {
      const idle = Math.max(0, this.#lastStart - Math.max(readyAt, previousStart + this.latency))
      throughput.busy += this.#lastStart - previousStart - idle
      if (idle > 0) for (const limit of [window, rate]) limit.rest(idle)
    }
    throughput.spent += this.#lastCost = cost
    this.#meanCost = smoothed(this.#meanCost, cost, ++this.#started)
    const turn: Turn = {
      index: this.#started,
      startedAt: now,
      endedAt: Infinity,
      load: Math.max(1, ++this.running - queued),
      probing: this.#isProbing,
      cost,
      paced: now <= Math.max(this.pausedUntil, previousStart + interval) + interval + SLACK,
      busy: throughput.busy,
      spent: throughput.spent,
      previousStart
    }
    this.#evidence.started(turn)
    return turn
  }

  /** The limit that was cut last has grown back to where it was refused. */
  get #isProbing(): boolean {
    const { window, rate } = this
    if (this.#lastCut === rate) return rate.value * (1 - MARGIN) > rate.base
    return this.#lastCut === window && window.value >= Math.floor(window.base) + 1
  }

  /** The attempt was given up, and tells nothing. If it was never `made`, the next need not wait for it. */
  dropped(turn: Turn, made: boolean): void {
    this.running--
    if (made) return
    this.#throughput.lost += turn.cost
    if (turn.index === this.#started) this.#lastStart = Math.max(turn.previousStart, turn.startedAt - LONGEST_GAP)
  }

  /** The server has dealt with the attempt. `patience` is how long its caller would have waited. */
  accepted(turn: Turn, now: number, patience: number): void {
    const running = this.running--
    const took = Math.max(now - turn.startedAt, 0.01)
    this.latency = smoothed(this.latency, took, ++this.#successes)
    this.#lowestLatency = Math.min(this.#lowestLatency, this.latency)
    this.#lastSuccess = now
    this.#evidence.succeeded(turn)
    if (turn.index <= this.#cutAt) return
    if (this.#setback) this.#recover(this.#setback, turn)

    // A server that queues never refuses, and cannot be told from one that is just slow. Nor need it be: a queue does
    // harm only when callers time out. So the window stops where, were all of the latency queueing, it would take half
    // of their patience. If the server was only slow, the latency does not follow, and the window goes on growing.
    const { window, rate } = this
    const safe = (turn.load * Math.max(patience / 2, 2 * this.#lowestLatency)) / took
    if (window.value <= Math.min(2 * running, safe)) {
      window.grow(window.value, this.latency)
      window.value = Math.min(window.value, this.#widest)
    }
    const flight = (rate.value * this.latency) / this.#meanCost
    if (turn.paced && flight <= 4 * running) rate.grow(flight, this.latency)
  }

  /**
   * The server has said "slow down", and to wait for `hint` if that is not 0; or it has let the attempt time out. The
   * call has had so many `failures` before.
   */
  refused(turn: Turn, now: number, hint: number, timedOut: boolean, failures: number): void {
    const { window, rate } = this
    this.running--
    this.#throughput.lost += turn.cost
    turn.endedAt = now
    this.#evidence.refused(turn)
    if (hint > 0) this.pause(now, hint)
    if (turn.index <= this.#cutAt) return
    const isLimit =
      this.#setback?.brake ||
      this.#evidence.showsLimit(turn, this.#cutAt, hint > 0) ||
      this.#evidence.showsFull(failures, this.running)
    if (!isLimit) return
    this.#cutAt = this.#started

    // While the window is first opening, any refusal comes at the highest load yet. A hint suggests a rate.
    const hasCutFailed = !!this.#setback && !turn.probing
    const slots = hasCutFailed || (hint > 0 && !this.#lastCut) ? undefined : this.#evidence.slots()
    const setback = (this.#setback ??= {
      before: { window: window.copy(), rate: rate.copy() },
      startedAt: now,
      brake: 0
    })
    // Each remedy is tried when the one before has not helped: a smaller window, a lower rate, and then the brake.
    if (timedOut) this.#cutWindow(Math.max(1, Math.min(window.value, turn.load) / 2))
    else if (slots !== undefined) this.#cutWindow(Math.min(slots, window.value))
    else if (!setback.since) this.#cutRate(setback, turn, hint)
    else setback.brake = this.#nextBrake()
  }

  /** So many attempts are known to fit. */
  widen(to: number): void {
    this.window.value = Math.max(this.window.value, Math.min(to, this.#widest))
  }

  pause(now: number, millis: number): void {
    if (now + millis <= this.pausedUntil) return
    this.pausedUntil = now + millis
    this.#spread = Math.min(millis, 1000) / 4
  }

  /** The present setback was an outage, which says nothing about the limits and is no part of the next measurement. */
  restore(): void {
    if (this.#setback) Object.assign(this, this.#setback.before)
    this.#setback = undefined
    this.#lastCut = [this.rate, this.window].find(({ base }) => base > 0)
    this.#cutAt = this.#started
    this.#throughput.setMark(this.#throughput)
  }

  #cutWindow(to: number): void {
    this.window.cut(to, this.#evidence.noise)
    this.#lastCut = this.window
  }

  /** To what the server has taken since the previous cut. */
  #cutRate(setback: Setback, turn: Turn, hint: number): void {
    const { value, speed } = this.rate
    const { millis, spent, accepted } = this.#throughput.measure(turn)
    const byLittlesLaw = (turn.load * this.#meanCost) / (this.latency || Math.max(turn.endedAt - turn.startedAt, 1))
    const refused = turn.paced && value < Infinity ? value : Math.min(value, byLittlesLaw)
    const taken = accepted / (millis + hint)
    // That is a mean. After a slow climb in which little was refused or paused, the limit is nearer to where it ended.
    const climbedTo = (refused * (accepted / spent) * (millis / (millis + hint))) / (1 + speed / 5)
    const estimate = Math.max(taken * (1 - MARGIN / 2), climbedTo * (1 - 2 * MARGIN))
    this.rate.cut(this.#lowered(estimate, refused * (1 - MARGIN)), this.#evidence.noise, accepted / this.#meanCost)
    this.#lastCut = this.rate
    setback.since = this.#throughput.mark
    this.#throughput.setMark(turn, hint)
  }

  /** A window that took long to end the last time will again, and a call's attempts have to last until it does. */
  #nextBrake(): number {
    const wanted = Math.max(BRAKE.first, this.gap * BRAKE.factor, this.#lastSetback / 8)
    return Math.min(wanted, Math.max(BRAKE.longest, this.#lastSetback / 2), LONGEST_GAP)
  }

  #lowered(...rates: Array<number>): number {
    return Math.max(Math.min(...rates), this.#meanCost / LONGEST_GAP)
  }

  /** A spell in which all was refused is the end of a window, and belongs in the rate, or else an outage. */
  #recover({ since, brake, startedAt }: Setback, turn: Turn): void {
    const [length, previous] = [turn.startedAt - startedAt, this.#lastSetback]
    this.#lastSetback = length
    if (brake && length > Math.max(LONGEST_GAP, 2 * previous)) return this.restore()
    this.#setback = undefined
    if (!brake) return
    const { millis, accepted } = this.#throughput.measure(turn, since)
    this.rate.value = this.rate.base = this.#lowered(this.rate.value, (accepted / millis) * (1 - MARGIN / 2))
    this.#throughput.setMark(turn)
  }
}
