import * as PgClient from "@effect/sql-pg/PgClient"
import { PrismaPg } from "@prisma/adapter-pg"
import { getPrismaClient } from "@prisma/client/runtime/client"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as AiError from "effect/ai/AiError"
import * as RateLimiter from "effect/persistence/RateLimiter"
import * as Redacted from "effect/Redacted"
import { SqlClient } from "effect/sql/SqlClient"
import * as TestClock from "effect/testing/TestClock"
import { Cluster, Redis } from "ioredis"
import { createServer, type Socket } from "node:net"
import pg from "pg"
import { describe, expect, it, onTestFinished } from "vitest"
import { refusingUrl } from "../../adapters/test/support/server.js"
import { errorOf, listen, readingOf, sayAndClose } from "./support/readings.js"

const refusingPort = async () => Number(new URL(await refusingUrl()).port)

const postgresUrl = (port: number) => `postgres://user:dummy@127.0.0.1:${port}/db?sslmode=disable`

const message = (type: string, body: string) => {
  const bytes = Buffer.from(`${type}size${body}`)
  bytes.writeInt32BE(body.length + 4, 1)
  return bytes
}
const ready = message("Z", "I")
const refusal = (code: string, text = "no") => message("E", `SERROR\0C${code}\0M${text}\0\0`)

/** Enough of PostgreSQL's protocol to let a client in, and to meet its first query with `onQuery`. */
const postgres = async (onQuery: (socket: Socket) => unknown) => {
  const welcome = Buffer.concat([message("R", "\0\0\0\0"), message("K", "\0\0\0\x01\0\0\0\x01"), ready])
  const server = createServer((socket) =>
    socket.once("data", () => socket.once("data", () => onQuery(socket)).write(welcome))
  )
  return postgresUrl(await listen(server))
}

const failingWith = (code: string, text?: string) =>
  postgres((socket) => socket.write(Buffer.concat([refusal(code, text), ready])))

const connect = async (connectionString: string, options = {}) => {
  const client = new pg.Client({ connectionString, ...options }).on("error", () => {})
  await client.connect()
  onTestFinished(() => client.end())
  return client
}

/** What must read the same through `pg` and through the libraries around a driver. */
const serverErrors = [
  ["57P01", "terminating connection due to administrator command", "transient"],
  ["57P03", "the database system is starting up", "transient"],
  ["53300", "sorry, too many clients already", "overload"],
  ["40001", "could not serialize access", "transient"],
  ["23505", "duplicate key value", "final"],
  ["08P01", "query_wait_timeout", "transient"],
  ["08P01", "server conn crashed?", "transient"],
  ["08P01", "server login has been failing, try again later (server_login_retry)", "transient"],
  ["08P01", "no more connections allowed (max_client_conn)", "overload"],
  ["08P01", "bind message supplies 1 parameters", "unknown"]
]

describe("pg", () => {
  it.each(serverErrors)("%s %j is %s", async (code, text, reading) => {
    const client = await connect(await failingWith(code, text))
    expect(await readingOf(() => client.query("select"))).toBe(reading)
  })

  it.each([
    ...["40001", "40P01", "55P03", "57P01", "57P02", "08006"].map((code) => [code, "transient"]),
    ...["23505", "42601", "42501", "22P02"].map((code) => [code, "final"]),
    ...["08P01", "57014", "XX000"].map((code) => [code, "unknown"])
  ])("a query that fails with %s is %s", async (code, reading) => {
    const client = await connect(await failingWith(code))
    expect(await readingOf(() => client.query("select"))).toBe(reading)
  })

  it.each([
    ["57P03", "transient"],
    ["53300", "overload"],
    ["28P01", "final"],
    ["3D000", "final"]
  ])("a connection that is turned away with %s is %s", async (code, reading) => {
    const port = await listen(createServer((socket) => socket.once("data", () => socket.end(refusal(code)))))
    expect(await readingOf(() => connect(postgresUrl(port)))).toBe(reading)
  })

  it("a lost connection is transient, and so is the rollback that follows it", async () => {
    const client = await connect(await postgres((socket) => socket.end()))
    expect(await readingOf(() => client.query("select"))).toBe("transient")
    expect(await readingOf(() => client.query("rollback"))).toBe("transient")
  })

  it("a refused connection and each of its timeouts are transient", async () => {
    const silent = postgresUrl(await listen(createServer()))
    const pool = new pg.Pool({ connectionString: silent, connectionTimeoutMillis: 20, max: 1 })
    const slow = await connect(await postgres(() => {}), { query_timeout: 20 })
    const requests = [
      async () => connect(postgresUrl(await refusingPort())),
      () => connect(silent, { connectionTimeoutMillis: 20 }),
      () => pool.query("first"),
      () => pool.query("queued"),
      () => slow.query("select")
    ]
    expect(await Promise.all(requests.map(readingOf))).toEqual(Array(5).fill("transient"))
  })

  it("a client or a pool that the user closed is final from then on", async () => {
    const client = await connect(await postgres(() => client.end()))
    const pool = new pg.Pool({ connectionString: await postgres(() => {}) })
    await pool.end()
    expect(await readingOf(() => client.query("running"))).toBe("unknown")
    expect(await readingOf(() => client.query("later"))).toBe("final")
    expect(await readingOf(() => pool.query("later"))).toBe("final")
  })

  const url = process.env.RETRYKIT_TEST_POSTGRES_URL!

  it.runIf(url)("reads the same errors from PostgreSQL itself", async () => {
    const [client, other] = [await connect(url), await connect(url)]
    const reading = (statement: string) => readingOf(() => client.query(statement))
    const lock = `select pg_advisory_lock(${process.pid})`
    await other.query(lock)
    expect(await reading("selekt")).toBe("final")
    expect(await reading("create temp table t (id int primary key); insert into t values (1), (1)")).toBe("final")
    expect(await reading("select pg_cancel_backend(pg_backend_pid()), pg_sleep(5)")).toBe("unknown")
    expect(await reading(`set local lock_timeout = 10; ${lock}`)).toBe("transient")
    expect(await reading("set local statement_timeout = 50; select pg_sleep(5)")).toBe("transient")
    expect(await reading("select pg_terminate_backend(pg_backend_pid()), pg_sleep(5)")).toBe("transient")
  })
})

describe("Prisma", () => {
  const runtime = "@prisma/client/runtime/query_compiler_fast_bg.postgresql"
  const compiler = import(`${runtime}.wasm-base64.mjs`).then(({ wasm }) =>
    WebAssembly.compile(Buffer.from(wasm, "base64"))
  )
  // What `prisma generate` writes for this schema, so that the tests need neither its command nor an engine.
  const PrismaClient: any = getPrismaClient({
    activeProvider: "postgresql",
    previewFeatures: [],
    inlineSchema: `datasource db {\n provider = "postgresql"\n}\nmodel Item {\n id Int @id\n}`,
    runtimeDataModel: { models: { Item: { fields: [{ name: "id", kind: "scalar", type: "Int" }] } } },
    parameterizationSchema: { strings: [], graph: "AAAA" },
    compilerWasm: {
      getRuntime: () => import(`${runtime}.mjs`),
      getQueryCompilerWasmModule: () => compiler,
      importName: "./query_compiler_fast_bg.js"
    }
  } as never)
  const open = (connectionString: string) => {
    const client = new PrismaClient({ adapter: new PrismaPg({ connectionString }) })
    onTestFinished(() => client.$disconnect())
    return client
  }

  it.each(serverErrors)("%s %j is %s, in a model's query and in a raw one", async (code, text, reading) => {
    const client = open(await failingWith(code, text))
    expect(await readingOf(() => client.item.findMany())).toBe(reading)
    expect(await readingOf(() => client.$queryRawUnsafe("select"))).toBe(reading)
  })

  it.each<[string, () => Promise<string>, string]>([
    ["P1001", async () => postgresUrl(await refusingPort()), "transient"],
    ["P1017", () => postgres((socket) => socket.resetAndDestroy()), "transient"],
    ["P2034", () => failingWith("40P01"), "transient"],
    ["P2037", () => failingWith("53300"), "overload"],
    ["P2002", () => failingWith("23505"), "final"],
    ["P1000", () => failingWith("28P01"), "final"]
  ])("%s is read with or without the adapter's error", async (code, url, reading) => {
    const error = await errorOf(async () => open(await url()).item.findMany())
    expect(error.code).toBe(code)
    expect(await readingOf(() => Promise.reject(error))).toBe(reading)
    delete error.meta
    expect(await readingOf(() => Promise.reject(error))).toBe(reading)
  })

  it("a query that does not fit the schema is final", async () => {
    const client = open(await postgres(() => {}))
    expect(await readingOf(() => client.item.findMany({ nonsense: 1 }))).toBe("final")
  })
})

describe("ioredis", () => {
  const open = (port: number, options = {}) => {
    const quiet = { protocol: 2, enableReadyCheck: false, disableClientInfo: true } as const
    const client = new Redis({ host: "127.0.0.1", port, ...quiet, ...options }).on("error", () => {})
    onTestFinished(() => client.disconnect())
    return client
  }
  const replying = (reply: string) => listen(createServer((socket) => socket.on("data", () => socket.write(reply))))

  it.each([
    ["LOADING Redis is loading the dataset in memory", "transient"],
    ["BUSY Redis is busy running a script", "transient"],
    ["CLUSTERDOWN The cluster is down", "transient"],
    ["ERR max number of clients reached", "overload"],
    ["BUSYGROUP Consumer Group name already exists", "unknown"],
    ["WRONGTYPE Operation against a key holding the wrong kind of value", "final"],
    ["NOAUTH Authentication required", "final"]
  ])("the reply %s is %s", async (reply, reading) => {
    const client = open(await replying(`-${reply}\r\n`))
    expect(await readingOf(() => client.get("key"))).toBe(reading)
  })

  it("a server that is away or silent is transient", async () => {
    const [away, silent] = [await refusingPort(), await replying("")]
    const cluster = new Cluster([{ host: "127.0.0.1", port: away }], { clusterRetryStrategy: () => null })
    const clients = [
      open(away, { maxRetriesPerRequest: 0 }),
      open(away, { enableOfflineQueue: false }),
      open(silent, { commandTimeout: 20 }),
      cluster.on("error", () => {})
    ]
    expect(await Promise.all(clients.map((client) => readingOf(() => client.get("key"))))).toEqual(
      Array(4).fill("transient")
    )
  })

  it("the rest of a pipeline whose connection broke is transient", async () => {
    const client = open(await sayAndClose("+first\r\n"))
    const replies = await client.pipeline().get("first").get("second").exec()
    expect(await readingOf(() => Promise.reject(replies![1][0]))).toBe("transient")
  })

  // It says the same of a `connect()` that failed.
  it("a client that the user closed is unknown", async () => {
    const client = open(await listen(createServer((socket) => socket.on("data", () => client.disconnect()))))
    expect(await readingOf(() => client.get("running"))).toBe("unknown")
    expect(await readingOf(() => client.get("later"))).toBe("unknown")
  })
})

describe("Effect", () => {
  const readingOfEffect = (effect: Effect.Effect<unknown, unknown>) => readingOf(() => Effect.runPromise(effect))
  const query = (url: string) =>
    SqlClient.use((sql) => sql.unsafe("select")).pipe(Effect.provide(PgClient.layer({ url: Redacted.make(url) })))

  it("a SqlError follows isRetryable", async () => {
    expect(await readingOfEffect(query(await failingWith("40001")))).toBe("transient")
    expect(await readingOfEffect(query(postgresUrl(await refusingPort())))).toBe("transient")
    expect(await readingOfEffect(query(await failingWith("23505")))).toBe("final")
  })

  it.each(serverErrors)("%s %j is %s, as through pg", async (code, text, reading) => {
    expect(await readingOfEffect(query(await failingWith(code, text)))).toBe(reading)
  })

  it("a RateLimiterError asks for its reason's wait", async () => {
    const consume = RateLimiter.RateLimiter.use((limiter) =>
      limiter.consume({ key: "key", limit: 1, window: "5 seconds", onExceeded: "fail" })
    )
    const twice = Effect.andThen(consume, consume).pipe(
      Effect.provide(RateLimiter.layer),
      Effect.provide(RateLimiter.layerStoreMemory),
      Effect.provide(TestClock.layer())
    )
    expect(await readingOfEffect(twice)).toBe("overload 5000")
  })

  // The providers are packages of their own, and make their errors with these functions.
  it.each([
    [AiError.reasonFromHttpStatus({ status: 500 }), "transient"],
    [AiError.reasonFromHttpStatus({ status: 401 }), "final"],
    [new AiError.RateLimitError({ retryAfter: Duration.seconds(3) }), "overload 3000"],
    [new AiError.QuotaExhaustedError({}), "final"]
  ])("an AiError follows isRetryable (%#)", async (reason, reading) => {
    expect(await readingOfEffect(Effect.fail(AiError.make({ module: "m", method: "m", reason })))).toBe(reading)
  })
})
