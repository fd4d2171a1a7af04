import { createRetrier } from "@retrykit/adapters"
import { expect, it, vi } from "vitest"
import { finish, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

/** Each of its methods fails until its third call. */
class Resource {
  #calls = 0
  get calls() {
    return this.#calls
  }
  set calls(value) {
    this.#calls = value
  }
  async read(id: string) {
    return ++this.#calls < 3 ? throwing("busy")() : id
  }
  write(id: string) {
    return this.read(id)
  }
}

class Client extends Resource {
  readonly #invoices = new Resource()
  get billing() {
    return { invoices: this.#invoices }
  }
}

const { wrap } = createRetrier()

it("a function keeps its arguments and this", async () => {
  const read = wrap(Reflect.get(Resource.prototype, "read"))
  expect((await finish(read.call(new Resource(), "a"))).value).toBe("a")
})

it("only the named methods are retried, and the client itself is unchanged", async () => {
  const [client, wrapped] = [new Client(), wrap(new Client(), { methods: ["read", "billing.invoices.read"] })]
  expect((await finish(wrapped.write("a"))).error).toBe("busy")
  expect([(await finish(wrapped.read("a"))).value, wrapped.calls]).toEqual(["a", 3])
  expect((await finish(wrapped.billing.invoices.read("b"))).value).toBe("b")
  wrap(client, { methods: ["read"] })
  expect((await finish(client.read("a"))).error).toBe("busy")
})

it("the view passes for the client", async () => {
  const wrapped = wrap(new Client(), { methods: ["read"] })
  wrapped.calls = -1
  expect([wrapped instanceof Client, wrapped.constructor, wrapped.calls]).toEqual([true, Client, -1])
  expect(Reflect.get(wrapped, "read")).toBe(Reflect.get(wrapped, "read"))
  expect((await finish(wrapped.read.bind(undefined)("a"))).value).toBe("a")
})

it("a client may be a function, a frozen object or a module", async () => {
  const resource = new Resource()
  const get = Object.assign(() => resource.read("got"), { endpoint: "/x" })
  const callable = wrap(
    Object.assign(() => "called", { get }),
    { methods: ["get"] }
  )
  expect([callable(), callable.get.endpoint, (await finish(callable.get())).value]).toEqual(["called", "/x", "got"])
  expect((await finish(wrap(Object.freeze({ get }), { methods: ["get"] }).get())).value).toBe("got")
  const path = wrap(await import("node:path"), { methods: ["join"] })
  expect([(await finish(path.join("a"))).value, path.basename("a/b")]).toEqual(["a", "b"])
})

it.each([
  ["has a read-only method", (get) => Object.defineProperty({}, "get", { value: get })],
  ["is a frozen function", (get) => Object.freeze(Object.assign(() => {}, { get }))],
  ["makes its methods on demand", (get) => new Proxy({}, { get: () => get })]
])("a client that %s is retried", async (_, make) => {
  const resource = new Resource()
  const client = wrap(make(() => resource.read("got")) as any, { methods: ["get"] }) as any
  expect((await finish(client.get())).value).toBe("got")
})

it("a constant makes the view no copy, and a fixed method has no getter run", () => {
  const client = Object.defineProperty({ get() {} }, "version", { value: 1 })
  const view = wrap(client, { methods: ["get"] })
  expect(Object.keys(Object.assign(client, { late: 1 }) && view)).toEqual(["get", "late"])
  const lazy = vi.fn()
  const fixed = Object.freeze(Object.defineProperty({ get() {} }, "lazy", { get: lazy, enumerable: true }))
  expect([Object.keys(wrap(fixed, { methods: ["get"] })), lazy.mock.calls]).toEqual([["get", "lazy"], []])
})

it("each method may have overrides", async () => {
  const wrapped = wrap(new Client(), {
    methods: { read: { policy: { retries: 0 }, fallback: () => "cached" }, write: {} }
  })
  expect([(await finish(wrapped.read("a"))).value, (await finish(wrapped.write("b"))).value]).toEqual(["cached", "b"])
})

it.each<[unknown, string]>([
  [undefined, "methods: expected the methods to retry"],
  [{ methods: [] }, "methods: expected the methods to retry"],
  [
    { methods: ["billing.invoices.reed"] },
    'methods: "billing.invoices.reed": the client has no "reed"; did you mean "read"?'
  ],
  [{ methods: ["calls"] }, 'methods: "calls" is not a method, but 0'],
  [{ methods: { read: { timeout: -1 } } }, "timeout: expected a duration"]
])("refuses %j at once", (options, message) => {
  expect(() => wrap(new Client(), options as any)).toThrow(message)
})
