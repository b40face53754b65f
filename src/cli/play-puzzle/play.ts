import { randomUUID } from "node:crypto";
import { formatClock, plural } from "../../core/text.ts";
import { type Hint, type HintStyle, Planner } from "../../puzzle/assist/planner.ts";
import { createSolver } from "../../puzzle/assist/solver.ts";
import { checkSize, formatSize, LARGEST_PLAYABLE_SIDE, parseSize } from "../../puzzle/board/board.ts";
import { type TileKind, tileLabel } from "../../puzzle/board/labels.ts";
import { checkPlayable } from "../../puzzle/board/playable.ts";
import { shuffle } from "../../puzzle/board/shuffle.ts";
import type { Direction } from "../../puzzle/board/slide.ts";
import { formatBoard, parseBoard } from "../../puzzle/notation/notation.ts";
import { elapsedMs } from "../../puzzle/play/attempt.ts";
import {
  type Game,
  hasBegun,
  isPaused,
  isRunning,
  isWon,
  movesIn,
  startGame,
} from "../../puzzle/play/game.ts";
import { bindKeys } from "../../puzzle/play/keys.ts";
import { type Action, takeTurn } from "../../puzzle/play/session.ts";
import { print, warn } from "../output.ts";
import { runInTerminal, type Screen, type TerminalGame, usesColour } from "../terminal.ts";
import { drawPuzzle } from "./view.ts";

export interface PuzzleOptions {
  size?: string;
  tiles: TileKind;
  seed?: string;
  board?: string;
}

/** The board's keys, as a terminal names them: "up", "w", "ctrl+y". */
const ACTIONS = new Map(
  bindKeys({}).flatMap(({ keys, action }) =>
    keys.map((key) => [key.replace("Arrow", "").toLowerCase(), action]),
  ),
).set("u", { kind: "undo" });
const HINT_KEYS: Readonly<Record<string, HintStyle>> = { h: "shortest", t: "teach" };
const WAYS: Readonly<Record<Direction, string>> = { U: "up ↑", D: "down ↓", L: "left ←", R: "right →" };
const CLOCK_CHECK_MS = 100;

export async function playPuzzle(options: PuzzleOptions): Promise<void> {
  const { seed = randomUUID(), tiles } = options;
  const given = options.board === undefined ? undefined : parseBoard(options.board, { size: options.size });
  if (given) checkPlayable(given);
  const size = given ?? parseSize(options.size ?? "4x4");
  checkSize(size, LARGEST_PLAYABLE_SIDE);
  let deals = 0;
  const deal = (board = shuffle(size, `${seed}/${deals++}`)): Game =>
    startGame("single", [board], "practice");

  const table = { game: deal(given) };
  await runInTerminal((screen) => control(table, screen, tiles, deal));

  // The game's screen is gone by now, so what is worth keeping is said again.
  const { game } = table;
  if (isWon(game)) await print(describeWin(game));
  else if (hasBegun(game)) {
    const kind = tiles === "numbers" ? "" : ` --tiles ${tiles}`;
    warn(`To play on: tilecade play puzzle${kind} --board "${formatBoard(game.attempt.board)}"`);
  }
}

function describeWin(game: Game): string {
  const time = formatClock(elapsedMs(game.attempt, 0), 2);
  const help = game.ranking === "helped" ? ", with help" : "";
  return `Solved ${formatSize(game.attempt.deal)} in ${plural(movesIn(game), "move")} (${time})${help}.`;
}

function describeHint({ tile, slide, reason }: Hint, label: (tile: number) => string): string[] {
  const move = `Slide ${label(tile)} ${WAYS[slide.direction]}`;
  if (reason.kind === "lesson") return [move, reason.explain(label)];
  return [move, `${reason.isProved ? "" : "At most "}${plural(reason.movesLeft, "move")} to go.`];
}

function control(table: { game: Game }, screen: Screen, kind: TileKind, deal: () => Game): TerminalGame {
  const label = (tile: number): string => tileLabel(tile, kind);
  // The solver may still be finishing its tables, which must not keep a game that has quit alive.
  const soon = (work: () => void): void => void setImmediate(() => screen.signal.aborted || work());
  const planner = new Planner(
    createSolver(() => performance.now(), soon),
    () => refresh(),
  );
  let hintStyle: HintStyle | undefined;

  const messages = (): string[] => {
    if (isWon(table.game)) return ["Well done!", describeWin(table.game)];
    if (isPaused(table.game)) return ["Paused", "Press P to play on."];
    return planner.hint ? describeHint(planner.hint, label) : ["", hintStyle ? "Thinking…" : ""];
  };
  const draw = (): void => {
    const { attempt } = table.game;
    const scene = {
      attempt,
      nowMs: performance.now(),
      label,
      marked: planner.hint?.tile,
      messages: messages(),
    };
    screen.draw(drawPuzzle(scene, { columns: screen.columns, rows: screen.rows, hasColour: usesColour() }));
  };
  const act = (action: Action): void => {
    table.game = takeTurn(table.game, action, performance.now()).game;
  };
  const refresh = (): void => {
    if (planner.hint) act({ kind: "help" });
    draw();
  };

  const ticking = setInterval(() => isRunning(table.game) && draw(), CLOCK_CHECK_MS);
  screen.signal.addEventListener("abort", () => clearInterval(ticking));
  draw();
  return {
    onResize: draw,
    onSuspend() {
      if (!isPaused(table.game)) act({ kind: "pause" });
      draw();
    },
    onKey(key) {
      if (key === "q") return screen.quit();
      const [action, style, { hint }] = [ACTIONS.get(key), HINT_KEYS[key], planner];
      if (action) act(action);
      else if (style) hintStyle = hintStyle === style ? undefined : style;
      else if (hint && (key === "return" || key === "space")) act({ kind: "slide", slide: hint.slide });
      else if (key === "n") table.game = deal();
      if (key === "n" || key === "r") hintStyle = undefined;
      planner.track(table.game.attempt, hintStyle);
      refresh();
    },
  };
}
