/** Hiding the secrets that clients quote in their errors, and as little else as may be. */

export const REDACTED = "[redacted]"

export const secretNames: string =
  "(?:pass(?:word|wd|phrase)|(?<![a-z])pass|pwd|secret|token|(?:api|access|account|private|secret|subscription)[-_ ]?key|" +
  "credentials?|signature|session[-_]?id|\\bauth|authorization|cookies?)"

const inPlainText = [
  // Credentials with no scheme, as in MySQL's `user:password@tcp(host)`.
  /(\w:)(?![/\\]|\d+\/)[^\s"']+(?=@)/g,
  // Any name may stand for a secret in a query or a fragment, and so may none.
  /([?&#][\w.%[\]-]+=|\/[\w.-]*\?(?=[\w%-]+(?:\s|$)))[^\s&"'<>]+/g,
  // The webhooks of Slack and Discord, and Telegram's bots, have theirs in the path.
  /(hooks\.slack\.com\/\w+\/|\/webhooks\/\d{17,}\/|\/bot\d+:)[\w/-]+/g,
  // These headers have spaces in their values.
  /((?:authorization|cookie): *)[^\s"'].*/gi,
  /(\bBearer(?::?\s+["']?|%20))(?!(?:token|auth\w*)(?![\w.-]*[\w-]))[^\s"',]+/gi,
  /(\bBasic )(?=\w+[A-Z\d])[\w+/=]{8,}/g,
  // A secret's name leads up to it as a key does, or as a flag of a child process that has failed.
  new RegExp(
    `(${secretNames}(?:\\\\?["']? *[:=]|(?<=--[\\w-]*) )[ \\t]*|-u(?:ser)? [^\\s:]+:)(?![>\\\\])(?:(?:Bearer|Basic|Token) +)?[^\\s"'&]+`,
    "gi"
  ),
  // JSON web tokens, private keys, and the API keys that are known by their prefix.
  /()\b(?:eyJ|[sr]k[-_]|gh[opsu]_|github_pat_|xox[a-z]-|AIza)[\w.-]{16,}/g,
  /(PRIVATE KEY-----)[^-]+/g
]

/** In each pattern, the first group is what leads up to the secret, and the rest of the match is the secret. */
export const hide = (text: string, patterns: ReadonlyArray<RegExp>): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, `$1${REDACTED}`), text)

/** For a text that has lost its quotations and its URLs' credentials already, as a log line has. */
export const redactPlainText = (text: string): string => hide(text, inPlainText)
