/** What someone who typed an unknown key may have meant. */

const editDistance = (a: string, b: string): number => {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + +(a[i] !== b[j])))
    row = next
  }
  return row[b.length]!
}

/** The name in `known` that is fewer than `within` edits from `key`, and closest to it. */
export const nearestKey = (key: string, known: ReadonlyArray<string>, within: number): string | undefined => {
  const typed = key.slice(0, 60).toLowerCase()
  let nearest: string | undefined
  let best = within
  for (const name of known) {
    const distance = editDistance(typed, name.toLowerCase())
    if (distance < best) [nearest, best] = [name, distance]
  }
  return nearest
}

/** The message for a key that is not in `known`: the nearest one, or else all of them. */
export const unknownKey = (key: string, known: ReadonlyArray<string>): string => {
  const nearest = nearestKey(key, known, Math.min(5, key.length / 2 + 0.5))
  return nearest ? `unknown key; did you mean "${nearest}"?` : `unknown key; expected one of ${known.join(", ")}`
}
