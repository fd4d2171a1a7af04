/** A view of a client in which the named methods are retried. The client itself is not changed. */
import { Input, isObject, nearestKey } from "@retrykit/core/internal/index"

/** Makes one retried call. */
export type Caller = (invoke: () => unknown) => Promise<unknown>

/** The named methods at and below one member. */
interface Named {
  call?: Caller
  readonly members: Map<PropertyKey, Named>
}

const unnamed: Named = { members: new Map() }

/** A client's methods mostly stand on its prototypes. */
const namesIn = (holder: object | null): Array<string> =>
  holder && holder !== Object.prototype
    ? [...Object.getOwnPropertyNames(holder), ...namesIn(Object.getPrototypeOf(holder))]
    : []

const add = (root: Named, client: object, path: string, call: Caller): void => {
  let [named, member]: [Named, unknown] = [root, client]
  for (const key of path.split(".")) {
    if (!isObject(member) || member[key] === undefined) {
      const nearest = isObject(member) && nearestKey(key, namesIn(member), 3)
      const hint = nearest ? `; did you mean ${Input.show(nearest)}?` : ""
      throw Input.invalid("methods", `${Input.show(path)}: the client has no ${Input.show(key)}${hint}`)
    }
    member = member[key]
    if (!named.members.has(key)) named.members.set(key, { members: new Map() })
    named = named.members.get(key)!
  }
  if (typeof member !== "function") {
    throw Input.invalid("methods", `${Input.show(path)} is not a method, but ${Input.show(member)}`)
  }
  named.call = call
}

/** A proxy must report a member that cannot change as it is. If that is one to replace, the proxy is put over a copy. */
const thawed = (target: object, named: Named): object => {
  const members = Object.entries(Object.getOwnPropertyDescriptors(target))
  const isFixed = ([key, { value, configurable, writable }]: [string, PropertyDescriptor]): boolean =>
    !configurable && writable === false && (typeof value === "function" || named.members.has(key))
  if (!members.some(isFixed)) return target
  const copy: object = typeof target === "function" ? Function.prototype.bind.call(target, undefined) : {}
  for (const [key, member] of members) Object.defineProperty(copy, key, { ...member, configurable: true })
  return Object.setPrototypeOf(copy, Object.getPrototypeOf(target)) as object
}

const isOfEveryFunction = (key: PropertyKey, value: unknown): boolean =>
  Object.getOwnPropertyDescriptor(Function.prototype, key)?.value === value

/** Getters and methods run on the real `target` and its real `owner`, so private fields work. */
const view = (target: object, named: Named, owner?: object): object => {
  const views = new Map<PropertyKey, { readonly of: object; readonly view: object }>()
  return new Proxy(thawed(target, named), {
    get(_, key) {
      const value: unknown = Reflect.get(target, key)
      const inner = named.members.get(key)
      // `call`, `bind` and `constructor` must act on the view.
      const isMethod = typeof value === "function" && key !== "constructor" && !isOfEveryFunction(key, value)
      if (!isObject(value) || !(inner || isMethod)) return value
      if (views.get(key)?.of !== value) views.set(key, { of: value, view: view(value, inner ?? unnamed, target) })
      return views.get(key)!.view
    },
    set: (_, key, value) => Reflect.set(target, key, value),
    apply(_, self, args) {
      const invoke = (): unknown => Reflect.apply(target as () => unknown, owner ?? self, args)
      return named.call ? named.call(invoke) : invoke()
    }
  })
}

export const wrapClient = (client: object, methods: ReadonlyArray<readonly [path: string, call: Caller]>): object => {
  const root: Named = { members: new Map() }
  for (const [path, call] of methods) add(root, client, path, call)
  return view(client, root)
}
