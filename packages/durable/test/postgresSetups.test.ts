/** The ways in which PostgreSQL is set up and reached in production. */
import { InvalidPolicyError, openRetryQueue } from "@retrykit/durable"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { type AddressInfo, createServer } from "node:net"
import { describe, expect, it, type TestContext, vi } from "vitest"
import {
  eventually,
  gate,
  ownDatabase,
  postgres,
  postgresUrl,
  raise,
  reaches,
  restore,
  withNoHurry,
  withSetting
} from "./support/databases.js"

const { RETRYKIT_TEST_POSTGRES_FILES: files, RETRYKIT_TEST_PGBOUNCER_URL: pooler } = process.env

const times = <A>(length: number, make: (n: number) => Promise<A>) =>
  Promise.all(Array.from({ length }, (_, n) => make(n)))

describe("a URL", () => {
  /** What opening fails with, and the first bytes that a server without TLS was sent. */
  const against = async (query: string) => {
    let sent = ""
    const server = createServer((socket) =>
      socket.on("error", () => {}).once("data", (bytes) => ((sent = bytes.toString("hex")), socket.end("N")))
    ).listen(0, "127.0.0.1")
    await once(server, "listening")
    const url = `postgres://app:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}/shop${query}`
    const error = await openRetryQueue({ url }).catch((error) => error)
    server.close()
    expect(error.message).not.toContain("hunter2")
    return { error, sent }
  }

  it.for(["ssl=true", "ssl=1", "ssl=no-verify", "sslmode=no-verify", "sslmode=require&ssl=true", "sslrootcert=system"])(
    "with %s never goes on in plain text",
    async (query) => {
      const { error, sent } = await against(`?${query}`)
      expect(error.message).toContain("does not support TLS")
      expect(sent).toBe("0000000804d2162f")
    }
  )

  it.for([
    ["?sslmod=require", `"sslmod": unknown key; did you mean "sslmode"?`],
    ["?SSLMODE=require", `did you mean "sslmode"?`],
    ["?sslmode=required", "sslmode; expected one of"],
    ["?sslmode=require&channel_binding=require", "cannot honour this channel_binding"],
    ["?gssencmode=require", "gssencmode"],
    ["?sslcrl=revoked.pem", `"sslcrl"`],
    ["?ssl=true&sslmode=disable", "ssl and sslmode disagree"],
    ["?sslrootcert=missing.pem", "sslrootcert cannot be read"],
    ["?sslpassword=hunter2", "sslcert and sslkey"],
    ["?password=a&hunter2", "the parameter after the password"],
    ["#?sslmode=require", "percent-encode"]
  ])("with %s is refused before connecting", async ([query, message]) => {
    const { error, sent } = await against(query!)
    expect(error).toBeInstanceOf(InvalidPolicyError)
    expect(error.message).toContain(message)
    expect(sent).toBe("")
  })

  it("with several hosts is refused as such", async () => {
    await expect(openRetryQueue({ url: "postgres://127.0.0.1:1,127.0.0.1:2/shop" })).rejects.toThrow(
      "more than one host"
    )
  })
})

describe("a server with a self-signed certificate", { concurrent: true, skip: !files }, () => {
  const session = async (test: TestContext, change: (url: string) => string) => {
    const database = await postgres(test)
    const name = randomUUID()
    await database.open({ url: change(`${database.url}&application_name=${name}`) })
    const [row] = await database.query(`SELECT ssl, client_dn, client_addr IS NULL AS local
      FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '${name}'`)
    return row
  }
  const trusted = `sslrootcert=${files}/server.crt`
  const byOtherName = (url: string) => url.replace("127.0.0.1", "localhost")

  it.for(["verify-full", "require", "prefer"])("is reached with sslrootcert and sslmode=%s", async (mode, test) => {
    expect(await session(test, (url) => `${url}&sslmode=${mode}&${trusted}`)).toMatchObject({ ssl: true })
  })

  it("is reached with sslmode=no-verify, and is shown a client's certificate", async (test) => {
    const identity = `sslcert=${files}/server.crt&sslkey=${files}/server.key`
    const row = await session(test, (url) => `${url}&sslmode=no-verify&${identity}`)
    expect(row).toMatchObject({ ssl: true, client_dn: "/CN=retrykit" })
  })

  it("may have another name under verify-ca, and not under verify-full", async (test) => {
    expect(await session(test, (url) => `${byOtherName(url)}&sslmode=verify-ca&${trusted}`)).toMatchObject({
      ssl: true
    })
    const strict = session(test, (url) => `${byOtherName(url)}&sslmode=verify-full&${trusted}`)
    await expect(strict).rejects.toThrow(/does not match.*verify-ca/)
  })

  it.for(["", "sslmode=prefer", "sslmode=allow", "sslmode=require&uselibpqcompat=true"])(
    "is reached over TLS, as by libpq, with ?%s",
    async (query, test) => expect(await session(test, (url) => `${url}&${query}`)).toMatchObject({ ssl: true })
  )

  it("is reached in plain text with sslmode=disable", async (test) => {
    expect(await session(test, (url) => `${url}&sslmode=disable`)).toMatchObject({ ssl: false })
  })

  it("takes a password with a + in it, wherever it stands", async (test) => {
    const database = await postgres(test)
    const user = `retrykit_${randomUUID().slice(0, 8)}`
    await database.query(`CREATE ROLE ${user} SUPERUSER LOGIN PASSWORD 'a+b c'`)
    await database.open()
    const at = (credentials: string) => database.url.replace(/\/\/.*@/, `//${credentials}@`)
    for (const url of [at(`${user}:a+b%20c`), `${at(user)}&password=a+b%20c`, `${at(user)}&password=a%2Bb%20c`]) {
      expect(await (await database.open({ url })).stats()).toMatchObject({ pending: 0 })
    }
    await database.query(`DROP ROLE ${user}`)
  })

  it.for(["sslmode=require", "ssl=true", "sslmode=verify-full&uselibpqcompat=true"])(
    "is refused under %s, with what to pass",
    (query, test) =>
      expect(session(test, (url) => `${url}&${query}`)).rejects.toThrow(/self-signed.*sslrootcert=.*no-verify/)
  )

  it("is reached through its socket, by a URL with a user and no host", async (test) => {
    const bySocket = (url: string) => `${url.replace(/@[^/]*/, "@")}&host=${files}&port=${new URL(url).port}`
    expect(await session(test, (url) => `${bySocket(url)}&sslmode=require`)).toMatchObject({ local: true })
  })

  describe("under libpq's variables", { concurrent: false }, () => {
    const under = (test: TestContext, variables: Record<string, string>, change = (url: string) => url) => {
      for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
      return session(test, change).finally(vi.unstubAllEnvs)
    }

    it("is reached as by libpq, unless the URL has a mode", async (test) => {
      expect(await under(test, { PGSSLMODE: "require" })).toMatchObject({ ssl: true })
      expect(await under(test, { PGSSLMODE: "disable" })).toMatchObject({ ssl: false })
      expect(await under(test, { PGSSLMODE: "disable" }, (url) => `${url}&ssl=no-verify`)).toMatchObject({ ssl: true })
      const withRoot = { PGSSLMODE: "verify-full", PGSSLROOTCERT: `${files}/server.crt` }
      expect(await under(test, withRoot)).toMatchObject({ ssl: true })
    })

    it("takes PGPASSWORD, unless the URL has a password", async (test) => {
      const { password } = new URL(postgresUrl!)
      expect(await under(test, { PGPASSWORD: password }, (url) => url.replace(`:${password}`, ""))).toBeDefined()
      expect(await under(test, { PGPASSWORD: "wrong" })).toBeDefined()
    })

    it("is refused where libpq would refuse it", async (test) => {
      await expect(under(test, { PGSSLMODE: "verify-full" })).rejects.toThrow("self-signed")
      await expect(under(test, { PGSSLMODE: "required" })).rejects.toThrow("PGSSLMODE: expected one of")
      await expect(under(test, { PGSSLMODE: "require" }, () => pooler!)).rejects.toThrow("does not support TLS")
    })
  })

  it("is reached in plain text by a user whom it lets in only so", async (test) => {
    const database = await postgres(test)
    await database.query("CREATE ROLE retrykit_plain SUPERUSER LOGIN PASSWORD 'plain'")
    await database.open()
    const queue = await database.open({ url: database.url.replace(/\/\/.*@/, "//retrykit_plain:plain@") })
    expect(await queue.stats()).toMatchObject({ pending: 0 })
    await database.query("DROP ROLE retrykit_plain")
  })
})

describe("a queue works", { concurrent: true, skip: !postgresUrl }, () => {
  it.skipIf(!pooler)("behind PgBouncer in transaction mode", async (test) => {
    const database = await ownDatabase(test)
    const url = Object.assign(new URL(withNoHurry(pooler)!), { pathname: new URL(database.url).pathname })
    const [queue] = await times(3, () => database.open({ url }))
    const job = queue!.define("job", (_: number, { attempt }) => attempt > 1 || raise("again"), { delay: 0 })
    queue!.start()
    await times(30, (n) => job.submit(n))
    await eventually(async () => expect(await queue!.stats()).toMatchObject({ succeeded: 30 }))
    expect(database.warnings).toEqual([])
  })

  it.for(["LATIN1", "WIN1251"])("in %s, with any text in ids, payloads, results and errors", async (encoding, test) => {
    const queue = await (await ownDatabase(test, `ENCODING '${encoding}' TEMPLATE template0`)).open()
    const ids = ["a", "z", "\x7f20ac", "é", "я", "€", `€${"€".repeat(300)}`, "😀"]
    const job = queue.define("job", (text: string, { attempt }) => (attempt > 1 ? text : raise(new Error(text))), {
      delay: 0
    })
    for (const id of ids) await job.submit(id, { id })
    queue.start()
    for (const id of ids) await reaches(job, id, { id, payload: id, result: id, errors: [{ message: id }] })
    expect((await job.list()).map(({ id }) => id)).toEqual(ids)
  })

  it("in LATIN1 beside a name that cannot be stored, and with the ids of format 1", async (test) => {
    const database = await ownDatabase(test, "ENCODING 'LATIN1' TEMPLATE template0")
    await restore(database, 1)
    await database.query(`UPDATE retrykit_tasks SET id = '"café"', id_key = 'café' WHERE id_key = 'waiting'`)
    const queue = await database.open()
    await expect(queue.define("€", () => {}).submit(null)).rejects.toThrow(`no equivalent in encoding "LATIN1"`)
    const job = queue.define("job", () => {})
    expect(await job.submit(null, { id: "café" })).toMatchObject({ created: false })
    queue.start()
    await reaches(job, "café", { state: "succeeded", attempts: 24 })
  })

  it("in a database that publishes all its tables", async (test) => {
    const database = await ownDatabase(test)
    await database.query("CREATE PUBLICATION everything FOR ALL TABLES")
    const queue = await database.open()
    const job = queue.define("job", () => {})
    queue.start()
    await reaches(job, (await job.submit(null)).id, { state: "succeeded" })
    expect(await job.purge({ state: "succeeded" })).toBe(1)
  })

  const LIKE_PG_DUMP = `LOCK retrykit_format, retrykit_queue, retrykit_queue_migrations, retrykit_tasks IN ACCESS SHARE MODE`

  it("when it is opened during a backup", async (test) => {
    const database = await postgres(test)
    await database.open()
    await database.holding(LIKE_PG_DUMP)
    expect(await (await database.open()).define("job", () => {}).submit(null)).toMatchObject({ created: true })
  })

  it("after a migration gave way to a backup", async (test) => {
    const database = await postgres(test)
    await restore(database, 1)
    const release = await database.holding(LIKE_PG_DUMP)
    await expect(database.open()).rejects.toThrow("lock timeout")
    await release()
    expect(await (await database.open()).stats()).toMatchObject({ pending: 2 })
  })

  it.for(["serializable", "repeatable\\ read"])("under a default isolation of %s", async (level, test) => {
    const database = await postgres(test)
    const url = withSetting(database.url, `default_transaction_isolation=${level}`)
    const queues = await times(4, () => database.open({ url }))
    const again = gate()
    const jobs = queues.map((queue) =>
      queue.define("job", (_: null, { attempt }) => (attempt > 2 && again.open(), raise("again")), {
        delay: 0,
        maxAttempts: Infinity
      })
    )
    for (const queue of queues) queue.start()
    const answers = await times(80, (n) => jobs[n % 4]!.submit(null, { id: `${n >> 2}` }))
    expect(answers.filter(({ created }) => created)).toHaveLength(20)
    await again.opened
    expect((await times(80, (n) => jobs[n % 4]!.cancel(`${n >> 2}`))).filter(Boolean)).toHaveLength(20)
    expect(database.warnings).toEqual([])
  })
})
