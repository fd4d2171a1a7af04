/** The transient failures of databases and their drivers. */
import type { Link } from "./causes.js"
import { at, matches, sqlStateOf } from "./parts.js"
import type { TransientKind } from "./statuses.js"

/** A lost connection; a serialization failure or a deadlock; a lock not granted; a server that stops or starts. */
const transientState = /^(0800[01346]|40001|40P01|55P03|57P0[1235])$/

/** 57014 is also a statement that somebody cancelled. PgBouncer gives every error of its own as 08P01. */
const transientWording =
  /statement timeout|^(query(_wait)?|client_login)[_ ]timeout|^server (conn crashed|shutting down|login has been failing)|cannot connect to server/

/** PostgreSQL's own word, which overrules that of a library around the driver. It is `null` for "not transient". */
export const kindOfSqlState = (link: Link): TransientKind | null | undefined => {
  // Before its adapters, Prisma kept the state of a raw query in `meta`.
  const state = link.code === "P2010" ? at(link.meta, "code") : sqlStateOf(link)
  if (state === "53300") return "rate-limit"
  if (matches(transientState, state)) return "transient"
  if (state !== "08P01" && state !== "57014") return undefined
  const message = link.originalMessage ?? link.message
  if (matches(/^no more connections allowed/, message)) return "rate-limit"
  return matches(transientWording, message) ? "transient" : null
}

/** A limit on connections. */
const limitWords = [
  /^ER_(CON_COUNT_ERROR|TOO_MANY_USER_CONNECTIONS|USER_LIMIT_REACHED)$/, // MySQL
  /^(P2037|TooManyConnections)$/, // Prisma
  /^ERR max number of clients/ // Redis
]

const transientWords = [
  // MySQL and MariaDB. Through Prisma, a lock timeout has only its number.
  /^(PROTOCOL_(CONNECTION_LOST|SEQUENCE_TIMEOUT)|1205)$/,
  /^ER_(LOCK_(DEADLOCK|WAIT_TIMEOUT|NOWAIT)|SERVER_SHUTDOWN|CONNECTION_KILLED|(QUERY|STATEMENT|CLIENT_INTERACTION)_TIMEOUT)$/,
  // SQLite
  /^SQLITE_(BUSY|LOCKED)/,
  // Prisma: no server, a timeout, a closed connection, no free connection, a write conflict. Then its adapters' names.
  /^(P100[128]|P1017|P2024|P2034|DatabaseNotReachable|ConnectionClosed|SocketTimeout|TransactionWriteConflict)$/,
  /Can't reach database server|Unable to start a transaction in the given time/,
  // MongoDB: the driver's errors, the server's labels, and what it answers during an election or a shutdown.
  /^(Mongo(ose)?(Network|ServerSelection|PoolCleared)Error|PoolClearedOnNetworkError)$/,
  /^(TransientTransaction|RetryableWrite|Retryable|SystemOverloaded)Error$/,
  /^(NotWritablePrimary|NotPrimary\w+|PrimarySteppedDown|ShutdownInProgress|Interrupted(AtShutdown|DueToReplStateChange))$/,
  /^(Host(Unreachable|NotFound)|NetworkTimeout|SocketException|ExceededTimeLimit|MaxTimeMSExpired|WriteConflict)$/,
  // pg. The errors of a client that the user closed are worded otherwise.
  /^Connection terminated (unexpectedly|due to connection timeout)$/,
  /^(timeout expired|timeout exceeded when trying to connect|Query read timeout)$/,
  /^Client has encountered a connection error and is not queryable$/,
  // postgres.js
  /^(CONNECTION_CLOSED|CONNECT_TIMEOUT)$/,
  // Redis, then ioredis and node-redis
  /^(BUSY|CLUSTERDOWN|LOADING|MASTERDOWN|TRYAGAIN) /,
  /^(Reached the max retries per request limit|Command timed out$|Socket timeout\. Expecting data)/,
  /^(Command aborted due to connection close|Socket closed unexpectedly)$/,
  /^(Stream isn't writeable|Cluster isn't ready) and enableOfflineQueue/,
  /^(Failed to refresh slots cache|None of startup nodes is available|Too many Cluster redirections)/
]

const wordsOf = (link: Link): Array<unknown> =>
  [
    link.code,
    link.errorCode,
    link.codeName,
    link.originalCode,
    link.kind,
    link.name,
    link.message,
    link.errorLabels
  ].flat()

export const kindByDriver = (chain: ReadonlyArray<Link>): TransientKind | undefined => {
  const words = chain.flatMap(wordsOf)
  const has = (pattern: RegExp) => words.some((word) => matches(pattern, word))
  if (limitWords.some(has)) return "rate-limit"
  return transientWords.some(has) ? "transient" : undefined
}
