#!/usr/bin/env node
import { isSource } from "../program/file-kinds.ts";

const given = process.argv.slice(2);
const isGarbled = given.some((word) => word.includes("\ufffd"));
const args = isGarbled ? (await import("./host-names.ts")).rereadArguments(given) : given;
const [command, program = ""] = args;
const runsOnlyC = command === "mark" || (command === "run" && isSource(program));
if (args.some((word) => /\.m?js$/i.test(word))) (await import("./own-package.ts")).offerOwnPackage();
const { carryOut } = runsOnlyC ? await import("./sealed-commands.ts") : await import("./commands.ts");

process.exitCode = await carryOut(args);
