/** The value that this share of the values lie below. */
export const percentile = (values: Iterable<number>, share: number): number => {
  const sorted = Float64Array.from(values).sort()
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)]!
}

export const median = (values: Iterable<number>): number => percentile(values, 0.5)
