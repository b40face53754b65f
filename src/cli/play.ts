import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import { addPlayPuzzle } from "./play-puzzle/command.ts";
import { addPlayRunner } from "./play-runner/command.ts";

export function addPlay(program: Command): void {
  const play = program.command("play").description("play the puzzle or the runner in this terminal");
  addPlayPuzzle(play);
  addPlayRunner(play);
  play.command("breakout", { hidden: true }).action(() => {
    throw new InputError('Breakout is played in a browser. Run "tilecade" to open it.');
  });
}
