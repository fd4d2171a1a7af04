/** `progress: true`: one line that is redrawn on a terminal's stderr, and elsewhere a plain line now and then. */
import type { ThrottleSetting } from "../guards/throttle/setting.js"
import type { Progress, ProgressListener } from "./progress.js"

interface Host {
  readonly process?: { readonly stderr?: { isTTY?: boolean; columns?: number; write(text: string): unknown } }
}

const PLAIN_INTERVAL = 10_000

const count = (n: number): string => n.toLocaleString("en")

const duration = (millis: number): string => {
  const seconds = Math.ceil(millis / 1000)
  if (seconds < 120) return `${seconds} s`
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`
}

const describe = (progress: Progress, elapsed: number, isLast: boolean, isDown: boolean): string => {
  const { done, failed, running, held, total, perSecond, eta } = progress
  const now = isDown
    ? ["waiting for the service"]
    : [`${count(running)} running`, held > 0 && `${count(held)} held`, eta !== undefined && `${duration(eta)} left`]
  const parts = [
    `${count(done)}${total === undefined ? "" : ` of ${count(total)}`} done`,
    failed > 0 && `${count(failed)} failed`,
    `${perSecond < 10 ? perSecond.toFixed(1) : count(Math.round(perSecond))}/s`,
    ...(isLast ? [`in ${duration(elapsed)}`] : now)
  ]
  return parts.filter(Boolean).join(", ")
}

export const progressLine = (name: string | undefined, throttle: ThrottleSetting | undefined): ProgressListener => {
  const { stderr } = (globalThis as Host).process ?? {}
  const label = name === undefined ? "" : `${name.replace(/\p{Cc}/gu, " ")}: `
  let printedAt = 0
  return (progress, elapsed, isLast) => {
    const text = label + describe(progress, elapsed, isLast, throttle?.state() === "down")
    if (stderr?.isTTY) {
      // A line that wrapped could not be erased. The cursor waits at its start, so that a log line takes its place.
      stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}${isLast ? "\n" : "\r"}`)
    } else if (isLast || elapsed - printedAt >= PLAIN_INTERVAL) {
      printedAt = elapsed
      console.warn(text)
    }
  }
}
