/**
 * A generator answers `return` and `throw` only after its pending `next`, which in an outage may be never. So `leave` is
 * called first, to end what that waits for.
 */
export const leavingAtOnce = <T>(
  generator: AsyncGenerator<T, void, undefined>,
  leave: () => void
): typeof generator => {
  const leaving =
    <A>(finish: (argument: A) => Promise<IteratorResult<T, void>>) =>
    (argument: A) => {
      leave()
      return finish(argument)
    }
  generator.return = leaving(generator.return.bind(generator))
  generator.throw = leaving(generator.throw.bind(generator))
  return generator
}
