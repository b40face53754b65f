import type { Command } from "commander";
import { addPack } from "./pack/command.ts";
import { addRun } from "./run/command.ts";
import { addTrace } from "./trace-command.ts";

export function addLcd(program: Command): void {
  const lcd = program.command("lcd").description("tools for HD44780 character displays");
  addRun(lcd);
  addPack(lcd);
  addTrace(lcd);
}
