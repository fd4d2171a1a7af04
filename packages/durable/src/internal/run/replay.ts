/**
 * Resuming a schedule. Its state is a closure, which cannot be stored, so it is started anew and stepped through the
 * earlier failures, with the same random numbers and the same decisions as then. Only the step for the latest failure
 * counts, since a deploy may have brought a policy that would have ended sooner. That step gets the real error.
 */
import { type AnySchedule, ask, type Decide, type Deciding, Input, type Pacing } from "@retrykit/core/internal/index"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { type Entry, type History, isLike, standIn, steps, unredactedStandIn } from "./history.js"

/** A stored wait holds no caller up, so a server that asks for minutes or hours is no reason to give a task up. */
const MAX_RETRY_AFTER = 864e5

/** Seeding costs more than the rest of a replay, so it waits for the first number that is drawn. */
const seeded = (seed: string): Random.Random => {
  let random: Random.Random | undefined
  const ready = () => (random ??= Effect.runSync(Random.withSeed(Random.Random, seed)))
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
  return (topic, input, f) => {
    const [name, answer] = [label(topic), f(input)]
    if (topic.startsWith("branch")) {
      ;(entry.branches ??= {})[name] = answer
      const standIns = [standIn(entry), standIn(entry, real)]
      if (input === real && standIns.every((stored) => Input.inspect(stored, f) === answer)) return answer
    }
    ;(entry.decisions ??= {})[name] = answer === undefined ? null : Math.min(answer, Number.MAX_VALUE)
    return answer
  }
}

/** `given` is what the schedule was handed in place of `stored`, which is still what an undecided function is asked about. */
const recalling = ({ decisions = {} }: Entry, stored: unknown, given: unknown): Decide => {
  const label = numbering()
  return (topic, input, f) => {
    const decision = decisions[label(topic)]
    return decision === undefined ? f(input === given ? stored : input) : (decision ?? undefined)
  }
}

/** A schedule that has to be brought up to date before it is asked. */
interface Stored {
  readonly schedule: AnySchedule
  readonly history: History
  readonly seed: string
}

/**
 * What the schedule decides after `input`, which is the last failure in `history`. Its decisions are added there. The
 * earlier failures in `replaced` are replayed as `input`.
 */
export const resume: (
  stored: Stored,
  now: number,
  input: unknown,
  pacing: Pacing,
  replaced?: ReadonlySet<Entry>
) => Deciding = Effect.fnUntraced(
  function* (task, now, input, pacing, replaced) {
    const { schedule, history } = task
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
      const answer = yield* Effect.exit(
        Effect.suspend(() => ask(step, then, given, { maxRetryAfter: MAX_RETRY_AFTER, lasted, decide }))
      )
      if ((answer._tag === "Failure" || !answer.value) && isLike(entry, latest)) uncounted.add(entry)
    }
    // A function that is not ours to ask may trip over the stored form or refuse it. A limit around that function has
    // then not counted the failure, and would never be reached.
    if (!replaced && uncounted.size > 0) return yield* resume(task, now, input, pacing, uncounted)
    // Time limits count from the first failure, however long it took to judge.
    if (index === 0) latest.at = now - pacing.failedAgo!
    const decision = yield* ask(step, now, input, {
      ...pacing,
      maxRetryAfter: MAX_RETRY_AFTER,
      decide: recording(latest, input)
    })
    if (decision?.wasReset) history.reset = { index, lasted: Math.round(pacing.lasted!) }
    return decision
  },
  // Each replay draws the same random numbers.
  (self, { seed }) => Effect.provideService(self, Random.Random, seeded(seed))
)
