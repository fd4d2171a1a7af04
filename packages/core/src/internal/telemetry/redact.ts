/** Hiding the secrets that clients quote in their errors, and as little else as may be. */

export const REDACTED = "[redacted]"

const names =
  "(?:pass(?:word|wd|phrase)|\\bpass|pwd|secret|token|(?:api|access|account|private|secret|subscription)[-_ ]?key|" +
  "credentials?|signature|session[-_]?id|\\bauth|authorization|cookies?)"

const secretName = new RegExp(`${names}$`, "i")

/** Whether a property or a header of this name holds a secret. `accessToken` does, and `maxTokens` does not. */
export const isSecretName = (name: string): boolean => secretName.test(name)

/** In each, the first group is what leads up to the secret, and the rest of the match is the secret. */
const patterns = [
  // A URL's credentials, which may have any character unescaped. A web port with an "@" later in the path is none.
  /(\/\/)(?:[^\s/:[]*:(?!(?<=https?:\/\/[^/]*)\d+\/(?:@|[^\s/?@]*[/?]))\S*|[^\s/:[]*:(?!\d)[^@\n]*|[^\s/]*)(?=@)/g,
  // The same in a text that was cut short of the "@".
  /(\/\/)(?:[^\s/:[]*:(?!\d+(?:\W|$))\S+|[^\s/]{256,})$/g,
  // The same with no scheme, as in MySQL's `user:password@tcp(host)`.
  /(\w:)(?![/\\]|\d+\/)[^\s"']+(?=@)/g,
  // Any name may stand for a secret in a query or a fragment, and so may none.
  /([?&#][\w.%[\]-]+=|\/[\w.-]*\?(?=[\w%-]+(?:\s|$)))[^\s&"'<>]+/g,
  // These headers have spaces in their values.
  /((?:authorization|cookie): *)[^\s"'].*/gi,
  /(\bBearer(?: +|%20))(?!(?:token|auth\w*)(?![\w.-]*[\w-]))[^\s"',]+/gi,
  /(\bBasic )(?=\w+[A-Z\d])[\w+/=]{8,}/g,
  new RegExp(`(${names}\\\\?["']? *(?:=>|[:=]) *(\\\\?["']))(?:\\\\.|[^\\\\\\n])*?(?=\\2|\\\\?$)`, "gim"),
  new RegExp(`(${names}\\\\?["']? *[:=] *)(?![>\\\\])(?:(?:Bearer|Basic) +)?[^\\s"'&]+`, "gi"),
  // JSON web tokens, private keys, and the API keys that are known by their prefix.
  /()\b(?:eyJ|[sr]k[-_]|gh[opsu]_|github_pat_|xox[a-z]-|AIza)[\w.-]{16,}/g,
  /(PRIVATE KEY-----)[^-]+/g
]

/** `text` with its secrets replaced. The time is quadratic at worst, so cut a long text first. */
export const redact = (text: string): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, `$1${REDACTED}`), text)
