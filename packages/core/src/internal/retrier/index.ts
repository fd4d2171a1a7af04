/** What the adapters' retrier is built on. It is not public API. */
export { type CallPlan, Dependency } from "./dependency.js"
export type { Stats } from "./figures.js"
export { type ItemOutcome, mapFields, type MapOptions, Mapping } from "./mapping.js"
export type { DependencyOptions } from "./operatorTypes.js"
export { defaultPolicy, defaultSettings, type Given, optionsReader, overPolicy } from "./options.js"
export type { Progress } from "./progress.js"
