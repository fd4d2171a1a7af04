import { InvalidPolicyError } from "@retrykit/adapters"

/** A value, or why there is none, in the words of whatever refused the input. */
export type Checked<A> =
  | { readonly value: A; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: InvalidPolicyError }

export const check = <A>(read: () => A): Checked<A> => {
  try {
    return { value: read() }
  } catch (error) {
    if (error instanceof InvalidPolicyError) return { problems: error }
    throw error
  }
}
