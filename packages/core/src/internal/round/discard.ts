/** The promise of `onDiscard`: every result goes either to the caller or to the hook, once. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import type { Run } from "./run.js"

export const hold = (run: Run, result: unknown): void => {
  if (run.settings.onDiscard) (run.unseen ??= []).push(result)
}

/** Takes a result off the books. It is false if the result was not on them. */
export const claim = (run: Run, result: unknown): boolean => {
  const index = run.unseen?.findIndex((held) => Object.is(held, result)) ?? -1
  if (index >= 0) run.unseen!.splice(index, 1)
  return index >= 0
}

export const discard = (run: Run, result: unknown): Effect.Effect<unknown, unknown> =>
  invoke(() => (claim(run, result) ? run.settings.onDiscard!(result) : undefined))

/** Discards what is left when the outcome is settled already, so an error from the hook has nowhere to go. */
export const discardRest = (run: Run): Effect.Effect<void> =>
  Effect.suspend(() =>
    run.unseen?.length ? Effect.flatMap(Effect.exit(discard(run, run.unseen[0])), () => discardRest(run)) : Effect.void
  )
