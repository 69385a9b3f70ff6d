/** `graphics.h`: points, lines, figures, images and text. */
import { COLOURS, constants, type Topic } from "./topic.ts";

const FONTS = constants(
  `DEFAULT_FONT TRIPLEX_FONT SMALL_FONT SANS_SERIF_FONT GOTHIC_FONT
   SCRIPT_FONT SIMPLEX_FONT TRIPLEX_SCR_FONT COMPLEX_FONT EUROPEAN_FONT BOLD_FONT`,
  "font",
);

export const GRAPHICS_DRAWING: readonly Topic[] = [
  {
    functions: {
      putpixel: [
        "Sets one pixel. x counts from the left, and y from the top.",
        "画一个像素。x 从左向右计，y 从上向下计。",
      ],
      getpixel: ["The colour number of one pixel.", "某个像素的颜色编号。"],
    },
    fits: { color: COLOURS },
    example: `
      int x, y;

      outtextxy(0, 0, "Zoom");
      for (y = 0; y < 8; y++)
        for (x = 0; x < 32; x++)
          if (getpixel(x, y) != BLACK) putpixel(200 + 6 * x, 200 + 6 * y, YELLOW);`,
  },
  {
    functions: {
      line: ["Draws a line between two points. The position does not move.", "在两点之间画线，当前位置不变。"],
    },
    example: `
      int step;

      for (step = 0; step <= 400; step += 20) line(120, 40 + step, 120 + step, 440);`,
  },
  {
    functions: {
      moveto: ["Moves the position to a point, without drawing.", "把当前位置移到某一点，不画线。"],
      moverel: ["Moves the position by a distance, without drawing.", "把当前位置移动一段距离，不画线。"],
      lineto: ["Draws a line from the position to a point, and moves there.", "从当前位置画线到某一点，并移到该点。"],
      linerel: [
        "Draws a line from the position over a distance, and moves there.",
        "从当前位置按给定的位移画线，并移到终点。",
      ],
      getx: ["The x of the position.", "当前位置的 x 坐标。"],
      gety: ["The y of the position.", "当前位置的 y 坐标。"],
    },
    example: `
      moveto(220, 300);
      lineto(320, 140);
      linerel(100, 160);
      moverel(-100, -40);
      circle(getx(), gety(), 20);`,
  },
  {
    functions: {
      rectangle: ["Draws the outline of a box.", "画矩形的轮廓。"],
      bar: ["Fills a box in the fill style. It has no outline.", "用当前填充样式画实心矩形，没有轮廓。"],
    },
    example: `
      setfillstyle(SOLID_FILL, RED);
      bar(221, 141, 419, 339);
      rectangle(220, 140, 420, 340);`,
  },
  {
    functions: {
      bar3d: [
        "Draws a filled box with a side `depth` pixels deep, and a top unless `topflag` is 0.",
        "画立体柱形：侧面深 `depth` 像素，`topflag` 不为 0 时还有顶面。",
      ],
    },
    example: `
      setfillstyle(SLASH_FILL, LIGHTGREEN);
      bar3d(180, 240, 260, 380, 20, 1);
      bar3d(320, 120, 400, 380, 20, 1);`,
  },
  {
    functions: {
      drawpoly: [
        "Joins points, given as x, y, x, y… To close the figure, repeat the first point at the end.",
        "依次连接各点，坐标按 x、y、x、y… 排列。要封闭图形，须在末尾重复第一个点。",
      ],
      fillpoly: [
        "Fills a polygon and draws its outline. It closes by itself.",
        "填充多边形并画出轮廓，图形会自动封闭。",
      ],
    },
    example: `
      int open[] = {100, 340, 200, 140, 300, 340};
      int filled[] = {340, 340, 440, 140, 540, 340};

      drawpoly(3, open);
      setfillstyle(SOLID_FILL, CYAN);
      fillpoly(3, filled);`,
  },
  {
    functions: {
      circle: ["Draws a circle round (`x`, `y`).", "以 (`x`, `y`) 为圆心画圆。"],
      arc: [
        "Draws part of a circle. Angles are in degrees, anticlockwise from three o'clock.",
        "画圆弧。角度以度为单位，从三点钟方向起逆时针计算。",
      ],
    },
    example: `
      circle(320, 240, 120);
      circle(280, 200, 12);
      circle(360, 200, 12);
      arc(320, 240, 200, 340, 75);`,
  },
  {
    functions: {
      getarccoords: ["Gives the centre and the two ends of the last arc.", "取得上一段圆弧的圆心和两个端点。"],
    },
    example: `
      struct arccoordstype ends;

      arc(320, 280, 20, 160, 140);
      getarccoords(&ends);
      line(ends.xstart, ends.ystart, ends.xend, ends.yend);`,
  },
  {
    functions: {
      ellipse: [
        "Draws an ellipse, or part of one. From 0 to 360 is all of it.",
        "画椭圆或椭圆弧，0 到 360 为整个椭圆。",
      ],
      fillellipse: ["Fills an ellipse and draws its outline.", "填充椭圆并画出轮廓。"],
    },
    example: `
      setfillstyle(SOLID_FILL, BROWN);
      fillellipse(320, 240, 80, 80);
      ellipse(320, 240, 115, 65, 180, 36);`,
  },
  {
    functions: {
      pieslice: ["Fills a slice of a circle and draws its outline.", "填充扇形并画出轮廓。"],
      sector: ["Fills a slice of an ellipse and draws its outline.", "填充椭圆扇形并画出轮廓。"],
    },
    example: `
      setfillstyle(SOLID_FILL, YELLOW);
      pieslice(200, 240, 30, 330, 90);
      setfillstyle(HATCH_FILL, LIGHTBLUE);
      sector(440, 240, 0, 135, 120, 70);`,
  },
  {
    functions: {
      floodfill: [
        "Fills outwards from a point until it meets the colour `border`. Through a gap of one pixel it fills the screen.",
        "从某一点向外填充，直到遇到 `border` 颜色为止。边界上哪怕只缺一个像素，也会填满整个屏幕。",
      ],
    },
    fits: { border: COLOURS },
    example: `
      circle(270, 240, 100);
      circle(370, 240, 100);
      setfillstyle(SOLID_FILL, MAGENTA);
      floodfill(320, 240, WHITE);`,
  },
  {
    functions: {
      imagesize: [
        "How many bytes `getimage` needs for a box; 0xFFFF if that is 64 KB or more.",
        "`getimage` 保存一块区域所需的字节数；达到 64 KB 时返回 0xFFFF。",
      ],
      getimage: ["Copies a box of the screen into memory.", "把屏幕上的一块区域复制到内存中。"],
      putimage: [
        "Draws an image from `getimage`. With `XOR_PUT`, drawing it again takes it away.",
        "画出 `getimage` 保存的图像。使用 `XOR_PUT` 时，再画一次即可擦除。",
      ],
    },
    fits: { op: constants("COPY_PUT XOR_PUT OR_PUT AND_PUT NOT_PUT") },
    example: `
      void *ball = malloc(imagesize(0, 0, 40, 40));
      int x;

      fillellipse(20, 20, 20, 20);
      getimage(0, 0, 40, 40, ball);
      for (x = 0; x < 590; x += 5) {
        putimage(x, 220, ball, XOR_PUT);
        delay(20);
        putimage(x, 220, ball, XOR_PUT);
      }
      free(ball);`,
  },
  {
    functions: {
      outtextxy: [
        "Draws a string at a point. To draw a number, make a string of it first with `sprintf`.",
        "在某一点输出字符串。要输出数字，先用 `sprintf` 把它转成字符串。",
      ],
      outtext: [
        "Draws a string at the position, and moves past it.",
        "在当前位置输出字符串，并把当前位置移到字符串之后。",
      ],
    },
    example: `
      char text[20];

      sprintf(text, "Score: %d", 300);
      outtextxy(260, 200, text);
      moveto(260, 240);
      outtext("One, ");
      outtext("two");`,
  },
  {
    functions: {
      settextstyle: [
        "Sets the font, its direction, and its size from 1 to 10. The fonts after `GOTHIC_FONT` are Turbo C++'s.",
        "设置字体、方向和字号（1 至 10）。`GOTHIC_FONT` 之后的字体属于 Turbo C++。",
      ],
      gettextsettings: [
        "Copies the font, size and justification into a struct.",
        "把当前的字体、字号和对齐方式复制到结构体中。",
      ],
    },
    fits: { font: FONTS, direction: constants("HORIZ_DIR VERT_DIR") },
    example: `
      struct textsettingstype text;
      int font;

      for (font = DEFAULT_FONT; font <= GOTHIC_FONT; font++) {
        settextstyle(font, HORIZ_DIR, 4);
        gettextsettings(&text);
        outtextxy(180, 80 + 60 * text.font, "Turbo C");
      }`,
  },
  {
    functions: {
      settextjustify: ["Chooses which part of the text goes at the point given.", "设置文字相对于给定坐标的对齐方式。"],
      textwidth: ["A string's width in pixels, in the present font.", "字符串在当前字体下的宽度（像素）。"],
      textheight: ["A string's height in pixels, in the present font.", "字符串在当前字体下的高度（像素）。"],
    },
    fits: {
      horiz: constants("LEFT_TEXT CENTER_TEXT RIGHT_TEXT"),
      vert: constants("BOTTOM_TEXT CENTER_TEXT TOP_TEXT"),
    },
    example: `
      int wide = textwidth("Game over"), high = textheight("Game over");

      settextjustify(CENTER_TEXT, CENTER_TEXT);
      outtextxy(320, 240, "Game over");
      rectangle(310 - wide / 2, 230 - high / 2, 330 + wide / 2, 250 + high / 2);`,
  },
  {
    functions: {
      setusercharsize: [
        "Stretches a stroke font by `multx` / `divx` across and `multy` / `divy` down.",
        "缩放笔画字体：宽度乘以 `multx` / `divx`，高度乘以 `multy` / `divy`。",
      ],
    },
    example: `
      settextstyle(TRIPLEX_FONT, HORIZ_DIR, USER_CHAR_SIZE);
      setusercharsize(3, 1, 1, 1);
      outtextxy(100, 100, "Wide");
      setusercharsize(1, 1, 4, 1);
      outtextxy(100, 180, "Tall");`,
  },
];
