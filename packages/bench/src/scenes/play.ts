/** Plays a scene: real calls, through a client, to a model of a server, on virtual time. */
import { callWithRetry, type Policy, type RetryOptions } from "@retrykit/adapters"
import type { Answer, Latency, Random, Server } from "./servers.js"
import { VirtualTime } from "./virtualTime.js"

export interface Scene {
  readonly server: (random: Random) => Server
  /** How many calls there are, or the time of each. */
  readonly calls: number | ReadonlyArray<number>
  /** How many clients share the calls. Default: 1. */
  readonly clients?: number
  /** How long a request takes to reach the server, so that they arrive out of order. Default: no time. */
  readonly network?: Latency
  readonly policy: Policy.Options
  readonly limits?: Pick<RetryOptions, "attemptTimeout" | "timeout">
}

/** What a request resolves with, or rejects with if its status is not 200. */
export interface Reply {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
}

/** Makes the function through which one client retries its calls. */
export type Client = (time: VirtualTime, scene: Scene) => (request: () => Promise<Reply>) => Promise<unknown>

/** `options` is called once for each client, so each has its own throttle, budget or breaker. */
export const retrykit =
  (options: (time: VirtualTime) => RetryOptions<Reply> = () => ({})): Client =>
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
  const request = async (call: number): Promise<Reply> => {
    if (scene.network) await time.sleep(scene.network(time.random, time.now))
    const answer = { ...server(time.now, call), at: time.now }
    requests.push(answer)
    await time.sleep(answer.after)
    const { status, headers, retryAfter } = answer
    const reply = { status, headers: { ...headers, ...(retryAfter && { "retry-after": `${retryAfter}` }) } }
    if (status !== 200) throw reply
    return reply
  }

  let [made, succeeded] = [0, 0]
  const callers = Array.from({ length: clients }, () => {
    const retry = client(time, scene)
    return () =>
      retry(request.bind(undefined, made++)).then(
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
