/** Bundles the compiled page into static files, and serves them. */
import { build, type BuildOptions, context } from "esbuild"
import { cp } from "node:fs/promises"
import { fileURLToPath } from "node:url"

const inDist = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const siteFolder: string = inDist("public")

// A classic script, because a page that is opened as a file may not load a module.
const bundling = { bundle: true, minify: true, format: "iife", tsconfigRaw: {} } satisfies BuildOptions

export const buildSite = async (): Promise<void> => {
  const worker = await build({ ...bundling, entryPoints: [inDist("simulation/worker.js")], write: false })
  const define = { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]!.text) }
  await build({ ...bundling, entryPoints: [inDist("page.js")], outdir: siteFolder, define })
  await cp(inDist("../static"), siteFolder, { recursive: true })
}

/** Listens on loopback, at the first free port from 8000. */
export const serveSite = async (): Promise<{ url: string; close: () => Promise<void> }> => {
  const server = await context({})
  const { hosts, port } = await server.serve({ host: "127.0.0.1", servedir: siteFolder })
  return { url: `http://${hosts[0]}:${port}/`, close: () => server.dispose() }
}
