// The process in which someone's game runs. It is given the game's URL and a seed, and answers each turn with a picture.
import { Console } from "node:console";
import { writeSync } from "node:fs";
import { register } from "node:module";
import { Writable } from "node:stream";
import { inspect } from "node:util";
import type { GameSettings } from "../../../lcd/game/check.ts";
import { type Picture, Play, type Turn } from "../../../lcd/game/play.ts";

export type Report =
  | { kind: "loaded"; settings: GameSettings }
  | { kind: "picture"; picture: Picture }
  | { kind: "error"; message: string; stack: string };

const report = (news: Report): void => void process.send?.(news);

// Standard error is kept for Node's own account of a crash, which alone has the line of a syntax error.
// It is written at once: a game that logs in a loop never lets a queue drain.
const output = new Writable({
  write(chunk: Buffer, _encoding, done) {
    try {
      writeSync(1, chunk);
    } catch {
      // The pipe is full, and the host shows only the last lines anyway.
    }
    done();
  },
});
globalThis.console = new Console({ stdout: output, ignoreErrors: false });
process.on("uncaughtExceptionMonitor", (error: unknown) =>
  report(
    error instanceof Error
      ? { kind: "error", message: String(error), stack: error.stack ?? "" }
      : { kind: "error", message: `The game threw ${inspect(error)}`, stack: "" },
  ),
);
// A game's own timers must not keep it alive after its host.
process.on("disconnect", () => process.exit());

const [url = "", seed = ""] = process.argv.slice(2);
if (/\.m?js$/i.test(url) && !url.endsWith(".mjs")) register("./module-hook.js", import.meta.url);
const module = await import(url).catch((error: NodeJS.ErrnoException) => {
  if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION")
    error.message += ". Save it as JavaScript, with a name that ends in .mjs.";
  throw error;
});
const play = new Play(module.default ?? module, seed);
process.on("message", (turn: Turn) => report({ kind: "picture", picture: play.advance(turn) }));
report({ kind: "loaded", settings: play.settings });
