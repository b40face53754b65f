import { GLYPH_SLOTS } from "../chip/geometry.ts";
import { codesOf, type Rom, UNKNOWN } from "../chip/rom.ts";

/** A cell of a frame: a ROM code, or the character of a glyph. */
export type Wanted = number | string;

/** Shares a panel's eight slots between the glyphs that were defined to stay and those that each frame needs. */
export class GlyphSlots {
  readonly names = new Array<string | undefined>(GLYPH_SLOTS).fill(undefined);
  readonly dots = new Array<readonly number[] | undefined>(GLYPH_SLOTS).fill(undefined);
  readonly defined = new Set<string>();
  readonly #rom: Rom;

  constructor(rom: Rom) {
    this.#rom = rom;
  }

  /** The nearest that the ROM has to a glyph's character. */
  plainCodeOf(character: string): number {
    return codesOf(character, this.#rom)[0] ?? UNKNOWN;
  }

  /** Gives a glyph a slot until it is removed. `shown` is the code in each cell now. */
  define(name: string, rows: readonly number[], shown: readonly number[]): number {
    const spare = this.#spare(new Set());
    const slot = this.names.includes(name)
      ? this.names.indexOf(name)
      : (spare.find((each) => this.names[each] === undefined || !shown.includes(each)) ?? spare[0]);
    if (slot === undefined) {
      throw new RangeError(
        `A panel holds ${GLYPH_SLOTS} custom glyphs, so there is no room for "${name}". Call removeGlyph first, ` +
          "or give the Display any number in its glyphs option.",
      );
    }
    this.defined.add(name);
    this.names[slot] = name;
    this.dots[slot] = rows;
    return slot;
  }

  remove(name: string): void {
    this.defined.delete(name);
    if (this.names.includes(name)) this.names[this.names.indexOf(name)] = undefined;
  }

  /** Finds slots for a frame's glyphs, and returns the code for each of its cells. */
  load(
    frame: readonly Wanted[],
    dotsOf: (name: string) => readonly number[] | undefined,
    shown: readonly number[],
  ): number[] {
    const chosen = this.#choose(frame);
    const spare = new Set(this.#spare(chosen));
    // Best is a slot that no cell shows. Next is the one in the glyph's own cell, which then changes in place.
    const preferences: ((name: string, slot: number) => boolean)[] = [
      (_, slot) => !shown.includes(slot),
      (name, slot) => frame.some((wanted, cell) => wanted === name && shown[cell] === slot),
      () => true,
    ];
    for (const suits of preferences) {
      for (const name of chosen) {
        const slot = this.names.includes(name) ? undefined : [...spare].find((each) => suits(name, each));
        if (slot === undefined) continue;
        this.names[slot] = name;
        spare.delete(slot);
      }
    }
    for (const name of chosen) this.dots[this.names.indexOf(name)] = dotsOf(name);
    return frame.map((wanted) => {
      if (typeof wanted === "number") return wanted;
      return chosen.has(wanted) || this.defined.has(wanted)
        ? this.names.indexOf(wanted)
        : this.plainCodeOf(wanted);
    });
  }

  /** As many of a frame's glyphs as fit: first those with no plain letter to fall back on, then those already loaded. */
  #choose(frame: readonly Wanted[]): Set<string> {
    const needed = [...new Set(frame)].filter((wanted) => typeof wanted === "string");
    const rank = (name: string): number =>
      (this.plainCodeOf(name) === UNKNOWN ? 0 : 2) + (this.names.includes(name) ? 0 : 1);
    const ranked = needed.filter((name) => !this.defined.has(name)).sort((a, b) => rank(a) - rank(b));
    return new Set(ranked.slice(0, GLYPH_SLOTS - this.defined.size));
  }

  /** The slots that can be given away, empty ones first. */
  #spare(kept: ReadonlySet<string>): number[] {
    const slotsWhere = (test: (name: string | undefined) => boolean): number[] =>
      [...this.names.keys()].filter((slot) => test(this.names[slot]));
    return [
      ...slotsWhere((name) => name === undefined),
      ...slotsWhere((name) => name !== undefined && !kept.has(name) && !this.defined.has(name)),
    ];
  }
}
