import { Backoff, callWithFailover, callWithRetry, Policy, Preview } from "@retrykit/adapters"
import { describe, expect, it } from "vitest"
import { allHosts, finish, observe, throwing, useVirtualTime } from "./support/hosts.js"

useVirtualTime()

class Base {
  get maxAttempts() {
    return 5
  }
}

class Patient extends Base {
  delay = 10
  #floor = 20
  retryAfter(error) {
    return this.#floor * error
  }
}

class Picky {
  fatal = 3
  seen = []
  retryOn(error) {
    return this.isMild(error)
  }
  isMild(error) {
    return this.seen.push(error) && error !== this.fatal
  }
}

const failNumbered = ({ attempt }) => throwing(attempt)()

describe.each(allHosts)("%s", (_, host) => {
  it("reads a policy's getters and methods, inherited ones too", async () => {
    expect((await observe(host, failNumbered, new Patient())).waits).toEqual([20, 40, 60, 80])
  })

  it("calls the options' methods with their this, and leaves the state that they use alone", async () => {
    const options = new Picky()
    expect((await observe(host, failNumbered, { retries: 9, delay: 0 }, options)).error).toBe(3)
    expect(options.seen).toEqual([1, 2, 3])
  })

  it("refuses an unknown key in options that inherit from plain ones, and binds none of their functions", async () => {
    const misspelt = Object.assign(Object.create({ timeout: 500 }), { onRetyr() {} })
    expect((await observe(host, () => "ok", {}, misspelt)).error.message).toContain('did you mean "onRetry"?')
    const options = Object.create({
      validate() {
        return this === options ? "bound" : "free"
      }
    })
    expect((await observe(host, () => "ok", {}, options)).value).toBe("free")
  })

  it("refuses an unknown key in an instance that is only data", async () => {
    const options = new (class {
      timeot = 5
    })()
    expect((await observe(host, () => "ok", {}, options)).error.message).toContain('did you mean "timeout"?')
  })
})

it("failover, Policy.make, Preview and Backoff read instances too", async () => {
  const task = (_, context) => failNumbered(context)
  expect((await finish(callWithFailover(["a"], task, new Patient()))).error).toBe(5)
  class Lap {
    get maxElapsed() {
      return 15
    }
  }
  const slow = (target) => new Promise((_, reject) => setTimeout(reject, 10, target))
  expect((await finish(callWithFailover([1, 2, 3, 4, 5], slow, new Lap()))).error).toBe(3)
  class Inputs {
    get inputs() {
      return [1, 2]
    }
  }
  expect(Preview.delays(Policy.make(new Patient()), new Inputs())).toEqual([20, 40])
  expect(Preview.format(new Patient(), new Inputs())).toContain("The inputs end here")
  expect(Preview.delays(Backoff.fixed(1), Object.create({ limit: 2 }))).toEqual([1, 1])
})

it("leaves a class's helpers and state alone", async () => {
  class Usual {
    _maxAttempts = 2
    get maxAttempts() {
      return this._maxAttempts
    }
    get name() {
      return "usual"
    }
    delays() {}
    validate() {}
  }
  expect((await observe(callWithRetry, failNumbered, new Usual())).error).toBe(2)

  function Old() {
    this.fatal = 1
  }
  Old.prototype.retryOn = function (error) {
    return error !== this.fatal
  }
  expect((await observe(callWithRetry, failNumbered, {}, new Old())).error).toBe(1)
})
