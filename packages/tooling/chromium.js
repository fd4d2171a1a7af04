import { execFileSync } from "node:child_process"
import { chromium } from "playwright-core"

/** CHROMIUM names the browser, or else PATH. Playwright itself turns off background networking, updates and sync. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"]
  })
