import type { Message } from "../../core/words.ts";
import { type Level, padGrid } from "./level.ts";

export interface DrawnLevel extends Level {
  /** One line on the level's idea. */
  readonly tip: Message;
}

/** A level from its picture: a row of bricks on each line, followed by its row of bonuses if it has any. */
export function draw(title: string, tip: Message, picture: string): DrawnLevel {
  const rows = picture
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return {
    title,
    author: "Tilecade",
    tip,
    bricks: padGrid(rows.map(([bricks = ""]) => bricks)),
    bonuses: padGrid(rows.map(([, bonuses = ""]) => bonuses)),
  };
}
