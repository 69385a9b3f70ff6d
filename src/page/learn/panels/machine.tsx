/** The PC under the program: keyboard ring, clock, palette and save files. */
import type { JSX } from "preact";
import type { Snapshot } from "../../../debug/snapshot.ts";
import { decodeRanking, RANK_LIST } from "../../../games/tetris2013/ranking.ts";
import { decodeSavedGame, LAST_GAME } from "../../../games/tetris2013/saved-game.ts";
import { type Pair, useSay } from "../../platform/language.ts";
import { gameDataOf } from "../game-data.ts";
import { Grid } from "./grid.tsx";

const WORDS = {
  ring: ["BIOS keyboard ring: scan code, ASCII", "BIOS 键盘环形缓冲区：扫描码、ASCII 码"],
  head: ["head", "头"],
  tail: ["tail", "尾"],
  clock: ["Clock", "时钟"],
  times: ["{0} ms since the start; time() gives {1}; tick {2}.", "启动后 {0} 毫秒；time() 为 {1}；第 {2} 个时钟滴答。"],
  forKey: ["Waiting for a key since {0} ms.", "自 {0} 毫秒起等待按键。"],
  forTime: ["Waiting from {0} to {1} ms.", "从 {0} 毫秒等到 {1} 毫秒。"],
  busy: ["Not waiting: no time passes.", "没有在等待：时间不流逝。"],
  palette: ["Palette: colour number, register", "调色板：颜色号、寄存器值"],
  field: ["Field", "字段"],
  offset: ["Offset", "偏移"],
  bytes: ["Bytes", "字节"],
  value: ["Value", "值"],
  absent: ["The program has not read or written this file.", "程序还没有读写过这个文件。"],
  wrongLength: ["{0} bytes, not {1}: damaged.", "长度为 {0} 字节而不是 {1}：已损坏。"],
} as const satisfies Record<string, Pair>;

/** Each field of LASTGAME.TXT, and its length in words. */
const FIELDS = Object.entries({
  sign: 1,
  sbtnum1: 1,
  sbtnum2: 1,
  "szxp[23][10]": 230,
  "szxpcolor[23][10]": 230,
  "stempbt.x": 1,
  "stempbt.y": 1,
  "stempbt.bp[4][4]": 16,
  "stempbt.color": 1,
  sgrade: 1,
  slnum: 1,
  spoint: 1,
});

function hex(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}

function Ring({ ring, head, tail }: Snapshot): JSX.Element {
  const say = useSay();
  const isWaiting = (slot: number): boolean => ((slot - head) & 15) < ((tail - head) & 15);
  return (
    <ol class="slots">
      {ring.map((code, slot) => (
        <li key={slot} class={isWaiting(slot) ? "lit" : undefined}>
          <code>
            {hex(code >> 8)}
            <br />
            {hex(code & 0xff)}
          </code>
          <small>
            {slot === head && say(WORDS.head)} {slot === tail && say(WORDS.tail)}
          </small>
        </li>
      ))}
    </ol>
  );
}

function SavedGame({ words, colours }: { words: number[]; colours: string[] }): JSX.Element {
  const say = useSay();
  const { zxp, zxpcolor, tempbt } = decodeSavedGame(words);
  const well = zxp.map((row, i) => row.map((block, j) => (block ? colours[zxpcolor[i][j] & 15] : undefined)));
  return (
    <div class="figures">
      <table>
        <thead>
          <tr>
            {[WORDS.field, WORDS.offset, WORDS.bytes, WORDS.value].map((word) => (
              <th key={word}>{say(word)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FIELDS.map(([name, length], n) => {
            const at = FIELDS.slice(0, n).reduce((sum, field) => sum + field[1], 0);
            const value = name === "spoint" ? words[at] & 0xffff : words[at];
            return (
              <tr key={name}>
                <td>{name}</td>
                <td>{2 * at}</td>
                <td>{`${hex(words[at] & 0xff)} ${hex((words[at] >> 8) & 0xff)}${length > 1 ? " …" : ""}`}</td>
                <td>{length === 1 ? value : length === 16 ? tempbt.bp.map((row) => row.join("")).join(" ") : "→"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Grid label="szxp" cells={well} size={10} hiddenRows={3} />
    </div>
  );
}

function Ranking({ words }: { words: number[] }): JSX.Element {
  const entries = decodeRanking(words);
  return (
    <table>
      <tbody>
        {(["rgrade", "rlnum", "rpoint"] as const).map((field) => (
          <tr key={field}>
            <th scope="row">{`rl[0…9].${field}`}</th>
            {entries.map((entry, rank) => (
              <td key={rank}>{entry[field]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MachinePanel({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const say = useSay();
  const { ms, seconds, ticks, wait, colours, registers, files } = snapshot;
  const data = gameDataOf(snapshot);
  const file = (name: string, length: number, show: (words: number[]) => JSX.Element): JSX.Element => {
    const bytes = new Map(files).get(name);
    const note = bytes ? say(WORDS.wrongLength, bytes.length, length) : say(WORDS.absent);
    return (
      <>
        <h2>
          <code>{name}</code>
        </h2>
        {bytes?.length === length ? show([...new Int16Array(bytes.slice().buffer)]) : <p>{note}</p>}
      </>
    );
  };
  return (
    <>
      <h2>{say(WORDS.ring)}</h2>
      <Ring {...snapshot} />
      <h2>{say(WORDS.clock)}</h2>
      <p>
        {say(WORDS.times, ms, seconds, ticks)}
        <br />
        {wait
          ? say(Number.isFinite(wait.until) ? WORDS.forTime : WORDS.forKey, wait.since, wait.until)
          : say(WORDS.busy)}
      </p>
      <h2>{say(WORDS.palette)}</h2>
      <ol class="slots">
        {colours.map((colour, number) => (
          <li key={number}>
            <code style={{ borderTop: `14px solid ${colour}` }}>
              {number}
              <br />
              {hex(registers[number])}
            </code>
          </li>
        ))}
      </ol>
      {data?.game !== "tetris2010" && file(LAST_GAME, 970, (words) => <SavedGame words={words} colours={colours} />)}
      {data?.game !== "tetris2010" && file(RANK_LIST, 60, (words) => <Ranking words={words} />)}
    </>
  );
}
