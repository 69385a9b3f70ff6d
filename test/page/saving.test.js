import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Disk } from "../../bios/disk.ts";
import { folderDisk } from "../../src/cli/folder-disk.ts";
import { fclose, fflush, fopen, fputs, fseek, fwrite, SEEK_SET } from "../../src/turboc/stdio.ts";
import { WriteReceiver, WriteSender } from "../../src/worker/file-writes.ts";
import { FileClient, FileServer } from "../../src/worker/remote-files.ts";
import { bytes, resultOf, scratchFolder } from "../support/machine.js";

const LINE = "one more line of the log, forty bytes.\r\n";
const LINES = 5000;
const text = (file) => Buffer.from(file).toString("latin1");

function flushEachLine() {
  const file = fopen("LOG.TXT", "wb");
  for (let line = 0; line < LINES; line++) {
    fputs(LINE, file);
    fflush(file);
  }
}

function reopenForEachLine() {
  for (let line = 0; line < LINES; line++) {
    const file = fopen("LOG.TXT", "ab");
    fputs(LINE, file);
    fclose(file);
  }
}

test.each([flushEachLine, reopenForEachLine])("%o copies and posts bytes in proportion to the log", (main) => {
  const heard = [];
  const buffers = new Set();
  let posted = 0;
  const receiver = new WriteReceiver(new FileServer(), (write) => heard.push(write));
  const sender = new WriteSender(receiver.backlog, new FileClient(), (write) => {
    posted += (write.contents?.buffer.byteLength ?? 0) + (write.previous?.buffer.byteLength ?? 0);
    receiver.receive(structuredClone(write));
    if (new Int32Array(receiver.backlog)[0] > 500_000) receiver.handOn();
  });
  const disk = new Disk();
  disk.observer.written = (name, file, previous) => {
    buffers.add(file.buffer);
    sender.send({ name, contents: file, previous });
  };
  resultOf(main, { disk });
  receiver.handOn();
  const allocated = [...buffers].reduce((sum, buffer) => sum + buffer.byteLength, 0);
  expect(Math.max(posted, allocated)).toBeLessThan(10 * LINES * LINE.length);
  expect(heard.length).toBeLessThan(20);
  expect(text(heard.at(-1).contents) === LINE.repeat(LINES)).toBe(true);
  expect(heard.at(-1).previous).toBe(heard.at(-2).contents);
});

test("a folder's file is appended to, and ends up whole", () => {
  const folder = scratchFolder();
  const main = () => {
    for (const letter of "abcd") {
      const file = fopen("LOG.TXT", "ab");
      fputs(letter.repeat(9000), file);
      fclose(file);
    }
  };
  resultOf(main, { disk: folderDisk(folder) });
  expect(readFileSync(join(folder, "LOG.TXT"), "latin1")).toBe([..."abcd"].map((each) => each.repeat(9000)).join(""));
});

test("whatever two streams write, each version that the disk has held stays as it was", () => {
  const step = fc.record({
    stream: fc.nat(1),
    at: fc.option(fc.nat(30_000), { freq: 2 }),
    length: fc.integer({ min: 1, max: 6000 }),
    flushes: fc.boolean(),
  });
  const holds = (steps) => {
    const disk = new Disk([["F", bytes("")]]);
    const versions = [];
    const main = () => {
      const first = fopen("F", "ab");
      fputs("x".repeat(9000), first);
      fclose(first);
      const streams = [fopen("F", "r+b"), fopen("F", "r+b")];
      let model = "x".repeat(9000);
      for (const [number, { stream, at, length, flushes }] of steps.entries()) {
        const position = at ?? model.length;
        const written = String.fromCharCode(65 + number).repeat(length);
        fseek(streams[stream], position, SEEK_SET);
        fwrite(bytes(written), 1, length, streams[stream]);
        // A seek empties the stream's buffer into the file, which both streams share.
        fseek(streams[stream], 0, SEEK_SET);
        model = model.slice(0, position).padEnd(position, "\0") + written + model.slice(position + length);
        if (!flushes) continue;
        fflush(streams[stream]);
        versions.push([disk.read("F"), model]);
      }
    };
    resultOf(main, { disk });
    return versions.every(([file, expected]) => text(file) === expected);
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 8 }), holds), { seed: 6, numRuns: 40 });
});
