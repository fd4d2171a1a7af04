/** The flavours that are the compiler's output, file for file. */
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join, sep } from "node:path"
import { exportedModules, published } from "../workspace.js"
import { mapImports, ownModule, relativeImport } from "./imports.js"
import { entryName, hasCommonJs } from "./layout.js"

/** The compiler leaves behind the output of a source file that has gone. */
const compiled = ({ dir }, pattern) =>
  readdirSync(join(dir, "dist"), { recursive: true })
    .filter((file) => pattern.test(file) && existsSync(join(dir, "src", file.replace(pattern, ".ts"))))
    .map((file) => [file.replaceAll(sep, "/"), readFileSync(join(dir, "dist", file), "utf8")])

const copy = (flavour, pattern, mapImport) =>
  published.flatMap((pkg) =>
    compiled(pkg, pattern).map(([file, code]) => {
      const path = `${pkg.name}/${flavour}/private/${file}`
      const toOwnFlavour = (specifier) => {
        const own = ownModule(specifier)
        return own && relativeImport(path, `${own.pkg.name}/${flavour}/private/${own.file}`)
      }
      return [path, file.endsWith(".map") ? code : mapImports(code, (specifier) => mapImport(specifier, toOwnFlavour))]
    })
  )

const entries = (flavour, extension, packages = published, preamble = "") =>
  packages.flatMap((pkg) =>
    exportedModules(pkg).map(({ subpath }) => {
      const path = `${pkg.name}/${flavour}/${entryName(subpath)}.${extension}`
      const target = `${pkg.name}/${flavour}/private/${ownModule(pkg.manifest.name + subpath).file}`
      return [path, `${preamble}export * from "${relativeImport(path, target)}"\n`]
    })
  )

export const modulesFlavour = () => [
  ...copy("modules", /\.js(\.map)?$/, (specifier, toOwnFlavour) => toOwnFlavour(specifier)),
  ...entries("modules", "js")
]

/** Between tarballs, imports keep their public names: a user's own declarations would otherwise cite private files. */
export const typesFlavour = (isUmbrella) => [
  ...copy("types", /\.d\.ts$/, (specifier, toOwnFlavour) => (isUmbrella ? toOwnFlavour(specifier) : specifier)),
  ...entries("types", "d.ts"),
  ...entries(
    "types",
    "d.cts",
    published.filter(hasCommonJs),
    "// @ts-ignore `module: node16` refuses an ES module here, but still reads its types.\n"
  )
]

/** Effect's types are reached by their real paths. Unresolved, they would turn every policy into `any`. */
export const node10Flavour = () => [
  ...copy(
    "node10",
    /\.d\.ts$/,
    (specifier, toOwnFlavour) =>
      toOwnFlavour(specifier) ?? specifier.replace(/^(@effect\/[^/]+|effect)(?=\/|$)/, "$1/dist")
  ),
  ...entries("node10", "d.ts")
]
