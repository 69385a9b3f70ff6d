import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(names, elsewhere) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...elsewhere, ...onPath].find((path) => path && existsSync(path));
}

export function findChromium() {
  const installed = [
    process.env.CHROMIUM,
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ];
  return find(["chromium", "chromium-browser", "google-chrome"], installed);
}

/** Chromium without its windows, which opens a fresh profile in a third of the time. `CHROMIUM` comes before it. */
export function findHeadlessShell() {
  return find(["chromium-headless-shell"], [process.env.CHROMIUM]);
}

export function findFirefox() {
  return find(["firefox-esr", "firefox"], [process.env.FIREFOX]);
}

export function findApt() {
  return find(["apt-get"], []);
}
