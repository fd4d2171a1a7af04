/** Hiding the secrets in an error that is stored whole, with the URLs and quotations that a log line leaves out. */
import { hide, redactPlainText, secretNames } from "./secrets.js"

/** The pattern of a list or an object, nested up to `depth`. */
const bracketed = (depth: number): string =>
  `[[{](?:[^[\\]{}"']|"[^"]*"|'[^']*'${depth > 1 ? `|${bracketed(depth - 1)}` : ""})*[\\]}]`

const inUrlsAndQuotes = [
  // A URL's credentials, which may have any character unescaped. A web port with an "@" later in the path is none.
  /(\/\/)(?:[^\s/:[]*:(?!(?<=https?:\/\/[^/]*)\d+\/(?:@|[^\s/?@]*[/?]))\S*|[^\s/:[]*:(?!\d)[^@\n]*|[^\s/]*)(?=@)/g,
  // The same in a text that was cut short of the "@".
  /(\/\/)(?:[^\s/:[]*:(?!\d+(?:\W|$))\S+|[^\s/]{256,})$/g,
  new RegExp(`(${secretNames}\\\\?["']? *(?:=>|[:=]) *(\\\\?["']))(?:\\\\.|[^\\\\\\n])*?(?=\\2|\\\\?$)`, "gim"),
  // A list or an object. One that is deeper, or cut short, takes the rest of the text with it.
  new RegExp(`(${secretNames}\\\\?["']? *(?:=>|[:=]) *)(?:${bracketed(3)}|[[{]\\s*(?:["'[{\\\\]|\\w+:).*)`, "gis"),
  // An element of XML, an argument in quotes, and a query inside HTML or inside another URL.
  new RegExp(`(<[\\w:-]*${secretNames}(?: [^<>]*)?>)(?:<!\\[CDATA\\[)?[^<]+(?=</)`, "gi"),
  new RegExp(`(--[\\w-]*${secretNames} +(["'])).*?(?=\\2|$)`, "gim"),
  /(&amp;[\w.-]+=|%(?:3F|26)[\w.-]+%3D|%3A%2F%2F(?=[^\s&]*%40))[^\s&"'<>]+/gi
]

/** `text` with its secrets replaced. The time is quadratic at worst, so cut a long text first. */
export const redact = (text: string): string => redactPlainText(hide(text, inUrlsAndQuotes))

const secretName = new RegExp(`${secretNames}$`, "i")

/** Whether a property or a header of this name holds a secret. `accessToken` does, and `maxTokens` does not. */
export const isSecretName = (name: string): boolean => secretName.test(name) || name.endsWith("Pass")
