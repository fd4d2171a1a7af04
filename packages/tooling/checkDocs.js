/**
 * Compiles every TypeScript block in the READMEs, the docs and the doc comments against the built packages. A block with
 * `// => output` comments is also run, and must print just that. A block that imports vitest is run as a test file.
 */
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join, relative } from "node:path"
import { anchors, codeBlocks } from "./markdown.js"
import { published, root, run } from "./workspace.js"

const filesIn = (dir, ending) =>
  readdirSync(dir, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(dir, name))

const pages = [
  join(root, "README.md"),
  ...filesIn(join(root, "docs"), ".md"),
  ...published.map(({ dir }) => join(dir, "README.md"))
]
const sources = published.flatMap(({ dir }) => filesIn(join(dir, "src"), ".ts"))

for (const page of pages) {
  for (const [, path, anchor] of readFileSync(page, "utf8").matchAll(/]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page
    assert.ok(existsSync(target), `${page} links to ${path}, which does not exist`)
    if (!anchor) continue
    assert.ok(anchors(readFileSync(target, "utf8")).includes(anchor), `${page} links to no heading: ${path}#${anchor}`)
  }
}

const snippets = [...pages, ...sources].flatMap((file) => {
  const text = readFileSync(file, "utf8").replace(file.endsWith(".ts") ? /^ *\* ?/gm : /$^/, "")
  return codeBlocks(text).map(({ code, line }) => {
    const name = `${relative(root, file).replace(/\W/g, "_")}_${line}${/from "(@effect\/)?vitest"/.test(code) ? ".test" : ""}`
    // An output goes on for as long as the comment lines under it are indented past the arrow.
    const outputs = [...code.matchAll(/\/\/ => (.*(?:\n\/\/ {4}.*)*)/g)].map(([, output]) =>
      output.replaceAll("\n//    ", "\n")
    )
    return { name, code, outputs }
  })
})

const dir = join(root, "packages/tooling/.snippets")
rmSync(dir, { recursive: true, force: true })
mkdirSync(dir)
for (const { name, code } of snippets) writeFileSync(join(dir, `${name}.ts`), code)
const compilerOptions = {
  strict: true,
  module: "nodenext",
  target: "es2022",
  lib: ["esnext", "dom"],
  types: ["node"],
  skipLibCheck: true,
  moduleDetection: "force"
}
writeFileSync(join(dir, "tsconfig.json"), JSON.stringify({ compilerOptions: { ...compilerOptions, outDir: "out" } }))
run(dir, join(root, "node_modules/.bin/tsc"))

const withOutput = snippets.filter(({ outputs }) => outputs.length > 0)
for (const { name, outputs } of withOutput) {
  const printed = execFileSync(process.execPath, [`out/${name}.js`], {
    cwd: dir,
    encoding: "utf8",
    timeout: 30_000,
    env: { ...process.env, FORCE_COLOR: "0" }
  })
  assert.equal(printed.trimEnd(), outputs.join("\n"), `${name} printed:\n${printed}`)
}
writeFileSync(join(dir, "out/vitest.config.js"), "export default {}")
run(join(dir, "out"), join(root, "node_modules/.bin/vitest"), "run")
rmSync(dir, { recursive: true })
console.log(`${snippets.length} code blocks compile, and ${withOutput.length} print what they say.`)
