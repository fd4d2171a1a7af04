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
  /** Overrides the URL's `sslmode`, and makes TLS a must. */
  readonly ssl: ConnectionOptions | undefined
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
  ["pgbouncer", ["true", "false"]]
])

const forTheDriver = ["host", "port", "user", "password", "dbname", "application_name", "options", "connect_timeout"]

const known = [...forTheDriver, "sslrootcert", "sslcert", "sslkey", "sslpassword", ...choices.keys()]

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

const readTls = (given: Map<string, string>, mode: string | undefined): ConnectionOptions | undefined => {
  if (mode === "disable") return undefined
  const file = (name: string): Buffer | undefined => {
    const path = given.get(name)
    try {
      return path === undefined || (name === "sslrootcert" && path === "system") ? undefined : readFileSync(path)
    } catch (error) {
      return refuse(`${name} cannot be read: ${explain(error)}`)
    }
  }
  const [ca, cert, key] = ["sslrootcert", "sslcert", "sslkey"].map(file)
  if (!cert !== !key || (given.has("sslpassword") && !key)) refuse("sslcert and sslkey must be given together")
  if (!given.has("sslrootcert") && !cert && mode !== "no-verify") return undefined
  return {
    ca,
    cert,
    key,
    passphrase: given.get("sslpassword"),
    ...(mode === "no-verify" && { rejectUnauthorized: false }),
    // Anyone can get a certificate from a public authority, so only a private one vouches for a server of any name.
    ...(mode === "verify-ca" && ca && { checkServerIdentity: () => undefined })
  }
}

/** Throws `InvalidPolicyError`. */
export const readPostgresUrl = (text: string): PostgresTarget => {
  const url = parse(text)
  const given = readParameters(url)
  const mode = readMode(given)
  const ssl = readTls(given, mode)
  if (ssl) url.searchParams.delete("sslmode")
  else if (mode) url.searchParams.set("sslmode", mode)
  return { url: url.href, ssl }
}
