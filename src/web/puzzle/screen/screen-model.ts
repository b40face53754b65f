import { signal } from "@preact/signals";
import type { Board } from "../../../puzzle/board/board.ts";
import { acceptsHints, type Game, isWon } from "../../../puzzle/play/game.ts";
import type { Solve } from "../../../puzzle/play/solves.ts";
import { explain } from "../../platform/notices.ts";
import type { Assistant } from "../assist/assistant.ts";
import type { AssistBar } from "../assist/hints.tsx";
import type { PuzzleModel } from "../game/model.ts";
import type { Reviewed } from "../review/last-review.ts";

export type OpenSheet =
  | { readonly kind: "menu" | "size" | "unfinished" | "find" | "history" | "gallery" | "send" }
  /** A photo's file, or its id in the gallery. */
  | { readonly kind: "crop"; readonly source: File | string }
  | { readonly kind: "daily"; readonly day?: string }
  | { readonly kind: "solve"; readonly history: string; readonly solve: Solve }
  | ({ readonly kind: "review" } & Reviewed);

export interface ScreenProps {
  model: PuzzleModel;
  screen: ScreenModel;
}

/** What is open, held or marked on the screen. None of it is part of the game, or saved. */
export class ScreenModel {
  readonly sheet = signal<OpenSheet | undefined>(undefined);
  readonly isPeeking = signal(false);
  readonly isHoverSuspended = signal(false);
  /** The tile that was last asked for. It is marked until the board changes. */
  readonly #found = signal<{ board: Board; tile: number } | undefined>(undefined);
  /** The solver is fetched with the first hint. */
  readonly hints = signal<{ assistant: Assistant; Bar: typeof AssistBar } | undefined>(undefined);
  /** The won game whose card the player has put away or asked for again. */
  readonly #card = signal<{ game: Game; state: "closed" | "reopened" } | undefined>(undefined);
  readonly #model: PuzzleModel;
  #isDisposed = false;

  constructor(model: PuzzleModel, firstSheet?: OpenSheet) {
    this.#model = model;
    if (firstSheet) this.open(firstSheet);
  }

  get winCard(): "none" | "arriving" | "closed" | "reopened" {
    const { game, faces } = this.#model;
    if (!isWon(game)) return "none";
    if (this.#card.value?.game === game) return this.#card.value.state;
    // A speed-solver reads the time beside the board, and deals again.
    return faces.preset === "speed" && !game.day && !game.ghost && !faces.message ? "closed" : "arriving";
  }

  toggleWinCard(): void {
    this.#card.value = { game: this.#model.game, state: this.winCard === "closed" ? "reopened" : "closed" };
  }

  get marked(): readonly number[] {
    const found = this.#found.value;
    const hinted = this.hints.value?.assistant.marked.value ?? [];
    return found && found.board === this.#model.attempt.value.board ? [...hinted, found.tile] : hinted;
  }

  /** A sheet that covers the game pauses it. Asking about the board is a way of looking at it, so that does not. */
  open(sheet: OpenSheet): void {
    if (sheet.kind !== "find") this.#model.interrupt();
    else if (this.#model.game.attempt.clock.kind === "paused") this.#model.togglePause();
    this.sheet.value = sheet;
  }

  mark(tile: number | undefined): void {
    this.#found.value = tile ? { board: this.#model.game.attempt.board, tile } : undefined;
  }

  close(): void {
    this.sheet.value = undefined;
  }

  async hint(): Promise<void> {
    try {
      const { loadAssistant, AssistBar } = await import("../assist/hints.tsx");
      const createAssistant = await loadAssistant(this.#model.services);
      if (this.#isDisposed || !acceptsHints(this.#model.game)) return;
      this.hints.value ??= { assistant: createAssistant(this.#model), Bar: AssistBar };
      this.hints.value.assistant.hint();
    } catch (error) {
      this.#model.services.notices.reportProblem(explain(error));
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    this.hints.value?.assistant.dispose();
  }
}
