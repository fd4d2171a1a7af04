/** Uses the built playground in headless Chromium, or with `--firefox` in Firefox. `--screenshot` redraws docs/playground.png. */
import "./check/code.js"
import "./check/editor.js"
import "./check/layout.js"
import "./check/link.js"
import "./check/load.js"
