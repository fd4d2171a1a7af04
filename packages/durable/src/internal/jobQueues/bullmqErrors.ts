/** BullMQ's own errors. They are known by their names, so that none of its code need be loaded. */
import { Input } from "@retrykit/core/internal/index"

export const named = (name: string, message: string, cause?: unknown): Error =>
  Object.assign(new Error(message, { cause }), { name })

/** Tells the worker that the job has been seen to. It is thrown for every retry, so its stack is made once. */
export const moved: Error = named("DelayedError", "bullmq:movedToDelayed")

/** A subclass has a name of its own, so the classes above it count too. */
const isA = (error: unknown, ...names: ReadonlyArray<string>): boolean =>
  Input.inspect(error as Error, () => {
    for (let link = error as Error | null; link; link = Object.getPrototypeOf(link)) {
      if (names.includes(link.name) || names.includes(link.constructor?.name)) return true
    }
    return false
  }) ?? false

export const isUnrecoverable = (error: unknown): boolean => isA(error, "UnrecoverableError")

/** These are no failures: the handler has moved the job itself, or asks the worker to. */
export const isMove = (error: unknown): boolean =>
  isA(error, "DelayedError", "WaitingChildrenError", "WaitingError") ||
  Input.inspect(error as Error, ({ message }) => message) === "bullmq:rateLimitExceeded"
