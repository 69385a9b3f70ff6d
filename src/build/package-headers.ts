/** Node has no `import.meta.glob`, so the package's copy of `include/index.ts` holds the headers' text itself. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const FOLDER = "src/compiler/include";

const names = readdirSync(FOLDER).filter((name) => name.endsWith(".h"));
const texts = Object.fromEntries(names.map((name) => [`./${name}`, readFileSync(`${FOLDER}/${name}`, "utf8")]));
writeFileSync(`dist/${FOLDER}/index.js`, `export const HEADER_TEXTS = ${JSON.stringify(texts, undefined, 2)};\n`);
