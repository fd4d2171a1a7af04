import { mkdirSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { commonJsFlavour, nodeFlavour } from "./bundles.js"
import { modulesFlavour, node10Flavour, typesFlavour } from "./copies.js"

/** Every file to ship, as `[<package>/<flavour>/<file>, text]`. Imports between packages are relative to those paths. */
export const allFlavours = async ({ isUmbrella }) => [
  ...(await nodeFlavour()),
  ...(await commonJsFlavour()),
  ...modulesFlavour(),
  ...typesFlavour(isUmbrella),
  ...node10Flavour()
]

export const write = (file, text) => {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
