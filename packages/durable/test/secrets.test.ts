/** What is hidden in a stored error, and what is left for whoever is on call. */
import { Backoff } from "@retrykit/durable"
import * as Schedule from "effect/Schedule"
import { expect, it } from "vitest"
import { onEachDatabase, raise, reaches, sqlite } from "./support/databases.js"

const quiet = { onFailure: () => {} }

/** Each `_` stands for "[redacted]". */
const messages = [
  ["GET https://ann:hunter2@host/path failed", "GET https://_@host/path failed"],
  ["postgres://ann:p@ss/w#?hunter2@db/orders is down", "postgres://_@db/orders is down"],
  ["redis://:12/a/hunter2@cache:6379 is down", "redis://_@cache:6379 is down"],
  ["amqp://ann:my hunter2@mq is down", "amqp://_@mq is down"],
  ["https://hunter2@host/repo.git", "https://_@host/repo.git"],
  [`https://ann:${"hunter2".repeat(900)}@host`, "https://_"],
  [`https://${"hunter2".repeat(900)}@host`, "https://_"],
  ["dial ann:hunter2@tcp(db:3306)/shop", "dial ann:_@tcp(db:3306)/shop"],
  ["GET /v1/a?token=hunter2&sig=hunter2 gave 503", "GET /v1/a?token=_&sig=_ gave 503"],
  ["https://host/cb#id=hunter2 and https://host/a?hunter2 failed", "https://host/cb#id=_ and https://host/a?_ failed"],
  ["401 for Bearer hunter2.a-b, try again", "401 for Bearer _, try again"],
  ["401 for Bearer\thunter2", "401 for Bearer\t_"],
  ["POST https://hooks.slack.com/services/T0/B0/hunter2 gave 500", "POST https://hooks.slack.com/services/_ gave 500"],
  [
    "discord.com/api/webhooks/12345678901234567/hunter2 is down",
    "discord.com/api/webhooks/12345678901234567/_ is down"
  ],
  ["https://api.telegram.org/bot123:hunter2 is down", "https://api.telegram.org/bot123:_ is down"],
  ["sent Basic aHVudGVyMg== to the proxy", "sent Basic _ to the proxy"],
  ["Authorization: Token hunter2\nCookie: a=hunter2; b=hunter2\nHost: a", "Authorization: _\nCookie: _\nHost: a"],
  ['400 {"client_secret":"a \\" hunter2","error":"bad scope"}', '400 {"client_secret":"_","error":"bad scope"}'],
  ['{"body":"{\\"apiKey\\":\\"hunter2\\",\\"n\\":1}"}', '{"body":"{\\"apiKey\\":\\"_\\",\\"n\\":1}"}'],
  ["{ 'x-api-key': 'hunter2', id: 7 }", "{ 'x-api-key': '_', id: 7 }"],
  ['{"set-cookie":["sid=hunter2; a]","b=hunter2"],"age":"1"}', '{"set-cookie":_"age":"1"}'],
  ["{ credentials: { user: 'a', key: 'hunter2' } } was refused", "{ credentials: _ } was refused"],
  ['sent {"secret":{"a":{"b":1},\n"c":"hunter2"}} in vain', 'sent {"secret":_ in vain'],
  ['sent {"secret":{"a":[[[1]]], "c":"hunter2"}} in vain', 'sent {"secret":_'],
  ["Unexpected token: { at line 3", "Unexpected token: _ at line 3"],
  ["curl --user my-bot@x.com:hunter2 -u 'ann:hunter2' -v", "curl --user my-bot@x.com:_ -u 'ann:_' -v"],
  ['<Password Type="a"><![CDATA[hunter2]]></Password>', '<Password Type="a">_</Password>'],
  ["Command failed: x --db-password hunter2 -u ann:hunter2 -v", "Command failed: x --db-password _ -u ann:_ -v"],
  ['Command failed: x --token "a hunter2" -v', 'Command failed: x --token "_" -v'],
  ["authorization=Token hunter2 DB_PASS=hunter2 password:\thunter2", "authorization=_ DB_PASS=_ password:\t_"],
  ['401 for Bearer "hunter2" and Bearer: hunter2', '401 for Bearer "_" and Bearer: _'],
  ["<wsse:Password>hunter2</wsse:Password>", "<wsse:Password>_</wsse:Password>"],
  ["see /a?b=1&amp;sig=hunter2 now", "see /a?b=_&amp;sig=_ now"],
  ["to https%3A%2F%2Fann%3Ahunter2%40h or a%3Ftoken%3Dhunter2", "to https%3A%2F%2F_ or a%3Ftoken%3D_"],
  ["host=db password=hunter2 user=ann", "host=db password=_ user=ann"],
  ["Incorrect key provided: sk-proj-hunter2hunter2hunter2", "Incorrect key provided: _"],
  ["eyJhbGciOiJIUzI1NiJ9.hunter2.abc has expired", "_ has expired"]
].map(([given, kept]) => [given!, kept!.replace(/(?<![a-z]|DB)_/g, "[redacted]")] as const)

const harmless = [
  'duplicate key value violates unique constraint "orders_pkey"\nKey (id)=(7) already exists',
  '429 {"error":{"message":"Slow down","max_tokens":4096}}',
  "GET https://registry.example/@scope/name and http://host:81/users/bob@example.com failed",
  "connect ECONNREFUSED http://[::1]:8080 for bob@example.com, see http://localhost:3000",
  "Invalid bearer token. Is the Basic subscription paid? See issue #12",
  "Command failed: x --max-tokens 5 --user ann; bypass=1",
  "Usage: login <token> and go on",
  "Cannot find file:///app/node_modules/@scope/a@1.0.0/index.js"
]

onEachDatabase((create) => {
  it("a message loses its secrets and nothing else", async (test) => {
    const queue = await (await create(test)).open()
    const all = [...messages, ...harmless.map((text) => [text, text] as const)]
    const job = queue.define("job", (n: number) => raise(new Error(all[n]![0])), { maxAttempts: 1 }, quiet)
    for (const n of all.keys()) await job.submit(n, { id: `${n}` })
    queue.start()
    const stored: Array<string> = []
    for (const n of all.keys()) stored.push((await reaches(job, `${n}`, { state: "dead" })).errors[0]!.message)
    expect(stored).toEqual(all.map(([, kept]) => kept))
  })

  it("no secret reaches the database from a property, a cause, a thrown string or a refused result", async (test) => {
    const database = await create(test)
    const queue = await database.open()
    const cause = new Error("outer", { cause: new Error("Bearer hunter2") })
    const result = { next: "/a?k=hunter2", user: { id: 7, password: "hunter2" }, headers: [["x-api-key", "hunter2"]] }
    const attempts = [
      () => new URL("postgres://ann:hunter2@no such host"),
      () =>
        raise(Object.assign(new Error("no", { cause }), { accessToken: "hunter2", dbPass: "hunter2", maxTokens: 5 })),
      () => raise("https://ann:hunter2@host"),
      () => result
    ]
    const seen: Array<unknown> = []
    const options = { until: () => false, onFailure: (error) => void seen.push(error.result) }
    const job = queue.define("job", (_, { attempt }) => attempts[attempt - 1]!(), { delay: 0, maxAttempts: 4 }, options)
    queue.start()
    const { errors } = await reaches(job, (await job.submit(null)).id, { state: "dead" })
    expect(errors).toMatchObject([
      { code: "ERR_INVALID_URL", input: "postgres://[redacted]@no such host" },
      { accessToken: "[redacted]", maxTokens: 5, cause: { cause: { message: "Bearer [redacted]" } } },
      { value: "https://[redacted]@host" },
      { value: { user: { id: 7 }, headers: [["x-api-key", "[redacted]"]] } }
    ])
    expect(JSON.stringify(await database.query("SELECT history FROM retrykit_tasks"))).not.toContain("hunter2")
    await queue.close()
    expect(seen).toEqual([result])
  })
})

it("a failure that an older worker added to a history is hidden too", async (test) => {
  const database = await sqlite(test)
  const queue = await database.open()
  const job = queue.define("job", () => raise(new Error("no")), { delay: "1h" })
  await job.submit(null, { id: "a" })
  queue.start()
  await reaches(job, "a", { state: "pending", attempts: 1 })
  const added = JSON.stringify({ attempt: 2, at: Date.now(), error: { message: "Bearer hunter2" } })
  await database.query(
    `UPDATE retrykit_tasks SET attempts = 2, history = json_insert(history, '$.recent[#]', json('${added}'))`
  )
  await job.runNow("a")
  await reaches(job, "a", { errors: [{ message: "no" }, { message: "Bearer [redacted]" }, { message: "no" }] })
  expect(JSON.stringify(await database.query("SELECT history FROM retrykit_tasks"))).not.toContain("hunter2")
})

const isEu = (error) => error.message.includes("region=eu")

it.concurrent.for([
  [
    "Backoff.match",
    Backoff.match([[isEu, Backoff.intervals([1, 2, 3])]], Backoff.intervals([9])),
    "eu us eu eu",
    "1 9 2 3"
  ],
  [
    "Effect's own combinators",
    Schedule.concat(
      Schedule.while(Backoff.linear(1), ({ input }) => isEu(input)),
      Backoff.fixed(9)
    ),
    "eu eu us",
    "1 2 9"
  ]
] as const)("a policy of %s may decide by a text that is hidden", async ([, policy, regions, waits], test) => {
  const queue = await (await sqlite(test)).open()
  const delays: Array<number> = []
  const errors = regions.split(" ").map((region) => new Error(`GET /a?region=${region}`))
  const handler = (_, { attempt }) => attempt > errors.length || raise(errors[attempt - 1])
  const job = queue.define("job", handler, policy, { onRetry: ({ delay }) => delays.push(delay) })
  queue.start()
  await reaches(job, (await job.submit(null)).id, { state: "succeeded" })
  expect(delays.join(" ")).toBe(waits)
})
