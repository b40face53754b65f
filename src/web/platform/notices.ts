import { signal } from "@preact/signals";
import { messageOf } from "../../core/errors.ts";
import { t } from "../../core/words.ts";
import type { Clock } from "./clock.ts";

interface Notice {
  readonly text: string;
  /** News fades. A problem stays while its screen does, and a warning until it is dismissed. */
  readonly kind: "news" | "problem" | "warning";
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_MS = 6000;
const READING_MS_A_LETTER = 90;
const MOST_SHOWN = 2;

/** How browsers, and the bundler, say that a part of the app did not arrive. */
const NOT_LOADED = /dynamically imported module|module script|preload CSS/;

/** What to tell the player of an error. */
export function explain(error: unknown): string {
  const message = messageOf(error);
  return NOT_LOADED.test(message)
    ? t("This part of Tilecade could not be loaded. Check the connection and reload the page.")
    : message;
}

/** Short messages to the player. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  notify(text: string, action?: Notice["action"]): void {
    const notice: Notice = { text, kind: "news", action };
    this.#show(notice);
    this.#clock.after(Math.max(SHOWN_MS, text.length * READING_MS_A_LETTER), () => this.dismiss(notice));
  }

  reportProblem(text: string): void {
    this.#show({ text, kind: "problem" });
  }

  warn(text: string): void {
    this.#show({ text, kind: "warning" });
  }

  /** Tells the player if `work` fails. */
  reportFailure(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.reportProblem(explain(error)));
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  /** An offer or a problem belongs to the screen that raised it. */
  leaveScreen(): void {
    this.shown.value = this.shown.peek().filter(({ action, kind }) => !action && kind !== "problem");
  }

  /** The oldest news makes room, then the oldest problem. A warning waits to be read. */
  #show(notice: Notice): void {
    const others = this.shown.peek().filter(({ text }) => text !== notice.text);
    const spare = ["news", "problem"].flatMap((kind) => others.filter((other) => other.kind === kind));
    const pushedOut = spare.slice(0, Math.max(0, others.length + 1 - MOST_SHOWN));
    this.shown.value = [...others.filter((other) => !pushedOut.includes(other)), notice];
  }
}
