/**
 * What is kept with a pg-boss job. pg-boss has no call that edits an active job, and failing one first would let it be
 * fetched early or dead-lettered. So a job is put back by one UPDATE of pg-boss's table, through pg-boss's connection.
 *
 * The run's state is a key of `source_output`. pg-boss overwrites `output` when a job expires, and `data` is the user's.
 */
import { Input } from "@retrykit/core/internal/index"
import { parseIfValid } from "../json.js"
import type { JobState } from "./host.js"
import { asJsonb, forJsonb } from "./jsonb.js"

/** The part of pg-boss's `Job` that is read. */
export interface BossJob<Data> {
  readonly id: string
  readonly name: string
  readonly data: Data
  readonly retryCount: number
  readonly signal: AbortSignal
}

interface Database {
  executeSql(text: string, values?: Array<unknown>): Promise<{ rows: Array<unknown> }>
  beginTransaction?(): Promise<{ readonly db: Database; commit(): Promise<void>; rollback(): Promise<void> }>
}

type Claim = Pick<BossJob<unknown>, "id" | "retryCount">

/** The part of `PgBoss` that is called. */
export interface Boss {
  getDb(): Database
  getWipData(): ReadonlyArray<{ readonly name: string; readonly options: { readonly batchSize?: number | undefined } }>
  findJobs(name: string, options: { db: Database }): Promise<unknown>
  fail(name: string, job: Claim, output: unknown, options: { db: Database }): Promise<unknown>
}

export interface Waiting extends Claim {
  readonly delay: number
  readonly state: JobState | undefined
  readonly output: object | undefined
}

const KEY = "retrykit1"

/** The `retryLimit` that the job was sent with, which is how many times one attempt may be lost. */
const CRASHES = `coalesce((j.source_output #>> '{${KEY},retryLimit}')::int, j.retry_limit)`

const keeping = (state: string): string =>
  `source_output = CASE jsonb_typeof(j.source_output) WHEN 'object' THEN j.source_output ELSE '{}' END ||
    jsonb_build_object('${KEY}', jsonb_build_object('retryLimit', ${CRASHES}, 'state', ${state}))`

const STATE = `j.source_output #>> '{${KEY},state}'`

/** So that a dead job which is retried by hand starts afresh. */
const WITHOUT_STATE = `source_output #- '{${KEY},state}'`

/** A worker whose claim has lapsed changes nothing. */
const CLAIMED = `j.name = $1 AND j.id = c.id AND j.state = 'active' AND j.retry_count = c."retryCount"`

const ONE_CLAIM = `(SELECT $2::uuid AS id, $3::int AS "retryCount") c`

/** pg-boss doubles its wait after a crash with each fetch, and so with each of our attempts and holds. */
const NO_BACKOFF = "retry_backoff = false"

export class JobTable {
  readonly #boss: Boss
  readonly #queue: string
  readonly #schema: string
  readonly #tableName: string
  readonly #table: string

  /** pg-boss does not tell its schema or a queue's table, but it names both in the query that it would run. */
  static async of(boss: Boss, queue: string): Promise<JobTable> {
    let query = ""
    await boss.findJobs?.(queue, { db: { executeSql: async (text) => ((query = text), { rows: [] }) } })
    // That release added the column, and stopped completing a job that another worker has fetched since.
    const [, schema, table] = /\bsource_output\b.*?\bFROM (.+)\.(\w+)\s+WHERE/s.exec(query) ?? []
    if (!schema || !table) throw Input.invalid("boss", "expected pg-boss 12, from 12.35")
    return new JobTable(boss, queue, schema, table)
  }

  private constructor(boss: Boss, queue: string, schema: string, table: string) {
    this.#boss = boss
    this.#queue = queue
    this.#schema = schema
    this.#tableName = table
    this.#table = `${schema}.${table} j`
  }

  async #query<Row>(text: string, ...values: Array<unknown>): Promise<Array<Row>> {
    return (await this.#boss.getDb().executeSql(text, [this.#queue, ...values])).rows as Array<Row>
  }

  /** By id. It takes a query only for jobs that have been fetched before, and came without their metadata. */
  async states(jobs: ReadonlyArray<Claim>): Promise<Map<string, JobState | undefined>> {
    type Row = { readonly id: string; readonly sourceOutput?: { readonly [KEY]?: { readonly state: string } } | null }
    let rows: ReadonlyArray<Row> = jobs.filter(({ retryCount }) => retryCount > 0)
    if (rows.some(({ sourceOutput }) => sourceOutput === undefined)) {
      rows = await this.#query(
        `SELECT id, source_output AS "sourceOutput" FROM ${this.#table} WHERE name = $1 AND id = ANY($2::uuid[])`,
        rows.map(({ id }) => id)
      )
    }
    const stateIn = ({ sourceOutput }: Row) => parseIfValid(sourceOutput?.[KEY]?.state ?? null) as JobState | null
    return new Map(rows.map((row) => [row.id, stateIn(row) ?? undefined]))
  }

  async putBack(jobs: ReadonlyArray<Waiting>): Promise<void> {
    const due = `${this.#schema}.job_now() + c.delay * interval '1 millisecond'`
    // The state goes in as text, which keeps its escapes.
    const rows = jobs.map(({ state, ...job }) => ({ ...job, state: state && JSON.stringify(state) }))
    await this.#query(
      `UPDATE ${this.#table} SET
        state = 'retry',
        start_after = ${due},
        keep_until = ${due} + extract(epoch FROM j.keep_until - j.start_after) * interval '1 second',
        heartbeat_on = NULL,
        retry_limit = least(j.retry_count::bigint + 1 + ${CRASHES}, 2147483647),
        ${NO_BACKOFF},
        output = coalesce(c.output, j.output),
        ${keeping(`coalesce(c.state, ${STATE})`)}
      FROM jsonb_to_recordset($2::text::jsonb) c(id uuid, "retryCount" int, delay float8, state text, output jsonb)
      WHERE ${CLAIMED}`,
      forJsonb(JSON.stringify(rows))
    )
  }

  /** Stores the state of a job that stays active, and lets it be lost once more. Answers whether it was still ours. */
  async keep({ id, retryCount }: Claim, state: JobState): Promise<boolean> {
    const rows = await this.#query(
      `UPDATE ${this.#table} SET
        retry_limit = greatest(j.retry_limit, j.retry_count + 1), ${NO_BACKOFF}, ${keeping("$4::text")}
      FROM ${ONE_CLAIM} WHERE ${CLAIMED} RETURNING j.id`,
      id,
      retryCount,
      JSON.stringify(state)
    )
    return rows.length > 0
  }

  /** Fails a job for good, through pg-boss, which sees to its dead letter queue. */
  async fail(job: Claim, output: object): Promise<unknown> {
    const failOn = (db: Database) => this.#boss.fail(this.#queue, job, asJsonb(output), { db })
    const database = this.#boss.getDb()
    const transaction = await database.beginTransaction?.()
    if (!transaction) return failOn(this.#endingForGood(database))
    try {
      await transaction.db.executeSql(
        `UPDATE ${this.#table} SET retry_limit = j.retry_count, source_output = ${WITHOUT_STATE}
        FROM ${ONE_CLAIM} WHERE ${CLAIMED}`,
        [this.#queue, job.id, job.retryCount]
      )
      await failOn(transaction.db)
    } catch (error) {
      await transaction.rollback()
      throw error
    }
    return transaction.commit()
  }

  /**
   * A user's adapter need not have transactions. pg-boss fails a job by one statement that deletes its row and inserts
   * it again, so the same two changes are made to the row on its way.
   */
  #endingForGood(database: Database): Database {
    const changes = `jsonb_build_object('retry_limit', retry_count, 'source_output', ${WITHOUT_STATE})`
    const changedRow = `RETURNING (jsonb_populate_record(${this.#tableName}, ${changes})).*`
    return { executeSql: (text, values) => database.executeSql(text.replace("RETURNING *", changedRow), values) }
  }
}
