/** Keeps what `make` gives for each name, of which there are few. */
export const perName = <A>(make: (name: string) => A): ((name: string) => A) => {
  const made = new Map<string, A>()
  return (name) => made.get(name) ?? made.set(name, make(name)).get(name)!
}
