/**
 * Resuming a schedule. Its state is a closure, which cannot be stored, so it is started anew and stepped through the
 * earlier failures, with the same random numbers and the same decisions as then. Only the step for the latest failure
 * counts, since a deploy may have brought a policy that would have ended sooner. That step gets the real error.
 */
import { type AnySchedule, ask, type Decide, type Failure, Input, type Offering } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { type Entry, type History, isLike, standIn, steps, unredactedStandIn } from "./history.js"

/** A stored wait holds no caller up, so a server that asks for minutes or hours is no reason to give a task up. */
const PATIENCE = 864e5

/** Seeding costs more than the rest of a replay, so it waits for the first number that is drawn. */
const seeded = (seed: string): Random.Random => {
  let dice: Random.Random | undefined
  const ready = () => (dice ??= Effect.runSync(Random.withSeed(Random.Random, seed)))
  return { nextIntUnsafe: () => ready().nextIntUnsafe(), nextDoubleUnsafe: () => ready().nextDoubleUnsafe() }
}

/** Tells apart the times that one step asks about the same topic. */
const numbering = (): ((topic: string) => string) => {
  const counts = new Map<string, number>()
  return (topic) => {
    const count = counts.get(topic) ?? 0
    counts.set(topic, count + 1)
    return count === 0 ? topic : `${topic} #${count}`
  }
}

/**
 * A branch is stored as its position, which a deploy may change. So one that the stored form leads to as well is not
 * stored as a decision, and is found again by whatever cases the policy has then.
 */
const recording = (entry: Entry, real: unknown): Decide => {
  const label = numbering()
  return (topic, input, question) => {
    const [name, answer] = [label(topic), question(input)]
    if (topic.startsWith("branch")) {
      ;(entry.branches ??= {})[name] = answer
      const standIns = [standIn(entry), standIn(entry, real)]
      if (input === real && standIns.every((stored) => Input.inspect(stored, question) === answer)) return answer
    }
    ;(entry.decisions ??= {})[name] = answer === undefined ? null : Math.min(answer, Number.MAX_VALUE)
    return answer
  }
}

/** `given` is what the schedule was handed in place of `stored`, which is still what an undecided question is about. */
const recalling = ({ decisions = {} }: Entry, stored: unknown, given: unknown): Decide => {
  const label = numbering()
  return (topic, input, question) => {
    const decision = decisions[label(topic)]
    return decision === undefined ? question(input === given ? stored : input) : (decision ?? undefined)
  }
}

/** A question for a schedule that has to be brought up to date first. */
interface Asking {
  readonly schedule: AnySchedule
  readonly history: History
  readonly seed: string
  readonly pacing: Failure["pacing"]
  readonly now: number
}

/**
 * The earlier failures in `replaced` are replayed as `input`. The generator is made once: V8 puts the classes of each new
 * one in the old generation, and with them all that its closure holds.
 */
const stepThrough: (asking: Asking, input: unknown, replaced?: ReadonlySet<Entry>) => Offering = Effect.fnUntraced(
  function* (asking, input, replaced) {
    const { schedule, history, pacing, now } = asking
    const latest = history.recent.at(-1)!
    const step = yield* Schedule.toStep(schedule)
    const uncounted = new Set<Entry>()
    let index = 0
    for (const [then, entry] of steps(history)) {
      if (entry === latest) break
      const lasted = index++ === history.reset?.index ? history.reset.lasted : 0
      const stored = standIn(entry, input)
      const given = replaced?.has(entry) ? input : unredactedStandIn(entry, input)
      const decide = recalling(entry, stored, given)
      const answer = yield* Effect.exit(ask(step, then, given, { patience: PATIENCE, lasted, decide }))
      if ((answer._tag === "Failure" || !answer.value) && isLike(entry, latest)) uncounted.add(entry)
    }
    // A function that is not ours to ask may trip over the stored form or refuse it. A limit around that function has
    // then not counted the failure, and would never be reached.
    if (!replaced && uncounted.size > 0) return yield* replay(asking, input, uncounted)
    const offer = yield* ask(step, now, input, { ...pacing, patience: PATIENCE, decide: recording(latest, input) })
    if (offer?.wasReset) history.reset = { index, lasted: Math.round(pacing!.lasted!) }
    return offer
  }
)

/** Each replay draws the same random numbers. */
const replay: typeof stepThrough = (asking, input, replaced) =>
  Effect.provideService(stepThrough(asking, input, replaced), Random.Random, seeded(asking.seed))

/** What the schedule offers after `failure`, which is the last in `history`. Its decisions are added there. */
export const resume = (
  schedule: AnySchedule,
  history: History,
  seed: string,
  { input: real, pacing }: Failure,
  now: number
): Offering => {
  const latest = history.recent.at(-1)!
  const asking = { schedule, history, seed, pacing, now }
  if (latest.input || Input.inspect(real, (thrown) => thrown instanceof Error)) return replay(asking, real)
  // The stored form is always an `Error`, and a policy written for that may trip over a thrown object with no `message`.
  return Effect.catchCause(replay(asking, real), (cause) => {
    delete latest.decisions
    delete latest.branches
    return Effect.catchCause(replay(asking, standIn(latest)), () => Effect.failCause(cause))
  })
}
