/** The browsers that are installed on the machine. Playwright drives them, and downloads none of its own. */
import { execFileSync } from "node:child_process"
import { chromium, firefox } from "playwright-core"

const onPath = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim()

/** CHROMIUM names the browser, or else PATH. Playwright itself turns off background networking, updates and sync. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"]
  })

/**
 * FIREFOX names the browser, or else PATH. The channel makes Playwright speak WebDriver BiDi, as a stock Firefox does.
 * Playwright is held at 1.64, as later ones send `emulation.setMediaFeaturesOverride`, which Firefox 153 ESR lacks.
 */
export const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    // Playwright's profile turns off updates and most reports. These are the rest, and no host name is looked up.
    firefoxUserPrefs: {
      "app.normandy.enabled": false,
      "browser.region.network.url": "",
      "dom.push.connection.enabled": false,
      "extensions.systemAddon.update.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "toolkit.telemetry.enabled": false,
      "toolkit.telemetry.unified": false
    }
  })
