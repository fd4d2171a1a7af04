export { askedWait, isTransient, isWorthRetrying, retryAfter } from "./reading.js"
