/** What a plain function is given for each attempt, in the hosts whose tasks are not Effects. */

/** What a task is told about the attempt that it is making. */
export interface AttemptContext {
  /** Counts calls from 1. */
  readonly attempt: number
  /** Aborts when this attempt's result is no longer wanted: on a timeout, an abort, a cancel or a shutdown. */
  readonly signal: AbortSignal
  /** Throws `error`, and ends this run with it, even if the task catches it. An enclosing run may still retry. */
  readonly bail: (error: unknown) => never
}

/** The context of one attempt. An `AbortController` costs more than a whole call, so it is made only if asked for. */
export class PlainContext implements AttemptContext {
  readonly attempt: number
  #controller: AbortController | undefined
  #bailed: { readonly error: unknown } | undefined

  constructor(attempt: number) {
    this.attempt = attempt
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal
  }

  get bail(): (error: unknown) => never {
    return (error) => {
      this.#bailed ??= { error }
      throw error
    }
  }

  // The rest is static, to keep it out of the task's sight.

  static abort(attempt: PlainContext, reason: unknown): void {
    ;(attempt.#controller ??= new AbortController()).abort(reason)
  }

  static usesSignal(attempt: PlainContext): boolean {
    return attempt.#controller !== undefined
  }

  static bailed(attempt: PlainContext): { readonly error: unknown } | undefined {
    return attempt.#bailed
  }
}
