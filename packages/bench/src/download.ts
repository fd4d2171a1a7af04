/** The memory and speed of `readBody: "resume"` over 1 GiB that is cut every 100 MiB, beside a plain `fetch` of it uncut. */
import { createRetryingFetch } from "@retrykit/adapters/http"
import { fork } from "node:child_process"
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { Readable } from "node:stream"

const MIB = 2 ** 20
const SIZE = 1024 * MIB

const contenders: Record<string, (origin: string) => Promise<Response>> = {
  fetch: (origin) => fetch(origin),
  resume: (origin) => createRetryingFetch({ delay: 0 }, { readBody: "resume", attemptTimeout: "10s" })(`${origin}/cut`)
}

const download = async (name: string, origin: string) => {
  const start = performance.now()
  const reader = (await contenders[name]!(origin)).body!.getReader()
  const peaks: Record<string, number> = {}
  let received = 0
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length
    const quarter = `peak MiB to ${Math.ceil(received / (SIZE / 4)) * 25}%`
    peaks[quarter] = Math.max(peaks[quarter] ?? 0, Math.round(process.memoryUsage.rss() / MIB))
  }
  if (received !== SIZE) throw new Error(`${name} received ${received} bytes`)
  process.send!({ "MiB/s": Math.round(SIZE / MIB / ((performance.now() - start) / 1000)), ...peaks })
}

const block = Buffer.alloc(2 ** 16, "retrykit")

function* blocks(from: number, to: number) {
  for (let at = from; at < to; at += block.length) yield block.subarray(0, to - at)
}

const compare = async () => {
  const server = createServer(({ url, headers }, response) => {
    const from = Number(/\d+/.exec(headers.range ?? "0")![0])
    const to = url === "/cut" ? Math.min(from + 100 * MIB, SIZE) : SIZE
    response.writeHead(headers.range ? 206 : 200, {
      etag: '"one"',
      "content-length": SIZE - from,
      ...(headers.range && { "content-range": `bytes ${from}-${SIZE - 1}/${SIZE}` })
    })
    const body = Readable.from(blocks(from, to))
    body.on("end", () => (to < SIZE ? response.socket?.end() : response.end())).pipe(response, { end: false })
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const rows: Record<string, unknown> = {}
  for (const name of Object.keys(contenders)) {
    const child = fork(process.argv[1]!, [name, `http://127.0.0.1:${(server.address() as AddressInfo).port}`])
    child.on("message", (row) => (rows[name] = row))
    process.exitCode ||= (await once(child, "close"))[0] as number
  }
  console.table(rows)
  server.close()
}

const [name, origin] = process.argv.slice(2)
await (name && origin ? download(name, origin) : compare())
