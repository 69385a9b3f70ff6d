// npm run bench [-- NAME…]: prints each figure beside its target. Every ratio is to a baseline measured in the same run.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync("test/bench").flatMap((file) => /^(?!main|measure)(.+)\.js$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| Figure | Measured | Target | Met |\n| --- | --- | --- | --- |");
for (const name of asked.length > 0 ? asked : all) {
  const [bench] = Object.values(await import(`./${name}.js`));
  for (const { figure, measured, target, ok } of await bench()) {
    console.log(`| ${figure} | ${measured} | ${target} | ${ok ? "yes" : "NO"} |`);
  }
}
