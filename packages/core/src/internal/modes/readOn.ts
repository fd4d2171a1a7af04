import { type Play, round } from "../round/round.js"

/** For the run that fetches a stream's next item, whose first attempt only reads on from a connection that is open. */
export const readOn: Play = (run, work) => round(run, work, { local: run.attempts === 0 })
