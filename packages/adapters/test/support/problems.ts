import { InvalidPolicyError } from "@retrykit/adapters"
import { expect } from "vitest"

/** The lines of the `InvalidPolicyError` that `parse` throws, if any. */
export const problems = (parse: () => unknown) => {
  try {
    parse()
  } catch (error) {
    expect(error).toBeInstanceOf(InvalidPolicyError)
    return error.message.split("\n")
  }
  return []
}
