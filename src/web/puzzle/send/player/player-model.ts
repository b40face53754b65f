import { batch, signal } from "@preact/signals";
import { firstStep, follow, type Guide, improve } from "../../../../puzzle/assist/guide.ts";
import type { Board } from "../../../../puzzle/board/board.ts";
import type { TileKind } from "../../../../puzzle/board/labels.ts";
import { parseMoves } from "../../../../puzzle/board/parse-moves.ts";
import { cellsMovedBy } from "../../../../puzzle/board/slide.ts";
import { askForSlide } from "../../../../puzzle/board/spoken.ts";
import { isWon, startGame } from "../../../../puzzle/play/game.ts";
import type { Action, Message } from "../../../../puzzle/play/session.ts";
import { search } from "../../../../puzzle/solver/search.ts";
import type { Route } from "../../../../puzzle/stages/route.ts";
import { systemClock } from "../../../platform/clock.ts";
import { sentences, type Voice } from "../../board/narrator.ts";
import { Session } from "../../board/session.ts";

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
  readonly words: string;
}

/** The game in a sent file: one deal, with hints. Nothing is stored. */
export class PlayerModel extends Session {
  /** It stays for as long as the player follows it. */
  readonly hint = signal<Hint | undefined>(undefined);
  readonly voice: Voice;
  #guide: Guide | undefined;

  constructor(deal: Board, tiles: TileKind, clock = systemClock) {
    super(startGame("single", [deal], "practice"), { clock });
    this.voice = { tiles, showsMoves: true };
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

  protected override wordsFor(message: Message): string {
    // The prize is read out by itself.
    if (message.kind === "solved") return "";
    return sentences(super.wordsFor(message), message.kind === "slid" && this.hint.value?.words);
  }

  #nextHint(): Hint | undefined {
    const { board } = this.attempt.value;
    const slide = firstStep(this.#guide?.plan ?? []);
    const tile = slide && board.tiles[cellsMovedBy(board, slide)?.[0] ?? -1];
    if (!slide || !tile) return undefined;
    return { tile, words: askForSlide(board, slide, this.voice.tiles) };
  }
}
