/** The servers here speak just enough of each protocol. Their errors are those of MySQL and MongoDB, field for field. */
import { BSON, MongoClient } from "mongodb"
import mysql from "mysql2/promise"
import { createServer, type Socket } from "node:net"
import { describe, expect, it, onTestFinished } from "vitest"
import { refusingUrl } from "../../adapters/test/support/server.js"
import { listen, readingOf } from "./support/readings.js"

const refusingPort = async () => Number(new URL(await refusingUrl()).port)

describe("mysql2", () => {
  const packet = (sequence: number, body: string) =>
    Buffer.from(`${String.fromCharCode(body.length, 0, 0, sequence)}${body}`, "latin1")
  const error = (sequence: number, errno: number, state: string) =>
    packet(sequence, `\xff${String.fromCharCode(errno & 255, errno >> 8)}${state && `#${state}`}no`)
  const greeting = packet(0, `\x0a8.0.0\0\x01\0\0\0saltsalt\0\x00\x82\x21\x02\0\0\0\0${"\0".repeat(10)}saltsaltsalt\0`)
  const ok = packet(2, "\0\0\0\x02\0\0\0")

  const server = (onQuery: (socket: Socket) => unknown) =>
    listen(
      createServer((socket) =>
        socket.once("data", () => socket.once("data", () => onQuery(socket)).write(ok)).write(greeting)
      )
    )
  const connect = async (port: number, options = {}) => {
    const connection = await mysql.createConnection({ host: "127.0.0.1", port, user: "dummy", ...options })
    onTestFinished(() => connection.destroy())
    return connection.on("error", () => {})
  }

  it.each([
    ["a deadlock", 1213, "40001", "transient"],
    ["a lock timeout", 1205, "HY000", "transient"],
    ["a lock under NOWAIT", 3572, "HY000", "transient"],
    ["a shutdown", 1053, "08S01", "transient"],
    ["a user's limit of connections", 1203, "42000", "overload"],
    ["a duplicate key", 1062, "23000", "final"],
    ["bad syntax", 1064, "42000", "final"],
    ["a bad password", 1045, "28000", "final"],
    ["a packet that is too large", 1153, "08S01", "unknown"]
  ])("%s", async (_, errno, state, reading) => {
    const connection = await connect(await server((socket) => socket.write(error(1, errno, state))))
    expect(await readingOf(() => connection.query("select"))).toBe(reading)
  })

  it("too many connections are overload", async () => {
    const port = await listen(createServer((socket) => socket.end(error(0, 1040, ""))))
    expect(await readingOf(() => connect(port))).toBe("overload")
  })

  it("a connection that is lost or refused, and each of its timeouts, are transient", async () => {
    const requests = [
      async () => (await connect(await server((socket) => socket.end()))).query("select"),
      async () => connect(await refusingPort()),
      async () => connect(await listen(createServer()), { connectTimeout: 20 }),
      async () => (await connect(await server(() => {}))).query({ sql: "select", timeout: 20 })
    ]
    expect(await Promise.all(requests.map(readingOf))).toEqual(Array(4).fill("transient"))
  })

  it("a pool that the user closed is final", async () => {
    const pool = mysql.createPool({ host: "127.0.0.1", port: await server(() => {}) })
    await pool.end()
    expect(await readingOf(() => pool.query("select"))).toBe("final")
  })
})

describe("mongodb", () => {
  const [OP_REPLY, OP_QUERY, OP_MSG] = [1, 2004, 2013]
  const answer = (request: Buffer, document: object) => {
    const isLegacy = request.readInt32LE(12) === OP_QUERY
    const head = Buffer.alloc(isLegacy ? 36 : 21)
    const body = BSON.serialize(document)
    head.writeInt32LE(head.length + body.length, 0)
    head.writeInt32LE(request.readInt32LE(4), 8)
    head.writeInt32LE(isLegacy ? OP_REPLY : OP_MSG, 12)
    if (isLegacy) head.writeInt32LE(1, 32)
    return Buffer.concat([head, body])
  }
  const hello = { ok: 1, ismaster: true, isWritablePrimary: true, minWireVersion: 0, maxWireVersion: 25 }

  /** `onInsert` gives the reply, if there is to be one. */
  const server = (onInsert: (socket: Socket) => object | void) =>
    listen(
      createServer((socket) =>
        socket.on("data", (request: Buffer) => {
          const reply = request.includes("insert") ? onInsert(socket) : hello
          if (reply) socket.write(answer(request, reply))
        })
      )
    )
  const open = (port: number, options = {}) => {
    const client = new MongoClient(`mongodb://127.0.0.1:${port}`, { retryWrites: false, ...options })
    onTestFinished(() => client.close())
    return client
  }
  const insert = (client: MongoClient) => readingOf(() => client.db("db").collection("items").insertOne({}))

  it.each([
    [{ code: 251, codeName: "NoSuchTransaction", errorLabels: ["TransientTransactionError"] }, "transient"],
    [{ code: 7, errorLabels: ["RetryableWriteError"] }, "transient"],
    [{ code: 10107, codeName: "NotWritablePrimary" }, "transient"],
    [{ code: 462, codeName: "IngressRequestRateLimitExceeded", errorLabels: ["SystemOverloadedError"] }, "overload"],
    [{ code: 11000, errmsg: "E11000 duplicate key error collection: db.items" }, "final"],
    [{ code: 13, codeName: "Unauthorized" }, "final"],
    [{ code: 251, codeName: "NoSuchTransaction" }, "unknown"]
  ])("the reply %j is %s", async (fields, reading) => {
    expect(await insert(open(await server(() => ({ ok: 0, errmsg: "no", ...fields }))))).toBe(reading)
  })

  it("a closed connection, a socket timeout and no server to select are transient", async () => {
    const clients = [
      open(await server((socket) => void socket.end())),
      open(await server(() => {}), { socketTimeoutMS: 50 }),
      open(await refusingPort(), { serverSelectionTimeoutMS: 20 })
    ]
    expect(await Promise.all(clients.map(insert))).toEqual(Array(3).fill("transient"))
  })

  it("a client that the user closed is final", async () => {
    const client: MongoClient = open(await server(() => void client.close()))
    expect(await insert(client)).toBe("final")
  })
})
