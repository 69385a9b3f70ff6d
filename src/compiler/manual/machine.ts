/** `dos.h`, `bios.h` and `time.h`: time, sound, and the PC itself. */
import type { Topic } from "./topic.ts";

export const MACHINE: readonly Topic[] = [
  {
    functions: {
      delay: [
        "Waits for some milliseconds, divided by the project's delay divisor.",
        "等待若干毫秒（除以项目的延时除数）。",
      ],
      sleep: ["Waits for some seconds.", "等待若干秒。"],
      sound: [
        "Starts a tone of `frequency` hertz, which goes on until `nosound`.",
        "发出 `frequency` 赫兹的声音，直到调用 `nosound`。",
      ],
      nosound: ["Stops the tone.", "停止发声。"],
      time: ["Seconds since 1970.", "自 1970 年以来的秒数。"],
      clock: [
        "Ticks since the program started: `CLK_TCK`, 18.2, to a second.",
        "程序启动以来的时钟滴答数，每秒 `CLK_TCK`（18.2）次。",
      ],
      difftime: ["The seconds from `time1` to `time2`.", "从 `time1` 到 `time2` 的秒数。"],
      localtime: [
        "A time as its date and hour. Months count from 0, and years from 1900.",
        "把时间分解为日期和时刻。月份从 0 算起，年份从 1900 算起。",
      ],
      mktime: ["A date and hour as seconds since 1970.", "把日期和时刻换算成自 1970 年以来的秒数。"],
      ctime: ["A time as a line of text.", "把时间转成一行文字。"],
      asctime: ["A date and hour as a line of text.", "把日期和时刻转成一行文字。"],
      strftime: ['Writes a date by a format such as `"%Y-%m-%d"`.', '按格式（如 `"%Y-%m-%d"`）写出日期。'],
      gettime: ["Copies the time of day into a struct.", "把当前时刻复制到结构体中。"],
      getdate: ["Copies the date into a struct.", "把当前日期复制到结构体中。"],
      bioskey: [
        "With 0, waits for a key: its scan code × 256 + its character. With 1, looks without waiting, and gives 0 for none. With 2, the shift keys.",
        "参数为 0 时等待按键，返回扫描码 × 256 + 字符；为 1 时只查看不等待，无按键则返回 0；为 2 时返回 Shift 等键的状态。",
      ],
      biostime: [
        "With `cmd` 0, the ticks since midnight: 18.2 to a second.",
        "`cmd` 为 0 时，返回午夜以来的滴答数，每秒 18.2 次。",
      ],
      int86: [
        "Calls an interrupt with these registers: 0x10 is the screen, 0x16 the keyboard, 0x21 DOS and 0x33 the mouse.",
        "用给定的寄存器调用中断：0x10 为屏幕，0x16 为键盘，0x21 为 DOS，0x33 为鼠标。",
      ],
      int86x: ["As `int86`, with the segment registers.", "同 `int86`，还可指定段寄存器。"],
      intdos: ["As `int86` with 0x21.", "相当于以 0x21 调用 `int86`。"],
      geninterrupt: [
        "Calls an interrupt with the registers `_AX`, `_BX` and the rest.",
        "用 `_AX`、`_BX` 等伪寄存器调用中断。",
      ],
      getvect: [
        "An interrupt's handler. Keep it, to put it back at the end.",
        "取得中断处理程序，应保存起来以便最后恢复。",
      ],
      setvect: [
        "Sets an interrupt's handler. 0x1C is called 18.2 times a second, and 9 at each key.",
        "设置中断处理程序。0x1C 每秒调用 18.2 次，9 在每次按键时调用。",
      ],
      disable: ["Holds hardware interrupts back.", "禁止硬件中断。"],
      enable: ["Lets hardware interrupts through again.", "重新允许硬件中断。"],
      peek: ["The word at a segment and an offset.", "某段地址和偏移处的字。"],
      peekb: ["The byte at a segment and an offset.", "某段地址和偏移处的字节。"],
      poke: ["Stores a word at a segment and an offset.", "在某段地址和偏移处写入一个字。"],
      pokeb: ["Stores a byte at a segment and an offset.", "在某段地址和偏移处写入一个字节。"],
    },
  },
];
