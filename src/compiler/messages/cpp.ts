/** What the compiler says of C++, and of source for other compilers. */
import type { Pair } from "../../program/language.ts";

export const CPP_MESSAGES = {
  // Names and access
  noPrototype: [
    "the function {0} has no prototype: C++ needs one, or the function itself, before the first call",
    "函数 {0} 没有原型：C++ 要求在调用之前先声明或定义函数",
  ],
  notClass: ["{0} is not a class", "{0} 不是类"],
  notBase: ["{0} is not a base class of {1}", "{0} 不是 {1} 的基类"],
  privateMember: [
    "{0} is a private member of {1}: only that class and its friends may use it",
    "{0} 是 {1} 的私有成员，只有该类及其友元可以使用",
  ],
  protectedMember: [
    "{0} is a protected member of {1}: only that class, its friends, and derived classes in their own objects may use it",
    "{0} 是 {1} 的保护成员，只有该类、其友元以及派生类（通过自己的对象）可以使用",
  ],
  hiddenByBase: [
    "{0} cannot be used through {1}, since {2} is not a public base of it",
    "不能通过 {1} 使用 {0}，因为 {2} 不是它的公有基类",
  ],
  privateBase: ["{0} cannot be used as {1}, which is not a public base of it", "{1} 不是 {0} 的公有基类，不能这样转换"],
  ambiguousMember: [
    "{0} could be {1}::{0} or {2}::{0}: write the one that you mean",
    "{0} 既可能是 {1}::{0}，也可能是 {2}::{0}：请写明是哪一个",
  ],
  ambiguousBase: [
    "{0} has more than one {1} in it: make that a virtual base, or say which one you mean",
    "{0} 中含有不止一个 {1}：请使用虚基类，或写明是哪一个",
  ],
  fromVirtualBase: [
    "{0} is a virtual base of {1}, so there is no way from it to {1}",
    "{0} 是 {1} 的虚基类，不能由它转换到 {1}",
  ],
  needsObject: ["{0} needs an object of its class, before a dot or ->", "使用 {0} 需要该类的对象（用 . 或 ->）"],
  noThis: ["'this' exists only in a member function that is not static", "只有非静态成员函数中才有 this"],
  otherFunctionsVariable: ["{0} is a variable of another function", "{0} 是另一个函数的变量"],
  // Calls
  noOverload: ["no function fits {0}; there are: {1}", "没有与 {0} 匹配的函数；现有：{1}"],
  noFit: ["no function fits {0}", "没有与 {0} 匹配的函数"],
  ambiguousCall: [
    "{0} and {1} fit equally well: cast an argument to choose one",
    "{0} 和 {1} 同样匹配：请对参数作强制转换以选定其一",
  ],
  badArgument: ["argument {0} of {1} must be {2}, not {3}", "{1} 的第 {0} 个参数应为 {2}，而不是 {3}"],
  whichOverload: [
    "there are several functions {0}, and nothing here says which is meant: are the brackets of a call missing?",
    "有多个名为 {0} 的函数，此处无法确定是哪一个：是否漏写了调用的括号？",
  ],
  uncalledMember: ["{0} is a member function: call it with ( )", "{0} 是成员函数：请加上 ( ) 调用它"],
  libraryPointer: ["{0} takes {1} here, not {2}", "{0} 此处需要 {1}，而不是 {2}"],
  temporaryBound: [
    "this {0} refers to a copy, so a change through it is lost",
    "此处的 {0} 引用的是临时副本，通过它所作的修改不会保留",
  ],
  constObject: ["{0} is not const, but is called for a const object", "对常量对象调用了非 const 函数 {0}"],
  prefixAsPostfix: [
    "there is no operator{0}(int), so the prefix operator{0} is used",
    "没有 operator{0}(int)，将使用前置的 operator{0}",
  ],
  // Objects
  abstractClass: [
    "{0} is an abstract class, so there can be no object of it: {1} is pure virtual",
    "{0} 是抽象类，不能创建对象：{1} 是纯虚函数",
  ],
  noDefaultConstructor: [
    "{0} has no constructor that can be called without arguments",
    "{0} 没有可以不带参数调用的构造函数",
  ],
  needsValue: ["{0} is a constant or a reference, so it needs an initial value", "{0} 是常量或引用，必须初始化"],
  notAggregate: [
    "{0} has a constructor, a base or private members, so { } cannot fill it",
    "{0} 有构造函数、基类或私有成员，不能用 { } 初始化",
  ],
  arrayArguments: ["new cannot give arguments to the elements of an array", "new 不能给数组元素传递参数"],
  skipsObject: [
    "this {0} jumps past the making of an object: put the object and its uses in { }",
    "此处的 {0} 跳过了对象的构造：请把该对象及其使用放在 { } 中",
  ],
  conditionalTemporary: [
    "Turbo C++ cannot make a temporary {0} in a branch of ?:, && or ||: use if",
    "Turbo C++ 不能在 ?:、&& 或 || 的分支中创建临时的 {0}：请改用 if",
  ],
  // Classes
  onlyInClass: ["{0} can stand only in a class, or in its members", "{0} 只能用于类或其成员"],
  notAccess: ["expected public, protected or private, not {0}", "此处应是 public、protected 或 private，而不是 {0}"],
  undefinedMember: ["{0} is declared in its class, but never defined", "{0} 在类中只有声明，没有定义"],
  notAsDeclared: ["the class has no member {0}; it declares: {1}", "类中没有成员 {0}；已声明的是：{1}"],
  notStaticMember: ["{0} is not a static data member of {1}", "{0} 不是 {1} 的静态数据成员"],
  memberValue: [
    "a member cannot be given its value here: use a constructor, or an enum for a constant",
    "不能在此处给成员赋初值：请使用构造函数，常量可用 enum",
  ],
  notInitialisable: [
    "{0} is neither a data member nor a direct base of {1}",
    "{0} 既不是 {1} 的数据成员，也不是它的直接基类",
  ],
  hasResultType: [
    "{0} is a constructor or a destructor, and so has no result type",
    "{0} 是构造函数或析构函数，不能有返回类型",
  ],
  destructorName: ["the destructor is called ~{0}", "析构函数的名字应为 ~{0}"],
  cannotBe: ["{0} cannot be {1}", "{0} 不能是 {1}"],
  copiesByValue: [
    "a copy constructor takes a reference: write {0}(const {0} &)",
    "拷贝构造函数的参数必须是引用：请写成 {0}(const {0} &)",
  ],
  pureNotVirtual: ["only a virtual function can be = 0, and {0} is not one", "只有虚函数才能写 = 0，而 {0} 不是虚函数"],
  virtualConflict: ["{0} overrides {1}, and so needs the same result type", "{0} 覆盖了 {1}，返回类型必须相同"],
  objectInUnion: [
    "{0} has a constructor or a destructor, and so cannot be in a union",
    "{0} 有构造函数或析构函数，不能作为联合的成员",
  ],
  tooManyBases: ["a class may have at most {0} bases, however far up", "一个类最多有 {0} 个直接和间接基类"],
  notOverloadable: ["{0} is no operator that can be overloaded", "{0} 不是可以重载的运算符"],
  operandCount: [
    "{0} cannot have {1} operand(s); a member's own object counts as one",
    "{0} 不能有 {1} 个操作数（成员函数的对象本身算一个）",
  ],
  needsClassOperand: ["{0} needs an object of a class among its operands", "{0} 的操作数中必须有类的对象"],
  tooManyDefaults: ["default arguments are put into calls more than {0} times", "默认参数的代入超过 {0} 次"],
  // Templates
  needsTemplateArguments: [
    "{0} is a template, and needs its arguments, as in {0}<int>",
    "{0} 是模板，必须给出参数，如 {0}<int>",
  ],
  closingAngles: [
    "write > > with a space between, since >> is the shift operator",
    "请在 > > 之间加空格，因为 >> 是移位运算符",
  ],
  templateParameter: [
    "a template's parameter is 'class T', or in a class template an integer",
    "模板参数应为 class T；类模板还可以有整数参数",
  ],
  notTemplate: [
    "{0} cannot be a template: only a class, a function or a class template's member can",
    "{0} 不能是模板：只有类、函数和类模板的成员可以",
  ],
  templateDepth: [
    "templates need each other more than {0} deep, or with arguments of over {1} characters",
    "模板的嵌套实例化超过 {0} 层，或其参数超过 {1} 个字符",
  ],
  tooManyInstances: ["templates make more than {0} classes and functions", "模板生成的类和函数超过 {0} 个"],
  // Other compilers
  lacksString: [
    "{0}: Turbo C++ 3.0 has no std::string; use a char array and <string.h>",
    "{0}：Turbo C++ 3.0 没有 std::string，请使用字符数组和 <string.h>",
  ],
  lacksContainers: [
    "{0} is part of the standard containers (STL), which Turbo C++ 3.0 does not have",
    "{0} 属于标准容器库（STL），Turbo C++ 3.0 没有它",
  ],
  lacksExceptions: [
    "{0} is for exceptions, which Turbo C++ 3.0 does not have",
    "{0} 用于异常处理，Turbo C++ 3.0 不支持异常",
  ],
  lacksLaterWord: ["{0} is from a later C++ than Turbo C++ 3.0", "{0} 是 Turbo C++ 3.0 之后的 C++ 才有的"],
  lacksWin32: [
    "{0} is a Win32 console call or type, which DOS does not have: see gotoxy and textcolor in <conio.h>",
    "{0} 属于 Win32 控制台接口，DOS 没有它：请参见 <conio.h> 的 gotoxy 和 textcolor",
  ],
  lacksWinBgi: [
    "{0} is part of WinBGIm, for Windows; Turbo C's <graphics.h> does not have it",
    "{0} 属于 Windows 上的 WinBGIm，Turbo C 的 <graphics.h> 没有它",
  ],
  lacksEasyX: [
    "{0} is part of EasyX, for Windows; Turbo C's <graphics.h> does not have it",
    "{0} 属于 Windows 上的 EasyX，Turbo C 的 <graphics.h> 没有它",
  ],
} as const satisfies Record<string, Pair>;
