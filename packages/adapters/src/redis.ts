/** A throttle that several processes share through Redis. */
export * as RedisThrottle from "@retrykit/core/RedisThrottle"
