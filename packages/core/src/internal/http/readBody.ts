/** The `readBody` option, apart from how each client reads a body and sends a request. Not public API. */
import * as Effect from "effect/Effect"
import { byteStream } from "../failures/responseCopy.js"
import { guardsFor } from "../hosts/guardOrder.js"
import type { Settings } from "../hosts/optionTable.js"
import { count, type Fields, invalid, oneOf } from "../input/readers.js"
import { Resumption } from "../modes/resumption.js"
import { isFailure } from "../round/answer.js"
import type { Guard } from "../round/guard.js"
import { type AnySchedule, scheduleOf } from "../schedule/policyArgument.js"
import { BodyTooLargeError } from "./bodyErrors.js"
import type { Download, Piece } from "./download.js"
import { type AnyResponse, headOf, lengthOf } from "./head.js"
import { serverHint } from "./serverHint.js"

export { inPlaceOf, withBody } from "../failures/responseCopy.js"
export { Download, type Part, type Piece } from "./download.js"
export { hasBody, headOf } from "./head.js"
export { hasRefusalBody, withRefusalBody } from "./refusalBody.js"

/** Whether retrying goes on past the headers. */
export interface BodyOptions {
  /**
   * `"buffer"` reads the body inside the attempt, so that a stall or a cut is retried. `"resume"` streams it, and goes
   * on after a stall or a cut with `Range` and `If-Range`. Default: retrying ends when the headers arrive.
   */
  readonly readBody?: "buffer" | "resume" | undefined
  /** The most bytes that `"buffer"` holds, after decoding. More fail with `BodyTooLargeError`. Default: 64 MiB. */
  readonly maxBodyBytes?: number | undefined
}

export const bodyFields: Fields<BodyOptions> = { readBody: oneOf(["buffer", "resume"]), maxBodyBytes: count(0) }

export const checkBodyOptions = ({ readBody, maxBodyBytes }: BodyOptions): void => {
  if (maxBodyBytes !== undefined && readBody !== "buffer") throw invalid("maxBodyBytes", `needs readBody: "buffer"`)
}

/** Only an unencoded body can go on from where it was cut. */
export const wantsIdentity = ({ readBody }: BodyOptions, method: string): boolean =>
  readBody === "resume" && method.toUpperCase() === "GET"

/** A body in memory. It throws `BodyTooLargeError` as soon as it is known not to fit. */
export class BodyBuffer {
  readonly #chunks: Array<Uint8Array> = []
  readonly #limit: number
  #size = 0

  constructor(response: AnyResponse, { maxBodyBytes = 64 * 2 ** 20 }: BodyOptions) {
    this.#limit = maxBodyBytes
    this.#mustHold(lengthOf(headOf(response)) ?? 0)
  }

  #mustHold(size: number): void {
    if (size > this.#limit) throw new BodyTooLargeError({ limit: this.#limit })
  }

  add(chunk: Uint8Array): void {
    this.#mustHold((this.#size += chunk.length))
    this.#chunks.push(chunk)
  }

  get whole(): Blob {
    return new Blob(this.#chunks as Array<Uint8Array<ArrayBuffer>>)
  }
}

/**
 * A response that is to be retried is not buffered, so that its body cannot delay the retry. If it turns out to be the
 * last, it is buffered in one more run, under the time limits alone. `until` keeps that run from judging its status.
 */
export const lastReading = ({
  attemptTimeout = Infinity,
  timeout = Infinity
}: Settings): { readonly schedule: AnySchedule; readonly guards: ReadonlyArray<Guard> } => ({
  schedule: scheduleOf({ maxAttempts: 1 }),
  guards: guardsFor({ attemptTimeout, timeout, until: () => true })
})

/** How the pieces of `download` are fetched. `settings` are those of the request's run, with what it has `spent`. */
export const resuming = <S extends Settings>(download: Download, schedule: AnySchedule, settings: S): Resumption<S> => {
  // The first two are about responses. A body is read outside the executor's slot, as it is without this option.
  const kept = { ...settings }
  for (const key of ["until", "onDiscard", "executor"] as const) delete kept[key]
  const retryOn = (error: unknown) => download.isShortfall(error) || settings.retryOn!(error)
  const { obstacle } = download
  const explainCut: Guard = {
    around: (self) =>
      Effect.map(self, (judgement) =>
        obstacle && isFailure(judgement) && !judgement.final
          ? { ...judgement, input: download.error(obstacle, judgement.input), final: "not-retryable" }
          : judgement
      )
  }
  return new Resumption(schedule, { ...kept, retryOn }, [explainCut, serverHint], () => download.received)
}

/** The body that the caller reads. Nothing is fetched ahead of its reader. `close` is called when it is over. */
export const resumedBody = (
  download: Download,
  pieces: AsyncIterator<Piece>,
  close: () => void
): ReadableStream<Uint8Array> => {
  let isOver = false
  const leave = async (): Promise<void> => {
    if (isOver) return
    isOver = true
    await pieces.return?.()
    close()
  }
  const read = async (): Promise<Uint8Array | undefined> => {
    let bytes
    try {
      const piece = isOver ? undefined : await pieces.next()
      if (piece && !piece.done) bytes = download.take(piece.value)
      return bytes
    } finally {
      // A reader that has the last bytes may never ask for the end.
      if (!bytes || download.isComplete) await leave()
    }
  }
  return byteStream(read, leave)
}
