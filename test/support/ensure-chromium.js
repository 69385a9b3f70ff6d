// The browser tests need Chromium or Chrome. Where there is none and apt is, this installs Debian's.
import { spawnSync } from "node:child_process";
import { findChromium } from "./find-browser.js";

if (!findChromium()) {
  console.log("Installing Chromium for the browser tests.");
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  for (const step of [["update"], ["install", "-y", "--no-install-recommends", "chromium"]]) {
    const [command, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...step];
    spawnSync(command, args, { stdio: "inherit" });
  }
}
if (!findChromium()) {
  console.error("No Chromium was found. Install Chromium or Chrome, or set CHROMIUM to its path.");
  process.exit(1);
}
