/** Says when it is ready, makes 30 calls when it is told to, and sends their times. It must then exit by itself. */
import { callWithRetry } from "@retrykit/adapters"
import { RedisThrottle } from "@retrykit/adapters/redis"
import { Redis } from "ioredis"
import { once } from "node:events"

const redis = new Redis(process.env.RETRYKIT_TEST_REDIS_URL)
const throttle = RedisThrottle.make(redis, { key: process.argv[2], rate: 40 })
process.send(await redis.ping())
await once(process, "message")
const starts = await Promise.all(Array.from({ length: 30 }, () => callWithRetry(() => Date.now(), {}, { throttle })))
process.send(starts, () => process.disconnect())
await redis.quit()
