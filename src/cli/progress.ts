const BAR_WIDTH = 30;
/** A log has no way to take a line back, so it gets only this many. */
const LINES_IN_A_LOG = 10;

/** A progress bar on standard error. Gives the function to call as each of `total` things is done. */
export function showProgress(total: number): () => void {
  const { isTTY } = process.stderr;
  let done = 0;
  const draw = (): void => {
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, ".");
    const line = `[${bar}] ${done}/${total}`;
    if (isTTY) process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
    else console.error(line);
  };
  if (isTTY) draw();
  return (): void => {
    done++;
    if (isTTY || done === total || done % Math.ceil(total / LINES_IN_A_LOG) === 0) draw();
  };
}
