/** Every result goes either to the caller or to `onDiscard`, once. A response that we have refused is released too. */
import * as Effect from "effect/Effect"
import { invoke } from "../input/userFunction.js"
import type { Verdict } from "../round/answer.js"
import type { Guard, RunState } from "../round/guard.js"

type OnDiscard = (result: unknown) => unknown

/** How to free a result, if it is one that has to be. */
type Release = (result: unknown) => Effect.Effect<void> | undefined

interface Unseen {
  readonly result: unknown
  readonly discard: Effect.Effect<unknown, unknown>
}

/** The results of each run that have been neither given to the caller nor discarded yet. */
const unseen = new WeakMap<RunState, Array<Unseen>>()

const take = (run: RunState, result: unknown): Unseen | undefined => {
  const index = unseen.get(run)?.findIndex((entry) => Object.is(entry.result, result)) ?? -1
  return index < 0 ? undefined : unseen.get(run)!.splice(index, 1)[0]
}

/** The caller gets an accepted result, or the last refused one inside `ResultRejectedError`. */
const takeGiven = (run: RunState, verdict: Verdict | undefined): void => {
  if (verdict?._tag === "Done") take(run, verdict.result)
  else if (verdict?.failure?._tag === "Refused") take(run, verdict.failure.input)
}

/** The outcome is settled already, so an error from the hook has nowhere to go. */
export const discardLate = (onDiscard: OnDiscard, result: unknown): Effect.Effect<unknown> =>
  Effect.exit(invoke(() => onDiscard(result)))

/** At the end of the run, each hook is waited for until `timeout`, and then left to finish by itself. */
const discardRest = (run: RunState): Effect.Effect<void> =>
  Effect.withFiber((fiber) => {
    const next = unseen.get(run)?.shift()
    if (!next) return Effect.void
    const hook = Effect.runForkWith(fiber.context)(next.discard)
    const left = run.timeLeft()
    const waited = Effect.callback<void>((resume) => {
      if (left <= 0) return resume(Effect.void)
      const cancel = left < Infinity ? run.after(left, () => resume(Effect.void)) : undefined
      hook.addObserver(() => {
        cancel?.()
        resume(Effect.void)
      })
    })
    return Effect.flatMap(waited, () => discardRest(run))
  })

export const discardGuard = (onDiscard: OnDiscard | undefined, release: Release | undefined): Guard => ({
  around: (self, { run }) =>
    Effect.map(self, (judgement) => {
      const returned = judgement._tag === "Threw" ? judgement.leftover : judgement
      if (returned?._tag !== "Done") return judgement
      const { result } = returned
      const [hook, freed] = [onDiscard && invoke(() => onDiscard(result)), release?.(result)]
      const discard = hook ? Effect.onExitPrimitive(hook, () => freed) : freed
      if (discard) unseen.set(run, [...(unseen.get(run) ?? []), { result, discard }])
      return judgement
    }),
  beforeRetry: ({ run, failure }) =>
    failure._tag === "Refused"
      ? Effect.asVoid(Effect.suspend(() => take(run, failure.input)?.discard ?? Effect.void))
      : undefined,
  onEnd: (verdict, run) => {
    takeGiven(run, verdict)
    return unseen.has(run) ? Effect.uninterruptible(discardRest(run)) : undefined
  }
})
