/** Other libraries as clients in the scenes. They read the global clock and timers, so those are replaced for a play. */
import { DefaultRateLimiter } from "@smithy/util-retry"
import Bottleneck from "bottleneck"
import pRetry from "p-retry"
import { type Client, play, type Played, type Reply, retrykit, type Staging } from "./scenes/play.js"
import type { Limited } from "./scenes/scenes.js"
import type { VirtualTime } from "./scenes/virtualTime.js"

/** The AWS SDK's limiter in adaptive mode, inside the same retries as ours, so that only the limiter differs. */
export const awsAdaptive: Client = (time, scene) => {
  const [limiter, retry] = [new DefaultRateLimiter(), retrykit()(time, scene)]
  return (request) =>
    retry(async () => {
      await limiter.getSendToken()
      const reply = await request().catch((refusal: Reply) => {
        limiter.updateClientSendingRate({ errorType: refusal.status === 429 ? "THROTTLING" : "TRANSIENT" })
        throw refusal
      })
      limiter.updateClientSendingRate({})
      return reply
    })
}

/** It is told the limit. */
export const bottleneck: Client = (_, scene) => {
  const { rate = Infinity, per = 1000, concurrency } = (scene as Limited).known
  const limiter = new Bottleneck({ minTime: per / rate, maxConcurrent: concurrency ?? null })
  return (request) =>
    pRetry(() => limiter.schedule(request).catch((cause) => Promise.reject(new Error("refused", { cause }))), {
      retries: 4,
      minTimeout: 200,
      randomize: true
    })
}

export const playPeer = async (scene: Limited, client: Client, staging: Staging): Promise<Played> => {
  const real = { timers: { setTimeout, clearTimeout }, now: Date.now, random: Math.random }
  const replaceGlobals = (time: VirtualTime): void => {
    Object.assign(globalThis, {
      setTimeout: (f: () => void, millis = 0) => time.after(Math.max(0, Math.ceil(millis)), f),
      clearTimeout: (cancel?: () => void) => cancel?.()
    })
    // The limiter of AWS takes a time of 0 for "never".
    Date.now = () => 1e12 + time.now
    Math.random = time.random
  }
  try {
    return await play(scene, (time, played) => (replaceGlobals(time), client(time, played)), staging)
  } finally {
    Object.assign(globalThis, real.timers)
    Date.now = real.now
    Math.random = real.random
  }
}
