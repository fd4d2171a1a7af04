/** When the tasks that are put back should return: one after another, a little faster than their key has been served. */

const [SOONEST, LATEST] = [1000, 60_000]

interface BookedQueue {
  /** When the key was last served, or first turned away. */
  servedAt: number
  /** The recent time between two admissions. */
  pace: number
  /** When the last task that was put back returns. */
  end: number
}

export class Bookings {
  /** Only keys with tasks still to return, the one that was longest without a booking first. */
  readonly #queues = new Map<string | undefined, BookedQueue>()

  admitted(key: string | undefined, now: number): void {
    const queue = this.#queues.get(key)
    if (!queue) return
    queue.pace += (now - queue.servedAt - queue.pace) / 8
    queue.servedAt = now
  }

  /** The wait of one more task of a key that lets none through for `blocked` milliseconds. */
  book(key: string | undefined, now: number, blocked: number): number {
    const queue = this.#queues.get(key) ?? { servedAt: now, pace: 0, end: now }
    this.#queues.delete(key)
    for (const [other, { end }] of this.#queues) {
      if (end > now) break
      this.#queues.delete(other)
    }
    this.#queues.set(key, queue)

    const [earliest, gap] = [now + Math.max(blocked, SOONEST), Math.max(queue.pace, now - queue.servedAt) / 2]
    queue.end = Math.min(Math.max(queue.end + gap, earliest), earliest + LATEST)
    // A key may recover at any time, so a longer queue is not booked further ahead.
    return queue.end - now - (queue.end === earliest + LATEST ? (Math.random() * LATEST) / 2 : 0)
  }
}
