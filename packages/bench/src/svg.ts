/** A grid of small bar charts on shared scales. It has its own background, so it reads on a dark page too. */

const [WIDTH, PLOT_HEIGHT, LEFT, TOP] = [760, 110, 52, 62]

const text = (x: number, y: number, content: string | number, attributes = "") =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${content}</text>`

/** A position is a value on y, and a bar's index on x. */
type Ticks = ReadonlyArray<readonly [position: number, label: string | number]>

interface Panel {
  title: string
  values: ReadonlyArray<number>
  /** A level for each bar, drawn as a line over them. */
  line?: ReadonlyArray<number>
}

export interface BarCharts {
  title: string
  columns: number
  panels: ReadonlyArray<Panel>
  xTicks: Ticks
  yTicks: Ticks
}

export const barCharts = ({ title, columns, panels, xTicks, yTicks }: BarCharts): string => {
  const [cellWidth, cellHeight] = [(WIDTH - 12) / columns, PLOT_HEIGHT + 56]
  const plotWidth = cellWidth - LEFT - 8
  const height = TOP + Math.ceil(panels.length / columns) * cellHeight - 20
  const y = (value: number) => PLOT_HEIGHT * (1 - value / yTicks.at(-1)![0])

  const draw = ({ title, values, line }: Panel, index: number) => {
    const slot = plotWidth / values.length
    const bar = (value: number, i: number) =>
      `<rect x="${((i + 0.1) * slot).toFixed(1)}" y="${y(value).toFixed(1)}" width="${(slot * 0.8).toFixed(1)}" height="${(PLOT_HEIGHT - y(value)).toFixed(1)}"/>`
    const steps = (levels: ReadonlyArray<number>) =>
      `<path d="M0 ${y(levels[0]!).toFixed(1)}${levels.map((level, i) => `V${y(level).toFixed(1)}H${((i + 1) * slot).toFixed(1)}`).join("")}" fill="none" stroke="#cf222e" stroke-width="1.5"/>`
    return [
      `<g transform="translate(${(LEFT + (index % columns) * cellWidth).toFixed(1)} ${TOP + Math.floor(index / columns) * cellHeight})">`,
      text(0, -10, title, 'font-weight="600" fill="#1f2328"'),
      ...yTicks.map(
        ([value, label]) =>
          `<path d="M0 ${y(value)}h${plotWidth.toFixed(1)}" stroke="#d8dee4"/>${text(-6, y(value) + 4, label, 'text-anchor="end"')}`
      ),
      ...xTicks.map(([i, label]) => text((i + 0.5) * slot, PLOT_HEIGHT + 16, label, 'text-anchor="middle"')),
      `<g fill="#2f6fdd">${values.map((value, i) => (value > 0 ? bar(value, i) : "")).join("")}</g>${line ? steps(line) : ""}</g>`
    ].join("\n")
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#57606a" role="img">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(12, 24, title, 'font-size="14" font-weight="600" fill="#1f2328"'),
    ...panels.map(draw),
    "</svg>\n"
  ].join("\n")
}
