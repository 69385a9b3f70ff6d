/** `graphics.h`: colours, the palette, line and fill styles, and the viewport. */
import { COLOURS, constants, type Topic } from "./topic.ts";

const FILLS = constants(
  `EMPTY_FILL SOLID_FILL LINE_FILL LTSLASH_FILL SLASH_FILL BKSLASH_FILL LTBKSLASH_FILL
   HATCH_FILL XHATCH_FILL INTERLEAVE_FILL WIDE_DOT_FILL CLOSE_DOT_FILL`,
  "fill",
);

const EGA_COLOURS = constants(COLOURS.names.map((name) => `EGA_${name}`).join(" "), "colour");

export const GRAPHICS_STYLES: readonly Topic[] = [
  {
    functions: {
      setcolor: ["Sets the colour of lines, outlines and text.", "设置线条、轮廓和文字的颜色。"],
      getcolor: ["The colour of lines, outlines and text.", "当前线条、轮廓和文字的颜色。"],
      getmaxcolor: ["The highest colour number: 15.", "最大的颜色编号：15。"],
    },
    fits: { color: COLOURS },
    example: `
      int colour;

      for (colour = 1; colour <= getmaxcolor(); colour++) {
        setcolor(colour);
        circle(320, 240, 12 * getcolor());
      }`,
  },
  {
    functions: {
      setbkcolor: [
        "Changes what colour 0 looks like, so every pixel that was `BLACK` changes at once.",
        "改变 0 号颜色的显示效果，所有原为 `BLACK` 的像素都会立即改变。",
      ],
      getbkcolor: ["The colour last given to `setbkcolor`.", "上一次传给 `setbkcolor` 的颜色。"],
    },
    fits: { color: COLOURS },
    example: `
      setbkcolor(BLUE);
      if (getbkcolor() == BLUE) outtextxy(250, 236, "White on blue");`,
  },
  {
    functions: {
      setpalette: [
        "Makes colour number `colornum` look like one of the 64 EGA colours, in what is already drawn too.",
        "让编号为 `colornum` 的颜色显示为 64 种 EGA 颜色之一，已画好的内容也随之改变。",
      ],
      getpalette: ["Copies the present palette into a struct.", "把当前调色板复制到结构体中。"],
      setallpalette: ["Sets all sixteen colours from a struct.", "用结构体一次设置全部十六种颜色。"],
    },
    fits: { colornum: COLOURS, color: EGA_COLOURS },
    example: `
      struct palettetype saved;

      getpalette(&saved);
      fillellipse(320, 240, 100, 100);
      setpalette(WHITE, EGA_LIGHTRED);
      getch();
      setallpalette(&saved);`,
  },
  {
    functions: {
      getdefaultpalette: ["The palette that `initgraph` set.", "`initgraph` 所设置的调色板。"],
      getpalettesize: ["How many colours the palette has: 16.", "调色板中的颜色数：16。"],
      setrgbpalette: [
        "Mixes one of the VGA's colours from red, green and blue, each 0 to 63. `colornum` is the palette's entry, not the colour number: they are equal only for 0 to 5 and 7.",
        "用红、绿、蓝（各 0 至 63）调出一种 VGA 颜色。`colornum` 是调色板中的值而不是颜色编号，两者只在 0 至 5 和 7 时相同。",
      ],
    },
    example: `
      int colour;

      for (colour = 1; colour < getpalettesize(); colour++) {
        setrgbpalette(getdefaultpalette()->colors[colour], 4 * colour, 2 * colour, 0);
        setfillstyle(SOLID_FILL, colour);
        bar(36 * colour, 140, 36 * colour + 35, 340);
      }`,
  },
  {
    functions: {
      setlinestyle: [
        "Sets the pattern and thickness of lines. `upattern` counts only with `USERBIT_LINE`: a bit for each of 16 pixels.",
        "设置线型和线宽。`upattern` 仅在 `USERBIT_LINE` 时有效：16 个像素各占一位。",
      ],
      getlinesettings: ["Copies the line style into a struct.", "把当前线型复制到结构体中。"],
    },
    fits: {
      linestyle: constants("SOLID_LINE DOTTED_LINE CENTER_LINE DASHED_LINE USERBIT_LINE", "line"),
      thickness: constants("NORM_WIDTH THICK_WIDTH"),
    },
    example: `
      struct linesettingstype saved;
      int style;

      getlinesettings(&saved);
      for (style = SOLID_LINE; style <= USERBIT_LINE; style++) {
        setlinestyle(style, 0xFF00, THICK_WIDTH);
        line(100, 140 + 40 * style, 540, 140 + 40 * style);
      }
      setlinestyle(saved.linestyle, saved.upattern, saved.thickness);
      rectangle(80, 100, 560, 340);`,
  },
  {
    functions: {
      setwritemode: [
        "With `XOR_PUT`, a line drawn twice is gone, and what was under it is back.",
        "设为 `XOR_PUT` 时，同一条线画两次就会消失，并恢复原来的画面。",
      ],
    },
    fits: { mode: constants("COPY_PUT XOR_PUT") },
    example: `
      int x;

      fillellipse(320, 240, 80, 80);
      setwritemode(XOR_PUT);
      for (x = 200; x < 440; x += 2) {
        line(x, 120, x, 360);
        delay(20);
        line(x, 120, x, 360);
      }`,
  },
  {
    functions: {
      setfillstyle: [
        "Sets the pattern and colour for `bar`, `fillpoly`, `floodfill` and the other filled figures.",
        "设置 `bar`、`fillpoly`、`floodfill` 等填充图形所用的图案和颜色。",
      ],
      getfillsettings: [
        "Copies the fill's pattern and colour into a struct.",
        "把当前的填充图案和颜色复制到结构体中。",
      ],
    },
    fits: { pattern: FILLS, color: COLOURS },
    example: `
      struct fillsettingstype fill;
      int pattern;

      getfillsettings(&fill);
      for (pattern = SOLID_FILL; pattern <= CLOSE_DOT_FILL; pattern++) {
        setfillstyle(pattern, fill.color - pattern);
        bar(50 * pattern, 180, 50 * pattern + 40, 300);
      }`,
  },
  {
    functions: {
      setfillpattern: [
        "Fills with a pattern of your own: eight bytes, one for each row of 8×8 pixels.",
        "用自定义图案填充：八个字节，每个字节对应 8×8 像素中的一行。",
      ],
      getfillpattern: ["Copies the eight bytes of your own pattern.", "取得自定义图案的八个字节。"],
    },
    fits: { color: COLOURS },
    example: `
      char bricks[8] = {0xFF, 0x80, 0x80, 0x80, 0xFF, 0x08, 0x08, 0x08};
      char copy[8];

      setfillpattern(bricks, LIGHTRED);
      bar(100, 140, 300, 340);
      getfillpattern(copy);
      setfillpattern(copy, YELLOW);
      bar(340, 140, 540, 340);`,
  },
  {
    functions: {
      setviewport: [
        "Moves the origin to (`left`, `top`). If `clip` is not 0, nothing is drawn outside the box.",
        "把坐标原点移到 (`left`, `top`)。`clip` 不为 0 时，框外的部分不会画出。",
      ],
      getviewsettings: ["Copies the viewport into a struct.", "把当前视口复制到结构体中。"],
    },
    example: `
      struct viewporttype view;

      setviewport(220, 140, 420, 340, 1);
      getviewsettings(&view);
      rectangle(0, 0, view.right - view.left, view.bottom - view.top);
      circle(0, 0, 150);`,
  },
  {
    functions: {
      cleardevice: [
        "Clears the whole screen, and moves the position to (0, 0).",
        "清除整个屏幕，并把当前位置移到 (0, 0)。",
      ],
      clearviewport: ["Clears the viewport only.", "只清除视口内的内容。"],
    },
    example: `
      circle(320, 240, 200);
      delay(500);
      cleardevice();
      bar(120, 90, 520, 390);
      setviewport(220, 190, 420, 290, 1);
      clearviewport();`,
  },
  {
    functions: {
      setaspectratio: [
        "Tells the library the shape of a pixel. Circles are stretched upright by `xasp` / `yasp`.",
        "设置像素的纵横比。圆在竖直方向上按 `xasp` / `yasp` 缩放。",
      ],
      getaspectratio: [
        "Gives the shape of a pixel: 10000 and 10000 if it is square.",
        "取得像素的纵横比，正方形像素为 10000 和 10000。",
      ],
    },
    example: `
      int across, down;

      getaspectratio(&across, &down);
      circle(200, 240, 100);
      setaspectratio(across / 2, down);
      circle(440, 240, 100);`,
  },
];
