/** The benchmark's rows for the throttle. They are seeded and on virtual time, so every machine gives the same. */
import { Budget, Throttle } from "@retrykit/adapters"
import { awsAdaptive, bottleneck, playPeer } from "./peers.js"
import { type Client, play, type Played, retrykit, type Scene, type Staging } from "./scenes/play.js"
import { faulty, hard, healthy, type Limited, plain, rough, ROUND_TRIP, spikes, stated } from "./scenes/scenes.js"

const SEEDS = 5
const PEER_SEEDS = 3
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
  await table(`scenes: time over the ideal / refusals for each 100 calls, means of ${SEEDS} seeds`, limitedScenes, {
    together: async (scene) => summary(await seeded((seed) => play(scene, throttled(), { seed })), scene),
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

/** The throttle and the other clients, side by side. */
const beside = (staging: Staging, describe: typeof summary) => {
  const peer = (client: Client) => async (scene: Limited) =>
    describe(await seeded((seed) => playPeer(scene, client, { ...staging, seed }), PEER_SEEDS), scene)
  return {
    throttle: async (scene: Limited) =>
      describe(await seeded((seed) => play(scene, throttled(), { ...staging, seed })), scene),
    "no throttle": peer(retrykit()),
    "AWS adaptive": peer(awsAdaptive),
    "Bottleneck, told the limit": peer(bottleneck)
  }
}

export const peers = (): Promise<void> =>
  table(`peers: the scenes by ${WORKERS} workers`, limitedScenes, beside({ workers: WORKERS }, summary))

export const quotas = (): Promise<void> =>
  table("quotas: servers that state them, by 50 workers", stated, beside({ workers: WORKERS }, summary))

export const outages = (): Promise<void> =>
  table(
    "outages: the calls that succeed, and when the last one settles, by 200 workers",
    faulty,
    beside(
      { workers: 200 },
      (plays) => `${percent(mean(plays, "done"))} in ${(mean(plays, "time") / 1000).toFixed(0)} s`
    )
  )
