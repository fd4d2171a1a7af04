/** A user's project outside the checkout, and the programs that are tried on it. */
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { entryPoints, published, readJson, root, run } from "../workspace.js"

const { devDependencies, peerDependencies } = readJson(root, "package.json")

/** The workspace runs on the bottom of Effect's peer range. This is its top. */
export const newestEffect = peerDependencies.effect.split(" - ").at(-1)

/** These take 450 MB, so only this check installs them, and not the workspace. */
const toolVersions = {
  bun: "1.5.0",
  deno: "2.9.6",
  jest: "30.5.2",
  "jest-environment-jsdom": "30.5.2",
  workerd: "1.20261211.1"
}

const publishedImport = new RegExp(`"@retrykit/(?=${published.map(({ name }) => name).join("|")})`, "g")

const pinned = (versions, ...names) => names.map((name) => `${name}@${versions[name]}`)

const npmInstall = (dir, ...sources) =>
  run(dir, "npm", "install", "--loglevel=error", "--no-audit", "--no-fund", "--prefer-offline", ...sources)

const create = (dir) => {
  mkdirSync(dir)
  writeFileSync(join(dir, "package.json"), '{ "private": true, "type": "module" }')
}

/** Returns a function that installs tools, and answers with the command of the first. */
export const toolsIn = (dir) => {
  create(dir)
  return (...names) => {
    const missing = names.filter((name) => !readJson(dir, "package.json").dependencies?.[name])
    if (missing.length > 0) npmInstall(dir, ...pinned(toolVersions, ...missing))
    return join(dir, "node_modules/.bin", names[0])
  }
}

/** `scope` is what imports begin with: `@retrykit` for the tarballs, and `retrykit` for the git URL. */
export const install = (dir, scope, sources, effect = devDependencies.effect) => {
  const versions = {
    ...peerDependencies,
    ...devDependencies,
    effect,
    "@effect/sql-libsql": effect,
    "@effect/sql-pg": effect
  }
  create(dir)
  npmInstall(dir, ...sources, ...pinned(versions, "effect", "@types/node"))
  // The main entries need no optional peer. Other checks load every entry, and do.
  run(dir, process.execPath, "--eval", published.map(({ name }) => `import("${scope}/${name}")`).join("\n"))
  npmInstall(dir, ...pinned(versions, ...Object.keys(peerDependencies)))

  const write = (file, text) => {
    mkdirSync(dirname(join(dir, file)), { recursive: true })
    writeFileSync(join(dir, file), text)
  }
  return {
    dir,
    scope,
    write,
    add: (...packages) => npmInstall(dir, ...packages),
    run: (command, ...args) => run(dir, command, ...args),
    /** What a user can import from `packages`. */
    modules: (packages = published) =>
      packages.flatMap((pkg) => entryPoints(pkg).map(({ subpath }) => `${scope}/${pkg.name}${subpath}`)),
    /** Copies a file or folder of ours into the project, importing from `scope`. */
    copy(from, to) {
      cpSync(join(root, from), join(dir, to), { recursive: true })
      const names = statSync(join(dir, to)).isDirectory() ? readdirSync(join(dir, to), { recursive: true }) : [""]
      for (const file of names.map((name) => join(to, name)).filter((file) => /\.[cm]?[jt]s$/.test(file))) {
        write(file, readFileSync(join(dir, file), "utf8").replace(publishedImport, `"${scope}/`))
      }
    }
  }
}
