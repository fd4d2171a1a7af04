/**
 * The congestion controller: how many attempts may be in flight, and when the next may start. It is pure: it has no queue, timer or
 * clock, and is told the time in milliseconds.
 *
 * A server limits either the rate or the attempts in flight, and one number for both follows neither well: a rate alone
 * leaves slots empty or overruns them, and a window alone speeds up and slows down with the latency. So there are two
 * limits. Each grows only while it is in use (`limit.ts`), and is cut only when the refusals point to it (`evidence.ts`).
 */
import { Evidence, type Streak, type Sample } from "./evidence.js"
import { Limit } from "./limit.js"

/** The window before anything is known. */
const FIRST_WINDOW = 8
/** A cut aims this far below the rate that the server took, so that a bucket refills, and always this far below ours. */
const BELOW_ACHIEVED = 0.97
const BELOW_REFUSED = 0.93
/** The deepest cut after a calm spell. The rate achieved is a mean, and says little about a limit that has just risen. */
const DEEPEST = 0.85
/** This far above its latest cut, the rate is probing. */
const PROBING = 1.04
/** While everything is refused, the gap between starts begins here, and grows by this factor up to the longest. */
const FIRST_BRAKE = 150
const BRAKE_FACTOR = 1.5
const LONGEST_GAP = 10_000
/** Refusals that go on for longer than this are an outage, and say nothing about the rate. */
const LONGEST_WINDOW = 90_000
/** A full window in which nothing starts or ends for this long, or for four round trips, holds attempts that last. */
const STALL = 3000
/** Timers are late. Starts may catch up by this much. */
export const SLACK = 4

/** The totals at the start of an attempt. The rate that the server took is measured between two of these. */
interface Mark {
  readonly index: number
  /** Time, without the spells in which nothing was asked for. */
  readonly busy: number
  readonly spent: number
  /** The cost of the refused attempts up to it, some of which may be heard of later. */
  lost: number
}

export interface Turn extends Sample {
  readonly cost: number
  /** The rate was in use when it started. */
  readonly paced: boolean
  readonly busy: number
  readonly spent: number
  /** The start before this one, to go back to if this one is never made. */
  readonly previousStart: number
}

/** From a cut until an attempt that was started after it succeeds. */
interface Setback {
  readonly before: { readonly window: Limit; readonly rate: Limit }
  /** The window as it was, if the window was cut and the rate has not been. */
  window?: Limit
  /** If the rate was cut: where its measurement began, and the least that it is to come back at. */
  rate?: { readonly since: Mark; readonly least: number }
  /** The refusals since, each of which has widened `brake`, the gap between starts. */
  strikes: number
  brake: number
}

export class CongestionController {
  window: Limit
  /** In units of cost for each millisecond. */
  rate = new Limit(Infinity)
  running = 0
  /** The smoothed time that a success takes, or 0 before the first. */
  latency = 0
  pausedUntil = -Infinity

  readonly #evidence = new Evidence()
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
  #busy = 0
  #spent = 0
  #lost = 0
  #mark: Mark = { index: 0, busy: 0, spent: 0, lost: 0 }
  /** Attempts up to this index were started before the latest cut, and say nothing about it. */
  #cutAt = 0
  #lastCut: Limit | undefined
  #setback: Setback | undefined

  /** A limit that is known needs no slow start. */
  constructor(concurrency: number, isRateKnown: boolean) {
    this.#widest = concurrency
    this.window = new Limit(concurrency < Infinity || isRateKnown ? concurrency : FIRST_WINDOW)
  }

  get hasRoom(): boolean {
    return this.running + 1 <= this.window.value
  }

  /** The time from the latest start to the next. */
  get gap(): number {
    const paced = Math.max(this.#lastCost / this.rate.value, this.#setback?.brake ?? 0)
    // A server that has refused a full window may only have disliked its arriving all at once.
    const declumped = this.window.base ? this.latency / (this.#setback ? 1 : 3) : 0
    const afterPause = this.#lastStart < this.pausedUntil + this.#spread ? this.#spread : 0
    return Math.min(LONGEST_GAP, Math.max(paced, Math.max(declumped, afterPause) / this.window.value))
  }

  get readyAt(): number {
    return Math.max(this.pausedUntil, this.#lastStart + this.gap)
  }

  /** When a full window widens by itself. After a cut, each wait is as long as all those since the latest success. */
  get opensAt(): number {
    if (this.running + 1 > this.#widest) return Infinity
    const movedAt = Math.max(this.#lastStart, this.#lastSuccess)
    return movedAt + Math.max(STALL, 4 * this.latency, this.#lastCut ? movedAt - this.#lastSuccess : 0)
  }

  start(now: number, givenCost: number): Turn {
    if (!this.hasRoom && now >= this.opensAt) {
      this.window.value = Math.min(this.#widest, this.#lastCut ? this.running + 1 : 2 * this.running)
    }
    // Free attempts can be refused too, and must then have a rate.
    const cost = Math.max(givenCost, 1e-6)
    const { readyAt, window, rate } = this
    const previousStart = this.#lastStart
    const interval = this.#lastCost / rate.value
    const paced = now <= Math.max(this.pausedUntil, previousStart + interval) + interval + SLACK
    this.#lastStart = Math.max(readyAt, now - SLACK)
    if (this.#started > 0) {
      const idle = Math.max(0, this.#lastStart - Math.max(readyAt, previousStart + this.latency))
      this.#busy += this.#lastStart - previousStart - idle
      if (idle > 0) for (const limit of [window, rate]) limit.rest(idle)
    }
    this.#spent += this.#lastCost = cost
    this.#meanCost += (cost - this.#meanCost) / Math.min(++this.#started, 16)
    const probing =
      this.#lastCut === rate
        ? rate.value > rate.base * PROBING
        : this.#lastCut === window && window.value >= Math.floor(window.base) + 1
    const turn: Turn = {
      index: this.#started,
      startedAt: now,
      endedAt: Infinity,
      load: ++this.running,
      probing,
      cost,
      paced,
      busy: this.#busy,
      spent: this.#spent,
      previousStart
    }
    this.#evidence.started(turn)
    return turn
  }

  /** The attempt was given up, and tells nothing. If it was never `made`, the next need not wait for it. */
  dropped(turn: Turn, made: boolean): void {
    this.running--
    if (made) return
    this.#lost += turn.cost
    if (turn.index === this.#started) this.#lastStart = Math.max(turn.previousStart, turn.startedAt - LONGEST_GAP)
  }

  /** The server has dealt with the attempt. `patience` is how long its caller would have waited. */
  accepted(turn: Turn, now: number, patience: number): void {
    const { window, rate } = this
    const running = this.running--
    const took = Math.max(now - turn.startedAt, 0.01)
    this.latency += (took - this.latency) / Math.min(++this.#successes, 16)
    this.#lowestLatency = Math.min(this.#lowestLatency, this.latency)
    this.#lastSuccess = now
    this.#evidence.succeeded(turn)
    if (turn.index <= this.#cutAt) return
    if (this.#setback) this.#recover(this.#setback, turn)

    // A server that queues never refuses, and cannot be told from one that is just slow. Nor need it be: a queue does
    // harm only when callers time out. So the window stops where, were all of the latency queueing, it would take half
    // of their patience. If the server was only slow, the latency does not follow, and the window goes on growing.
    const safe = (turn.load * Math.max(patience / 2, 2 * this.#lowestLatency)) / took
    if (this.latency > patience / 2 && safe < turn.load) window.value = Math.min(window.value, running)
    if (running * 2 >= window.value && window.value <= safe) {
      window.grow(window.value, this.latency)
      window.value = Math.min(window.value, this.#widest)
    }
    const flight = (rate.value * this.latency) / this.#meanCost
    if (turn.paced && flight <= running * 4) rate.grow(flight, this.latency)
  }

  /** The window is full of attempts that wait for those which it holds. */
  widen(): void {
    this.window.value = Math.min(this.window.value * 2, this.#widest)
  }

  /** The refusals since the latest success were an outage, which says nothing about the limits. */
  restore(): void {
    if (this.#setback) Object.assign(this, this.#setback.before)
    this.#setback = undefined
    this.#lastCut = [this.rate, this.window].find(({ base }) => base > 0)
    this.#cutAt = this.#started
    this.#mark = { index: this.#started, busy: this.#busy, spent: this.#spent, lost: this.#lost }
  }

  pause(now: number, millis: number): void {
    if (now + millis <= this.pausedUntil) return
    this.pausedUntil = now + millis
    this.#spread = Math.min(millis, 1000) / 4
  }

  /** The server has said "slow down", and to wait for `hint` if that is not 0; or it has let the attempt time out. */
  refused(turn: Turn, now: number, hint: number, timedOut: boolean): void {
    this.running--
    this.#lost += turn.cost
    if (turn.index <= this.#mark.index) this.#mark.lost += turn.cost
    turn.endedAt = now
    this.#evidence.refused(turn)
    if (hint > 0) this.pause(now, hint)
    if (turn.index <= this.#cutAt) return

    // One refusal is enough where it was to be expected, unless this server also refuses at random. A hint costs a
    // pause, which is too much to pay for a second opinion.
    const isNearLimit = turn.probing && (hint > 0 || this.#evidence.hasMetLimit)
    const isExpected = isNearLimit && (hint > 0 || this.#evidence.isQuiet)
    const streak = this.#evidence.weigh(turn, isNearLimit && this.#lastCut!.isCareful)
    if (streak.refusals.length === 1 && !isExpected && !this.#setback?.brake) return
    this.#cutAt = this.#started
    this.#evidence.acted()
    const doubtful = !streak.dense && !isNearLimit
    if (timedOut) this.#cut(this.window, Math.max(1, Math.min(this.window.value, turn.load) / 2), doubtful)
    else this.#slowDown(turn, streak, hint, doubtful)
  }

  #cut(limit: Limit, to: number, doubtful: boolean): void {
    limit.cut(to, doubtful, this.#evidence.noise)
    this.#lastCut = limit
  }

  /** Each remedy is tried when the one before has not helped: a smaller window, a lower rate, and then the brake. */
  #slowDown(turn: Turn, streak: Streak, hint: number, doubtful: boolean): void {
    const { window, rate } = this
    // While the window is first opening, any refusal comes at the highest load yet. A hint suggests a rate.
    const slots = this.#setback || (hint > 0 && !this.#lastCut) ? undefined : this.#evidence.slots(streak)
    const setback = (this.#setback ??= { before: { window: window.copy(), rate: rate.copy() }, strikes: 0, brake: 0 })
    if (slots !== undefined) {
      setback.window = window.copy()
      this.#cut(window, Math.min(slots, window.value), doubtful)
    } else if (!setback.rate) {
      this.window = setback.window ?? window
      setback.rate = { since: this.#mark, least: rate.isCareful ? rate.base / 2 : 0 }
      if (!rate.base) rate.speed = this.window.speed
      this.#cut(rate, this.#lowerRate(turn, hint), doubtful)
      this.#setMark(turn, hint)
    } else {
      setback.strikes++
      setback.brake = Math.max(FIRST_BRAKE, this.gap * BRAKE_FACTOR)
    }
  }

  /** Between two moments at which it was at its limit, a server has taken just what that limit allows. */
  #lowerRate(turn: Turn, hint: number): number {
    const { value, speed } = this.rate
    const byLittlesLaw = (turn.load * this.#meanCost) / (this.latency || Math.max(turn.endedAt - turn.startedAt, 1))
    const refusedAt = turn.paced && value < Infinity ? value : Math.min(value, byLittlesLaw)
    const acceptedShare = this.#acceptedSince(this.#mark, turn) / (turn.spent - this.#mark.spent)
    const unpausedShare = hint > 0 ? 1 - hint / (turn.busy - this.#mark.busy + hint) : 1
    // The rate that was refused is the better guide only after a long, slow climb in which little was refused.
    const least = (refusedAt * DEEPEST * acceptedShare * unpausedShare) / (1 + speed / 10)
    return Math.min(refusedAt * BELOW_REFUSED, Math.max(least, this.#achieved(this.#mark, turn, hint)))
  }

  /** A spell in which all was refused is an outage or the end of a window. For a window, it belongs in the rate. */
  #recover({ rate, strikes }: Setback, turn: Turn): void {
    this.#setback = undefined
    if (!rate || strikes === 0) return
    const { value } = this.rate
    const halvings = turn.busy - this.#mark.busy > LONGEST_WINDOW ? 1 : strikes
    const estimate = Math.max(rate.least, value / 2 ** halvings, this.#achieved(rate.since, turn, 0))
    this.rate.value = this.rate.base = Math.min(value, estimate)
    this.#setMark(turn, 0)
  }

  #acceptedSince(mark: Mark, turn: Turn): number {
    return Math.max(turn.cost, turn.spent - mark.spent - (this.#lost - mark.lost))
  }

  #achieved(mark: Mark, turn: Turn, pause: number): number {
    return (BELOW_ACHIEVED * this.#acceptedSince(mark, turn)) / Math.max(turn.busy - mark.busy + pause, 0.001)
  }

  #setMark({ index, busy, spent }: Turn, pause: number): void {
    this.#mark = { index, busy: busy + pause, spent, lost: this.#lost }
  }
}
