/** Saying in one line what went wrong, from under the layers that a driver wraps around it. */
import { causeChain } from "@retrykit/core/internal/index"
import * as Cause from "effect/Cause"
import { RetryQueueError } from "../errors.js"

/** The message of the innermost cause that has one. */
export const explain = (error: unknown): string => {
  const chain = causeChain(error)
  const innermost: unknown = chain.at(-1)
  if (Cause.isCause(innermost)) return explain(Cause.squash(innermost))
  const words = chain.map((link) => link.message || link.code).findLast((text) => typeof text === "string")
  return (words ?? (chain.length > 0 ? "an unknown error" : String(error))).replace(/\s+/g, " ").slice(0, 500)
}

export const databaseError =
  (doing: string, advice?: string) =>
  (cause: unknown): RetryQueueError =>
    cause instanceof RetryQueueError
      ? cause
      : new RetryQueueError({
          reason: "database",
          message: `Could not ${doing}: ${explain(cause)}${advice ? `. ${advice}` : ""}`,
          cause
        })
