/** How workloads are measured. */
import assert from "node:assert/strict"

/** A workload with one figure calls it `value`. */
export type Figures = Record<string, number>

export const succeed = async (): Promise<number> => 1

export const heap = (): number => (globalThis.gc!(), globalThis.gc!(), process.memoryUsage().heapUsed)

export const cpuMicros = (): number => process.cpuUsage().user + process.cpuUsage().system

/** Repeats `batch` for a warm-up, then for a second, and gives the CPU nanoseconds for each of its `size` units. */
export const cpuEach = async (
  size: number,
  batch: (size: number) => Promise<unknown>,
  warmUp = 1500
): Promise<Figures> => {
  const repeatFor = async (millis: number) => {
    let units = 0
    for (const end = performance.now() + millis; performance.now() < end; units += size) await batch(size)
    return units
  }
  await repeatFor(warmUp)
  const before = cpuMicros()
  const units = await repeatFor(1000)
  return { value: ((cpuMicros() - before) * 1000) / units }
}

export const inSequence = (call: () => Promise<number>, warmUp = 300): Promise<Figures> =>
  cpuEach(
    2000,
    async (size) => {
      let sum = 0
      for (let i = 0; i < size; i++) sum += await call()
      assert.equal(sum, size)
    },
    warmUp
  )
