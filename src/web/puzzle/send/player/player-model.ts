import { batch, signal } from "@preact/signals";
import { firstStep, follow, type Guide, improve } from "../../../../puzzle/assist/guide.ts";
import { type Board, columnOf, GAP, gapOf, rowOf } from "../../../../puzzle/board/board.ts";
import { type TileKind, tileLabel } from "../../../../puzzle/board/labels.ts";
import { parseMoves } from "../../../../puzzle/board/moves.ts";
import { cellsMovedBy, type Direction } from "../../../../puzzle/board/slide.ts";
import { isWon, movesIn, startGame } from "../../../../puzzle/play/game.ts";
import type { Action, Message } from "../../../../puzzle/play/session.ts";
import { search } from "../../../../puzzle/solver/search.ts";
import type { Route } from "../../../../puzzle/stages/route.ts";
import { systemClock } from "../../../platform/clock.ts";
import { sentences, type Voice } from "../../board/narrator.ts";
import { Session } from "../../board/session.ts";
import { fill, fillCount, type SentWords } from "../words.ts";

/** A file has no worker to search in, so a hint must come without a wait that can be felt. */
const SEARCH_MS = 80;

/** The best way home that a moment's search finds, without the solver's tables. */
function findRoute(board: Board): Route {
  const endMs = performance.now() + SEARCH_MS;
  const slices = search(board);
  for (;;) {
    const { done, value } = slices.next();
    if (!done && value.stage === "search" && performance.now() < endMs) continue;
    const { moves, lowerBound } = done ? value : value.best;
    return { plan: parseMoves(moves), lowerBound };
  }
}

interface Hint {
  readonly tile: number;
  readonly direction: Direction;
  readonly words: string;
}

/** The game in a sent file: one deal, with hints. Nothing is stored. */
export class PlayerModel extends Session {
  /** It stays for as long as the player follows it. */
  readonly hint = signal<Hint | undefined>(undefined);
  readonly voice: Voice;
  readonly #words: SentWords;
  #guide: Guide | undefined;

  constructor(deal: Board, tiles: TileKind, words: SentWords, clock = systemClock) {
    super(startGame("single", [deal], "practice"), { clock });
    this.voice = { tiles, showsMoves: true };
    this.#words = words;
  }

  override act(action: Action, nowMs?: number): void {
    const before = this.game;
    const isFollowing = action.kind === "slide" && action.slide.direction === this.#guide?.plan[0]?.direction;
    batch(() => {
      super.act(action, nowMs);
      if (this.game === before) return;
      this.#guide &&= follow(this.#guide, this.game.attempt.moves);
      this.hint.value &&= isFollowing ? this.#nextHint() : undefined;
    });
  }

  /** The guide only ever trades its plan for a shorter one, so following hints always finishes. */
  askForHint(): void {
    if (isWon(this.game)) return;
    this.markHelped();
    const { board, moves: played } = this.attempt.value;
    if (!this.hint.value) {
      const answer = { ...findRoute(board), played };
      this.#guide = improve(this.#guide ?? answer, answer);
      this.hint.value = this.#nextHint();
    }
    this.say(this.hint.value?.words ?? "");
  }

  protected keep(): void {
    // A file has nowhere to keep a game.
  }

  /** The app's narrator speaks the app's language. A file speaks the one that its sender chose. */
  protected override wordsFor(message: Message): string {
    const { speech, slid } = this.#words;
    const { board } = this.game.attempt;
    const gap = gapOf(board);
    const sayGap = fill(speech.gap, { row: rowOf(board, gap) + 1, column: columnOf(board, gap) + 1 });
    const count = `${fillCount(this.#words, "moves", movesIn(this.game))}.`;
    const sayRow = (row: number): string => {
      const tiles = this.#name(board.tiles.slice(row * board.width, (row + 1) * board.width));
      return tiles && fill(speech.row, { row: row + 1, tiles });
    };
    switch (message.kind) {
      case "slid":
      case "undone": {
        const { from, slide } = message;
        const tiles = this.#name((cellsMovedBy(from, slide) ?? []).map((cell) => from.tiles[cell]));
        const moved = fill(slid[slide.direction], { tiles });
        return sentences(message.kind === "undone" && speech.undone, moved, count, this.hint.value?.words);
      }
      case "blocked":
        return speech.blocked;
      case "ready":
        return sentences(speech.restarted, sayGap);
      case "read-board":
        return sentences(...Array.from({ length: board.height }, (_, row) => sayRow(row)));
      case "read-row":
        return sayRow(message.row);
      case "read-gap":
        return sentences(sayGap, count);
      case "stuck":
        return sentences(
          message.cell !== gap && fill(speech.stuck, { tile: this.#name([board.tiles[message.cell]]) }),
          sayGap,
        );
      default:
        // The prize is read out by itself, and a file has no pause or blindfold.
        return "";
    }
  }

  #name(tiles: readonly (number | undefined)[]): string {
    const nameOf = (tile = GAP): string =>
      tile === GAP ? this.#words.page.empty : tileLabel(tile, this.voice.tiles);
    return tiles.map(nameOf).join(", ");
  }

  #nextHint(): Hint | undefined {
    const { board } = this.attempt.value;
    const slide = firstStep(this.#guide?.plan ?? []);
    const tile = slide && board.tiles[cellsMovedBy(board, slide)?.[0] ?? -1];
    if (!slide || !tile) return undefined;
    const { direction } = slide;
    return { tile, direction, words: fill(this.#words.hints[direction], { tile: this.#name([tile]) }) };
  }
}
