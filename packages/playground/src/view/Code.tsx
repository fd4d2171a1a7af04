import type { VNode } from "preact"
import { useRef, useState } from "preact/hooks"

export const Code = ({ code }: { readonly code: string }): VNode => {
  const block = useRef<HTMLPreElement>(null)
  const [last, setLast] = useState({ code: "", status: "" })
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(code)
      setLast({ code, status: "Copied." })
    } catch {
      getSelection()?.selectAllChildren(block.current!)
      setLast({ code, status: "The browser refused, so the code is selected for you to copy." })
    }
  }
  return (
    <>
      <pre ref={block} tabIndex={0}>
        <code>{code}</code>
      </pre>
      <p class="row">
        <button type="button" onClick={copy}>
          Copy code
        </button>
        <span class="note" role="status">
          {last.code === code && last.status}
        </span>
      </p>
    </>
  )
}
