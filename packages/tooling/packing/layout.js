/**
 * What users install, and who gets which part. Each package comes in several flavours. A flavour is a folder with one
 * file for each exported module, and the code itself under `private/`. A flavour imports only its own kind from core, so
 * whatever picks one gets one copy of core.
 *
 * | Flavour   | For                                 | Holds                                                  |
 * | --------- | ----------------------------------- | ------------------------------------------------------ |
 * | `node`    | Node, Deno and Bun                  | Few ES modules, since each file adds to the import time |
 * | `modules` | Bundlers                            | An ES module for each source file, to drop those unused |
 * | `cjs`     | Loaders without ES modules, as Jest | CommonJS, with Effect inside: it has no such build      |
 * | `types`   | TypeScript                          | The declarations                                       |
 * | `node10`  | TypeScript with `module: commonjs`  | The same, for a resolver that cannot read `exports`    |
 */
import { posix } from "node:path"
import { assets, commands, exportedModules, published } from "../workspace.js"

/** Durable has none: its drivers are ES modules that must share the user's Effect. */
export const hasCommonJs = ({ name }) => name !== "durable"

/** The name of an exported module's file in each flavour, without its extension. */
export const entryName = (subpath) => subpath.slice(1) || "index"

/** The first condition that a loader knows wins. Node knows `module-sync`, so its `require` never reaches `cjs`. */
const conditions = (pkg, dist, entry) => {
  const [modules, node] = [`${dist}/modules/${entry}.js`, `${dist}/node/${entry}.js`]
  const types = `${dist}/types/${entry}.d.ts`
  if (!hasCommonJs(pkg)) return { types, module: modules, default: node }
  return {
    types: { require: `${dist}/types/${entry}.d.cts`, default: types },
    module: modules,
    workerd: modules,
    "module-sync": node,
    bun: node,
    require: `${dist}/cjs/${entry}.cjs`,
    default: node
  }
}

/** A program is an entry of the `node` flavour. */
const binOf = (pkg, dist) => commands(pkg).map(({ name, file }) => [name, `${dist}/node/${posix.basename(file)}`])

/** The fields that a tarball's manifest has in place of the workspace's. */
export const tarballFields = (pkg) => ({
  ...(pkg.manifest.bin && { bin: Object.fromEntries(binOf(pkg, "dist")) }),
  files: ["dist", ...assets(pkg).map((file) => posix.normalize(file))],
  exports: {
    ...pkg.manifest.exports,
    ...Object.fromEntries([
      ...exportedModules(pkg).map(({ subpath }) => [`.${subpath}`, conditions(pkg, "./dist", entryName(subpath))]),
      // For our other packages, which import chunks by their paths. The bundler may make an entry serve as a chunk.
      ...["node", "modules", ...(hasCommonJs(pkg) ? ["cjs"] : [])]
        .map((flavour) => `./dist/${flavour}/*`)
        .map((pattern) => [pattern, pattern])
    ])
  },
  types: "./dist/node10/index.d.ts",
  typesVersions: {
    "*": Object.fromEntries(
      exportedModules(pkg)
        .filter(({ subpath }) => subpath)
        .map(({ subpath }) => [entryName(subpath), [`./dist/node10${subpath}.d.ts`]])
    )
  }
})

/** The same for the root's manifest, which is committed. Its patterns cover a new subpath without an edit. */
export const umbrellaFields = {
  bin: Object.fromEntries(published.flatMap((pkg) => binOf(pkg, `dist/${pkg.name}`))),
  exports: Object.fromEntries([
    ...published.flatMap((pkg) => [
      [`./${pkg.name}`, conditions(pkg, `./dist/${pkg.name}`, "index")],
      [`./${pkg.name}/*`, conditions(pkg, `./dist/${pkg.name}`, "*")],
      [`./${pkg.name}/private/*`, null],
      ...assets(pkg).map((file) => [`./${posix.join(pkg.name, file)}`, `./${posix.join("dist", pkg.name, file)}`])
    ]),
    ["./package.json", "./package.json"]
  ]),
  typesVersions: {
    "*": Object.fromEntries(
      published.flatMap(({ name }) => [
        [name, [`./dist/${name}/node10/index.d.ts`]],
        [`${name}/*`, [`./dist/${name}/node10/*.d.ts`]]
      ])
    )
  }
}
