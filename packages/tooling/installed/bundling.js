/** What a bundler makes of the installed packages, and how much Node has to load. */
import { build } from "esbuild"
import assert from "node:assert/strict"
import { root } from "../workspace.js"

/** `tsconfigRaw` keeps out the workspace's `paths`, which lead to the source. */
export const bundle = (resolveDir, contents, options) =>
  build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
    tsconfigRaw: {},
    ...options
  })

/** Of our own code, as the install and the workspace may have different versions of Effect. */
const sizeOf = async (dir, contents, options) =>
  (await bundle(dir, contents, { minify: true, external: ["effect/*"], ...options })).outputFiles[0].text.length

const filesOf = async (dir, contents, options) => Object.keys((await bundle(dir, contents, options)).metafile.inputs)

export const bundling = async ({ dir, scope }) => {
  const oneFunction = (scope) => `export { callWithRetry } from "${scope}/adapters"`
  for (const options of [{ platform: "browser" }, { platform: "node" }, { conditions: ["workerd"] }]) {
    const [installed, workspace] = await Promise.all([
      sizeOf(dir, oneFunction(scope), options),
      sizeOf(`${root}/packages/tooling`, oneFunction("@retrykit"), options)
    ])
    assert.ok(installed <= workspace * 1.005, `${installed} bytes installed, and ${workspace} from the workspace`)
  }

  const mixed = await filesOf(dir, `require("${scope}/adapters"); export * from "${scope}/core"`)
  assert.deepEqual(
    mixed.filter((file) => /\/(cjs|node)\//.test(file)),
    [],
    "a bundler's require gets the same copy"
  )

  // Import time goes with the number of files, which a busy machine does not change.
  const asNode = { platform: "node", conditions: ["module-sync"] }
  const effect = await filesOf(dir, `export * from "effect/Effect"`, asNode)
  const adapters = await filesOf(dir, `export * from "${scope}/adapters"`, asNode)
  assert.ok(adapters.length <= effect.length * 1.2, `Node loads ${adapters.length} files, against ${effect.length}`)
}
