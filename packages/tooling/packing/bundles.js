/** The bundled flavours. All packages go through one build, so that they share chunks and no class is doubled. */
import { readFileSync } from "node:fs"
import { basename, isAbsolute, join, sep } from "node:path"
import { rolldown } from "rolldown"
import { commands, exportedModules, published, root } from "../workspace.js"
import { ownModule } from "./imports.js"
import { entryName, hasCommonJs } from "./layout.js"

const resolveOwn = (specifier) => {
  const own = ownModule(specifier)
  return own && join(own.pkg.dir, "dist", own.file)
}

const ownerOf = (id) => published.find(({ dir }) => id.startsWith(join(dir, "dist") + sep))

/** Effect and the bundler's helpers go in core, which the other packages depend on. */
const homeOf = (ids) => ids.map((id) => ownerOf(id)?.name).find((name) => name && name !== "core") ?? "core"

const compiledWorkspace = {
  name: "compiled-workspace",
  resolveId: resolveOwn,
  // With the compiler's maps as input, the bundle's maps lead to the TypeScript.
  load: (id) => ownerOf(id) && { code: readFileSync(id, "utf8"), map: readFileSync(`${id}.map`, "utf8") }
}

/** All that the adapters' main entry loads is one chunk in each package. The rest is split by which entries need it. */
const mainChunks = () => {
  const loaded = new Set([resolveOwn("@retrykit/adapters")])
  const nameIn = (home) => (id, context) => {
    if (loaded.size === 1) {
      for (const each of loaded) context.getModuleInfo(each)?.importedIds.forEach((next) => loaded.add(next))
    }
    return (loaded.has(id) || id.startsWith("\0")) && homeOf([id]) === home ? `${home}/main` : null
  }
  // A group also takes the dependencies of its modules, so core must choose first.
  return ["core", "adapters"].map((home, index) => ({ name: nameIn(home), debugName: home, priority: 1 - index }))
}

const fromUtil = (...names) => Object.fromEntries(names.map((name) => [name, ["node:util", name]]))

const bundle = async (flavour, packages, isInside, { extension, ...output }) => {
  const inputs = packages.flatMap((pkg) =>
    [
      ...exportedModules(pkg).map(({ subpath, file }) => [entryName(subpath), file]),
      ...(flavour === "node" ? commands(pkg).map(({ file }) => [basename(file, ".js"), file]) : [])
    ].map(([entry, file]) => [`${pkg.name}/${flavour}/${entry}`, join(pkg.dir, file)])
  )
  const build = await rolldown({
    input: Object.fromEntries(inputs),
    platform: flavour === "cjs" ? "node" : "neutral",
    tsconfig: false,
    external: (id) => !/^[.#\0]/.test(id) && !isAbsolute(id) && !ownModule(id) && !isInside(id),
    // Effect looks for Vite's `import.meta.env`, and does without it.
    checks: { emptyImportMeta: false },
    // Effect needs these as it loads, and Jest's jsdom environment has neither.
    transform: flavour === "cjs" ? { inject: fromUtil("TextDecoder", "TextEncoder") } : {},
    plugins: [compiledWorkspace]
  })
  const { output: files } = await build.generate({
    ...output,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: ({ name, moduleIds }) => `${homeOf(moduleIds)}/${flavour}/private/${basename(name)}.${extension}`,
    codeSplitting: { groups: mainChunks() },
    minifyInternalExports: false,
    comments: { jsdoc: false }
  })
  await build.close()
  return files.map(({ fileName, code, source }) => [fileName, code ?? source])
}

export const nodeFlavour = () =>
  bundle("node", published, () => false, {
    format: "esm",
    extension: "js",
    sourcemap: true,
    sourcemapPathTransform: (path) => path.replace(/^.*\/src\//, "../../src/")
  })

const effectNotices = () =>
  ["LICENSE", "THIRD_PARTY_NOTICES.md"].map((name) => readFileSync(join(root, "node_modules/effect", name), "utf8"))

export const commonJsFlavour = async () => {
  const packages = published.filter(hasCommonJs)
  const notice = ["The files in this folder include parts of Effect, under this licence.\n", ...effectNotices()]
  return [
    ...(await bundle("cjs", packages, (id) => /^effect(\/|$)/.test(id), {
      format: "cjs",
      extension: "cjs",
      esModule: true,
      strict: true
    })),
    ...packages.map(({ name }) => [`${name}/cjs/EFFECT-LICENSE`, notice.join("\n")])
  ]
}
