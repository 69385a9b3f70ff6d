/** The marks as one page that needs no other file and runs no script. */
import { strFromU8 } from "fflate";
import { type Language, type Pair, phrase } from "../program/language.ts";
import type { AnswerKey, SolvedCase } from "./answer-key.ts";
import type { Verdict } from "./check.ts";
import { html, type Markup } from "./html.ts";
import { type CaseMark, type Mark, type PngEncoder, totalsOf } from "./mark.ts";
import { STYLE } from "./style.ts";

/** Every host has it, but the language's own types do not. */
declare function btoa(bytes: string): string;

export const VERDICT_NAMES: Readonly<Record<Verdict, Pair>> = {
  same: ["same", "相同"],
  differs: ["differs", "不同"],
  fault: ["fault", "运行出错"],
  timeout: ["timeout", "超时"],
  error: ["error", "无法编译"],
};

export const TABLE_WORDS: Readonly<Record<"title" | "submission" | "verdict" | "detail", Pair>> = {
  title: ["Marks for {0}", "{0} 的批改结果"],
  submission: ["Submission", "提交"],
  verdict: ["Verdict", "结论"],
  detail: ["Detail", "详情"],
};

const WORDS = {
  ...TABLE_WORDS,
  wanted: ["Reference", "参考答案"],
  difference: ["Differing pixels; the first is ringed", "不同的像素，圈出的是第一个"],
  atShot: ["{0}, at {1} ms", "{0}，{1} 毫秒时"],
} satisfies Record<string, Pair>;

export interface ReportOptions {
  /** The assignment's name. */
  title: string;
  key: AnswerKey;
  language: Language;
  encodePng: PngEncoder;
}

function addressOf(png: Uint8Array): string {
  return `data:image/png;base64,${btoa(strFromU8(png, true))}`;
}

function figure(address: string, caption: string, overlay?: Markup): Markup {
  return html`<figure><div><img src="${address}" alt="${caption}" loading="lazy">${overlay}</div>
<figcaption>${caption}</figcaption></figure>`;
}

class Report {
  readonly #options: ReportOptions;
  /** Each of the reference's pictures is encoded once, when it is first shown. */
  readonly #wanted = new Map<object, string>();

  constructor(options: ReportOptions) {
    this.#options = options;
  }

  page(marks: readonly Mark[]): Markup {
    const title = this.#say(WORDS.title, this.#options.title);
    const totals = totalsOf(marks).map(({ verdict, count }) => html`<li>${this.#badge(verdict)} ${count}</li>`);
    const headings = [WORDS.submission, WORDS.verdict, WORDS.detail].map((word) => html`<th>${this.#say(word)}</th>`);
    return html`<!doctype html>
<html lang="${this.#say(["en", "zh-CN"])}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
<ul class="totals">${totals}</ul>
<table><thead><tr>${headings}</tr></thead><tbody>
${marks.map((mark, at) => this.#row(mark, at))}</tbody></table>
${marks.map((mark, at) => this.#section(mark, at))}</main>
</html>
`;
  }

  #say(pair: Pair, ...values: readonly (string | number)[]): string {
    return phrase(this.#options.language, pair, ...values);
  }

  #badge(verdict: Verdict): Markup {
    return html`<span class="verdict ${verdict}">${this.#say(VERDICT_NAMES[verdict])}</span>`;
  }

  #row({ submission, verdict, detail }: Mark, at: number): Markup {
    const link = html`<a href="#s${at + 1}">${submission}</a>`;
    return html`<tr><td>${link}</td><td>${this.#badge(verdict)}</td><td>${this.#say(detail)}</td></tr>\n`;
  }

  #section({ submission, verdict, detail, cases }: Mark, at: number): Markup {
    const shown = cases.map((mark, number) => this.#case(submission, mark, this.#options.key.cases[number]));
    return html`<section id="s${at + 1}"><h2>${submission} ${this.#badge(verdict)}</h2>
${cases.length === 0 ? html`<p>${this.#say(detail)}</p>` : shown}</section>\n`;
  }

  #case(submission: string, mark: CaseMark, { pictures, tape }: SolvedCase): Markup {
    const { name, verdict, detail, number, got, difference, spot } = mark;
    const frame = pictures[number];
    const wanted = this.#wanted.get(frame) ?? addressOf(this.#options.encodePng(frame));
    this.#wanted.set(frame, wanted);
    const figures = [figure(wanted, this.#say(WORDS.wanted))];
    if (verdict === "same") figures.push(figure(wanted, submission));
    if (got) figures.push(figure(addressOf(got), submission));
    if (difference && spot) {
      const percent = (pixel: number, size: number): string => ((100 * (pixel + 0.5)) / size).toFixed(2);
      const ring = html`<i style="left:${percent(spot.x, frame.width)}%;top:${percent(spot.y, frame.height)}%"></i>`;
      figures.push(figure(addressOf(difference), this.#say(WORDS.difference), ring));
    }
    const heading = tape.shots.length > 0 ? this.#say(WORDS.atShot, name, tape.shots[number]) : name;
    const lines = mark.lines.map(({ file, line, text }) => html`<pre><b>${file}:${line}</b>  ${text}</pre>`);
    return html`<h3>${heading} ${this.#badge(verdict)}</h3>${detail && html`<p>${this.#say(detail)}</p>`}${lines}
<div class="pictures">${figures}</div>\n`;
  }
}

export function formatReport(marks: readonly Mark[], options: ReportOptions): string {
  return new Report(options).page(marks).source;
}
