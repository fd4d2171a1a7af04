/** The published packages and their entry points, as their manifests give them. */
import { execFileSync } from "node:child_process"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

export const root = fileURLToPath(new URL("../..", import.meta.url))

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"))

export const published = readdirSync(join(root, "packages"), { withFileTypes: true })
  // A package that git has removed leaves its ignored files behind.
  .filter(({ name }) => existsSync(join(root, "packages", name, "package.json")))
  .map(({ name }) => ({
    name,
    dir: join(root, "packages", name),
    manifest: readJson(root, "packages", name, "package.json")
  }))
  .filter(({ manifest }) => !manifest.private)

/** Every module that a package exports. `subpath` is "" or, say, "/http"; `file` is relative to the package. */
export const exportedModules = ({ manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, file]) => file.endsWith(".js"))
    .map(([key, file]) => ({ subpath: key.slice(1), file }))

/** Those that are public API. */
export const entryPoints = (pkg) => exportedModules(pkg).filter(({ subpath }) => !subpath.startsWith("/internal/"))

/** The programs that a package installs. `file` is relative to the package. */
export const commands = ({ manifest }) => Object.entries(manifest.bin ?? {}).map(([name, file]) => ({ name, file }))

/** What else a package exports, such as a JSON Schema. */
export const assets = ({ manifest }) =>
  Object.values(manifest.exports).filter((file) => !file.endsWith(".js") && file !== "./package.json")

export const tarballOf = ({ name, manifest }) => join(root, "dist-packs", `retrykit-${name}-${manifest.version}.tgz`)

export const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: "inherit" })
