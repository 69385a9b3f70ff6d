/** `graphics.h`: starting and ending graphics, modes, pages, drivers and errors. */
import { constants, type Topic } from "./topic.ts";

const DRIVERS = constants("DETECT VGA EGA EGA64");
const VGA_MODES = constants("VGALO VGAMED VGAHI");

export const GRAPHICS_MODES: readonly Topic[] = [
  {
    functions: {
      initgraph: [
        "Starts graphics. With `*graphdriver` set to `DETECT` the screen has 640×480 pixels in 16 colours. Any path will do here.",
        "启动图形模式。`*graphdriver` 为 `DETECT` 时，屏幕为 640×480 像素、16 色。在这里，路径可以随意填写。",
      ],
      closegraph: ["Ends graphics, and goes back to an empty text screen.", "结束图形模式，回到空白的文本屏幕。"],
      detectgraph: [
        "Finds the best driver and mode for this PC, without starting graphics.",
        "查出本机最合适的驱动程序和模式，但不启动图形。",
      ],
    },
    startsGraphics: true,
    example: `
      int driver, mode;

      detectgraph(&driver, &mode);
      initgraph(&driver, &mode, "");
      circle(320, 240, 100);
      getch();
      closegraph();`,
  },
  {
    functions: {
      getmaxx: ["The x of the screen's last column: 639.", "屏幕最右一列的 x 坐标：639。"],
      getmaxy: ["The y of the screen's last row: 479 in `VGAHI`.", "屏幕最下一行的 y 坐标：`VGAHI` 模式下为 479。"],
    },
    example: `
      rectangle(0, 0, getmaxx(), getmaxy());
      circle(getmaxx() / 2, getmaxy() / 2, 50);`,
  },
  {
    functions: {
      restorecrtmode: [
        "Goes to the text screen for a while. `setgraphmode` comes back.",
        "暂时切换到文本屏幕，可用 `setgraphmode` 切换回来。",
      ],
      setgraphmode: [
        "Sets a graphics mode, clears the screen, and resets every setting.",
        "设置图形模式，清屏，并恢复所有默认设置。",
      ],
      getgraphmode: ["The number of the present graphics mode.", "当前图形模式的编号。"],
    },
    fits: { mode: VGA_MODES },
    example: `
      int last = getgraphmode();

      restorecrtmode();
      cputs("Text. Press a key.");
      getch();
      setgraphmode(last);
      outtext("Graphics again.");`,
  },
  {
    functions: {
      getmaxmode: ["The highest mode number of the present driver.", "当前驱动程序的最大模式编号。"],
      getmoderange: ["Gives a driver's lowest and highest mode numbers.", "取得某个驱动程序的最小和最大模式编号。"],
      getmodename: ['A mode\'s name, such as "640 x 480 VGA".', "模式的名称，例如 “640 x 480 VGA”。"],
      getdrivername: ["The name of the present driver.", "当前驱动程序的名称。"],
    },
    fits: { graphdriver: DRIVERS, mode_number: VGA_MODES },
    example: `
      int low, high, each;

      outtextxy(20, 20, getdrivername());
      getmoderange(VGA, &low, &high);
      for (each = low; each <= getmaxmode(); each++)
        outtextxy(20, 40 + 20 * each, getmodename(each));`,
  },
  {
    functions: {
      graphdefaults: [
        "Resets the viewport, the position, the palette, the colours and all styles.",
        "将视口、当前位置、调色板、颜色和各种样式恢复为默认值。",
      ],
    },
    example: `
      setcolor(RED);
      setlinestyle(DASHED_LINE, 0, THICK_WIDTH);
      line(100, 200, 540, 200);
      graphdefaults();
      line(100, 280, 540, 280);`,
  },
  {
    functions: {
      setactivepage: [
        "Chooses the page that is drawn on. `VGAMED` and `VGALO` have two pages, and `VGAHI` only one.",
        "选择在哪一页上绘图。`VGAMED` 和 `VGALO` 有两页，`VGAHI` 只有一页。",
      ],
      setvisualpage: [
        "Chooses the page that is shown. Draw on the other, then swap, and nothing flickers.",
        "选择显示哪一页。在另一页上画好再切换，画面就不会闪烁。",
      ],
    },
    startsGraphics: true,
    example: `
      int driver = VGA, mode = VGAMED, step;

      initgraph(&driver, &mode, "");
      for (step = 0; step < 100; step++) {
        setactivepage(step % 2);
        cleardevice();
        fillellipse(60 + 5 * step, 175, 40, 30);
        setvisualpage(step % 2);
        delay(20);
      }
      getch();
      closegraph();`,
  },
  {
    functions: {
      graphresult: [
        "The code of the last graphics error, which it then forgets. `grOk` is 0.",
        "上一次图形错误的代码，读取后即清除。`grOk` 为 0。",
      ],
      grapherrormsg: ["The message for a code from `graphresult`.", "`graphresult` 返回的代码所对应的说明文字。"],
    },
    fits: { errorcode: constants("grOk grNoInitGraph grFileNotFound grFontNotFound grInvalidMode grError") },
    example: `
      int code;

      setviewport(0, 0, 2000, 2000, 1);
      code = graphresult();
      if (code != grOk) outtextxy(20, 20, grapherrormsg(code));`,
  },
  {
    functions: {
      registerbgidriver: [
        "Tells `initgraph` of a driver linked into the program. Here the driver is built in, so it only succeeds.",
        "告诉 `initgraph` 驱动程序已链接在程序中。这里的驱动程序是内置的，所以它总是成功。",
      ],
      registerfarbgidriver: [
        "As `registerbgidriver`, for a driver in a far segment.",
        "同 `registerbgidriver`，用于远段中的驱动程序。",
      ],
      registerbgifont: [
        "Tells the library of a font linked into the program. Here the fonts are built in.",
        "告诉图形库某种字体已链接在程序中。这里的字体都是内置的。",
      ],
      registerfarbgifont: [
        "As `registerbgifont`, for a font in a far segment.",
        "同 `registerbgifont`，用于远段中的字体。",
      ],
      setgraphbufsize: [
        "Sets the size of the buffer that fills use, before `initgraph`. Gives the old size.",
        "在 `initgraph` 之前设置填充所用缓冲区的大小，返回原来的大小。",
      ],
    },
    fits: {
      driver: constants("EGAVGA_driver EGAVGA_driver_far"),
      font: constants("triplex_font small_font sansserif_font gothic_font"),
    },
    startsGraphics: true,
    example: `
      int driver = DETECT, mode;

      setgraphbufsize(8192);
      if (registerbgidriver(EGAVGA_driver) < 0) registerfarbgidriver(EGAVGA_driver_far);
      if (registerbgifont(triplex_font) < 0) registerfarbgifont(triplex_font_far);
      initgraph(&driver, &mode, "");
      settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
      outtextxy(100, 200, "No .BGI or .CHR file needed");
      getch();
      closegraph();`,
  },
  {
    functions: {
      installuserdriver: [
        "Adds the driver SVGA256, SVGA32K or SVGA64K. `initgraph` with `DETECT` then takes the mode that `detect` returns.",
        "安装 SVGA256、SVGA32K 或 SVGA64K 驱动程序。之后用 `DETECT` 调用 `initgraph`，就会进入 `detect` 返回的模式。",
      ],
      installuserfont: [
        "Adds a `.CHR` font, and gives the number for `settextstyle`.",
        "安装一个 `.CHR` 字体，返回供 `settextstyle` 使用的字体编号。",
      ],
    },
    example: `
      int font = installuserfont("GOTH");

      if (font > 0) settextstyle(font, HORIZ_DIR, 4);
      if (installuserdriver("SVGA256", 0) > 0) outtextxy(100, 200, "SVGA256 is installed");`,
  },
];
