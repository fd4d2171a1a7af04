/** When an attempt may start, by all that is given and learnt, and what its end tells each of those. It holds no calls. */
import type * as Effect from "effect/Effect"
import { CongestionController, type Turn } from "./controller/controller.js"
import { amountOf, type Cost, statedAmount } from "./cost.js"
import { GivenLimits, type Payment } from "./givenLimits.js"
import { type Finding, Health, LONG_PAUSE, type Witness } from "./health.js"
import type { Rules } from "./options.js"
import type { Outage } from "./outage.js"
import type { Outcome } from "./outcome.js"
import { Share, type Store } from "./share.js"
import { type Claim, StatedQuota } from "./stated/statedQuota.js"

/** What one attempt was started with. */
export interface Start {
  readonly turn: Turn
  readonly claim: Claim
  readonly payment: Payment | undefined
  /** The outage that it probes. */
  readonly probes: Outage | undefined
  /** Its place among the attempts that were really made, or 0 until it is. */
  number: number
  /** When it first passed to a call inside the one that it was made for. */
  passedAt?: number
}

/** The call that an attempt belongs to. */
export interface Caller extends Omit<Witness, "number" | "probes"> {
  readonly cost: Cost | undefined
  /** How long it would have waited for an answer. */
  readonly patience: number
}

/** The caller's guess at an attempt's tokens. Its unit does not matter, since the answers show what one is worth. */
const tokensOf = (cost: Cost | undefined): number => statedAmount(cost, "tokens") ?? amountOf(cost, undefined)

export class Admission {
  readonly controller: CongestionController
  readonly health: Health
  /** Some limit has been met since the latest outage. */
  hasBeenRefused = false
  readonly #stated: StatedQuota
  readonly #given: GivenLimits | undefined
  readonly #share: Share | undefined

  constructor(rules: Rules, store: Store | undefined, path: string) {
    const { limits, concurrency } = rules
    this.controller = new CongestionController(concurrency, limits.length > 0)
    this.health = new Health(rules)
    this.#stated = new StatedQuota(rules)
    this.#share = store && new Share(store, path, limits)
    this.#given = limits.length > 0 ? new GivenLimits(limits, this.#share) : undefined
  }

  /** Until then, to forget this would be to break a limit. */
  get restedAt(): number {
    const { controller, health } = this
    return Math.max(
      controller.readyAt,
      this.#stated.readyAt(0),
      this.#given?.restedAt ?? -Infinity,
      health.outage?.probeAt ?? -Infinity
    )
  }

  /** When the window has room for one more. A probe needs none. */
  roomAt({ failures, wasLimited }: Pick<Caller, "failures" | "wasLimited">): number {
    const { controller, health } = this
    return health.outage || controller.hasRoom ? -Infinity : controller.opensAt(wasLimited ? failures : 0)
  }

  /** When the rates, a pause and an outage let an attempt start. */
  readyAt({ cost, failures }: Pick<Caller, "cost" | "failures">): number {
    const { controller, health } = this
    const paced = health.outage
      ? Math.max(health.outage.probeAt, controller.pausedUntil)
      : Math.max(controller.readyAt, this.#stated.readyAt(tokensOf(cost)))
    return Math.max(paced, health.retryAt(failures), this.#given?.readyAt(cost) ?? -Infinity)
  }

  /** Probes are too few to matter to other processes. */
  isBooked(cost: Cost | undefined, now: number): boolean {
    return !this.#given || !!this.health.outage || this.#given.isBooked(cost, now)
  }

  book(cost: Cost | undefined, held: number, now: () => number): Effect.Effect<number> {
    return this.#given!.book(cost, held, now)
  }

  start(cost: Cost | undefined, now: number, queued: number): Start {
    const probes = this.health.outage
    probes?.probeStarted(now)
    const turn = this.controller.start(now, amountOf(cost, undefined), queued)
    const claim = this.#stated.start(tokensOf(cost), now)
    return { turn, claim, payment: this.#given?.pay(cost, now), probes, number: 0 }
  }

  /** Whether a start that was made a while ago may still be used. */
  isValid({ probes }: Start, now: number): boolean {
    return probes === this.health.outage && this.controller.pausedUntil <= now
  }

  /** The attempt was never made. */
  giveBack(start: Start, now: number): void {
    this.controller.dropped(start.turn, false)
    this.#stated.finish(start.claim, false, [], now)
    this.#given?.refund(start.payment!, now)
    this.health.abandoned(start, now, false)
  }

  settle(payment: Payment, actual: Cost, now: number): void {
    this.#given!.settle(payment, actual, now)
  }

  finish(start: Start, outcome: Outcome, caller: Caller, held: number, now: number): void {
    const { controller, health } = this
    const { turn, number, probes } = start
    const { run, failures, wasLimited, hasBreaker } = caller
    const witness = { number, probes, run, failures, wasLimited, hasBreaker }
    this.#stated.finish(start.claim, outcome.kind !== "limited", outcome.statements, now)
    if (outcome.statements.length > 0) this.#followQuota(start.claim, outcome, now)
    if (outcome.kind === "abandoned") {
      health.abandoned(witness, now, true)
      return controller.dropped(turn, true)
    }
    if (outcome.kind === "accepted") {
      this.#undo(health.succeeded(witness, now), now)
      return controller.accepted(turn, now, caller.patience)
    }
    const others = { running: controller.running - 1, held, latency: controller.latency }
    const finding = health.failed(witness, outcome, now, others)
    const { isIgnored, pause = 0 } = finding
    this.#undo(finding, now)
    if (isIgnored) return controller.dropped(turn, true)
    this.hasBeenRefused = true
    if (outcome.kind === "limited" && this.#stated.explains(outcome.statements)) {
      controller.dropped(turn, true)
      controller.pause(now, pause)
    } else controller.refused(turn, now, pause, outcome.timedOut, failures)
    if (pause > 0) this.#share?.pause(pause)
  }

  /** A long wait for a quota is a pause, which timeouts and failover heed. And a stated rate needs no slow start. */
  #followQuota({ isBlind, startedAt }: Claim, { kind }: Outcome, now: number): void {
    const wait = this.#stated.spentFor(now)
    if (wait > LONG_PAUSE) this.controller.pause(now, wait)
    // Only the first answers count, as later ones may have been slowed by our own load.
    if (!isBlind || kind !== "accepted" || this.hasBeenRefused) return
    const room = this.#stated.attemptsIn(now - startedAt)
    if (room < Infinity) this.controller.widen(room)
  }

  #undo({ undoes }: Finding, now: number): void {
    if (!undoes) return
    if (undoes === "pause") this.controller.pausedUntil = Math.min(this.controller.pausedUntil, now)
    this.controller.restore()
    this.hasBeenRefused = false
  }
}
