import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import * as v from "valibot";
import { check } from "../../core/check.ts";
import { decodeText } from "../../core/decode-text.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import { Count } from "../../core/schemas.ts";
import { formatRecording } from "../../replay/recording.ts";
import { recordRunner } from "../../replay/runner.ts";
import type { RunnerRun } from "../../runner/sim/game.ts";
import { warn } from "../output.ts";

const Bests = v.object({ version: v.literal(1), bests: v.record(v.string(), Count) });
const MOST_BYTES = 1024 * 1024;

/** Where Linux keeps them, and where earlier releases kept them on every system. */
const xdgPath = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "tilecade", "runner.json");

function bestsPath(): string {
  if (process.platform !== "win32" || process.env.XDG_STATE_HOME) return xdgPath();
  return join(envPaths("tilecade", { suffix: "" }).data, "runner.json");
}

function readBests(): Map<string, number> {
  const path = [bestsPath(), xdgPath()].find(existsSync);
  if (path === undefined) return new Map();
  if (statSync(path).size > MOST_BYTES) throw new Error("It is too large.");
  const file = check(Bests, JSON.parse(decodeText(readFileSync(path))), "file");
  return new Map(Object.entries(file.bests));
}

/** The best scores, by `scoreKey`. The game is playable without them. */
export function loadBests(): Map<string, number> {
  try {
    return readBests();
  } catch (error) {
    warn(`The best scores in ${bestsPath()} cannot be read, and are left as they are. ${messageOf(error)}`);
    return new Map();
  }
}

/** Reads the file afresh, for the sake of other sessions, and leaves alone one that it does not understand. */
export function saveBest(key: string, score: number): void {
  const path = bestsPath();
  try {
    const bests = readBests();
    if (score <= (bests.get(key) ?? 0)) return;
    mkdirSync(dirname(path), { recursive: true });
    const draft = `${path}.${process.pid}`;
    writeFileSync(
      draft,
      `${JSON.stringify({ version: 1, bests: Object.fromEntries(bests.set(key, score)) })}\n`,
    );
    renameSync(draft, path);
  } catch (error) {
    warn(`The best score could not be saved in ${path}. ${messageOf(error)}`);
  }
}

/** Refuses a path before the game, so that no run is played for nothing and no file is overwritten. */
export function checkRecordingPath(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch {
    throw new InputError(`Cannot write ${path}: its folder is missing or cannot be written to.`);
  }
  if (statSync(path || ".", { throwIfNoEntry: false })) {
    throw new InputError(`Cannot write ${path}: it already exists. Choose another name.`);
  }
}

export function saveRecording(path: string, run: RunnerRun): void {
  writeFileSync(path, formatRecording(recordRunner(run)));
}
