/**
 * `fetch` fails in the same way whether the first connection was refused or the one after a redirect, by when the
 * request has been handled. Node's clients publish each response that they get, which tells the two apart.
 */
import { at } from "../failures/parts.js"
import { isResponse } from "../guards/transientResponse.js"

interface Host {
  readonly Bun?: unknown
  readonly Deno?: unknown
  readonly process?: {
    getBuiltinModule?(
      id: "node:diagnostics_channel"
    ): { subscribe(name: string, listener: (message: unknown) => void): void } | undefined
  }
}

/** The redirects in this process, by the method of the request. A count needs no listener or record for each attempt. */
let counts: Map<string, number> | undefined

const startCounting = (): Map<string, number> | undefined => {
  const { Bun, Deno, process } = globalThis as Host
  // Bun and Deno have the module, but their `fetch` publishes nothing.
  const channels = Bun || Deno ? undefined : process?.getBuiltinModule?.("node:diagnostics_channel")
  if (!channels) return undefined
  const seen = new Map<string, number>()
  for (const name of ["undici:request:headers", "http.client.response.finish"]) {
    channels.subscribe(name, (message) => {
      const status = Number(at(message, "response", "statusCode"))
      if (!(status >= 300 && status < 400)) return
      const method = String(at(message, "request", "method")).toUpperCase()
      seen.set(method, (seen.get(method) ?? 0) + 1)
    })
  }
  return seen
}

/**
 * Call it before a request is sent. What it returns says whether that may have been redirected since. It errs towards
 * yes: for the redirect of another request with the same method, and in a runtime that does not tell.
 */
export const watchRedirects = (method: string): (() => boolean) => {
  const seen = (counts ??= startCounting())
  const before = seen?.get(method)
  return () => !seen || seen.get(method) !== before
}

/** A response that came from the network says for itself whether it was redirected, in every runtime. */
export const isFirstHop = (failure: unknown): boolean =>
  isResponse(failure) && !!at(failure, "url") && at(failure, "redirected") === false
