#!/usr/bin/env node
import { carryOut } from "./commands.ts";

process.exitCode = await carryOut(process.argv.slice(2));
