// Random C programs whose result does not depend on any order of evaluation, each with what it must print. A piece of
// a program is its text and a plain function that does the same, in BigInts, so nothing of the compiler is used.

const TYPES = [
  { name: "signed char", bits: 8, signed: true },
  { name: "unsigned char", bits: 8, signed: false },
  { name: "int", bits: 16, signed: true },
  { name: "unsigned", bits: 16, signed: false },
  { name: "long", bits: 32, signed: true },
  { name: "unsigned long", bits: 32, signed: false },
];
const [, , INT, UNSIGNED, LONG] = TYPES;
const WORDS_AND_LONGS = TYPES.slice(2);
const LENGTH = 4;

const ARITHMETIC = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};
const COMPARISONS = { "<": (a, b) => a < b, ">=": (a, b) => a >= b, "==": (a, b) => a === b, "!=": (a, b) => a !== b };

const wrap = (value, { bits, signed }) => (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
const promoted = (type) => (type.bits < 16 ? INT : type);
const cast = (type, { text, value }) => ({
  type,
  text: `(${type.name})${text}`,
  value: (env) => wrap(value(env), type),
});
const constant = (number) => ({ type: INT, text: String(number), value: () => BigInt(number) });
const truth = (text, holds) => ({ type: INT, text: `(${text})`, value: (env) => (holds(env) ? 1n : 0n) });

function commonType(a, b) {
  const [first, second] = [promoted(a), promoted(b)];
  if (first.bits !== second.bits) return first.bits > second.bits ? first : second;
  return first.signed ? second : first;
}

/** Borland's compilers work on two bytes as bytes, which standard C does not, so a byte is made an `int` first. */
const widened = (operand) => (operand.type.bits < 16 ? cast(INT, operand) : operand);

function arithmetic(operator, left, right) {
  const type = commonType(left.type, right.type);
  const value = (env) => wrap(ARITHMETIC[operator](wrap(left.value(env), type), wrap(right.value(env), type)), type);
  return { type, text: `(${left.text} ${operator} ${right.text})`, value };
}

const masked = (operand, mask) => arithmetic("&", widened(operand), constant(mask));
const nonZero = (operand) => arithmetic("|", widened(operand), constant(1));

/** What can be stored to. `key` names its place among the values, and `held` is the type that it keeps. */
function place(type, text, key, held = type) {
  const value = (env) => env.get(key(env)) ?? 0n;
  return { type, text, value, store: (env, number) => env.set(key(env), wrap(number, held)) };
}

const variable = (type, name) => place(type, name, () => name);

/** `run` gives "break", "continue" or a label's name, if it is left by a jump. */
function block(statements) {
  const run = (env) => {
    for (const statement of statements) {
      const jump = statement.run(env);
      if (jump) return jump;
    }
    return undefined;
  };
  return { text: `{\n${statements.map(({ text }) => text).join("\n")}\n}`, run };
}

class Maker {
  /** The functions so far, which have no effects; and what the code at hand can name. */
  functions = [];
  scalars = [];
  hasAggregates = false;
  labels = 0;

  constructor(seed) {
    this.state = seed;
  }

  below(limit) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  several(most, make) {
    return Array.from({ length: 1 + this.below(most) }, make);
  }

  place(depth) {
    if (!this.hasAggregates || this.below(2)) return this.pick(this.scalars);
    const index = masked(this.expression(depth - 1), LENGTH - 1);
    const at = (name) => (env) => `${name}${index.value(env)}`;
    return this.pick([
      place(INT, `words[${index.text}]`, at("words")),
      place(INT, `*(pointer + ${index.text})`, at("words")),
      place(INT, `distant[${index.text}]`, at("words")),
      place(LONG, `records[${index.text}].total`, at("total")),
      place(TYPES[0], `(records + ${index.text})->letter`, at("letter")),
      place(UNSIGNED, `records[${index.text}].flags`, at("flags"), { bits: 5, signed: false }),
      place(INT, `records[${index.text}].level`, at("level"), { bits: 7, signed: true }),
    ]);
  }

  expression(depth) {
    if (depth <= 0) return this.below(3) ? this.pick(this.scalars) : constant(this.pick([0, 1, 2, 7, 255, 32767]));
    const operand = () => widened(this.expression(depth - 1 - this.below(2)));
    const [a, b] = [operand(), operand()];
    const kinds = [
      () => arithmetic(this.pick(["+", "-", "*", "&", "|", "^"]), a, b),
      () => arithmetic(this.pick(["/", "%"]), a, nonZero(b)),
      () => this.shift(a, masked(b, 15)),
      () => this.comparison(a, b),
      () => truth(`${a.text} && ${b.text}`, (env) => a.value(env) && b.value(env)),
      () => truth(`!${a.text} || ${b.text}`, (env) => !a.value(env) || b.value(env)),
      () => ({ type: a.type, text: `(- ${a.text})`, value: (env) => wrap(-a.value(env), a.type) }),
      () => ({ type: a.type, text: `(~${a.text})`, value: (env) => wrap(~a.value(env), a.type) }),
      () => this.choice(operand(), a, b),
      () => cast(this.pick(TYPES), a),
      () => this.place(depth),
      () => (this.functions.length > 0 ? this.pick(this.functions).call(a, b) : a),
    ];
    return this.pick(kinds)();
  }

  shift(operand, count) {
    const { type } = operand;
    const isLeft = this.below(2) === 0;
    const value = (env) => wrap(operand.value(env) << (isLeft ? count.value(env) : -count.value(env)), type);
    return { type, text: `(${operand.text} ${isLeft ? "<<" : ">>"} ${count.text})`, value };
  }

  comparison(left, right) {
    const operator = this.pick(Object.keys(COMPARISONS));
    const type = this.pick(WORDS_AND_LONGS);
    const [a, b] = [cast(type, left), cast(type, right)];
    return truth(`${a.text} ${operator} ${b.text}`, (env) => COMPARISONS[operator](a.value(env), b.value(env)));
  }

  choice(test, yes, no) {
    const type = commonType(yes.type, no.type);
    const value = (env) => wrap((test.value(env) ? yes : no).value(env), type);
    return { type, text: `(${test.text} ? ${yes.text} : ${no.text})`, value };
  }

  /** An expression with one store, whose value may be used. */
  change() {
    const target = this.place(2);
    const operator = this.pick(["", "", "++", ...Object.keys(ARITHMETIC)]);
    if (operator === "++") {
      const value = (env) => {
        const old = target.value(env);
        target.store(env, old + 1n);
        return old;
      };
      return { type: target.type, text: `(${target.text})++`, value };
    }
    const operand = "/%".includes(operator) ? nonZero(this.expression(3)) : widened(this.expression(3));
    const result = operator ? arithmetic(operator, target, operand) : operand;
    const value = (env) => {
      target.store(env, result.value(env));
      return 1n;
    };
    return { type: INT, text: `(${target.text} ${operator}= ${operand.text}, 1)`, value };
  }

  /** Changes with sequence points between them. */
  effects() {
    const [a, b, test] = [widened(this.change()), widened(this.change()), this.expression(2)];
    return this.pick([
      a,
      a,
      truth(`${test.text} && ${a.text}`, (env) => test.value(env) && a.value(env)),
      truth(`${a.text} || ${b.text}`, (env) => a.value(env) || b.value(env)),
      this.choice(test, a, b),
    ]);
  }

  /** `jumps` are those that may be made from here. */
  statement(depth, jumps) {
    if (depth === 0 || this.below(3) === 0) {
      const { text, value } = this.effects();
      return { text: `${text};`, run: (env) => void value(env) };
    }
    const inner = (more = []) => block(this.several(3, () => this.statement(depth - 1, [...jumps, ...more])));
    const kinds = [
      () => this.if(this.effects(), inner(), inner()),
      () => this.loop(`turn${depth}`, inner(["break", "continue"])),
      () => this.switch(Array.from({ length: 3 }, () => inner(["break"]))),
      () => this.labelled(inner),
      () => this.jump(jumps),
    ];
    return this.pick(kinds)();
  }

  if(test, yes, no) {
    return {
      text: `if (${test.text}) ${yes.text} else ${no.text}`,
      run: (env) => (test.value(env) ? yes : no).run(env),
    };
  }

  jump(jumps) {
    if (jumps.length === 0) return block([]);
    const jump = this.pick(jumps);
    const text = jump.startsWith("label") ? `goto ${jump};` : `${jump};`;
    return this.if(this.expression(2), { text, run: () => jump }, block([]));
  }

  labelled(inner) {
    const label = `label${this.labels++}`;
    const body = inner([label]);
    return { text: `{ ${body.text} ${label}: ; }`, run: (env) => [body.run(env)].find((jump) => jump !== label) };
  }

  loop(counter, body) {
    const turns = 1 + this.below(5);
    const run = (env) => {
      for (let turn = 0; turn < turns; turn++) {
        const jump = body.run(env);
        if (jump === "break") break;
        if (jump && jump !== "continue") return jump;
      }
      return undefined;
    };
    const forms = [
      `for (${counter} = 0; ${counter} < ${turns}; ${counter}++) ${body.text}`,
      `{ ${counter} = ${turns}; while (${counter}--) ${body.text} }`,
      `{ ${counter} = ${turns}; do ${body.text} while (--${counter} > 0); }`,
    ];
    return { text: this.pick(forms), run };
  }

  /** Each case falls into the next. */
  switch(cases) {
    const chooser = masked(this.expression(2), 3);
    const text = cases.map((each, at) => `${at === 2 ? "default" : `case ${at}`}: ${each.text}`).join("\n");
    const run = (env) =>
      [block(cases.slice(Math.min(Number(chooser.value(env)), 2))).run(env)].find((jump) => jump !== "break");
    return { text: `switch (${chooser.text}) {\n${text}\n}`, run };
  }

  /** A function of two parameters, which changes only those. */
  addFunction() {
    const name = `function${this.functions.length}`;
    const returns = this.pick(TYPES);
    const [a, b] = ["a", "b"].map((each) => variable(this.pick(TYPES), each));
    this.scalars = [a, b];
    const [body, result] = [this.statement(2, []), this.expression(2)];
    const head = `${returns.name} ${name}(${a.type.name} a, ${b.type.name} b)`;
    const call = (first, second) => {
      const value = (env) => {
        const own = new Map();
        a.store(own, first.value(env));
        b.store(own, second.value(env));
        body.run(own);
        return wrap(result.value(own), returns);
      };
      return { type: returns, text: `${name}(${first.text}, ${second.text})`, value };
    };
    this.functions.push({ head, text: `${head} {\nint turn1, turn2;\n${body.text}\nreturn ${result.text};\n}`, call });
  }
}

const ELEMENTS = {
  words: "words[#]",
  total: "records[#].total",
  letter: "records[#].letter",
  flags: "records[#].flags",
  level: "records[#].level",
};

/** Two source files, the second with functions that the first calls. */
export function randomProgram(seed) {
  const maker = new Maker(seed);
  maker.addFunction();
  maker.addFunction();
  const globals = TYPES.map((type, at) => variable(type, `global${at}`));
  const locals = TYPES.map((type, at) => variable(type, `local${at}`));
  Object.assign(maker, { scalars: [...globals, ...locals], hasAggregates: true });
  const env = new Map();
  const declare = (each) => {
    each.store(env, BigInt(maker.below(2 ** 31) - 2 ** 30));
    return `${each.type.name} ${each.text} = (${each.type.name})${wrap(each.value(env), LONG)}L;`;
  };
  const [outer, inner] = [globals, locals].map((variables) => variables.map(declare).join("\n"));
  const body = block(Array.from({ length: 6 }, () => maker.statement(3, [])));
  body.run(env);
  const elements = Object.entries(ELEMENTS).flatMap(([key, text]) =>
    Array.from({ length: LENGTH }, (_, at) => place(LONG, text.replace("#", at), () => key + at)),
  );
  const shown = [...maker.scalars, ...elements];
  const main = `#include <stdio.h>
${maker.functions.map(({ head }) => `${head};`).join("\n")}
${outer}
struct { long total; signed char letter; unsigned flags : 5; int level : 7; } records[${LENGTH}];
int main() {
int turn1, turn2, turn3, words[${LENGTH}] = { 0 }, *pointer = words;
int far *distant = words;
${inner}
${body.text}
${shown.map(({ text }) => `printf("%ld ", (long)${text});`).join("\n")}
return 0;
}`;
  const output = shown.map(({ value }) => `${wrap(value(env), LONG)} `).join("");
  return { main, functions: maker.functions.map(({ text }) => text).join("\n"), output };
}
