/** `npm run playground` and, with `--build`, `npm run playground:build`. */
import { parseArgs } from "node:util"
import { buildSite, serveSite, siteFolder } from "./site.js"

const { values } = parseArgs({ options: { build: { type: "boolean" } } })
await buildSite()
console.log(
  values.build
    ? `The playground is in ${siteFolder}. Open its index.html, or put the folder on any web server.`
    : `The playground is at ${(await serveSite()).url} (Ctrl+C stops it)`
)
