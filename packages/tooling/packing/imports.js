/** Imports between our packages. An install from a git URL links no workspace, so they are resolved by the manifests. */
import { posix } from "node:path"
import { published } from "../workspace.js"

/** The package that a specifier such as `@retrykit/core/Errors` names, and the file in its `dist`. */
export const ownModule = (specifier) => {
  const pkg = published.find(({ manifest }) => `${specifier}/`.startsWith(`${manifest.name}/`))
  if (!pkg) return undefined
  const file = pkg.manifest.exports[`.${specifier.slice(pkg.manifest.name.length)}`]
  if (!file) throw new Error(`${specifier} is not in the exports of ${pkg.manifest.name}`)
  return { pkg, file: posix.relative("dist", file) }
}

export const relativeImport = (from, to) => posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, "./")

/** Maps each specifier in generated code, and leaves the examples in doc comments alone. Lines keep their numbers. */
export const mapImports = (code, map) =>
  code.replace(/^(?!\s*\/?\*).*/gm, (line) =>
    line.replace(/(?<=\b(?:from |import |import\(|require\()")[^"]+(?=")/g, (specifier) => map(specifier) ?? specifier)
  )
