import { CELL_HEIGHT, GLYPH_SLOTS } from "../chip/geometry.ts";
import * as op from "../chip/instructions.ts";
import { SPACE } from "../chip/rom.ts";
import type { Link } from "./link.ts";

/** What one controller should hold. */
export interface Contents {
  /** The code of each cell, by ascending text address. */
  readonly text: ReadonlyMap<number, number>;
  /** The rows of each glyph slot that is in use. */
  readonly dots: readonly (readonly number[] | undefined)[];
  readonly cursor: { readonly address: number; readonly flags: number } | undefined;
  /** The ROM code that a cell shows for a moment when its glyph cannot be loaded yet. */
  standInFor(slot: number): number;
}

/** What a controller is known to hold, so that it is sent only the difference. */
export class Mirror {
  readonly #link: Link;
  readonly #controller: number;
  /** Both RAMs share one index, the pointer: the instruction that addresses the byte. */
  readonly #memory = new Array<number | undefined>(0x100).fill(SPACE, op.SET_TEXT_ADDRESS);
  #pointer = op.SET_TEXT_ADDRESS;
  #displayControl = op.DISPLAY_CONTROL;

  /** Clears the controller, which blanks its text and leaves its glyphs unknown. */
  constructor(link: Link, controller: number) {
    this.#link = link;
    this.#controller = controller;
    for (const byte of [op.DISPLAY_CONTROL, op.CLEAR, op.ENTRY_MODE | op.INCREMENT])
      link.command(controller, byte);
  }

  update(wanted: Contents): void {
    this.#loadGlyphs(wanted);
    for (const [address, code] of wanted.text) this.#store(op.SET_TEXT_ADDRESS + address, code);
    const { cursor } = wanted;
    // Left in the glyph RAM, the controller would take the next text for dots.
    this.#point(cursor ? op.SET_TEXT_ADDRESS + cursor.address : Math.max(this.#pointer, op.SET_TEXT_ADDRESS));
    const displayControl = op.DISPLAY_CONTROL | op.DISPLAY_ON | (cursor?.flags ?? 0);
    if (this.#displayControl !== displayControl) this.#link.command(this.#controller, displayControl);
    this.#displayControl = displayControl;
  }

  /**
   * Loading a slot changes every cell that shows it, at once. So that no cell flashes another's glyph, a slot is
   * loaded only after the cells that are leaving it have left, and a cell gets a slot only once that is loaded.
   */
  #loadGlyphs({ text, dots, standInFor }: Contents): void {
    const stale = new Set<number>();
    for (let slot = 0; slot < GLYPH_SLOTS; slot++) {
      if (dots[slot]?.some((bits, row) => bits !== this.#memory[pointerTo(slot, row)])) stale.add(slot);
    }
    const leaving = (slot: number): [address: number, code: number][] =>
      [...text].filter(
        ([address, code]) => this.#memory[op.SET_TEXT_ADDRESS + address] === slot && code !== slot,
      );
    const firstFree = (): number | undefined => [...stale].find((slot) => leaving(slot).length === 0);

    while (stale.size > 0) {
      if (firstFree() === undefined) {
        for (const [address, code] of text)
          if (!stale.has(code)) this.#store(op.SET_TEXT_ADDRESS + address, code);
      }
      const slot = firstFree() ?? Math.min(...stale);
      for (const [address, code] of leaving(slot))
        this.#store(op.SET_TEXT_ADDRESS + address, standInFor(code));
      // Straight after another glyph, a top row below 8 reads in a trace like a glyph's code that has gone astray.
      const [top = GLYPH_SLOTS] = dots[slot] ?? [];
      if (top < GLYPH_SLOTS && this.#pointer === pointerTo(slot, 0)) this.#pointer = 0;
      for (const [row, bits] of dots[slot]?.entries() ?? []) this.#store(pointerTo(slot, row), bits);
      stale.delete(slot);
    }
  }

  #store(pointer: number, byte: number): void {
    if (this.#memory[pointer] === byte) return;
    this.#point(pointer);
    this.#link.write(this.#controller, byte);
    this.#memory[pointer] = byte;
    // After the last byte of the glyph RAM, the counter wraps within that RAM.
    this.#pointer = pointer + 1 === op.SET_TEXT_ADDRESS ? op.SET_GLYPH_ADDRESS : pointer + 1;
  }

  #point(pointer: number): void {
    if (this.#pointer !== pointer) this.#link.command(this.#controller, pointer);
    this.#pointer = pointer;
  }
}

function pointerTo(slot: number, row: number): number {
  return op.SET_GLYPH_ADDRESS + slot * CELL_HEIGHT + row;
}
