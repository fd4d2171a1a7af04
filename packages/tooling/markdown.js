/** Reading the manual, for the checks that compile and run its code. */

/** The TypeScript blocks of a page, each with the line on which it starts and the heading that it is under. */
export const codeBlocks = (text) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(({ 1: code, index }) => {
    const before = text.slice(0, index)
    return { code, line: before.split("\n").length, heading: headings(before).at(-1) }
  })

const headings = (text) => [...text.replace(/^```.*?^```/gms, "").matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading)

/** What may follow the `#` in a link to a page, as GitHub spells it. */
export const anchors = (text) =>
  headings(text).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-")
  )
