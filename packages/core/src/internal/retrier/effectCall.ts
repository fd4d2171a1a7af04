/** One call of a retrier in an Effect program. */
import { type AnyEffect, retriedWork, retry } from "../hosts/fiber.js"
import { clientResponseGuard } from "../http/effectResponse.js"
import type { RetrierSettings } from "./configuration.js"
import type { CallPlan } from "./dependency.js"

export const effectCall = (self: AnyEffect, { schedule, settings, guards }: CallPlan<RetrierSettings>): AnyEffect =>
  retry(retriedWork(self), schedule, settings, settings.until ? guards : [...guards, clientResponseGuard])
