/**
 * Tells trouble with the service from trouble with a few requests. It takes several calls that fail in a row, in the order
 * of their starts: failures come back sooner than successes do, so in the order of their ends any noise looks like a streak.
 */

/** So many failures in a row, of so many calls, are a streak. */
const FAILURES = 5
const CALLS = 3

/** Attempts with consecutive numbers, none of which succeeded. */
interface Span {
  readonly from: number
  readonly to: number
  readonly failures: number
  readonly calls: number
}

export class Streaks {
  #begun = 0
  /** The highest number that has succeeded. */
  #succeeded = 0
  /** Each under its first number and its last. */
  #spans: Map<number, Span> | undefined

  /** Numbers an attempt. */
  begin(): number {
    return ++this.#begun
  }

  succeeded(number: number): void {
    this.#succeeded = Math.max(this.#succeeded, number)
    for (const end of this.#spans?.keys() ?? []) {
      if (end > number) break
      this.#spans!.delete(end)
    }
  }

  abandoned(number: number): void {
    if (this.#spans?.size) this.#join({ from: number, to: number, failures: 0, calls: 0 })
  }

  /** Answers with the number at which the streak began, if this failure is part of one. A call counts once. */
  failed(number: number, isNewCall: boolean): number | undefined {
    if (number < this.#succeeded) return undefined
    const { from, failures, calls } = this.#join({ from: number, to: number, failures: 1, calls: +isNewCall })
    return failures >= FAILURES && calls >= CALLS ? from : undefined
  }

  #join(span: Span): Span {
    const spans = (this.#spans ??= new Map<number, Span>())
    for (const next of [span.from - 1, span.to + 1]) {
      const other = spans.get(next)
      if (!other) continue
      spans.delete(next)
      span = {
        from: Math.min(span.from, other.from),
        to: Math.max(span.to, other.to),
        failures: span.failures + other.failures,
        calls: span.calls + other.calls
      }
    }
    spans.set(span.from, span).set(span.to, span)
    return span
  }
}
