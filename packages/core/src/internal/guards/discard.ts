/** The promise of `onDiscard`: every result goes either to the caller or to the hook, once. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { ResultRejectedError } from "../../Errors.js"
import { inspect } from "../input/readers.js"
import { invoke } from "../input/userFunction.js"
import type { Verdict } from "../round/answer.js"
import type { Guard, RunState } from "../round/guard.js"

type OnDiscard = (result: unknown) => unknown

/** The results of each run that neither the caller nor the hook has been given yet. */
const books = new WeakMap<RunState, Array<unknown>>()

/** Takes a result off the books. It is false if the result was not on them. */
const claim = (unseen: Array<unknown> = [], result: unknown): boolean => {
  const index = unseen.findIndex((held) => Object.is(held, result))
  return index >= 0 && unseen.splice(index, 1).length > 0
}

/** What carries a result to the caller, if the verdict does. */
const carrier = (verdict: Verdict | undefined): { readonly result: unknown } | undefined =>
  verdict?._tag === "Done"
    ? verdict
    : inspect(verdict?.error, (error) => (error instanceof ResultRejectedError ? error : undefined))

/** The outcome is settled already, so an error from the hook has nowhere to go. */
export const discardLate = (onDiscard: OnDiscard, result: unknown): Effect.Effect<unknown> =>
  Effect.exit(invoke(() => onDiscard(result)))

/** At the end of the run, the hook is waited for until `timeout`, and then left to finish by itself. */
const discardRest = (run: RunState, onDiscard: OnDiscard, timeout: number): Effect.Effect<unknown> =>
  Effect.withFiber((fiber) => {
    const unseen = books.get(run)!
    if (unseen.length === 0) return Effect.void
    const hook = Effect.runForkWith(fiber.context)(discardLate(onDiscard, unseen.shift()))
    const finished = Effect.callback<void>((resume) => void hook.addObserver(() => resume(Effect.void)))
    const left = timeout - run.elapsed()
    const waited =
      left === Infinity
        ? finished
        : Effect.raceFirst(finished, left > 0 ? run.clock.sleep(Duration.millis(left)) : Effect.void)
    return Effect.flatMap(waited, () => discardRest(run, onDiscard, timeout))
  })

export const discardGuard = (onDiscard: OnDiscard, timeout = Infinity): Guard => ({
  around: (self, { run }) =>
    Effect.flatMap(self, (judgement) => {
      const returned = judgement._tag === "Threw" ? judgement.leftover : judgement
      if (returned?._tag === "Done") (books.get(run) ?? books.set(run, []).get(run)!).push(returned.result)
      return Effect.succeed(judgement)
    }),
  beforeRetry: ({ run, failure: { _tag, input } }) =>
    _tag === "Refused" ? Effect.asVoid(invoke(() => claim(books.get(run), input) && onDiscard(input))) : undefined,
  onEnd: (run, verdict, telling) => {
    const unseen = books.get(run)
    if (!unseen?.length) return telling
    return Effect.onExitPrimitive(telling ?? Effect.void, (exit) => {
      const given = exit._tag === "Success" && carrier(verdict)
      if (given) claim(unseen, given.result)
      return discardRest(run, onDiscard, timeout)
    })
  }
})
