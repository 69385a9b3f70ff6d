// A course design's habits in SVGA: `kernels/ALBUM.C`.
import { readFileSync } from "node:fs";
import { Disk } from "../../dist/bios/disk.js";
import { run } from "../../dist/src/cli/headless.js";
import { compile } from "../../dist/src/compiler/index.js";
import { blankTape } from "../../dist/src/program/tape.js";
import { fastest } from "./measure.js";

const SOURCE = readFileSync("test/bench/kernels/ALBUM.C", "latin1");
const PIXELS = 1024 * 768;
const BMP_HEADER = 54;
const PICTURES = 10;
const WAIT_MS = 60_000;
/** What DOSBox takes for a picture, in times the plain loop below. It was measured once: see docs/performance.md. */
const DOSBOX_IN_LOOPS = 1900;

const PHOTOGRAPH = Uint8Array.from(
  { length: BMP_HEADER + 3 * PIXELS },
  (_, at) => (at % 3072) / 12 + (at % 3) * (at >> 14),
);
const FILES = [
  ["PHOTO.BMP", PHOTOGRAPH],
  ["HZK16", readFileSync("fonts/HZK16.BIN")],
];

const screen = new Uint16Array(PIXELS);

function plainLoop() {
  for (let pixel = 0, at = BMP_HEADER; pixel < PIXELS; pixel++, at += 3) {
    screen[pixel] = ((PHOTOGRAPH[at + 2] >> 3) << 11) | ((PHOTOGRAPH[at + 1] >> 2) << 5) | (PHOTOGRAPH[at] >> 3);
  }
}

/** Gives a run of the design, which paints so many pictures and is clicked at that time. */
function album(pictures, clickAt, options) {
  const source = Buffer.from(SOURCE.replace("ROUNDS 1", `ROUNDS ${pictures}`), "latin1");
  const { program } = compile(["ALBUM.C"], { read: () => source, dialect: "bc31", model: "huge", ...options });
  return () => {
    const { end, ms } = run(program, { disk: new Disk(FILES), tape: { ...blankTape(), mouse: [[clickAt, 1, 1, 1]] } });
    if (end !== "exit") throw new Error(`ALBUM.C ended as ${end}`);
    return ms;
  };
}

export function benchSvga() {
  const [painting, loop, waiting] = fastest(
    [album(PICTURES, 0, { cpu: "unlimited" }), plainLoop, album(0, WAIT_MS)],
    5,
  );
  const pictureMs = painting / PICTURES;
  const dosboxMs = DOSBOX_IN_LOOPS * loop;
  const machineMs = album(1, 0)();
  const load = waiting / WAIT_MS;
  return [
    {
      figure: "A 1024×768 picture with a bank set for each pixel, against DOSBox",
      measured: `${(pictureMs / dosboxMs).toFixed(2)}× (${pictureMs.toFixed(0)} ms, ${(pictureMs / loop).toFixed(0)} plain loops)`,
      target: "at most 0.25×",
      ok: pictureMs <= dosboxMs / 4,
    },
    {
      figure: "The same at the default `--cpu`, in the machine's time",
      measured: `${(machineMs / dosboxMs).toFixed(2)}× (${machineMs} ms)`,
      target: "under 1×",
      ok: machineMs < dosboxMs,
    },
    {
      figure: "The host's load while it polls the mouse",
      measured: `${(100 * load).toFixed(1)}%`,
      target: "at most 5%",
      ok: load <= 0.05,
    },
  ];
}
