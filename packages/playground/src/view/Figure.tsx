/** A chart, with its numbers as a table for those who cannot see it or point at it. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip
} from "chart.js"
import type { VNode } from "preact"
import { useLayoutEffect, useRef, useState } from "preact/hooks"

Chart.register(BarController, BarElement, CategoryScale, Filler, Legend, LinearScale)
Chart.register(LineController, LineElement, PointElement, Tooltip)
Chart.defaults.animation = false
Chart.defaults.maintainAspectRatio = false
Chart.defaults.locale = "en"
Chart.defaults.color = "#525c6b"
Chart.defaults.borderColor = "#e8ebf0"
Chart.defaults.font.family = "system-ui, sans-serif"
Chart.defaults.interaction.mode = "index"
Chart.defaults.interaction.intersect = false
Chart.defaults.plugins.legend.position = "bottom"
Chart.defaults.plugins.legend.labels.boxWidth = 12

export interface Drawing {
  readonly title: string
  readonly chart: ChartConfiguration<"bar" | "line", Array<unknown>>
  readonly columns: ReadonlyArray<string>
  readonly rows: ReadonlyArray<ReadonlyArray<string | number>>
}

/** The chart is drawn again whenever `drawing` is another object. */
export const Figure = ({ drawing }: { readonly drawing: Drawing }): VNode => {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [isOpen, setOpen] = useState(false)
  useLayoutEffect(() => {
    const chart = new Chart(canvas.current!, drawing.chart)
    return () => chart.destroy()
  }, [drawing])
  return (
    <>
      <div class="chart">
        <canvas ref={canvas} role="img" aria-label={drawing.title} />
      </div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>As a table</summary>
        {isOpen && (
          <div class="table" tabIndex={0} role="region" aria-label={drawing.title}>
            <table>
              <thead>
                <tr>
                  {drawing.columns.map((column) => (
                    <th scope="col">{column}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {drawing.rows.map((row) => (
                  <tr>
                    {row.map((cell) => (
                      <td>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </details>
    </>
  )
}
