import { signal } from "@preact/signals";
import { Hd44780 } from "../../lcd/chip/hd44780.ts";
import { Display } from "../../lcd/driver/display.ts";
import type { LcdGame } from "../../lcd/game/game.ts";
import { buttonsFor, type PackedGame } from "../../lcd/game/packed.ts";
import { FRAME_MS, type Phase, Play, type Turn } from "../../lcd/game/play.ts";
import { glyphReadings } from "../../lcd/game/readings.ts";

/** A game in a page of its own, on the host that the terminal uses. While nothing moves, no timer runs. */
export class PackedModel {
  readonly chip: Hd44780;
  readonly text = signal("");
  /** Changes whenever any dot does. */
  readonly picture = signal("");
  readonly phase = signal<Phase>("idle");
  readonly caption = signal<string | undefined>(undefined);
  readonly score = signal<number | undefined>(undefined);
  readonly best = signal(0);
  readonly help: string | undefined;
  readonly buttons: readonly string[];
  readonly ignoresHeldKeys: boolean;
  readonly #play: Play<unknown>;
  readonly #display: Display;
  readonly #bestKey: string;
  #timer: number | undefined;
  #lastTurnAtMs = performance.now();
  #hasStopped = false;

  constructor(game: LcdGame<unknown>, { id, keys, seed = String(Math.random()) }: PackedGame) {
    this.#play = new Play(game, seed);
    const { size, glyphs, help } = this.#play.settings;
    this.chip = new Hd44780(size);
    this.#display = new Display(this.chip, { glyphs });
    this.help = help;
    this.buttons = buttonsFor(keys, help);
    this.ignoresHeldKeys = Boolean(game.ignoresHeldKeys);
    this.#bestKey = `tilecade-best-${id}`;
    this.#keepBest();
    this.#takeTurn();
  }

  press(key: string): void {
    this.#takeTurn({ key });
  }

  pause(): void {
    this.#takeTurn({ isInterrupted: true });
  }

  stop(): void {
    this.#hasStopped = true;
    clearInterval(this.#timer);
  }

  #takeTurn(event?: Omit<Turn, "elapsedMs">): void {
    if (this.#hasStopped) return;
    const nowMs = performance.now();
    const picture = this.#play.advance({ elapsedMs: nowMs - this.#lastTurnAtMs, ...event });
    this.#lastTurnAtMs = nowMs;
    this.#display.draw(picture.lines, picture);
    this.text.value = this.chip.lines(glyphReadings(this.#display)).join("\n");
    this.picture.value = JSON.stringify(this.chip.cells());
    this.phase.value = picture.phase;
    this.caption.value = picture.caption;
    this.score.value = this.#play.score;
    if ((this.score.value ?? 0) > this.best.value) this.#keepBest();

    const isRunning = picture.phase === "running";
    if (!isRunning) clearInterval(this.#timer);
    this.#timer = isRunning
      ? (this.#timer ?? window.setInterval(() => this.#takeTurn(), FRAME_MS))
      : undefined;
  }

  /** Another tab may have done better meanwhile. */
  #keepBest(): void {
    this.best.value = Math.max(this.best.value, this.score.value ?? 0);
    try {
      this.best.value = Math.max(this.best.value, Number(localStorage.getItem(this.#bestKey)) || 0);
      if (this.best.value > 0) localStorage.setItem(this.#bestKey, String(this.best.value));
    } catch {
      // A sandboxed frame has no storage, and the best lasts as long as the page.
    }
  }
}
