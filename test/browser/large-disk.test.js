// The disk in IndexedDB: what is read of it, and how the first release's comes over.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { addFiles, downloaded, drop, expectText, storedFiles, storeRecords, useBrowser } from "../support/browser.js";

const site = useBrowser();
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}`, "utf8"));
const fromHex = (files) =>
  Object.fromEntries(Object.entries(files).map(([key, hex]) => [key, [...Buffer.from(hex, "hex")]]));
/** As release 95b240e left it after some work in the editor and the Disk panel. */
const FIRST_DISK = fromHex(fixture("first-database-v1.json").files);

async function type(page, ...lines) {
  await page.waitForFunction(() => document.activeElement.id === "screen");
  await expectText(page, ">");
  for (const line of lines) await page.keyboard.type(`${line}\n`, { delay: 5 });
}

function noteReads() {
  const { get } = IDBObjectStore.prototype;
  window.reads = [];
  IDBObjectStore.prototype.get = function (key) {
    const request = get.call(this, key);
    if (this.name === "contents") request.addEventListener("success", () => window.reads.push(request.result?.length));
    return request;
  };
}

test("a file is read when a program first opens it, once, and is named if it has gone by then", async () => {
  const source = `#include <stdio.h>
    main() {
      int c = getc(fopen("OPENED.BMP", "rb"));
      printf("<%c>", c);
      getch();
      fopen("LATER.BMP", "rb");
    }`;
  const page = await site.open("?program=dos", { before: (context) => context.addInitScript(noteReads) });
  await drop(page, { "SHOW.C": source, "OPENED.BMP": "x".repeat(1001), "LATER.BMP": "y".repeat(1002) });
  await expectText(page, "<x>");
  await expect.poll(() => storedFiles(page)).toHaveProperty(["SHOW/LATER.BMP"]);
  const picturesRead = () => page.evaluate(() => window.reads.filter((length) => length > 1000));
  await page.reload();
  await page.locator(".cm-content").waitFor();
  expect(await picturesRead()).toEqual([]);
  await page.locator(".toolbar .run").click();
  await expectText(page, "<x>");
  await page.locator(".toolbar .run").click();
  const hash = createHash("sha256").update("y".repeat(1002)).digest("hex");
  await storeRecords(page, { contents: { [hash]: null } });
  await page.waitForSelector(".run-state [data-state=running]");
  await page.locator("#screen").press("a");
  await page.getByText("SHOW/LATER.BMP could not be read").first().waitFor();
  expect(await picturesRead()).toEqual([1001]);
});

test("version 1 of the database opens whole, and short names and DEL's bin last through a reload", async () => {
  const { entries, shortNames, contents } = fixture("disk-database-v1.json");
  const page = await site.open("?program=dos");
  await storeRecords(page, { entries, shortNames, contents: fromHex(contents) });
  await page.reload();
  await type(page, "del report~1.txt", 'copy report~7.txt "report 3.txt"', 'copy report~7.txt "report 0.txt"');
  await expect.poll(() => storedFiles(page)).toHaveProperty(["report 0.txt"]);
  await page.reload();
  await type(page, "dir report*");
  await expectText(page, /~2\.TXT.*report 0.*\n.*~1\.TXT.*report 3.*\n.*~7\.TXT.*report two/);
  await type(page, "del report~1.txt", "del report~2.txt");
  await page.getByRole("link", { name: "Disk" }).click();
  await page.getByRole("listitem").filter({ hasText: "report one.txt" }).getByRole("button").click();
  const zip = await downloaded(page, "Export as zip");
  const exported = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, [...bytes]]);
  expect(Object.fromEntries(exported)).toMatchObject(FIRST_DISK);
  // What has not been read is known by its hash, so nothing is replaced.
  await expect.poll(() => storedFiles(page)).toMatchObject(FIRST_DISK);
  await page.reload();
  await addFiles(page, { "disk.zip": zip }, "Import a zip");
  await page.getByText(/^Added/).waitFor();
});

/** Keeps the disk as the first release does: it lets go of its database when asked, and then writes all of it back. */
async function actAsFirstRelease(files) {
  const save = () =>
    new Promise((resolve) => {
      const request = indexedDB.open("turbo-vga", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => {
        const database = request.result;
        database.onversionchange = () => {
          database.close();
          save();
        };
        const transaction = database.transaction("files", "readwrite");
        for (const [path, bytes] of Object.entries(files))
          transaction.objectStore("files").put(Uint8Array.from(bytes), path);
        transaction.oncomplete = resolve;
      };
    });
  window.write = async (path, bytes) => {
    files[path] = bytes;
    await save();
    new BroadcastChannel("turbo-vga").postMessage(new Map([[path, bytes]]));
  };
  await save();
}

/** With `?cut=STORE`, the page's first write to that store never ends, as if the page were closed just then. */
function cutOff() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    const stall = () => this.count().addEventListener("success", stall);
    if (location.search === `?cut=${this.name}` && !window.isCutOff) stall();
    window.isCutOff ||= location.search === `?cut=${this.name}`;
    return request;
  };
}

test("the first release's disk comes over whole, though that is cut off twice and one of its tabs stays open", async () => {
  const old = await site.open("licences.txt", { waits: false, before: (context) => context.addInitScript(cutOff) });
  await old.evaluate(actAsFirstRelease, FIRST_DISK);
  for (const store of ["entries", "notes"]) {
    const closed = await old.context().newPage();
    await closed.goto(`${site.server.url}?cut=${store}`);
    await closed.waitForFunction(() => window.isCutOff, undefined, { polling: 20 });
    await closed.close();
    expect(await storedFiles(old)).toEqual(store === "entries" ? {} : FIRST_DISK);
  }
  const page = await old.context().newPage();
  await page.goto(`${site.server.url}?program=dos`);
  await type(page, 'copy /y "report one.txt" "report two.txt"');
  const copied = { ...FIRST_DISK, "report two.txt": FIRST_DISK["report one.txt"] };
  await expect.poll(() => storedFiles(page)).toEqual(copied);

  await old.evaluate(() => window.write("NEW.TXT", [1]).then(() => window.write("report two.txt", [2])));
  await page.getByText("Its version is kept as report two.001").waitFor();
  await expect.poll(() => storedFiles(page)).toEqual({ ...copied, "NEW.TXT": [1], "report two.001": [2] });
  await old.close();
  await page.reload();
  const databases = () => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await expect.poll(databases).toEqual(["turbo-vga.disk"]);
  expect(await storedFiles(page)).toEqual({ ...copied, "NEW.TXT": [1], "report two.001": [2] });
});
