/** Builds the root package, which is what an install from a git URL gets. It holds every package once. */
import { cpSync, rmSync } from "node:fs"
import { join } from "node:path"
import { assets, published, root } from "../workspace.js"
import { allFlavours, write } from "./flavours.js"

const dist = join(root, "dist")
rmSync(dist, { recursive: true, force: true })
for (const [path, text] of await allFlavours({ isUmbrella: true })) write(join(dist, path), text)
for (const pkg of published) for (const file of assets(pkg)) cpSync(join(pkg.dir, file), join(dist, pkg.name, file))
