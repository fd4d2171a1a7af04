/** What the server has taken since a mark. Between two moments at which it was at its limit, that is just the limit. */

/** The totals at the start of an attempt. */
export interface Totals {
  /** Time, without the spells in which nothing was asked for. */
  readonly busy: number
  readonly spent: number
}

export interface Mark extends Totals {
  /** The cost of the attempts that were refused. */
  readonly lost: number
}

export interface Measurement {
  readonly millis: number
  readonly spent: number
  readonly accepted: number
}

export class Throughput {
  mark: Mark = { busy: 0, spent: 0, lost: 0 }
  busy = 0
  spent = 0
  lost = 0

  /** The next measurement begins `pause` after these totals. */
  setMark({ busy, spent }: Totals, pause = 0): void {
    this.mark = { busy: busy + pause, spent, lost: this.lost }
  }

  /** Up to an attempt. At least its cost counts as accepted, so that no rate is zero. */
  measure(turn: Totals & { readonly cost: number }, since: Mark = this.mark): Measurement {
    const spent = turn.spent - since.spent
    const accepted = Math.max(turn.cost, spent - (this.lost - since.lost))
    return { millis: Math.max(turn.busy - since.busy, 0.001), spent: Math.max(spent, accepted), accepted }
  }
}
