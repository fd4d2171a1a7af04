/**
 * Reading a `postgres://` URL. The driver ignores every parameter that it does not know, and most of those ask for
 * security. So each one is honoured here, passed on, or refused by name. No message quotes a possible password.
 */
import { Input, unknownKey } from "@retrykit/core/internal/index"
import { readFileSync } from "node:fs"
import type { ConnectionOptions } from "node:tls"
import { explain } from "../explain.js"

export interface PostgresTarget {
  readonly url: string
  /** The driver lets this override the URL's `sslmode`. */
  readonly ssl: ConnectionOptions | false
  /** Plain text will do if the server takes no TLS. The driver's own `prefer` refuses a self-signed certificate. */
  readonly isTlsOptional: boolean
}

const modes = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full", "no-verify"]

/** The `sslmode` that each value of node-postgres's `ssl` stands for. */
const shorthands = new Map([
  ["true", "require"],
  ["1", "require"],
  ["false", "disable"],
  ["0", "disable"],
  ["no-verify", "no-verify"]
])

/** The values of these parameters that are true of the driver. */
const choices = new Map([
  ["sslmode", modes],
  ["ssl", [...shorthands.keys()]],
  ["channel_binding", ["prefer", "disable"]],
  ["gssencmode", ["prefer", "disable"]],
  ["sslnegotiation", ["postgres"]],
  ["target_session_attrs", ["any"]],
  ["pgbouncer", ["true", "false"]],
  ["uselibpqcompat", ["true", "false"]]
])

const forTheDriver = ["host", "port", "user", "password", "dbname", "application_name", "options", "connect_timeout"]

const files = ["sslrootcert", "sslcert", "sslkey"]

const known = [...forTheDriver, ...files, "sslpassword", ...choices.keys()]

const UNESCAPED = "is not a valid URL; percent-encode any / ? # & or @ in the user name and password"

const refuse = (message: string): never => {
  throw Input.invalid("url", message)
}

const parse = (text: string): URL => {
  const host = /^[^/]*\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(text)![1]!
  if (host.includes(",")) refuse("has more than one host, and the driver takes only one")
  // libpq lets a user or a port stand beside an empty host, as in `postgres://app@/shop?host=/run/postgresql`.
  const filled = text.replace(/^([^/]*\/\/(?:[^/?#]*@)?)(?=(:\d+)?([/?][^@]*)?$)/, "$1localhost")
  const url = URL.canParse(filled) ? new URL(filled) : undefined
  // An unescaped character ends the credentials early, and the rest of the password is then read as something else.
  return !url || url.hash || url.pathname.includes("@") || /^[^=]*@/.test(url.search) ? refuse(UNESCAPED) : url
}

/** A "+" is itself, as in libpq, except where spaces are usual, which `URLSearchParams` writes so. */
const escapePluses = (search: string): string =>
  search.replace(/[^&]+/g, (pair) =>
    /^\??(options|application_name)=/.test(pair) ? pair : pair.replaceAll("+", "%2B")
  )

const readParameters = (url: URL): Map<string, string> => {
  const given = new Map<string, string>()
  for (const [name, value] of url.searchParams) {
    if (!known.includes(name)) {
      if (value.includes("@")) refuse(UNESCAPED)
      const mayBeSecret = [...given.keys()].at(-1)?.endsWith("password")
      refuse(`${mayBeSecret ? "the parameter after the password" : Input.show(name)}: ${unknownKey(name, known)}`)
    }
    const allowed = choices.get(name)
    if (allowed && !allowed.includes(value)) {
      refuse(`the driver cannot honour this ${name}; expected one of ${allowed.join(", ")}`)
    }
    given.set(name, value)
  }
  return given
}

const readMode = (given: Map<string, string>): string | undefined => {
  const [mode, short] = [given.get("sslmode"), shorthands.get(given.get("ssl") ?? "")]
  if (!mode || !short || mode === short) return mode ?? short
  return short === "require" && mode !== "disable" && mode !== "allow" && mode !== "prefer"
    ? mode
    : refuse("ssl and sslmode disagree; give only sslmode")
}

const isOptional = (mode: string): boolean => mode === "allow" || mode === "prefer"

/** libpq's variables for the files go with its variable for the mode, if that demands TLS. */
const readEnvironment = (given: Map<string, string>): string | undefined => {
  const mode = process.env.PGSSLMODE
  if (!mode) return undefined
  if (!modes.includes(mode)) throw Input.invalid("PGSSLMODE", `expected one of ${modes.join(", ")}`)
  for (const name of isOptional(mode) ? [] : files) {
    const path = process.env[`PG${name.toUpperCase()}`]
    if (path && !given.has(name)) given.set(name, path)
  }
  return mode
}

/** In libpq `require` checks only against an authority that is named. In node-postgres it is `verify-full`. */
const asInLibpq = (mode: string | undefined, given: Map<string, string>): string | undefined =>
  mode !== "require" ? mode : given.has("sslrootcert") ? "verify-ca" : "no-verify"

const readTls = (given: Map<string, string>, mode: string): Omit<PostgresTarget, "url"> => {
  if (mode === "disable") return { ssl: false, isTlsOptional: false }
  const file = (name: string): Buffer | undefined => {
    const path = given.get(name)
    try {
      return path === undefined || (name === "sslrootcert" && path === "system") ? undefined : readFileSync(path)
    } catch (error) {
      return refuse(`${name} cannot be read: ${explain(error)}`)
    }
  }
  const [ca, cert, key] = files.map(file)
  if (!cert !== !key || (given.has("sslpassword") && !key)) refuse("sslcert and sslkey must be given together")
  const isTlsOptional = isOptional(mode) && !files.some((name) => given.has(name))
  const ssl = {
    ca,
    cert,
    key,
    passphrase: given.get("sslpassword"),
    // Where plain text would do, a check stops nobody: an impostor would just decline TLS.
    ...((isTlsOptional || mode === "no-verify") && { rejectUnauthorized: false }),
    // Anyone can get a certificate from a public authority, so only a private one vouches for a server of any name.
    ...(mode === "verify-ca" && ca && { checkServerIdentity: () => undefined })
  }
  return { ssl, isTlsOptional }
}

/** Throws `InvalidPolicyError`. */
export const readPostgresUrl = (text: string): PostgresTarget => {
  const url = parse(text)
  url.search = escapePluses(url.search)
  const given = readParameters(url)
  const named = readMode(given)
  const mode =
    named && given.get("uselibpqcompat") !== "true" ? named : asInLibpq(named ?? readEnvironment(given), given)
  // PostgreSQL has no TLS on a socket, and libpq ignores the mode there.
  const isSocket = /^(\/|%2f)/i.test(given.get("host") ?? url.hostname)
  url.searchParams.delete("sslmode")
  const { PGPASSWORD } = process.env
  if (PGPASSWORD && !url.password && !given.has("password")) url.searchParams.set("password", PGPASSWORD)
  return { url: url.href, ...readTls(given, isSocket ? "disable" : (mode ?? "prefer")) }
}
