/** Writes a tarball for each package to dist-packs. */
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, posix } from "node:path"
import { assets, published, root, run } from "../workspace.js"
import { allFlavours, write } from "./flavours.js"
import { mapImports } from "./imports.js"
import { tarballFields } from "./layout.js"

const stage = mkdtempSync(join(tmpdir(), "retrykit-pack-"))
const inTarball = (path) => path.replace("/", "/dist/")

for (const [path, text] of await allFlavours({ isUmbrella: false })) {
  const acrossPackages = (specifier) => {
    const target = specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : path
    if (target.split("/")[0] === path.split("/")[0]) return specifier
    if (path.startsWith("core/")) throw new Error(`${path} imports ${target}, but core must stand alone`)
    return `@retrykit/${inTarball(target)}`
  }
  write(join(stage, inTarball(path)), /\.c?[jt]s$/.test(path) ? mapImports(text, acrossPackages) : text)
}

for (const pkg of published) {
  const manifest = { ...pkg.manifest, ...tarballFields(pkg), devDependencies: undefined }
  const text = JSON.stringify(manifest, (_, value) => (value === "workspace:*" ? manifest.version : value), 2)
  write(join(stage, pkg.name, "package.json"), `${text}\n`)
  cpSync(join(root, "LICENSE"), join(stage, pkg.name, "LICENSE"))
  for (const file of ["README.md", ...assets(pkg)]) cpSync(join(pkg.dir, file), join(stage, pkg.name, file))
}

const destination = join(root, "dist-packs")
rmSync(destination, { recursive: true, force: true })
mkdirSync(destination)
const folders = published.map(({ name }) => `./${name}`)
run(stage, "npm", "pack", "--loglevel=error", "--pack-destination", destination, ...folders)
rmSync(stage, { recursive: true })
