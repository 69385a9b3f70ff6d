// Projects for the navigation tests. A ^ in a text marks the cursor, and a @ marks each other place that is expected.
import { Navigator } from "../../src/navigation/navigator.ts";

export function marked(files, options = {}) {
  const texts = new Map();
  const spots = [];
  let cursor;
  for (const [file, written] of Object.entries(files).sort()) {
    texts.set(file, written.replace(/[@^]/g, ""));
    for (const [count, { 0: mark, index }] of [...written.matchAll(/[@^]/g)].entries()) {
      spots.push({ file, offset: index - count });
      if (mark === "^") cursor = spots.at(-1);
    }
  }
  const sources = [...texts.keys()].filter((file) => /\.C(PP)?$/.test(file));
  const programs = (options.programs ?? [sources]).map((each) => ({ sources: each }));
  return { navigator: new Navigator(), snapshot: { programs, texts }, cursor, spots };
}

export function spotsOf(spans) {
  return spans.map(({ file, offset }) => ({ file, offset }));
}
