import { expect, it } from "vitest"
import { quotasIn } from "../src/internal/failures/quotaHeaders.js"
import { headerReader } from "../src/internal/failures/response.js"

it.each<[Record<string, string>, Array<Array<string>>]>([
  [{ "content-type": "text/plain" }, []],
  [
    { "x-ratelimit-limit-tokens": "900", "x-ratelimit-remaining-tokens": "5", "x-ratelimit-reset-tokens": "6s" },
    [["x-ratelimit-*-tokens", "900", "", "5", "6s"]]
  ],
  [
    { "ratelimit-limit": "10, 10;w=1, 50;w=60", "ratelimit-remaining": "4", "ratelimit-reset": "1" },
    [["ratelimit-*", "10", "1", "4", "1"]]
  ],
  [
    { "x-ratelimit-limit": "1, 900", "x-ratelimit-remaining": "0, 4", "x-ratelimit-reset": "1, 600" },
    [
      ["x-ratelimit-*", "1", "", "0", "1"],
      ["x-ratelimit-* 1", "900", "", "4", "600"]
    ]
  ],
  [
    { ratelimit: "limit=100, remaining=7, reset=5", "ratelimit-policy": "100;w=60" },
    [["ratelimit", "100", "60", "7", "5"]]
  ],
  [
    {
      ratelimit: `"burst";a=3;w=5, "day, UTC";r=9;t=600, "bytes";a=1;w=1`,
      "ratelimit-policy": `"day, UTC";q=900;w=86400, burst;q=10;w=6;qu="requests", "bytes";q=9;qu="content-bytes"`
    },
    [
      [`ratelimit "burst"`, "10", "6", "3", "5"],
      [`ratelimit "day, UTC"`, "900", "86400", "9", "600"]
    ]
  ]
])("the headers %j state their limits", (headers, quotas) => {
  expect(quotasIn(headerReader(headers)).map(Object.values)).toEqual(quotas)
})
