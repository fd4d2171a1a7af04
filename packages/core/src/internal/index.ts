/** What the other retrykit packages need in order to host rounds. It is not public API, and changes freely. */
export { causeChain } from "./failures/causes.js"
export { wasExhausted } from "./failures/exhausted.js"
export {
  type BreakerGuard,
  breakerGuard,
  type BreakerInput,
  type BreakerTarget,
  circuitKey,
  DEFAULT_CIRCUIT
} from "./guards/breaker.js"
export { discardLate } from "./guards/discard.js"
export { isWorker, leased, reclaim } from "./guards/lease.js"
export { Line, type Linked } from "./guards/line.js"
export { timedOut } from "./guards/timeout.js"
export { type Decode, type Decoded, type MaybeValidator, type Validator, validator } from "./guards/validators.js"
export * from "./hosts/attemptContext.js"
export { effectWork } from "./hosts/fiber.js"
export * from "./hosts/guardOrder.js"
export type { AddedServices, CommonOptions, HookReply, Reply } from "./hosts/operatorTypes.js"
export * from "./hosts/optionTable.js"
export * from "./hosts/plainWork.js"
export { runNow } from "./hosts/runNow.js"
export * as Durations from "./input/duration.js"
export type { DurationInput } from "./input/duration.js"
// What `callWithRetry` needs is named as well, since bundlers keep the whole of a namespace that is re-exported.
export { isLimit, waitMillis } from "./input/duration.js"
export { callable, checked, flag, hasMethods, read } from "./input/readers.js"
export * as Input from "./input/readers.js"
export { unknownKey } from "./input/spelling.js"
export { type Tagged, tagged } from "./input/tagged.js"
export { invoke, isPromiseLike } from "./input/userFunction.js"
export { Batch, batchItems } from "./modes/batch.js"
export { Failover, LOOKUP, targetSource } from "./modes/failover.js"
export { Hedge, readHedgeOptions } from "./modes/hedge.js"
export { type Resuming, Resumption } from "./modes/resumption.js"
export { targetKey } from "./modes/target.js"
export { formatMillis } from "./preview/table.js"
export { reserve } from "./round/admission.js"
export * from "./round/answer.js"
export type { FailureInfo, Reason, RetryEvent } from "./round/events.js"
export type * from "./round/guard.js"
export * from "./round/clock.js"
export * from "./round/round.js"
export * from "./round/run.js"
export { ask, type Decide, type Offer } from "./schedule/pacing.js"
export { type AnySchedule, type CheckedPolicy, scheduleOf } from "./schedule/policyArgument.js"
export { describe } from "./telemetry/describe.js"
export { isPino, lineLogger, type Logger, unnoticedLine } from "./telemetry/telemetry.js"
