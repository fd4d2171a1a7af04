/** During a deploy, a payload that this worker's schema refuses may be one that a newer worker can read. */

/** For this long such a task is handed back. */
const ROLLOUT = 3 * 864e5

/** The wait before the next look, `waited` milliseconds after the first refusal, or `undefined` if time is up. */
export const rolloutWait = (waited: number, longest: number): number | undefined =>
  waited < ROLLOUT ? Math.min(Math.max(1000, waited / 4), longest, ROLLOUT - waited) : undefined

/** It is logged at the first refusal. */
export const rolloutWarning = (problem: string, subject: string | undefined): string =>
  `retrykit: left for a newer worker, for up to 3 days: ${problem} (${subject})`
