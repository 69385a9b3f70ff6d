// Which line drew a pixel of the screen.
import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { PageAuthors } from "../../src/debugger/page-authors.ts";
import { Tracer } from "../../src/debugger/tracer.ts";
import { build } from "../compiler/support.js";
import { withCalls } from "../support/video.js";

/** Runs statements that stand a line each, and gives the one that drew each pixel. */
function authors(statements, pixels) {
  const source = withCalls(`int driver = VGA, mode = VGAMED, n;\n${statements.join("\n")}\ngetch();`);
  const tracer = new Tracer();
  run(build(source, { probe: tracer }).program, { onStart: ({ vga }) => tracer.watch(vga) });
  return pixels.map((pixel) => {
    let call = tracer.paint.ownerOf(...pixel);
    while (call?.parent?.parent) call = call.parent;
    return call && source.split("\n")[call.from.line - 1];
  });
}

test("a pixel's author is on the page that is shown", () => {
  const [open, first, second] = ['initgraph(&driver, &mode, "");', "bar(0, 0, 20, 20);", "bar(10, 10, 30, 30);"];
  const drawn = [open, first, "setactivepage(1);", second];
  const pixels = [5, 15, 25].map((at) => [at, at]);
  expect(authors(drawn, pixels)).toEqual([first, first, open]);
  expect(authors([...drawn, "setvisualpage(1);"], pixels)).toEqual([open, second, second]);
});

test("so is a character's", () => {
  const [shown, stored, written] = ['printf("A");', "pokeb(0xb900, 0, 'B');", "video(0x0941, 0x0207, 1, 0);"];
  const drawn = [shown, stored, written];
  const onPage = (page) => authors([...drawn, `video(0x500 + ${page}, 0, 0, 0);`], [[3, 3]])[0];
  expect([0, 1, 2].map(onPage)).toEqual(drawn);
});

test.each([
  ["text", "", 25],
  ["graphics", "video(0x12, 0, 0, 0);", 30],
])("an author moves with %s that scrolls", (_, setUp, rows) => {
  const lines = ['printf("gone\\n");', 'printf("first\\n");', 'printf("second\\n");'];
  const feeds = `for (n = 3; n < ${rows}; n++) printf("\\n");`;
  const pixels = [0, 1, rows - 1].map((row) => [3, 16 * row + 3]);
  expect(authors([setUp, ...lines, feeds], pixels)).toEqual([lines[1], lines[2], feeds]);
});

test("an author moves down under an inserted line", () => {
  const [text, insertion] = ['cprintf("text");', "insline();"];
  const pixels = [3, 19].map((y) => [3, y]);
  expect(authors([text, insertion], pixels)).toEqual([insertion, text]);
});

test("in SVGA an author is found through the bank and the display start", () => {
  const [open, store] = ["vesaMode(0x114);", "*(unsigned far *)vesaAt(2 * (800L * 1100 + 700)) = 1;"];
  const pixels = [700, 701].map((x) => [x, 500]);
  expect(authors([open, store], pixels)).toEqual([open, open]);
  expect(authors([open, store, "video(0x4f07, 0, 0, 600);"], pixels)).toEqual([store, open]);
});

test("a page's authors agree with painting and moving every pixel", () => {
  const edge = fc.nat(7);
  const step = fc.tuple(edge, edge, edge, edge, fc.constantFrom(0, 0, 0, 0, 1, 2, -1));
  const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
    const page = new PageAuthors(16, 16);
    const owners = new Array(256).fill(0);
    for (const [at, [x, y, width, height, rows]] of steps.entries()) {
      const box = [x, y, x + width, y + height];
      if (rows === 0) page.add(at + 1, ...box);
      else page.scroll(box, rows);
      const before = [...owners];
      for (let row = y; row <= y + height; row++) {
        if (row + rows < y || row + rows > y + height) continue;
        for (let to = row * 16 + x; to <= row * 16 + x + width; to++)
          owners[to] = rows ? before[to + 16 * rows] : at + 1;
      }
    }
    expect(owners.map((_, at) => page.ownerOf(at % 16, at >> 4))).toEqual(owners);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
