/** The types of a retrier's `wrap`. */

export type AnyFunction = (...args: never) => unknown

/** `Name` if that is the dotted path of a method of `Client`, and else the paths that it could go on to be. */
export type Completions<Client, Name extends string> = Name extends `${infer Head}.${infer Rest}`
  ? Head extends keyof Client
    ? `${Head}.${Completions<NonNullable<Client[Head]>, Rest>}`
    : keyof Client & string
  : Name extends keyof Client
    ? NonNullable<Client[Name]> extends AnyFunction
      ? Name
      : `${Name}.${keyof NonNullable<Client[Name]> & string}`
    : keyof Client & string

export type CheckedNames<Client, Methods> =
  Methods extends ReadonlyArray<string>
    ? ReadonlyArray<Completions<Client, Methods[number]>>
    : { readonly [Name in keyof Methods & string as Completions<Client, Name>]?: unknown } & Record<
        Exclude<keyof Methods, Completions<Client, keyof Methods & string>>,
        "no method of the client"
      >

/** Whether `Fn` returns just a promise, and so keeps its own type, with its type parameters. */
export type IsPlain<Fn, F> = [F] extends [never]
  ? Fn extends (...args: never) => infer R
    ? [R, Promise<Awaited<R>>] extends [Promise<unknown>, R]
      ? true
      : false
    : false
  : false

export type Signature<Fn, F> = Fn extends (this: infer This, ...args: infer Args) => infer R
  ? (this: This, ...args: Args) => Promise<Awaited<R> | F>
  : never

/** `Fn` as it is once retried: each of its last four overloads gives a plain promise, of its result or of `F`. */
export type Promised<Fn, F> =
  IsPlain<Fn, F> extends true
    ? Fn
    : Fn extends {
          (...args: infer A1): infer R1
          (...args: infer A2): infer R2
          (...args: infer A3): infer R3
          (...args: infer A4): infer R4
        }
      ? [A1, R1] extends [A4, R4]
        ? [A4, R4] extends [A1, R1]
          ? Signature<Fn, F>
          : PromisedOverloads<[A1, R1], [A2, R2], [A3, R3], [A4, R4], F>
        : PromisedOverloads<[A1, R1], [A2, R2], [A3, R3], [A4, R4], F>
      : never

export type Call = [args: Array<unknown>, result: unknown]

export interface PromisedOverloads<C1 extends Call, C2 extends Call, C3 extends Call, C4 extends Call, F> {
  (...args: C1[0]): Promise<Awaited<C1[1]> | F>
  (...args: C2[0]): Promise<Awaited<C2[1]> | F>
  (...args: C3[0]): Promise<Awaited<C3[1]> | F>
  (...args: C4[0]): Promise<Awaited<C4[1]> | F>
}

export type MethodAt<Client, Name> = Name extends `${infer Head}.${infer Rest}`
  ? MethodAt<NonNullable<Client[Head & keyof Client]>, Rest>
  : NonNullable<Client[Name & keyof Client]>

/** What the method `Name` falls back to, by its own overrides among `Methods` or else as the retrier does. */
export type FallbackAt<Methods, Name, F> =
  Methods extends Record<Name & string, { readonly fallback: (...args: never) => infer G }> ? Awaited<G> : F

/** The names whose methods change their type. */
export type Changed<Client, Name, F, Methods> = Name extends unknown
  ? IsPlain<MethodAt<Client, Name>, FallbackAt<Methods, Name, F>> extends true
    ? never
    : Name
  : never

export type WrappedMembers<Holder, Prefix extends string, Name, F, Methods> = {
  [Key in keyof Holder]: Key extends string
    ? `${Prefix}${Key}` extends Name
      ? Promised<NonNullable<Holder[Key]>, FallbackAt<Methods, `${Prefix}${Key}`, F>> &
          Pick<Holder[Key], keyof Holder[Key]>
      : [Extract<Name, `${Prefix}${Key}.${string}`>] extends [never]
        ? Holder[Key]
        : WrappedMembers<Holder[Key], `${Prefix}${Key}.`, Name, F, Methods>
    : Holder[Key]
}

/** `Client` itself if the methods `Name` return plain promises. Any other, such as a pager, is typed as the promise it becomes. */
export type Wrapped<Client, Name, F, Methods = unknown> = [Changed<Client, Name, F, Methods>] extends [never]
  ? Client
  : WrappedMembers<Client, "", Changed<Client, Name, F, Methods>, F, Methods>
