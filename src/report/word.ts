/** Writes the Word file: the usual headings of a course report, with the figures and tables under them and no prose. */
import * as docx from "docx";
import { type Language, type Pair, phrase } from "../program/language.ts";
import type { Picture } from "./pictures.ts";
import type { Table } from "./tables.ts";
import { printable } from "./text.ts";

export interface Illustration extends Omit<Picture, "name"> {
  readonly caption: string;
}

export interface WordContents {
  readonly title: string;
  readonly calls: readonly Illustration[];
  readonly records: readonly Table[];
  readonly functions: readonly Table[];
  readonly flows: readonly Illustration[];
  readonly screenshots: readonly Illustration[];
}

const HEADINGS = {
  aims: ["1 Aims and requirements", "一、设计目的与要求"],
  design: ["2 Overall design", "二、总体设计"],
  modules: ["2.1 Modules and calls", "1. 模块结构与调用关系"],
  data: ["2.2 Data structures", "2. 数据结构"],
  details: ["3 Detailed design", "三、详细设计"],
  functions: ["3.1 Functions", "1. 函数说明"],
  flows: ["3.2 Flow charts", "2. 流程图"],
  results: ["4 Results", "四、运行结果"],
  problems: ["5 Problems and solutions", "五、遇到的问题与解决方法"],
  conclusion: ["6 Conclusion", "六、总结与体会"],
} satisfies Record<string, Pair>;

const CAPTION_WORDS = { Figure: ["Figure ", "图 "], Table: ["Table ", "表 "] } satisfies Record<string, Pair>;

/** In twentieths of a point. */
const A4 = { width: 11_906, height: 16_838 } as const;
const MARGIN = 1134;
const TEXT_WIDTH = A4.width - 2 * MARGIN;
/** In 1/96 inch. It leaves room for a heading and a caption. */
const PICTURE_ROOM = { width: 640, height: 876 } as const;
/** Two of this height go on a page. */
const SCREENSHOT_HEIGHT = 400;

const TEXT_FONT = { ascii: "Times New Roman", hAnsi: "Times New Roman", eastAsia: "SimSun" } as const;
const HEADING_FONT = { ascii: "Arial", hAnsi: "Arial", eastAsia: "SimHei" } as const;
const CODE_FONT = { ascii: "Consolas", hAnsi: "Consolas", eastAsia: "SimSun" } as const;

/** Sizes are in half points. */
const STYLES: docx.IStylesOptions = {
  default: {
    document: { run: { font: TEXT_FONT, size: 24 } },
    title: { run: { font: HEADING_FONT, size: 44 }, paragraph: { alignment: "center", spacing: { after: 360 } } },
    heading1: {
      run: { font: HEADING_FONT, size: 30 },
      paragraph: { outlineLevel: 0, keepNext: true, spacing: { before: 300, after: 120 } },
    },
    heading2: {
      run: { font: HEADING_FONT, size: 26 },
      paragraph: { outlineLevel: 1, keepNext: true, spacing: { before: 200, after: 100 } },
    },
  },
  paragraphStyles: [
    {
      id: "Caption",
      name: "caption",
      run: { size: 21 },
      paragraph: { alignment: "center", spacing: { before: 100, after: 160 } },
    },
    { id: "TableText", name: "Table Text", run: { size: 20 } },
    { id: "TableCode", name: "Table Code", run: { font: CODE_FONT, size: 18 } },
  ],
};

function textRun(text: string, bold = false): docx.TextRun {
  return new docx.TextRun({ text: printable(text), bold });
}

/** Numbers the figures and the tables as it goes. */
class Writer {
  readonly #language: Language;
  readonly #counts = { Figure: 0, Table: 0 };

  constructor(language: Language) {
    this.#language = language;
  }

  /** With an empty paragraph under it, for the student to write in. */
  heading(name: keyof typeof HEADINGS, level: 1 | 2, under: readonly docx.FileChild[] = []): docx.FileChild[] {
    const heading = new docx.Paragraph({ heading: `Heading${level}`, text: phrase(this.#language, HEADINGS[name]) });
    return [heading, new docx.Paragraph({ keepNext: under.length > 0 }), ...under];
  }

  figures(all: readonly Illustration[], mostHeight: number = PICTURE_ROOM.height): docx.FileChild[] {
    return all.flatMap(({ caption, type, bytes, width, height }) => {
      const scale = Math.min(1, PICTURE_ROOM.width / width, mostHeight / height);
      const transformation = { width: width * scale, height: height * scale };
      const altText = {
        name: printable(caption),
        description: printable(caption),
        id: String(this.#counts.Figure + 1),
      };
      const image = new docx.ImageRun({ type, data: bytes, transformation, altText });
      return [
        new docx.Paragraph({ alignment: "center", keepNext: true, children: [image] }),
        this.#caption("Figure", caption),
      ];
    });
  }

  tables(all: readonly Table[]): docx.FileChild[] {
    return all.flatMap(({ caption, columns, rows }) => {
      const columnWidths = columns.map(({ share }) => Math.floor(share * TEXT_WIDTH));
      const row = (cells: readonly string[], isHeader: boolean): docx.TableRow => {
        const children = cells.map((text, at) => {
          const style = columns[at].isCode && !isHeader ? "TableCode" : "TableText";
          const paragraph = new docx.Paragraph({ style, keepNext: isHeader, children: [textRun(text, isHeader)] });
          return new docx.TableCell({ width: { size: columnWidths[at], type: "dxa" }, children: [paragraph] });
        });
        return new docx.TableRow({ children, tableHeader: isHeader || undefined, cantSplit: true });
      };
      const table = new docx.Table({
        layout: "fixed",
        width: { size: TEXT_WIDTH, type: "dxa" },
        columnWidths,
        margins: { top: 30, bottom: 30, left: 80, right: 80 },
        rows: [
          row(
            columns.map(({ title }) => title),
            true,
          ),
          ...rows.map((cells) => row(cells, false)),
        ],
      });
      return [this.#caption("Table", caption), table, new docx.Paragraph({})];
    });
  }

  /** The number is a field, so Word can count again when the student adds or removes some. */
  #caption(kind: keyof typeof CAPTION_WORDS, text: string): docx.Paragraph {
    const number = new docx.SimpleField(`SEQ ${kind} \\* ARABIC`, String(++this.#counts[kind]));
    const children = [textRun(phrase(this.#language, CAPTION_WORDS[kind])), number, textRun(`  ${text}`)];
    return new docx.Paragraph({ style: "Caption", keepNext: kind === "Table", children });
  }
}

export async function wordFile(contents: WordContents, language: Language): Promise<Uint8Array> {
  const writer = new Writer(language);
  const children = [
    new docx.Paragraph({ heading: "Title", children: [textRun(contents.title)] }),
    ...writer.heading("aims", 1),
    ...writer.heading("design", 1),
    ...writer.heading("modules", 2, writer.figures(contents.calls)),
    ...writer.heading("data", 2, writer.tables(contents.records)),
    ...writer.heading("details", 1),
    ...writer.heading("functions", 2, writer.tables(contents.functions)),
    ...writer.heading("flows", 2, writer.figures(contents.flows)),
    ...writer.heading("results", 1, writer.figures(contents.screenshots, SCREENSHOT_HEIGHT)),
    ...writer.heading("problems", 1),
    ...writer.heading("conclusion", 1),
  ];
  const pageNumber = new docx.TextRun({ children: [docx.PageNumber.CURRENT], size: 18 });
  const footer = new docx.Footer({ children: [new docx.Paragraph({ alignment: "center", children: [pageNumber] })] });
  const margin = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, footer: MARGIN / 2 };
  const document = new docx.Document({
    creator: "",
    lastModifiedBy: "",
    styles: STYLES,
    sections: [{ properties: { page: { size: A4, margin } }, footers: { default: footer }, children }],
  });
  return new Uint8Array(await docx.Packer.toArrayBuffer(document));
}
