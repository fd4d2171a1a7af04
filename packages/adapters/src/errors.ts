import { type Tagged, tagged } from "@retrykit/core/internal/index"

// Annotated, or the declarations would name a module that core does not export.
const QueueFull: Tagged<"QueueFullError"> = tagged("QueueFullError")
const Shutdown: Tagged<"ShutdownError"> = tagged("ShutdownError")

/** The executor already had `maxPending` unsettled calls, so it refused this one before any attempt. */
export class QueueFullError extends QueueFull<{
  readonly message: string
  readonly maxPending: number
}> {
  constructor(fields: { readonly maxPending: number }) {
    super({ ...fields, message: `The executor already has ${fields.maxPending} pending calls` })
  }
}

/** The executor was shut down before the call was made, or before it finished. */
export class ShutdownError extends Shutdown<{ readonly message: string }> {
  constructor() {
    super({ message: "The executor was shut down" })
  }
}
