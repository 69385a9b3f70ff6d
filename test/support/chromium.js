import { chromium } from "playwright-core";
import { findChromium, findHeadlessShell } from "./find-browser.js";

/** Chromium composes a page far sooner by itself than on an emulated GPU, which is left to WebGL. */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: findHeadlessShell() ?? findChromium(),
    args: ["--disable-gpu", "--enable-unsafe-swiftshader", ...args],
  });
}

/** Waits until the machine has put a picture on the screen. */
export function lit(page) {
  return page.waitForSelector("#screen[data-lit=true] canvas");
}
