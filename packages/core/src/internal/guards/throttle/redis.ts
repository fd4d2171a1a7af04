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
  | { eval(script: string, options: { keys: Array<string>; arguments: Array<string> }): PromiseLike<unknown> }
  | Pick<Redis.Redis["Service"], "send" | "eval">

type Evaluate = Redis.Redis["Service"]["eval"]

/** The scripts are short, so they are sent whole, and there is no cache for a restart of the server to outdate. */
const evaluateBy =
  (send: (lua: string, keys: Array<string>, args: Array<string>) => PromiseLike<unknown>): Evaluate =>
  (script) =>
  (...params) => {
    const args = script.params(...params).map(String)
    const keys = args.splice(0, script.numberOfKeys(...params))
    return Effect.tryPromise({
      try: () => send(script.lua, keys, args),
      catch: (cause) => new Redis.RedisError({ cause })
    })
  }

type Methods = Record<"call" | "sendCommand" | "eval", (...args: Array<unknown>) => PromiseLike<unknown>>

export const redisClient: Reader<Evaluate> = reader("a client of ioredis or node-redis, or Effect's Redis", (value) => {
  if (!isObject(value) || typeof value === "function") return undefined
  const client = value as Methods
  // ioredis has a `sendCommand` and an `eval` too, which take something else.
  if ("call" in value)
    return evaluateBy((lua, keys, args) => client.call("EVAL", lua, `${keys.length}`, ...keys, ...args))
  // node-redis's clients for Sentinel and for a cluster each have a `sendCommand` of their own, but the same `eval`.
  if (hasMethods(value, "sendCommand", "eval")) {
    return evaluateBy((lua, keys, args) => client.eval(lua, { keys, arguments: args }))
  }
  if ("sendCommand" in value) {
    return evaluateBy((lua, keys, args) => client.sendCommand(["EVAL", lua, `${keys.length}`, ...keys, ...args]))
  }
  return hasMethods(value, "send", "eval") ? (value.eval as Evaluate) : undefined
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

/** `telemetry/` comes later in the order of imports. */
type Logger = Record<"info" | "warn", (message: string) => void>

const PREFIX = "retrykit:"
/** How long Redis may take to answer, and the least time between two checks of whether it is back. */
const PATIENCE = 1000

const causeOf = (cause: Cause.Cause<unknown>): string => {
  const error = Cause.squash(cause)
  if (Cause.isTimeoutError(error)) return `no answer in ${PATIENCE} ms`
  // Effect keeps the client's error in its own error's `reason`.
  const inner = error instanceof RateLimiter.RateLimiterError ? error.reason : error
  return String(causeChain(inner).findLast(({ message }) => message)?.message)
}

export class RedisStore implements Store {
  readonly #key: string
  readonly #limiter: RateLimiter.RateLimiterStore["Service"]
  readonly #extendPause: (key: string, millis: number) => Effect.Effect<number, unknown>
  readonly #logger: Logger
  /** While Redis is out of reach: when to check it next. */
  #checkAt: number | undefined

  constructor(evaluate: Evaluate, key: string, logger: Logger) {
    const redis = { eval: evaluate } as Redis.Redis["Service"]
    const limiter = RateLimiter.makeStoreRedis({ prefix: `${PREFIX}rate:` })
    this.#key = key
    this.#limiter = Effect.runSync(Effect.provideService(limiter, Redis.Redis, redis))
    this.#extendPause = evaluate(extendPause)
    this.#logger = logger
  }

  isUp(): boolean {
    if (this.#checkAt === undefined) return true
    const now = performance.now()
    if (now < this.#checkAt) return false
    // No call waits for the check, and only one is out at a time, so a client that queues its commands does not fill up.
    this.#checkAt = Infinity
    Effect.runFork(Effect.andThen(this.#book("", 0), this.#pause("", 0))).addObserver((exit) => {
      const isBack = exit._tag === "Success" && performance.now() - now < PATIENCE
      this.#checkAt = isBack ? undefined : now + PATIENCE
      if (isBack) this.#log("info", "can use Redis again, and shares its limits")
    })
    return false
  }

  book(path: string, millis: number): Effect.Effect<number> {
    return this.#ask(this.#book(path, millis))
  }

  correct(path: string, millis: number): void {
    this.#tell(this.#book(path, millis))
  }

  pausedFor(path: string): Effect.Effect<number> {
    return this.#ask(this.#pause(path, 0))
  }

  pause(path: string, millis: number): void {
    this.#tell(this.#pause(path, Math.ceil(millis)))
  }

  /**
   * A fixed window with no limit is a queue of stretches: each booking lengthens the key's life by its own. Unlike the token
   * bucket it goes by the clock of Redis, so the clocks of the processes need not agree.
   */
  #book(path: string, millis: number): Effect.Effect<number, unknown> {
    const booking = { key: this.#name(path), tokens: millis, refillRate: Duration.millis(1), limit: undefined }
    return Effect.map(
      Effect.suspend(() => this.#limiter.fixedWindow(booking)),
      ([, endsIn]) => endsIn
    )
  }

  #pause(path: string, millis: number): Effect.Effect<number, unknown> {
    return this.#extendPause(`${PREFIX}pause:${this.#name(path)}`, millis)
  }

  #name(path: string): string {
    return `${this.#key.length}:${this.#key}${path}`
  }

  /** Without Redis there is nothing to wait for. */
  #ask(millis: Effect.Effect<number, unknown>): Effect.Effect<number> {
    const asked = Effect.catchCause(Effect.map(Effect.timeout(millis, PATIENCE), Number), (cause) =>
      Effect.sync(() => (this.#failed(cause), 0))
    )
    return Effect.suspend(() => (this.isUp() ? asked : Effect.succeed(0)))
  }

  /** It sets no timer, as no call waits for it. */
  #tell(command: Effect.Effect<unknown, unknown>): void {
    if (!this.isUp()) return
    Effect.runFork(command).addObserver((exit) => {
      if (exit._tag === "Failure") this.#failed(exit.cause)
    })
  }

  #failed(cause: Cause.Cause<unknown>): void {
    if (this.#checkAt !== undefined) return
    this.#checkAt = performance.now() + PATIENCE
    this.#log("warn", `cannot use Redis (${causeOf(cause)}); until it can, this process keeps to the limits alone`)
  }

  #log(level: "info" | "warn", what: string): void {
    try {
      this.#logger[level](`retrykit: the throttle ${JSON.stringify(this.#key)} ${what}`)
    } catch {
      // A logger that throws must not strand the calls that wait.
    }
  }
}
