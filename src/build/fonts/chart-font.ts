/** The face of a report's charts: WenQuanYi Micro Hei Mono without its hints and its Korean, cut by Debian's `hb-subset`. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const COLLECTION = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
/** Latin, Greek and Cyrillic; punctuation and signs; kana; the Chinese characters of GBK; full-width forms. */
const KEPT = "20-4ff,2000-26ff,3000-30ff,4e00-9fff,ff00-ffef";

export function writeChartFont(file: URL): void {
  const options = ["--face-index=1", "--no-hinting", "--layout-features=", "--name-IDs=*", "--notdef-outline"];
  execFileSync("hb-subset", [COLLECTION, ...options, `--unicodes=${KEPT}`, `--output-file=${fileURLToPath(file)}`]);
}
