import type * as Cause from "effect/Cause"
import * as Data from "effect/Data"

/** The base class of an error with the tag `Tag`. */
export type Tagged<Tag> = new <A extends object>(fields: A) => Cause.YieldableError & { readonly _tag: Tag } & A

/** `Data.TaggedError`, whose own type would put an `any` into our declarations. */
export const tagged = Data.TaggedError as <Tag extends string>(tag: Tag) => Tagged<Tag>
