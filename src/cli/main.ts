#!/usr/bin/env node
import { isSource } from "../program/file-kinds.ts";

const given = process.argv.slice(2);
const isGarbled = given.some((word) => word.includes("\ufffd"));
const args = isGarbled ? (await import("./host-names.ts")).rereadArguments(given) : given;
const [command, program = ""] = args;
const namesModule = args.some((word) => /\.m?js$/i.test(word));
// A wildcard may lead to a module of the user's, and so may a tape, where no program is named.
const isPlainName = /^[^-*?][^*?]*$/.test(program);
const isRunOfNoModule = command === "run" && (isSource(program) || (isPlainName && !namesModule));
const runsNoModule = command === "mark" || command === "check" || isRunOfNoModule;
if (namesModule) (await import("./own-package.ts")).offerOwnPackage();
const { carryOut } = runsNoModule ? await import("./sealed-commands.ts") : await import("./commands.ts");

process.exitCode = await carryOut(args);
