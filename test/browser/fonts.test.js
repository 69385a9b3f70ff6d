import { expect, onTestFinished, test } from "vitest";
import { drop, expectText, useBrowser } from "../support/browser.js";
import { startStaticHost } from "../support/servers.js";

const site = useBrowser();

function opening(font) {
  return `#include <stdio.h>
main() { FILE *f = fopen("${font}", "rb"); fseek(f, 0, SEEK_END); printf("%ld bytes", ftell(f)); }`;
}

test("a stand-in font is fetched when it is first opened, is announced, and then works offline", async () => {
  const host = await startStaticHost();
  onTestFinished(host.close);
  const fetched = [];
  host.refuses = (url) => {
    fetched.push(...(url.match(/[A-Z]+\d+(?=-.*\.HZK)/) ?? []));
    return false;
  };
  const page = await site.open(`${host.url}?view=settings`, { serviceWorkers: "allow" });
  await page.getByText("works without a network").waitFor();
  expect(fetched).toEqual([]);

  await page.goto(`${host.url}?view=edit`);
  await page.locator(".cm-content").waitFor();
  await drop(page, { "SONG.C": opening("HZK24S") });
  await expectText(page, "588816 bytes");
  await page.getByText(/free font stands in for .*HZK24S/).waitFor();
  expect(fetched).toEqual(["SONG24"]);

  host.close();
  await page.reload();
  await page.locator(".cm-content").waitFor();
  await drop(page, { "AGAIN.C": opening("HZK24F") });
  await page.getByText(/free font stands in for .*HZK24F/).waitFor();
  await drop(page, { "KAI.C": opening("HZK48K") });
  await page
    .getByText(/KAI48\.HZK could not be loaded/)
    .first()
    .waitFor();
});
