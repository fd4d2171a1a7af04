/** `attemptTimeout` for a response's body that is read after the run: it fails once it has been silent for that long. */
import * as Effect from "effect/Effect"
import { AttemptTimeoutError } from "../../Errors.js"
import { byteStream } from "../failures/responseCopy.js"
import { inspect } from "../input/readers.js"
import { after } from "../round/clock.js"
import type { Guard, RunState } from "../round/guard.js"
import type { BodyAccess } from "./throttle/setting.js"
import { webBody } from "./throttle/streamedBody.js"

/** Only a read that is waiting has a timer, so a slow reader is not taken for a silent server. */
const limited = (body: ReadableStream<Uint8Array>, timeout: number, { clock, attempts, settings }: RunState) => {
  const [reader, call] = [body.getReader(), settings.name]
  const read = (): Promise<Uint8Array | undefined> =>
    new Promise((resolve, reject) => {
      const cancel = after(clock, timeout, () => {
        const error = new AttemptTimeoutError({ attempt: attempts, timeout, call })
        reject(error)
        reader.cancel(error).catch(() => {})
      })
      void reader
        .read()
        .then(({ value }) => resolve(value), reject)
        .finally(cancel)
    })
  return byteStream(read, (reason) => reader.cancel(reason))
}

export const idleBodyGuard = (timeout: number, access: BodyAccess<never> = webBody): Guard => ({
  onEnd: (verdict, run) => {
    if (verdict?._tag !== "Done" || !inspect(verdict.value as never, access.length)) return undefined
    const limit = (body: ReadableStream<Uint8Array>) => limited(body, timeout, run)
    return Effect.sync(() => ({ ...verdict, value: access.through(verdict.value as never, limit) }))
  }
})
