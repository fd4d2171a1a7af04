/** What a retrier holds, in Promise code and in Effect alike: a policy, options, a throttle and figures. It has no loop. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { type Rules, withDefaults } from "../guards/throttle/options.js"
import { Registry } from "../guards/throttle/registry.js"
import type { Stats as ThrottleStats, ThrottleSetting } from "../guards/throttle/setting.js"
import { Throttler, throttleKey } from "../guards/throttle/throttle.js"
import { idleBodyGuard } from "../guards/idleBody.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { type HttpSettings, lastResponse } from "../http/rules.js"
import { type BodyOptions, checkBodyOptions } from "../http/readBody.js"
import { isLimit } from "../input/duration.js"
import { isObject, read, reader } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import type { Enclosure, Guard } from "../round/guard.js"
import { type AnySchedule, type CheckedPolicy, scheduleOf } from "../schedule/policyArgument.js"
import { type PolicyValues, toPlan } from "../schedule/policyOptions.js"
import { isReported } from "../telemetry/report.js"
import { Figures, type Stats } from "./figures.js"
import { nestedCallsGuard, type OuterAttempt, outerAttempt } from "./nestedCalls.js"
import { defaultPolicy, defaultSettings, type Given, overPolicy } from "./options.js"
import { outageLogGuard } from "./outageLog.js"

/** Where an Effect program's retrier keeps its dependency, for `Http.retryWith`. */
export const DependencyId = "~retrykit/Retrier"

export type RetrierSettings = HttpSettings & BodyOptions

/** What a host starts one call with. */
export interface CallPlan<S> {
  readonly settings: S
  readonly guards: ReadonlyArray<Guard>
}

/** What a retrier shares with those that are derived from it. */
interface Shared {
  readonly figures: Figures
  /** The throttles that were given as options. One that was made anew for each call would never hold anything. */
  readonly throttles: Map<string, ThrottleSetting>
}

/** A policy, with what is worked out from it. */
interface Built {
  readonly policy: CheckedPolicy
  readonly schedule: AnySchedule
  readonly maxAttempts: number
}

const build = (policy: CheckedPolicy): Built => ({
  policy,
  schedule: scheduleOf(policy),
  maxAttempts: Schedule.isSchedule(policy) ? Infinity : toPlan(policy as Partial<PolicyValues>).maxAttempts
})

const unthrottled: ThrottleStats = {
  state: "up",
  rate: Infinity,
  concurrency: Infinity,
  running: 0,
  held: 0,
  pausedFor: 0
}

const without = <S extends object>(settings: S, ...keys: Array<keyof S>): S => {
  const rest = { ...settings }
  for (const key of keys) delete rest[key]
  return rest
}

/** A retrier's `fallback` may be meant for its calls. What is no response leaves a request to end as it would have. */
const responsesOnly =
  (fallback: NonNullable<Settings["fallback"]>): typeof fallback =>
  (error, info) =>
    Effect.flatMap(
      invoke(() => fallback(error, info)),
      (value) => {
        const response =
          isObject(value) && typeof value.status === "number" && value.headers ? value : lastResponse(error)
        return response ? Effect.succeed(response) : Effect.fail(error)
      }
    )

export class Dependency<S extends RetrierSettings> {
  readonly settings: S
  readonly schedule: AnySchedule
  readonly #built: Built
  readonly #shared: Shared
  #plan: CallPlan<S> | undefined

  private constructor(built: Built, settings: S, shared: Shared) {
    this.settings = settings
    this.schedule = built.schedule
    this.#built = built
    this.#shared = shared
  }

  static make<S extends RetrierSettings>(given: Given<S>): Dependency<S> {
    const shared = { figures: new Figures(), throttles: new Map() }
    const defaults = new Dependency(build(defaultPolicy), defaultSettings as S, shared)
    return defaults.with({ throttle: withDefaults({}), ...given })
  }

  with({ policy, throttle, ...given }: Given<S>): Dependency<S> {
    const merged = { ...this.settings, ...given, ...(throttle && this.#throttleFor(throttle)) }
    const settings = throttle === false ? without(merged, "throttle") : merged
    checkBodyOptions(settings)
    return new Dependency(policy ? build(overPolicy(this.#built.policy, policy)) : this.#built, settings, this.#shared)
  }

  for(key: unknown): Dependency<S> {
    const text = String(read(throttleKey, key, "key"))
    const { throttle } = this.settings
    return throttle
      ? new Dependency(this.#built, { ...this.settings, throttle: throttle.for(text) }, this.#shared)
      : this
  }

  /** Options that say the same share a throttle. Functions cannot be compared, so each call brings its own. */
  #throttleFor(given: ThrottleSetting | Rules): Pick<Settings, "throttle" | "isOverload"> {
    if ("guard" in given) return { throttle: given, isOverload: undefined }
    const { isOverload, ...rules } = given
    const [{ throttles }, key] = [this.#shared, JSON.stringify(rules)]
    if (!throttles.has(key)) throttles.set(key, new Throttler(new Registry(rules), ""))
    return { throttle: throttles.get(key)!, isOverload }
  }

  stats(): Stats {
    const { calls, attempts, successes, failures } = this.#shared.figures
    return {
      calls,
      attempts,
      successes,
      failures: { ...failures },
      ...(this.settings.throttle?.stats() ?? unthrottled)
    }
  }

  /** Counts a call that starts in `enclosure`, and says how to make it. */
  startCall(enclosure: Enclosure | undefined): CallPlan<S> {
    const outer = this.#start(enclosure)
    const planOf = (settings: S) => ({ settings, guards: guardsFor(settings, this.#guards(settings, outer)) })
    return outer ? planOf(this.#inside(outer)) : (this.#plan ??= planOf(this.settings))
  }

  /** The same for an HTTP request. Inside a call, the result and the end that the options are about are that call's. */
  startRequest(enclosure: Enclosure | undefined, bodyAccess?: Settings["bodyAccess"]): S {
    const outer = this.#start(enclosure)
    const settings = outer
      ? {
          ...without(this.#inside(outer), "until", "onDiscard", "actualCost", "onFailure", "fallback"),
          isPart: true
        }
      : this.settings
    return {
      ...without(settings, "validate"),
      ...(settings.fallback && { fallback: responsesOnly(settings.fallback) }),
      retrierGuards: this.#guards(settings, outer, bodyAccess)
    }
  }

  /** Aborts when the attempt that a new request is made in is abandoned. An SDK between the two may pass no signal on. */
  outerSignal(enclosure: Enclosure | undefined): AbortSignal | undefined {
    const outer = outerAttempt(enclosure, this.#shared)
    return outer && (outer.controller ??= new AbortController()).signal
  }

  #start(enclosure: Enclosure | undefined): OuterAttempt | undefined {
    const outer = outerAttempt(enclosure, this.#shared)
    if (!outer) this.#shared.figures.calls++
    return outer
  }

  /** The outer attempt has passed the breaker, perhaps as its only probe. If it has a key, the inner call is for that too. */
  #inside(outer: OuterAttempt): S {
    const settings = without(this.settings, "breaker")
    const isForKey = settings.throttle && outer.throttle?.isWithin(settings.throttle)
    return isForKey ? { ...settings, throttle: outer.throttle } : settings
  }

  #guards(settings: S, outer?: OuterAttempt, bodyAccess?: Settings["bodyAccess"]): ReadonlyArray<Guard> {
    const { throttle, attemptTimeout, readBody } = settings
    const guards = [
      this.#shared.figures.guard(outer),
      nestedCallsGuard(this.#shared, this.#built.maxAttempts, throttle, outer),
      throttle && isReported(settings) && outageLogGuard(throttle, settings),
      // `readBody` keeps to `attemptTimeout` by itself.
      isLimit(attemptTimeout) && !readBody && idleBodyGuard(attemptTimeout, bodyAccess)
    ]
    return guards.filter((guard) => !!guard)
  }
}

const inRetrier = reader("a retrier from Retrier.make", (value) => (isObject(value) ? value[DependencyId] : undefined))

export const dependencyOf = (retrier: unknown): Dependency<RetrierSettings> =>
  read(inRetrier, retrier, "retrier") as Dependency<RetrierSettings>
