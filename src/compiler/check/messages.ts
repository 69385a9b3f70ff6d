/** What a check says beyond the compiler's own messages. In a refusal, {0} is the real compiler's name. */
import type { Pair } from "../../program/language.ts";

/** What runs here, and the real compiler refuses. A refusal's key is its code. */
export const REFUSALS = {
  // Text
  slashComment: ["{0} has no // comments: write /* … */", "{0} 不支持 // 注释：请写成 /* … */"],
  lineFeeds: [
    "{0} needs CR LF line ends: with LF alone it takes the rest of the file for part of this directive",
    "{0} 要求行尾为 CR LF：只有 LF 时，它会把文件的其余部分都当作这条预处理指令",
  ],
  byteOrderMark: [
    "{0} cannot read a file that begins with a byte order mark (BOM)",
    "{0} 无法读取以字节顺序标记（BOM）开头的文件",
  ],
  wideSpace: [
    "{0} takes only plain spaces, and this is a full-width or no-break one",
    "{0} 只接受半角空格，而此处是全角空格或不换行空格",
  ],
  longCharacter: [
    "{0} finds three bytes in {1}, since the file is in UTF-8, and a character constant holds two",
    "本文件是 UTF-8 编码，{0} 会在 {1} 中读到三个字节，而字符常量最多只能含两个",
  ],
  badSpelling: ["{0} does not take {1}", "{0} 不接受 {1}"],
  needsAssembler: [
    "{0} builds asm statements only where the separate assembler TASM is installed",
    "{0} 只有另外安装了汇编器 TASM 才能编译 asm 语句",
  ],
  labelInAssembly: [
    "{0} finds no label that is inside asm { }: end the braces before it, and write it as a label of C",
    "{0} 找不到 asm { } 内部的标号：请在它之前结束花括号，把它写成 C 的标号",
  ],
  namespaces: ["{0} has no namespaces: leave out {1}", "{0} 没有命名空间：请去掉 {1}"],
  reportedHere: ["{0} reports the error of line {1} at this line", "{0} 会在本行报告第 {1} 行的错误"],
  // Headers and the library
  lackedHeader: ["{0} has no header <{1}>", "{0} 没有头文件 <{1}>"],
  headerPath: ["{0} finds this header as <{1}>", "在 {0} 中，这个头文件要写成 <{1}>"],
  lackedName: ["{0} has no {1}", "{0} 中没有 {1}"],
  missingHeader: ["{0} needs #include <{2}> for {1}", "在 {0} 中使用 {1} 需要 #include <{2}>"],
  libraryName: [
    "{0} has its own {1} in a header that this file includes: choose another name",
    "{0} 在本文件包含的头文件中已有 {1}：请换一个名字",
  ],
  unlinkedBgi: [
    "{0} links {1} only with an object file that BGIOBJ has made, and the project has none",
    "{0} 需要 BGIOBJ 生成的目标文件才能链接 {1}，而项目中没有",
  ],
  definedTwice: [
    "{0} does not link {1}, which both {2} and {3} define: keep one definition, and declare it extern elsewhere",
    "{0} 无法链接 {1}，因为 {2} 和 {3} 都定义了它：请只保留一处定义，其他地方用 extern 声明",
  ],
  // Declarations
  lateDeclaration: ["{0} allows declarations in C only at the start of a block", "{0} 的 C 程序只允许在块的开头声明"],
  declarationAsBody: [
    "{0} needs { } around a declaration that is a branch or a loop's body",
    "{0} 要求作为分支或循环体的声明放在 { } 中",
  ],
  counterTwice: [
    "in {0} a variable that a for declares lasts to the end of the block, so {1} is declared twice",
    "在 {0} 中，for 里声明的变量到块结束才失效，因此 {1} 重复声明",
  ],
  calledEarly: [
    "{0} took {1} for a function that returns int when line {2} called it: declare it before that",
    "{0} 在第 {2} 行调用 {1} 时已把它当作返回 int 的函数：请在调用之前声明它",
  ],
  otherDeclaration: [
    "{0} needs {1} to have the same result and parameters as it has at line {2}",
    "{0} 要求 {1} 的返回值和参数与第 {2} 行的一致",
  ],
  innerPrototype: [
    "in {0} the prototype of {1} at line {2} holds only inside that function: move it out",
    "在 {0} 中，第 {2} 行 {1} 的原型只在那个函数内有效：请把它移到函数外",
  ],
  typedefTwice: ["{0} allows only one typedef of {1}", "{0} 只允许对 {1} 做一次 typedef"],
  defaultTwice: [
    "{0} allows a default argument in only one declaration of {1}",
    "{0} 只允许在 {1} 的一处声明中给出默认参数",
  ],
  unnamedParameter: ["{0} needs a name for each parameter of {1}", "{0} 要求 {1} 的每个参数都有名字"],
  untypedPrototype: ["{0} needs the types of the parameters of {1} here", "{0} 要求此处写出 {1} 各参数的类型"],
  untypedVariable: ["{0} needs a type before {1}", "{0} 要求在 {1} 之前写出类型"],
  variableInList: [
    "{0} allows only constants in the { } of an array or a struct in C",
    "{0} 的 C 程序只允许在数组或结构的 { } 中使用常量",
  ],
  openLength: ["{0} needs the length of this array", "{0} 要求写出这个数组的长度"],
  lastMember: ["{0} needs a ; after the last member too", "{0} 要求最后一个成员之后也有 ;"],
  emptyBraces: ["{0} needs something between these braces", "{0} 要求这对花括号中有内容"],
  // Statements
  labelAtEnd: ["{0} needs a statement after a label: add a ;", "{0} 要求标号之后有语句：请加一个 ;"],
  gotoPastValue: ["{0} lets no goto jump past the initial value of {1}", "{0} 不允许 goto 跳过 {1} 的初始化"],
  returnNeedsValue: ["{0} needs a value here, since {1} is not void", "{0} 要求此处有返回值，因为 {1} 不是 void 函数"],
  returnHasValue: ["{0} allows no value here, since {1} returns none", "{0} 不允许此处有返回值，因为 {1} 没有返回值"],
  // Expressions
  needsCast: ["{0} does not turn {1} into {2} without a cast", "{0} 不允许不经强制转换就把 {1} 用作 {2}"],
  constArgument: [
    "{0} does not pass a {1} for a parameter that is not const",
    "{0} 不允许把 {1} 传给不带 const 的参数",
  ],
  voidArithmetic: ["{0} cannot add to a void pointer, or subtract from one", "{0} 不能对 void 指针做加减"],
  registerAddress: ["{0} gives no address of the register variable {1}", "{0} 不能取寄存器变量 {1} 的地址"],
  constantOverZero: ["{0} does not divide a constant by zero", "{0} 不允许常量除以零"],
} as const satisfies Record<string, Pair>;

/** A warning's key is its code, up to any slash. Borland's have three letters, as in its switch -w. */
export const WARNINGS = {
  pia: ["this = assigns, and does not compare: was == meant?", "此处的 = 是赋值而不是比较：是否应为 ==？"],
  eff: ["this code has no effect", "这段代码没有任何作用"],
  "eff/macro": [
    "{0} is a macro, and the real compiler warns that its value is not used: write (void) before it if that is meant",
    "{0} 是宏，真实的编译器会警告它的值没有被使用：如果是有意的，可在前面加 (void)",
  ],
  def: ["{0} may be read before it is set", "{0} 可能在赋值之前就被使用"],
  rch: ["this code is never reached", "这段代码永远不会执行"],
  rvl: ["{0} can come to its end without returning a value", "{0} 可能执行到末尾而没有返回值"],
  rng: ["{0} is out of range in a comparison with {1}", "与 {1} 比较时，{0} 超出了范围"],
  cpt: ["{0} is compared with {1}", "{0} 与 {1} 相比较"],
  rpt: ["{0} is used as {1} without a cast", "{0} 未经强制转换就用作 {1}"],
  sus: ["{0} is used as {1}, which points to something else", "{0} 被用作 {1}，二者指向的类型不同"],
  ccc: ["this condition always comes out the same", "这个条件的结果永远不变"],
  ret: ["{0} has a return with a value, and one without", "{0} 中既有带值的 return，也有不带值的"],
  voi: ["{0} is void, and returns no value", "{0} 是 void 函数，不能返回值"],
  aus: ["{0} is given a value that is never used", "{0} 被赋了值，但从未使用"],
  par: ["the parameter {0} is never used", "参数 {0} 从未使用"],
  pro: ["{0} is called without a prototype", "调用 {0} 时没有原型"],
  dup: ["the macro {0} is defined again, with another text", "宏 {0} 被重新定义，且内容不同"],
  stu: ["struct {0} is never defined", "结构 {0} 从未定义"],
  zst: ["this struct has no members", "这个结构没有成员"],
  zdi: ["this divides by zero", "此处除以零"],
  inl: [
    "{0} is not expanded inline, since it has a loop, a switch or a goto",
    "{0} 含有循环、switch 或 goto，不会被内联展开",
  ],
  hid: ["{0} hides the virtual function {1}", "{0} 隐藏了虚函数 {1}"],
  ofp: ["{0} declares its parameters in the old style of C", "{0} 用的是 C 的旧式参数声明"],
  dsz: ["delete ignores the length of an array", "delete 会忽略数组的长度"],
  ovl: ["the word overload is obsolete", "overload 这个词已经过时"],
  // What Borland does not say
  "scanf-address": [
    "{0} needs the address of a variable here, and gets {1}: is a & missing?",
    "{0} 在此处需要变量的地址，得到的却是 {1}：是否缺少 &？",
  ],
  "format-type": ["{0} is for {1}, and this argument is {2}", "{0} 对应 {1}，而这个参数是 {2}"],
  "format-count": ["this format is for {0} argument(s), and gets {1}", "这个格式串需要 {0} 个参数，实际给了 {1} 个"],
  overflow: ["{0} does not fit in the 16 bits of {1}, and becomes {2}", "{0} 超出了 {1} 的 16 位范围，会变成 {2}"],
  "string-compare": [
    "{0} compares where the strings are, and not their letters: use strcmp",
    "{0} 比较的是字符串的地址而不是内容：请用 strcmp",
  ],
  "empty-if": [
    "this ; ends the if, so what follows runs whatever the condition is",
    "这个 ; 结束了 if，后面的语句无论条件如何都会执行",
  ],
  "code-size/file": [
    "this file's code would take about {0} KB, and the real compiler allows 64: split the file",
    "这个文件的代码约需 {0} KB，而真实的编译器最多允许 64 KB：请拆分文件",
  ],
  "code-size/program": [
    "the code would take about {0} KB, and the real {1} model allows 64: choose the large memory model",
    "代码约需 {0} KB，而真实的 {1} 模式最多允许 64 KB：请改用 large 存储模式",
  ],
  "chinese-text": [
    "{0} has no Chinese characters, and draws two symbols for each: draw them from a font such as HZK16",
    "{0} 不能显示汉字，每个汉字会变成两个乱码：请用 HZK16 等字库来绘制",
  ],
} as const satisfies Record<string, Pair>;

/** What a mend does, as its button says. */
export const MENDS = {
  write: ["Write {0}", "改为 {0}"],
  add: ["Add {0}", "添加 {0}"],
  remove: ["Remove {0}", "删除 {0}"],
  plainSpace: ["Use a plain space", "改为半角空格"],
  saveForDos: ["Save with CR LF and no BOM", "以 CR LF、无 BOM 保存"],
  moveUp: ["Declare it at the start of the block", "把声明移到块的开头"],
  openBlock: ["Open a block for it", "为它加一层 { }"],
  reuse: ["Use the same variable again", "沿用同一个变量"],
  addPrototype: ["Add a prototype", "添加函数原型"],
} as const satisfies Record<string, Pair>;
