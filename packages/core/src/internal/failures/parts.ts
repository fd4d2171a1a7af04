/** Takes a failure apart. Clients differ in where they keep a cause, a body or a code, and only this file knows where. */
import { inspect, isObject } from "../input/readers.js"
import { causeChain, type Link } from "./causes.js"
import { type HttpResponse, responseOf } from "./response.js"

export interface Parts {
  /** The error and those that it wraps, outermost first. */
  readonly chain: ReadonlyArray<Link>
  /** The chain, and the objects in what the server sent: a body, an event of a stream, GraphQL's errors. */
  readonly details: ReadonlyArray<Link>
  readonly response: HttpResponse | undefined
}

export const at = (value: unknown, ...path: ReadonlyArray<string>): unknown =>
  path.reduce((holder, key) => (isObject(holder) ? holder[key] : undefined), value)

export const matches = (pattern: RegExp, text: unknown): boolean => typeof text === "string" && pattern.test(text)

/** After `cause`: the AI SDK, Slack and Sequelize, TypeORM, Apollo and urql, Stripe, Prisma. */
const wrappedBy = (link: Link): unknown =>
  link.cause ??
  link.lastError ??
  link.original ??
  link.originalError ??
  link.driverError ??
  link.networkError ??
  link.detail ??
  at(link.meta, "driverAdapterError")

const heldBy = (link: Link): Array<unknown> => [
  link.response,
  link.data,
  link.body ?? link.responseBody,
  link.error,
  // Beside a `lastError`, these are the errors of earlier attempts.
  link.lastError ?? link.errors ?? link.graphQLErrors,
  link.statusDetails ?? link.details,
  link.extensions,
  link.reason,
  link.message
]

const MAX_TEXT = 100_000
const MAX_DETAILS = 100

/** Some clients leave a body as text, and Google's puts it at the end of the message. */
const parsed = (value: unknown): unknown => {
  if (typeof value !== "string" || value.length > MAX_TEXT) return value
  const start = value.search(/[[{]\s*[{"]/)
  return start >= 0 && inspect(value.slice(start), JSON.parse)
}

const detailsOf = (chain: ReadonlyArray<Link>): Array<Link> => {
  // The loop also visits what it adds.
  const details = new Set(chain)
  for (const link of details) {
    inspect(link, () => {
      for (const held of heldBy(link)) {
        if (!held) continue
        const value = parsed(held)
        for (const part of Array.isArray(value) ? value.slice(0, MAX_DETAILS) : [value]) {
          if (isObject(part) && details.size < MAX_DETAILS) details.add(part)
        }
      }
    })
  }
  return [...details]
}

/** Anything can be thrown, and its getters can throw in turn. What cannot be read has no answer. */
export const read = <A>(failure: unknown, question: (parts: Parts) => A): A | undefined =>
  inspect(causeChain(failure, wrappedBy), (chain) =>
    question({ chain, details: detailsOf(chain), response: responseOf(chain) })
  )

const codeFields = ["code", "type", "name", "reason", "status", "error", "error_code", "errorCode", "codeName", "_tag"]

/** Whether any part names the failure with a word that fits `pattern`. */
export const hasCode = ({ details }: Parts, pattern: RegExp): boolean =>
  details.some((part) => codeFields.some((field) => matches(pattern, part[field])))

export const hasMessage = ({ details }: Parts, pattern: RegExp): boolean =>
  details.some(({ message }) => matches(pattern, message))

/** The error of a gRPC call, whose `code` is gRPC's status. */
export const grpcError = ({ chain }: Parts): Link | undefined =>
  chain.find((link) => typeof link.code === "number" && "details" in link && isObject(link.metadata))

/** Where mysql2, Prisma's adapters and the drivers for PostgreSQL keep the SQLSTATE. */
export const sqlStateOf = (link: Link): unknown => link.sqlState ?? link.originalCode ?? (link.severity && link.code)
