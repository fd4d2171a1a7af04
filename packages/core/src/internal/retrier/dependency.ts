/** What a retrier holds, in Promise code and in Effect alike: a configuration, a throttle and figures. It has no loop. */
import * as Effect from "effect/Effect"
import * as Struct from "effect/Struct"
import { type Rules, withDefaults } from "../guards/throttle/options.js"
import { Registry } from "../guards/throttle/registry.js"
import type { Stats as ThrottleStats, ThrottleSetting } from "../guards/throttle/setting.js"
import { Throttler, throttleKey } from "../guards/throttle/throttle.js"
import { idleBodyGuard } from "../guards/idleBody.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { lastResponse } from "../http/rules.js"
import { isLimit } from "../input/duration.js"
import { isObject, read, reader } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import type { Enclosure, Guard } from "../round/guard.js"
import type { AnySchedule } from "../schedule/policyArgument.js"
import { isReported } from "../telemetry/report.js"
import {
  type Configuration,
  defaultConfiguration,
  following,
  inside,
  overridden,
  type RetrierSettings
} from "./configuration.js"
import { Figures, type Stats } from "./figures.js"
import { nestedCallsGuard, type OuterAttempt, outerAttempt } from "./nestedCalls.js"
import type { Given } from "./options.js"
import { outageLogGuard } from "./outageLog.js"

/** Where an Effect program's retrier keeps its dependency, for `Http.retryWith`. */
export const DependencyId = "~retrykit/Retrier"

/** What a host starts one request with. */
export interface RequestPlan<S> {
  readonly schedule: AnySchedule
  readonly settings: S
}

/** What a host starts one call with. */
export interface CallPlan<S> extends RequestPlan<S> {
  readonly guards: ReadonlyArray<Guard>
}

/** What a retrier shares with those that are derived from it. */
interface Shared {
  readonly figures: Figures
  /** The throttles that were given as options. One that was made anew for each call would never hold anything. */
  readonly throttles: Map<string, ThrottleSetting>
}

const unthrottled: ThrottleStats = {
  state: "up",
  rate: Infinity,
  concurrency: Infinity,
  running: 0,
  held: 0,
  pausedFor: 0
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
  readonly #configuration: Configuration<S>
  readonly #shared: Shared
  #plan: CallPlan<S> | undefined

  private constructor(configuration: Configuration<S>, shared: Shared) {
    this.#configuration = configuration
    this.#shared = shared
  }

  static make<S extends RetrierSettings>(given: Given<S>): Dependency<S> {
    const shared = { figures: new Figures(), throttles: new Map() }
    const defaults = new Dependency(defaultConfiguration() as Configuration<S>, shared)
    return defaults.with({ throttle: withDefaults({}), ...given })
  }

  get settings(): S {
    return this.#configuration.settings
  }

  with({ policy, throttle, ...given }: Given<S>): Dependency<S> {
    const own = { ...given, ...(throttle !== undefined && this.#throttleFor(throttle)) } as Partial<S>
    return new Dependency(overridden(this.#configuration, policy, own), this.#shared)
  }

  for(key: unknown): Dependency<S> {
    const text = String(read(throttleKey, key, "key"))
    const { throttle } = this.settings
    if (!throttle) return this
    const settings = { ...this.settings, throttle: throttle.for(text) }
    return new Dependency({ ...this.#configuration, settings }, this.#shared)
  }

  /** Options that say the same share a throttle. Functions cannot be compared, so each call brings its own. */
  #throttleFor(given: ThrottleSetting | Rules | false): { throttle: ThrottleSetting | undefined; isOverload: unknown } {
    if (!given || "guard" in given) return { throttle: given || undefined, isOverload: undefined }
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

  /** Counts a call that starts in `enclosure`, and says how to make it. Inside another, it may follow that one's overrides. */
  startCall(enclosure: Enclosure | undefined, followsOuter = false): CallPlan<S> {
    const outer = this.#start(enclosure)
    const planOf = (configuration: Configuration<S>): CallPlan<S> => {
      const { schedule, settings } = configuration
      return { schedule, settings, guards: guardsFor(settings, this.#guards(configuration, outer)) }
    }
    return outer ? planOf(this.#inside(outer, followsOuter)) : (this.#plan ??= planOf(this.#configuration))
  }

  /** The same for an HTTP request. Inside a call, the result and the end that the options are about are that call's. */
  startRequest(enclosure: Enclosure | undefined, bodyAccess?: Settings["bodyAccess"]): RequestPlan<S> {
    const outer = this.#start(enclosure)
    const configuration = outer ? this.#inside(outer, true) : this.#configuration
    const { schedule, settings } = configuration
    const guards = this.#guards(configuration, outer, bodyAccess)
    const forRequest = outer
      ? {
          ...Struct.omit(settings, ["validate", "until", "onDiscard", "actualCost", "onFailure", "fallback"]),
          isPart: true,
          repeats: { keys: outer.keys, isRepeat: outer.failedBefore > 0 },
          retrierGuards: guards
        }
      : {
          ...Struct.omit(settings, ["validate"]),
          ...(settings.fallback && { fallback: responsesOnly(settings.fallback) }),
          retrierGuards: guards
        }
    return { schedule, settings: forRequest as S }
  }

  /** That of the plain task which a new call is made in. An SDK between the two may pass no signal on. */
  outerSignal(enclosure: Enclosure | undefined): AbortSignal | undefined {
    return outerAttempt(enclosure, this.#shared)?.attempt?.context?.signal
  }

  #start(enclosure: Enclosure | undefined): OuterAttempt | undefined {
    const outer = outerAttempt(enclosure, this.#shared)
    if (!outer) this.#shared.figures.calls++
    return outer
  }

  #inside({ configuration }: OuterAttempt, followsOuter: boolean): Configuration<S> {
    return inside(followsOuter ? following(this.#configuration, configuration) : this.#configuration, configuration)
  }

  #guards(
    configuration: Configuration,
    outer?: OuterAttempt,
    bodyAccess?: Settings["bodyAccess"]
  ): ReadonlyArray<Guard> {
    const { settings } = configuration
    const { throttle, attemptTimeout, readBody } = settings
    const guards = [
      this.#shared.figures.guard(outer),
      nestedCallsGuard(this.#shared, configuration, outer),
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
