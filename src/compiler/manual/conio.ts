/** `conio.h`: the text screen and the keyboard. */
import { COLOURS, constants, DARK_COLOURS, type Topic } from "./topic.ts";

export const CONIO: readonly Topic[] = [
  {
    functions: {
      cprintf: [
        "As `printf`, in the present colours and window. A new line takes `\\r\\n`.",
        "同 `printf`，但使用当前的颜色和窗口。换行要写 `\\r\\n`。",
      ],
      cputs: ["Writes a string in the present colours and window.", "用当前的颜色在窗口中输出字符串。"],
      putch: ["Writes one character in the present colours and window.", "用当前的颜色在窗口中输出一个字符。"],
    },
    example: `
      textcolor(YELLOW);
      cprintf("Level %d\\r\\n", 3);
      cputs("Lives: ");
      putch(3);
      putch(3);`,
  },
  {
    functions: {
      gotoxy: [
        "Moves the cursor. The top left is (1, 1), and the screen has 80×25 cells.",
        "移动光标。左上角为 (1, 1)，屏幕共 80×25 格。",
      ],
      wherex: ["The cursor's column in the window, from 1.", "光标在窗口中的列号，从 1 开始。"],
      wherey: ["The cursor's row in the window, from 1.", "光标在窗口中的行号，从 1 开始。"],
    },
    example: `
      gotoxy(30, 12);
      cprintf("Column %d, row %d", wherex(), wherey());`,
  },
  {
    functions: {
      clrscr: [
        "Fills the window with the background colour, and moves the cursor to (1, 1). In graphics, use `cleardevice`.",
        "用背景色清除窗口，并把光标移到 (1, 1)。图形模式下请用 `cleardevice`。",
      ],
      window: [
        "Keeps `cprintf`, `clrscr` and `gotoxy` inside a box. `printf` ignores it.",
        "把 `cprintf`、`clrscr` 和 `gotoxy` 限制在一个矩形内，对 `printf` 无效。",
      ],
      textbackground: [
        "Sets the colour behind what `cprintf` writes from now on.",
        "设置此后 `cprintf` 输出文字的背景色。",
      ],
    },
    fits: { newcolor: DARK_COLOURS },
    example: `
      window(25, 8, 55, 16);
      textbackground(BLUE);
      clrscr();
      cputs("A long line wraps round at the window's edge.");`,
  },
  {
    functions: {
      textcolor: [
        "Sets the colour of what `cprintf` writes from now on. Add `BLINK` to make it blink. `printf` ignores it.",
        "设置此后 `cprintf` 输出文字的颜色，加上 `BLINK` 可使其闪烁。对 `printf` 无效。",
      ],
      textattr: [
        "Sets both colours at once: the text's + 16 × the background's.",
        "同时设置两种颜色：文字色 + 16 × 背景色。",
      ],
    },
    fits: { newcolor: COLOURS },
    example: `
      textcolor(LIGHTGREEN + BLINK);
      cputs("Blinking ");
      textattr(YELLOW + 16 * RED);
      cputs("Yellow on red");`,
  },
  {
    functions: {
      highvideo: ["Makes the text colour bright.", "把文字颜色设为高亮。"],
      lowvideo: ["Makes the text colour dark.", "把文字颜色设为低亮。"],
      normvideo: ["Goes back to the colours that the program started with.", "恢复程序启动时的颜色。"],
    },
    example: `
      textcolor(CYAN);
      highvideo();
      cputs("High ");
      lowvideo();
      cputs("Low ");
      normvideo();
      cputs("Normal");`,
  },
  {
    functions: {
      clreol: ["Clears from the cursor to the end of its line.", "清除从光标到行尾的内容。"],
      delline: ["Deletes the cursor's line; those below move up.", "删除光标所在的行，下面的行上移。"],
      insline: ["Inserts an empty line at the cursor; those below move down.", "在光标处插入空行，下面的行下移。"],
    },
    example: `
      cputs("One, and more\\r\\nTwo\\r\\nThree\\r\\nFour");
      gotoxy(4, 1);
      clreol();
      gotoxy(1, 2);
      delline();
      gotoxy(1, 3);
      insline();`,
  },
  {
    functions: {
      textmode: ["Sets a text mode, and clears the screen.", "设置文本模式并清屏。"],
      gettextinfo: [
        "Copies the window, colours, mode and cursor into a struct.",
        "把窗口、颜色、模式和光标位置复制到结构体中。",
      ],
    },
    fits: { newmode: constants("C80 C40 BW80 BW40 C4350 LASTMODE") },
    example: `
      struct text_info info;

      textmode(C40);
      gettextinfo(&info);
      cprintf("%d columns, %d rows", info.screenwidth, info.screenheight);`,
  },
  {
    functions: {
      gettext: [
        "Copies a box of the screen into memory: two bytes for each cell.",
        "把屏幕上的一块区域复制到内存中，每格两个字节。",
      ],
      puttext: ["Puts back what `gettext` copied, at any place.", "把 `gettext` 保存的内容放回屏幕的任意位置。"],
      movetext: ["Copies a box of the screen to another place on it.", "把屏幕上的一块区域复制到另一位置。"],
    },
    example: `
      char cells[2 * 5];

      cputs("Hello");
      gettext(1, 1, 5, 1, cells);
      puttext(20, 5, 24, 5, cells);
      movetext(1, 1, 5, 1, 40, 10);`,
  },
  {
    functions: { _setcursortype: ["Hides the cursor, or sets its shape.", "隐藏光标，或设置光标的形状。"] },
    fits: { cur_t: constants("_NOCURSOR _SOLIDCURSOR _NORMALCURSOR") },
    example: `
      _setcursortype(_NOCURSOR);
      cputs("No cursor. Press a key.");
      getch();
      _setcursortype(_NORMALCURSOR);`,
  },
  {
    functions: {
      getch: [
        "Waits for a key, and shows nothing. An arrow gives 0, and at the next call its scan code: 72 up, 75 left, 77 right, 80 down.",
        "等待按键，不回显。方向键先返回 0，再次调用时返回扫描码：72 上、75 左、77 右、80 下。",
      ],
      getche: ["As `getch`, and shows the character.", "同 `getch`，但会回显字符。"],
      ungetch: ["Puts one character back, for the next `getch`.", "退回一个字符，供下一次 `getch` 读取。"],
    },
    example: `
      int key;

      cputs("Press a key: ");
      ungetch(getche());
      key = getch();
      if (key == 0) cprintf("\\r\\nScan code %d", getch());
      else cprintf("\\r\\nCharacter %d", key);`,
  },
  {
    functions: {
      kbhit: [
        "Whether a key is waiting. It neither waits nor takes the key.",
        "是否有按键等待读取。它不等待，也不取走按键。",
      ],
    },
    example: `
      int count = 0;

      while (!kbhit()) {
        cprintf("\\rPress a key: %d", count++);
        delay(100);
      }
      getch();`,
  },
  {
    functions: {
      cscanf: [
        "As `scanf`, straight from the keyboard, with no line editing.",
        "同 `scanf`，但直接读键盘，不能退格修改。",
      ],
    },
    example: `
      int number = 0;

      cputs("A number: ");
      cscanf("%d", &number);
      getch();
      cprintf("\\r\\nTwice that is %d", 2 * number);`,
  },
  {
    functions: {
      cgets: [
        "Reads a line. Put the most that it may hold in `str[0]`; the length goes in `str[1]`, and the text from `str[2]`.",
        "读入一行。先把最大长度存入 `str[0]`；实际长度存入 `str[1]`，文字从 `str[2]` 开始。",
      ],
      getpass: [
        "Shows a prompt, and reads up to eight characters without showing them.",
        "显示提示，读入至多八个字符，不回显。",
      ],
    },
    example: `
      char line[23] = {21};
      char *name, *word;

      cputs("Name: ");
      name = cgets(line);
      word = getpass("\\r\\nPassword: ");
      cprintf("%s typed %s", name, word);`,
  },
  {
    functions: {
      inportb: ["Reads a byte from a hardware port.", "从硬件端口读一个字节。"],
      inport: ["Reads a word from two hardware ports.", "从相邻的两个硬件端口读一个字。"],
      inp: ["As `inportb`.", "同 `inportb`。"],
      inpw: ["As `inport`.", "同 `inport`。"],
      outportb: ["Writes a byte to a hardware port.", "向硬件端口写一个字节。"],
      outport: ["Writes a word to two hardware ports.", "向相邻的两个硬件端口写一个字。"],
      outpw: ["As `outport`.", "同 `outport`。"],
      outp: ["As `outportb`.", "同 `outportb`。"],
    },
    example: `
      gotoxy(11, 2);
      outportb(0x3D4, 15);
      cprintf("The cursor was at cell %d", inportb(0x3D5));
      outp(0x3D4, 14);
      outport(0x3D4, inp(0x3D5) << 8 | 14);
      outpw(0x3D4, inpw(0x3D4));
      cprintf(", and the ports hold %04X", inport(0x3D4));`,
  },
];
