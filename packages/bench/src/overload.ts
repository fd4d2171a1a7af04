/** The rows `scenes`, `hardScenes` and `peers` of the benchmark. They are seeded and on virtual time, so every machine gives the same. */
import { Budget, retryAfter, Throttle } from "@retrykit/adapters"
import { awsAdaptive, bottleneck, playPeer } from "./peers.js"
import { type Client, play, type Played, retrykit, type Scene, type Staging } from "./scenes/play.js"
import { hard, healthy, type Limited, plain, rough, ROUND_TRIP, spikes } from "./scenes/scenes.js"

const SEEDS = 5
const WORKERS = 50

const throttled = (options?: Throttle.Options): Client => retrykit(() => ({ throttle: Throttle.make(options) }))

const percent = (share: number): string => `${Number((100 * share).toFixed(2))}%`

const mean = (plays: ReadonlyArray<Played>, key: "done" | "time" | "refusals"): number =>
  plays.reduce((sum, played) => sum + played[key], 0) / plays.length

const seeded = async (playOne: (seed: number) => Promise<Played>, seeds = SEEDS): Promise<Array<Played>> => {
  const plays = []
  for (let seed = 0; seed < seeds; seed++) plays.push(await playOne(seed))
  return plays
}

const summary = (plays: ReadonlyArray<Played>, { ideal }: Limited): string => {
  const done = mean(plays, "done")
  const figures = `${(mean(plays, "time") / ideal).toFixed(2)} / ${mean(plays, "refusals").toFixed(1)}`
  return done < 1 ? `${figures}, ${percent(done)} done` : figures
}

const table = async <S>(
  title: string,
  scenes: Record<string, S>,
  columns: Record<string, (scene: S) => Promise<string>>
) => {
  const rows: Record<string, Record<string, string>> = {}
  for (const [name, scene] of Object.entries(scenes)) {
    for (const [column, measure] of Object.entries(columns)) (rows[name] ??= {})[column] = await measure(scene)
  }
  console.log(`\n${title}`)
  console.table(rows)
}

const limitedScenes = { ...plain, ...rough }

export const scenes = async (): Promise<void> => {
  const column = (staging: Staging) => async (scene: Limited) =>
    summary(await seeded((seed) => play(scene, throttled(), { ...staging, seed })), scene)
  await table(`scenes: time over the ideal / refusals for each 100 calls, means of ${SEEDS} seeds`, limitedScenes, {
    together: column({}),
    [`${WORKERS} workers`]: column({ workers: WORKERS }),
    "told the limit, one seed": async (scene) => summary([await play(scene, throttled(scene.known))], scene)
  })

  const roundTrips = (client: Client) => async (scene: Scene) =>
    (mean(await seeded((seed) => play(scene, client, { seed })), "time") / ROUND_TRIP).toFixed(1)
  await table(
    "round trips for 2,000 calls to a server with no limit",
    { healthy: healthy(0), "1% noise": healthy(0.01), "5% noise": healthy(0.05), "15% noise": healthy(0.15) },
    { throttle: roundTrips(throttled()), "no throttle": roundTrips(retrykit()) }
  )

  const succeeded = (client: Client, changes?: Partial<Scene>) => async (scene: Scene) =>
    percent((await play({ ...scene, ...changes }, client)).done)
  await table("calls that succeed", spikes, {
    throttle: succeeded(throttled()),
    "no throttle": succeeded(retrykit()),
    "a budget": succeeded(retrykit(() => ({ budget: Budget.make() }))),
    "no retries": succeeded(retrykit(), { policy: { maxAttempts: 1 } })
  })
}

export const hardScenes = (): Promise<void> =>
  table(`hardScenes: as the scenes, made together`, hard, {
    throttle: async (scene) => summary(await seeded((seed) => play(scene, throttled(), { seed })), scene)
  })

export const peers = async (): Promise<void> => {
  const column = (client: Client) => async (scene: Limited) =>
    summary(
      [await playPeer({ ...scene, policy: { ...scene.policy, retryAfter } }, client, { workers: WORKERS })],
      scene
    )
  await table(`peers: the same scenes by ${WORKERS} workers, one seed, with a policy that reads hints`, limitedScenes, {
    "no throttle": column(retrykit()),
    "AWS adaptive": column(awsAdaptive),
    "Bottleneck, told the limit": column(bottleneck)
  })
}
