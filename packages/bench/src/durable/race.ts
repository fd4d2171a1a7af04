/** Comparing the attempts a second of queues whose tasks fail twice and then succeed. */
import { median } from "../statistics.js"

export const CONCURRENCY = 20
export const ATTEMPTS = 3
const ROUNDS = 5

export const twoPlaces = (value: number): number => Number(value.toFixed(2))

export const range = (length: number): Array<number> => Array.from({ length }, (_, index) => index)

interface Workload {
  /** Resolves at the last success. */
  readonly done: Promise<void>
  readonly isDone: () => boolean
  readonly handle: (attempt: number) => void
  readonly rate: (drain: () => Promise<unknown>) => Promise<number>
}

/** The work, which is the same for everyone. */
export const workload = (tasks: number): Workload => {
  let calls = 0
  let left = tasks
  let finish: () => void
  const done = new Promise<void>((resolve) => (finish = resolve))
  return {
    done,
    isDone: () => left === 0,
    handle: (attempt) => {
      calls++
      if (attempt < ATTEMPTS) throw new Error("unavailable")
      if (--left === 0) finish()
    },
    rate: async (drain) => {
      const start = performance.now()
      await drain()
      if (calls !== tasks * ATTEMPTS) throw new Error(`${calls} attempts were made, not ${tasks * ATTEMPTS}`)
      return (calls * 1000) / (performance.now() - start)
    }
  }
}

/** Prints each contender's rate, and the first one's as a ratio to it. */
export const race = async <Contender>(
  title: string,
  contenders: Record<string, Contender>,
  measure: (contender: Contender, tasks: number) => Promise<number>,
  tasks: number
): Promise<void> => {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, rates: [] as Array<number> }))
  for (const { run } of entries) await measure(run, tasks / 4)
  // Contenders take turns, and ratios are taken within a round, so that a busy spell of the machine hits all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, rates } of entries) rates.push(await measure(run, tasks))
  }
  const rows = entries.map(({ name, rates }) => {
    const ratios = rates.map((rate, round) => twoPlaces(entries[0]!.rates[round]! / rate))
    const spread = `${Math.min(...ratios)} to ${Math.max(...ratios)}`
    return [name, { "attempts/s": Math.round(median(rates)), "retrykit / this": median(ratios), spread }]
  })
  console.log(`\n${title}: ${tasks} tasks that fail twice, medians of ${ROUNDS} rounds`)
  console.table(Object.fromEntries(rows))
}
