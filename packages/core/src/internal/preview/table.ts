/** The text of `Preview.format`. */

const units = [
  ["d", 864e5],
  ["h", 36e5],
  ["m", 6e4],
  ["s", 1e3]
] as const

export const formatMillis = (millis: number): string => {
  if (millis === Infinity) return "for ever"
  const [unit, size] = units.find(([, size]) => millis >= size) ?? ["ms", 1]
  return `${Number((millis / size).toFixed(unit === "ms" ? 1 : 2))}${unit}`
}

const BAR_WIDTH = 24

/** A row for each attempt, with the delay before it. */
export const table = (delays: ReadonlyArray<number>): Array<string> => {
  const longest = delays.reduce((a, b) => Math.max(a, b), 0)
  const row = (attempt: string, delay: string, total: string, bar = ""): string =>
    `${attempt.padStart(7)}  ${delay.padStart(8)}  ${total.padStart(8)}  ${bar}`.trimEnd()
  let total = 0
  return [
    row("attempt", "delay", "total"),
    row("1", "-", formatMillis(0)),
    ...delays.map((delay, index) => {
      const width = delay === longest ? delay && BAR_WIDTH : Math.ceil((delay / longest) * BAR_WIDTH)
      return row(String(index + 2), formatMillis(delay), formatMillis((total += delay)), "█".repeat(width))
    })
  ]
}
