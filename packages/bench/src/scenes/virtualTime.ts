/** Virtual time and seeded randomness for promises and Effects alike. It patches no global, and runs in a browser too. */
import { virtualClock } from "@retrykit/core/internal/index"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"

interface Timer {
  readonly at: number
  f: (() => void) | undefined
}

let channel: MessageChannel | undefined
const waiting: Array<() => void> = []

/**
 * Resolves when the pending microtasks have run. A browser would make `setTimeout` wait 4 ms, and a new channel costs it
 * three times as much as a message.
 */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve)
    channel ??= new MessageChannel()
    channel.port1.onmessage ??= () => waiting.shift()!()
    waiting.push(resolve)
    channel.port2.postMessage(undefined)
  })

export class VirtualTime {
  /** Milliseconds since the start. */
  now = 0
  /** For the `context` option. */
  readonly context: Context.Context<never>
  readonly random: () => number
  /** The earliest is last. */
  readonly #timers: Array<Timer> = []

  constructor(seed: number | string) {
    const random = Effect.runSync(Random.withSeed(Effect.service(Random.Random), seed))
    this.random = () => random.nextDoubleUnsafe()
    const sleep: Clock.Clock["sleep"] = (duration) =>
      Effect.callback((resume) => Effect.sync(this.after(Duration.toMillis(duration), () => resume(Effect.void))))
    const clock = Object.assign(virtualClock(this), { sleep })
    this.context = Context.add(Context.make(Random.Random, random), Clock.Clock, clock)
  }

  /** Answers with a function that cancels the timer. */
  after(millis: number, f: () => void): () => void {
    const timer: Timer = { at: this.now + millis, f }
    let [low, high] = [0, this.#timers.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#timers[middle]!.at > timer.at) low = middle + 1
      else high = middle
    }
    this.#timers.splice(low, 0, timer)
    return () => void (timer.f = undefined)
  }

  sleep(millis: number): Promise<void> {
    return new Promise((resolve) => this.after(millis, resolve))
  }

  /** Passes time until `work` has settled. */
  async run<A>(work: Promise<A>): Promise<A> {
    let isSettled = false
    const settle = () => (isSettled = true)
    work.then(settle, settle)
    for (await nextTask(); !isSettled; await nextTask()) {
      let timer = this.#timers.pop()
      while (timer && !timer.f) timer = this.#timers.pop()
      if (!timer) throw new Error("The work waits for something other than virtual time")
      this.now = timer.at
      timer.f!()
      while (this.#timers.at(-1)?.at === this.now) this.#timers.pop()!.f?.()
    }
    return work
  }
}
