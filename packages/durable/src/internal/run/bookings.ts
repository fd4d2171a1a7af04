/** When the tasks that are put back should return: one after another, a little faster than their key has been served. */

const [SOONEST, LATEST] = [1000, 60_000]

interface Line {
  /** When the key was last served, or first turned away. */
  servedAt: number
  /** The recent time between two admissions. */
  pace: number
  /** When the last task that was put back returns. */
  end: number
}

export class Bookings {
  /** Only keys with tasks still to return, the one that was longest without a booking first. */
  readonly #lines = new Map<string | undefined, Line>()

  admitted(key: string | undefined, now: number): void {
    const line = this.#lines.get(key)
    if (!line) return
    line.pace += (now - line.servedAt - line.pace) / 8
    line.servedAt = now
  }

  /** The wait of one more task of a key that lets none through for `blocked` milliseconds. */
  book(key: string | undefined, now: number, blocked: number): number {
    const line = this.#lines.get(key) ?? { servedAt: now, pace: 0, end: now }
    this.#lines.delete(key)
    for (const [other, { end }] of this.#lines) {
      if (end > now) break
      this.#lines.delete(other)
    }
    this.#lines.set(key, line)

    const [earliest, gap] = [now + Math.max(blocked, SOONEST), Math.max(line.pace, now - line.servedAt) / 2]
    line.end = Math.min(Math.max(line.end + gap, earliest), earliest + LATEST)
    // A key may recover at any time, so a longer line is not booked further ahead.
    return line.end - now - (line.end === earliest + LATEST ? (Math.random() * LATEST) / 2 : 0)
  }
}
