import type { Clock } from "../../platform/clock.ts";

/** What the switch can choose from now. */
export interface Choices<Item> {
  /** What they belong to. In a new place, the scan starts over. */
  readonly place: unknown;
  readonly items: readonly Item[];
  /** A menu comes to rest if nothing is chosen, and ignores a press that was meant for the game before it. */
  readonly isMenu: boolean;
}

export interface Scanned<Item> {
  find(): Choices<Item>;
  light(item: Item | undefined): void;
  choose(item: Item): void;
}

const ROUNDS = 3;
/** A new menu ignores presses for this long, and its first choice is lit for that much longer. */
const DEAF_MS = 500;

/** Lights choices in turn, and takes the one that is lit at a press. It knows nothing of what they are. */
export class Scanner<Item> {
  readonly #scanned: Scanned<Item>;
  readonly #clock: Clock;
  readonly #paceMs: () => number;
  #choices: Choices<Item> | undefined;
  #lit: Item | undefined;
  #stepsLeft = 0;
  #deafUntilMs = 0;
  /** What a press that is still held was made on. */
  #held: { item: Item | undefined } | undefined;
  #cancel: (() => void) | undefined;

  constructor(scanned: Scanned<Item>, clock: Clock, paceMs: () => number) {
    this.#scanned = scanned;
    this.#clock = clock;
    this.#paceMs = paceMs;
  }

  /** Call it whenever the choices may have changed. */
  refresh(): void {
    const before = this.#choices;
    const choices = this.#scanned.find();
    this.#choices = choices;
    const [first] = choices.items;
    if (choices.place !== before?.place || before?.items.length === 0) {
      const deafMs = choices.isMenu ? DEAF_MS : 0;
      this.#deafUntilMs = this.#clock.nowMs() + deafMs;
      this.startAt(first, deafMs);
    } else if (this.#lit !== undefined && !choices.items.includes(this.#lit)) this.startAt(first);
  }

  startAt(item: Item | undefined, longerMs = 0): void {
    this.#stepsLeft = this.#choices?.isMenu ? ROUNDS * this.#choices.items.length : Infinity;
    this.#light(item, longerMs);
  }

  /** Someone is using the page by other means, so the light waits. */
  linger(): void {
    if (this.#lit !== undefined) this.#wait(0);
  }

  /** The switch goes down, and the light stands still. */
  hold(): void {
    this.#held = this.#clock.nowMs() < this.#deafUntilMs ? undefined : { item: this.#lit };
    if (this.#held) this.#cancel?.();
  }

  /** A press that `chooses` takes what was lit, or wakes a scan that is at rest. */
  release(chooses: boolean): void {
    const held = this.#held;
    this.#held = undefined;
    if (!held) return;
    this.startAt(this.#lit ?? (chooses ? this.#choices?.items[0] : undefined));
    if (chooses && held.item !== undefined && held.item === this.#lit) this.#scanned.choose(held.item);
  }

  stop(): void {
    this.#light(undefined);
  }

  #light(item: Item | undefined, longerMs = 0): void {
    this.#lit = item;
    this.#scanned.light(item);
    this.#wait(longerMs);
  }

  #wait(longerMs: number): void {
    this.#cancel?.();
    if (this.#lit !== undefined && !this.#held)
      this.#cancel = this.#clock.after(this.#paceMs() + longerMs, () => this.#step());
  }

  #step(): void {
    const lit = this.#lit;
    this.refresh();
    if (lit === undefined || lit !== this.#lit) return;
    const items = this.#choices?.items ?? [];
    this.#light(--this.#stepsLeft > 0 ? items[(items.indexOf(lit) + 1) % items.length] : undefined);
  }
}
