/** The store in Redis. Effect's `RateLimiter` is unstable and loads Schema, so only `RedisThrottle` imports this file. */
import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as RateLimiter from "effect/persistence/RateLimiter"
import * as Redis from "effect/persistence/Redis"
import { causeChain } from "../../failures/causes.js"
import { hasMethods, isObject, type Reader, reader } from "../../input/readers.js"
import type { Store } from "./share.js"

/** A client of ioredis or of node-redis, or Effect's `Redis` service. */
export type Client =
  | { call(command: string, ...args: Array<string>): PromiseLike<unknown> }
  | { sendCommand(args: Array<string>): PromiseLike<unknown> }
  | Pick<Redis.Redis["Service"], "send" | "eval">

type Evaluate = Redis.Redis["Service"]["eval"]

/** The scripts are short, so they are sent whole, and there is no cache for a restart of the server to outdate. */
const evaluateBy =
  (send: (args: Array<string>) => PromiseLike<unknown>): Evaluate =>
  (script) =>
  (...params) =>
    Effect.tryPromise({
      try: () => send([script.lua, script.numberOfKeys(...params), ...script.params(...params)].map(String)),
      catch: (cause) => new Redis.RedisError({ cause })
    })

export const redisClient: Reader<Evaluate> = reader("a client of ioredis or node-redis, or Effect's Redis", (value) => {
  if (!isObject(value) || typeof value === "function") return undefined
  const client = value as Client
  // ioredis has a `sendCommand` too, which takes something else.
  if ("call" in client) return evaluateBy((args) => client.call("EVAL", ...args))
  if ("sendCommand" in client) return evaluateBy((args) => client.sendCommand(["EVAL", ...args]))
  return hasMethods(client, "send", "eval") ? client.eval : undefined
})

/** Makes the pause last at least `millis`, and answers with what is left of it. */
const extendPause = Redis.script((key: string, millis: number) => [key, millis], {
  numberOfKeys: 1,
  lua: `
local left = math.max(redis.call("PTTL", KEYS[1]), 0)
if left >= tonumber(ARGV[1]) then return left end
redis.call("SET", KEYS[1], 1, "PX", ARGV[1])
return tonumber(ARGV[1])`
}).withReturnType<number>()

const PREFIX = "retrykit:"
/** How long Redis may take to answer, and the least time between two checks of whether it is back. */
const PATIENCE = 1000

export class RedisStore implements Store {
  readonly #key: string
  readonly #limiter: RateLimiter.RateLimiterStore["Service"]
  readonly #extendPause: (key: string, millis: number) => Effect.Effect<number, unknown>
  readonly #warn: (message: string) => void
  /** While Redis is out of reach: when to check it next. */
  #checkAt: number | undefined
  #hasWarned = false

  constructor(evaluate: Evaluate, key: string, warn: (message: string) => void) {
    const redis = { eval: evaluate } as Redis.Redis["Service"]
    const limiter = RateLimiter.makeStoreRedis({ prefix: `${PREFIX}rate:` })
    this.#key = key
    this.#limiter = Effect.runSync(Effect.provideService(limiter, Redis.Redis, redis))
    this.#extendPause = evaluate(extendPause)
    this.#warn = warn
  }

  isUp(): boolean {
    if (this.#checkAt === undefined) return true
    const now = performance.now()
    if (now < this.#checkAt) return false
    // No call waits for the check, and only one is out at a time, so a client that queues its commands does not fill up.
    this.#checkAt = Infinity
    Effect.runFork(this.#pause("", 0)).addObserver((exit) => {
      const isBack = exit._tag === "Success" && performance.now() - now < PATIENCE
      this.#checkAt = isBack ? undefined : now + PATIENCE
    })
    return false
  }

  /**
   * A fixed window with no limit is a queue of stretches: each booking lengthens the key's life by its own. Unlike the token
   * bucket it goes by the clock of Redis, so the clocks of the processes need not agree.
   */
  book(path: string, millis: number): Effect.Effect<number> {
    const booking = { key: this.#name(path), tokens: millis, refillRate: Duration.millis(1), limit: undefined }
    return Effect.timeout(this.#limiter.fixedWindow(booking), PATIENCE).pipe(
      Effect.flatMap(([, endsIn]) => (endsIn > millis ? Effect.sleep(endsIn - millis) : Effect.void)),
      Effect.flatMap(() => Effect.timeout(this.#pause(path, 0), PATIENCE)),
      Effect.map((pause) => ((this.#hasWarned = false), Number(pause))),
      Effect.catchCause((cause) => Effect.sync(() => (this.#failed(cause), 0)))
    )
  }

  pause(path: string, millis: number): void {
    if (!this.isUp()) return
    Effect.runFork(this.#pause(path, Math.ceil(millis))).addObserver((exit) => {
      if (exit._tag === "Failure") this.#failed(exit.cause)
    })
  }

  #name(path: string): string {
    return `${this.#key.length}:${this.#key}${path}`
  }

  #pause(path: string, millis: number): Effect.Effect<number, unknown> {
    return this.#extendPause(`${PREFIX}pause:${this.#name(path)}`, millis)
  }

  #failed(cause: Cause.Cause<unknown>): void {
    this.#checkAt ??= performance.now() + PATIENCE
    if (this.#hasWarned) return
    this.#hasWarned = true
    const error = Cause.squash(cause)
    const why = Cause.isTimeoutError(error) ? `no answer in ${PATIENCE} ms` : causeChain(error).at(-1)?.message
    try {
      this.#warn(
        `retrykit: the throttle ${JSON.stringify(this.#key)} cannot use Redis (${String(why)}); ` +
          "until it can, this process keeps to the rate alone"
      )
    } catch {
      // A logger that throws must not strand the calls that wait.
    }
  }
}
