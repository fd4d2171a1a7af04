import { type Tagged, tagged } from "@retrykit/core/internal/index"

// Annotated, or the declarations would name a module that core does not export.
const Shutdown: Tagged<"ShutdownError"> = tagged("ShutdownError")

/** The executor was shut down before the call was made, or before it finished. */
export class ShutdownError extends Shutdown<{ readonly message: string }> {
  constructor() {
    super({ message: "The executor was shut down" })
  }
}
