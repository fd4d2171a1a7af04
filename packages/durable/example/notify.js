/** The task, for the process that submits it and for the one that works on it. */
const send = async ({ to, body }, { id, attempt, signal }) => {
  const response = await fetch(to, {
    method: "POST",
    // A delivery can be repeated after a crash, so the receiver is given the means to notice.
    headers: { "content-type": "application/json", "idempotency-key": id, "x-attempt": String(attempt) },
    body: JSON.stringify(body),
    signal
  })
  await response.body?.cancel()
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status })
}

export const defineNotify = (queue) =>
  queue.define("notify", send, { intervals: ["1s", "1s", "10m", "6h"] }, { attemptTimeout: "10s" })
