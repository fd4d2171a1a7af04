/** A worker of BullMQ before 5.33. Failing its jobs would fail the whole queue, so it stops, and leaves them to a newer one. */
import { Input } from "@retrykit/core/internal/index"
import { moved } from "./bullmqErrors.js"
import { putBack, type WorkerJob } from "./bullmqJob.js"

/** When each worker was told to fetch one job at a time. */
const narrowedAt = new WeakMap<object, number>()

/**
 * A paused worker drops the jobs that it has fetched and not begun, and they stall. So it is paused only for a job that it
 * fetched while taking one at a time, behind which there is no other.
 */
export const refuseOldWorker = async (job: WorkerJob, token: string | undefined): Promise<never> => {
  const worker = job.queue!
  if (!narrowedAt.has(worker)) {
    narrowedAt.set(worker, Date.now())
    worker.concurrency = 1
    worker.emit("error", Input.invalid("bullmq", "retrying() needs BullMQ 5.33 or later, so this worker stops"))
  } else if (job.processedOn! > narrowedAt.get(worker)!) {
    await worker.pause(true)
  }
  await putBack(job, token, { _tag: "PutBack", delay: 0 })
  throw moved
}
