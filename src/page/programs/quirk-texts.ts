import type { Pair } from "../platform/language.ts";

/** For each quirk: its title, and what to watch for in its tape. */
export const QUIRK_TEXTS: Readonly<Record<string, readonly [title: Pair, story: Pair]>> = {
  reseed: [
    ["Seeding before every piece", "每个方块都重新播种"],
    [
      "srand(time(NULL)) runs before every rand(), so all pieces drawn within one second are the same. Mended, it runs once.",
      "每次 rand() 之前都执行 srand(time(NULL))，所以同一秒内出现的方块完全相同。修正版只播种一次。",
    ],
  ],
  "down-skips-game-over": [
    ["The down key skips the end", "下移键跳过结束判断"],
    [
      "Only gravity checks for the end of the game. Land a piece with the down key and new ones pile into it. Mended, both ways check.",
      "只有自然下落才判断游戏是否结束。用下移键落定方块，新方块就会叠进旧方块里。修正版两条路径都判断。",
    ],
  ],
  "letters-as-arrows": [
    ["Capitals act as arrows", "大写字母被当成方向键"],
    [
      "The 0 before a scan code is ignored, so K, M, H and P look like arrows, and Page Down like Q. This tape types K, K, H, M.",
      "扫描码前面的 0 被忽略，于是 K、M、H、P 被当成方向键，Page Down 被当成 Q。这盘磁带依次输入 K、K、H、M。",
    ],
  ],
  "delay-wraps": [
    ["The delay wraps round", "延时回绕"],
    [
      "20000 − 2000 × grade is 0 at grade 10, and at grade 11 wraps to 63536: the slowest game of all. Mended, the speed stays at grade 9's.",
      "20000 − 2000 × grade 在 10 级时为 0，11 级时回绕成 63536，反而最慢。修正版保持 9 级的速度。",
    ],
  ],
  "points-wrap": [
    ["The points wrap round", "分数回绕"],
    [
      "An unsigned int holds 65535 at most, so 65500 + 100 is 64. Mended, the score stops at 65535.",
      "unsigned int 最大为 65535，所以 65500 + 100 得 64。修正版停在 65535。",
    ],
  ],
  "slow-keys": [
    ["Keys wait for the delay", "按键要等延时结束"],
    [
      "Keys are read ten times a row, so a move can come 80 ms late, and quick ones come in bunches. Mended, the wait is spent as delay(1000), which is 4 ms, over and over, and the keys are read after each.",
      "每下落一行只读十次键盘，操作最多滞后 80 毫秒，快速按键会成批生效。修正版把这段等待拆成一次次 delay(1000)，即每次 4 毫秒，每次之后都读键。",
    ],
  ],
  "top-row-doubles": [
    ["The top row doubles", "顶行被复制"],
    [
      "When a line clears, the top row is copied down but never emptied. Watch the tower on the right: as written, it does not get shorter. (On both sides the down key skips the check for the end, or the game would be over at once.)",
      "消行时，顶行被复制到下一行却没有清空。请看右边的高塔：原样版里它不会变矮。（两边都让下移键跳过结束判断，否则游戏会立刻结束。）",
    ],
  ],
  "turn-falls-through": [
    ["A blocked turn changes the kind", "旋转受阻时变成别的方块"],
    [
      "When the turn back to a kind's first shape is blocked, the else-if chain goes on to the table's next shape. At the wall, the bar becomes a square.",
      "转回同类第一个形状受阻时，else if 链会继续尝试表中的下一个形状。靠墙时，长条变成了正方形。",
    ],
  ],
  "drop-slides": [
    ["A dropped piece can slide", "落底的方块还能滑动"],
    [
      "Space moves the piece to the bottom but does not fix it, so it still obeys Left and Right. Mended, it locks at once, and the next piece's redraw shows it.",
      "空格把方块移到底部，却不固定，所以它还能左右移动。修正版立即固定，随下一个方块的重画一起显示。",
    ],
  ],
  flicker: [
    ["The screen flickers", "屏幕闪烁"],
    [
      "The whole screen is cleared before each redraw, and stands empty for 17 ms. Mended, the new picture is printed over the old, with no wait.",
      "每次重画之前都清空整个屏幕，并空白 17 毫秒。修正版不等待，直接在旧画面上输出。",
    ],
  ],
  "turn-unseen": [
    ["A turn is not drawn", "旋转后不重画"],
    [
      "Up changes the shape's number and prints nothing, so the turn shows only when the piece next moves. Mended, it shows at once.",
      "上键只改变形状的编号，并不输出，所以要等方块下一次移动才看得到旋转。修正版立即显示。",
    ],
  ],
  "arrows-late": [
    ["An arrow takes two looks", "一个方向键要查两次"],
    [
      "_getch gives an arrow as 0 and a scan code, and a look reads one byte. So five quick Lefts lag, and the four Ms that follow act as Right. Mended, keys are read whole.",
      "_getch 把方向键分成 0 和扫描码两个字节，而每次查键只读一个。所以连按五次左键会滞后，随后的四个 M 被当成右键。修正版一次读完整个键。",
    ],
  ],
  "one-glyph": [
    ["Walls look like blocks", "墙和方块一个样"],
    [
      "One branch prints walls and settled blocks, and the score is a cell of the next shape's loop. Mended, the walls are hollow, and the panel lines up and counts the lines.",
      "墙和落定的方块由同一个分支输出，分数则夹在下一个图形的循环里输出。修正版的墙是空心的，侧栏对齐，还显示行数。",
    ],
  ],
  "no-way-out": [
    ["No key leaves the game", "没有退出键"],
    [
      "This tape presses Esc, and as written the piece falls on: the only way out is the exit() at Game over. Mended, Esc leaves, and the end asks whether to play on.",
      "这盘磁带按了 Esc，原样版的方块却继续下落：唯一的出口是游戏结束时的 exit()。修正版按 Esc 退出，结束时还会询问是否继续。",
    ],
  ],
};
