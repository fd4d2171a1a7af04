/** Plays a scene: real calls, through a client, to a model of a server, on virtual time. */
import { callWithRetry, type Policy, type RetryOptions } from "@retrykit/adapters"
import type { Answer, Random, Server } from "./servers.js"
import { VirtualTime } from "./virtualTime.js"

export interface Scene {
  readonly server: (random: Random) => Server
  /** How many calls there are, or the time of each. */
  readonly calls: number | ReadonlyArray<number>
  /** How many clients share the calls. Default: 1. */
  readonly clients?: number
  readonly policy: Policy.Options
  readonly limits?: Pick<RetryOptions, "attemptTimeout" | "timeout">
}

/** What a request that is not answered with 200 rejects with. */
export interface Refusal {
  readonly status: number
  readonly headers: { readonly "retry-after"?: string }
}

/** Makes the function through which one client retries its calls. */
export type Client = (time: VirtualTime, scene: Scene) => (request: () => Promise<void>) => Promise<unknown>

/** `options` is called once for each client, so each has its own throttle, budget or breaker. */
export const retrykit =
  (options: (time: VirtualTime) => RetryOptions<void> = () => ({})): Client =>
  (time, { policy, limits }) => {
    const all = { ...limits, ...options(time), context: time.context }
    return (request) => callWithRetry(request, policy, all)
  }

export interface Played {
  /** The share of the calls that succeeded. */
  readonly done: number
  /** When the last call ended, in milliseconds. */
  readonly time: number
  /** For each 100 calls. */
  readonly refusals: number
  readonly requests: ReadonlyArray<Answer & { readonly at: number }>
}

export interface Staging {
  /** How many calls are made at a time, if the scene does not say when. Default: all of them together. */
  readonly workers?: number
  readonly seed?: number | string
}

export const play = async (
  scene: Scene,
  client: Client,
  { workers = Infinity, seed = 0 }: Staging = {}
): Promise<Played> => {
  const { calls, clients = 1 } = scene
  const time = new VirtualTime(seed)
  const server = scene.server(time.random)
  const requests: Array<Played["requests"][number]> = []
  const request = async (): Promise<void> => {
    const { status, after, retryAfter } = requests[requests.push({ ...server(time.now), at: time.now }) - 1]!
    await time.sleep(after)
    if (status !== 200)
      throw { status, headers: retryAfter ? { "retry-after": `${retryAfter}` } : {} } satisfies Refusal
  }

  let succeeded = 0
  const callers = Array.from({ length: clients }, () => {
    const retry = client(time, scene)
    return () =>
      retry(request).then(
        () => succeeded++,
        () => {}
      )
  })
  const inTurn = (call: () => Promise<unknown>, left: number) =>
    Array.from({ length: Math.min(Math.ceil(workers / clients), left) }, async () => {
      while (left-- > 0) await call()
    })
  await time.run(
    Promise.all(
      typeof calls === "number"
        ? callers.flatMap((call, index) => inTurn(call, Math.ceil((calls - index) / clients)))
        : calls.map((at, index) => time.sleep(at).then(callers[index % clients]))
    )
  )
  const count = typeof calls === "number" ? calls : calls.length
  const refused = requests.filter(({ status }) => status !== 200).length
  return { done: succeeded / count, time: time.now, refusals: (100 * refused) / count, requests }
}
