/** How a command ends. */

export const exitCodes = { done: 0, database: 1, usage: 2, noSuchTask: 3, unconfirmed: 4 } as const

/** Ends a command with a message for its user. */
export class CommandError extends Error {
  readonly exitCode: number

  constructor(kind: keyof typeof exitCodes, message: string) {
    super(message)
    this.exitCode = exitCodes[kind]
  }
}

/** What a command has to say. */
export interface Outcome {
  /** For `--json`. */
  readonly data: unknown
  /** For people. */
  readonly lines: ReadonlyArray<string>
  /** For standard error, in either case. */
  readonly notes?: ReadonlyArray<string>
  readonly exitCode?: number
}
