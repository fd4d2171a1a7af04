/** Marks what a run has run out on, for `wasExhausted`. Every run has this guard. */
import { markExhausted } from "../failures/exhausted.js"
import type { Reason } from "../round/events.js"
import type { Guard } from "../round/guard.js"

const ranOut: ReadonlyArray<Reason> = ["exhausted", "budget", "timeout", "circuit-open"]

export const exhaustionGuard: Guard = {
  passive: true,
  onEnd: (_, verdict, telling) => {
    if (verdict?._tag === "GiveUp" && ranOut.includes(verdict.reason)) markExhausted(verdict.error)
    return telling
  }
}
