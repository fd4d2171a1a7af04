/** The fragment of the page's address, as keys and values that Back and Forward go through. */
import { useLayoutEffect, useRef, useState } from "preact/hooks"

/**
 * The page writes its settings between these two keys, so a link that has only the first was cut short. One that is
 * written by hand needs neither.
 */
const [FIRST, LAST] = ["v", "end"]

export interface Link {
  readonly settings: URLSearchParams
  readonly isCutShort: boolean
}

const read = (opening: URLSearchParams): Link => {
  const settings = new URLSearchParams(location.hash.slice(1) || opening)
  const isCutShort = settings.has(FIRST) && !settings.has(LAST)
  for (const key of [FIRST, LAST]) settings.delete(key)
  return { settings, isCutShort }
}

const fragmentOf = ({ settings, isCutShort }: Link): string =>
  `#${[`${FIRST}=1`, String(settings), isCutShort ? "" : LAST].filter(Boolean).join("&")}`

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_PAUSE = 200

/** Changes in a row with the same `subject`, such as the keystrokes in one field, are one step of the history. */
export type Update = (subject: string, change: (before: Link) => Link) => void

/** `opening` stands for an address that has no fragment. */
export const useLink = (opening: URLSearchParams): readonly [Link, Update] => {
  const [link, setLink] = useState(() => read(opening))
  const last = useRef<{ link: Link; subject?: string; timer?: number }>({ link })

  useLayoutEffect(() => {
    const follow = (): void => {
      clearTimeout(last.current.timer)
      last.current = { link: read(opening) }
      setLink(last.current.link)
    }
    addEventListener("popstate", follow)
    return () => removeEventListener("popstate", follow)
  }, [])

  const update: Update = (subject, change) => {
    const before = last.current
    const next = change(before.link)
    clearTimeout(before.timer)
    last.current = { link: next, subject }
    if (subject === before.subject) {
      last.current.timer = window.setTimeout(() => history.replaceState(null, "", fragmentOf(next)), WRITE_PAUSE)
    } else {
      // The step before may not have been written yet.
      if (before.timer) history.replaceState(null, "", fragmentOf(before.link))
      history.pushState(null, "", fragmentOf(next))
    }
    setLink(next)
  }
  return [link, update]
}
