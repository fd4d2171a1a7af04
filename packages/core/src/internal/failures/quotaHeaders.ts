/** The limits that a response states, with their sizes. A hint needs only what is left of them: see waitHeaders.ts. */
import type { Header } from "./response.js"
import { type Allowance, allowancesIn, items, members, parameter } from "./waitHeaders.js"

/** One limit, as the server wrote it. What it left out is empty. */
export interface Quota {
  /** The same in every response, and different for each limit: `x-ratelimit-*-tokens`, `ratelimit "burst"`. */
  readonly name: string
  readonly limit: string
  /** The seconds in which `limit` may be spent. */
  readonly window: string
  readonly remaining: string
  readonly reset: string
}

/** A limit of the IETF's present header has its size in the policy of the same name. Older ones list `100;w=60`. */
const sizeOf = (header: Header, { family, key }: Allowance): { limit: string; policy: string } => {
  const policies = (name: string) => members(header(name))
  const named = (name: string, list: ReturnType<typeof members>) =>
    list.find((policy) => policy.name.replaceAll('"', "") === name.replaceAll('"', "") && policy.parameters)?.parameters
  if (typeof key === "string" && key) {
    const policy = named(key, policies("ratelimit-policy")) ?? ""
    return { limit: parameter(policy, "q"), policy }
  }
  const name = family.replace("*", "limit")
  const stated = typeof key === "number" ? items(header(name))[key] : parameter(header(name), "limit")
  const limit = stated?.split(";")[0] ?? ""
  return { limit, policy: named(limit, [...policies(name), ...policies("ratelimit-policy")]) ?? "" }
}

/** Limits on bytes or on concurrent requests are left out. */
export const quotasIn = (header: Header): Array<Quota> =>
  allowancesIn(header).flatMap((allowance) => {
    const { family, key, remaining, reset } = allowance
    if (!remaining && !reset) return []
    const { limit, policy } = sizeOf(header, allowance)
    if (!/^("?requests?"?)?$/.test(parameter(policy, "qu"))) return []
    return { name: key ? `${family} ${key}` : family, limit, window: parameter(policy, "w"), remaining, reset }
  })
