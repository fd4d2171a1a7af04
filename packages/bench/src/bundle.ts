import { build } from "esbuild"
import { fileURLToPath } from "node:url"
import { gzipSync } from "node:zlib"

export interface Bundle {
  text: string
  gzipped: number
  loaded: Array<string>
}

/** Bundles a module against the built packages, as a user's bundler would. */
export const bundle = async (contents: string, { minify = true }: { minify?: boolean } = {}): Promise<Bundle> => {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    minify,
    format: "esm",
    metafile: true,
    write: false,
    // The workspace's own `paths` would lead to the source.
    tsconfigRaw: {}
  })
  const { text } = outputFiles[0]!
  return { text, gzipped: gzipSync(text, { level: 9 }).length, loaded: Object.keys(metafile.inputs) }
}
