import { insistOnOptions } from "../../core/insist.ts";
import { layoutOf, type PanelSize, placeOf, SECOND_LINE } from "../chip/geometry.ts";
import * as op from "../chip/instructions.ts";
import { Pcf8574 } from "../chip/pcf8574.ts";
import { checkRom, codesOf, type Rom, SPACE, UNKNOWN } from "../chip/rom.ts";
import { type GlyphArt, type Glyphs, glyphName, parseGlyph, parseGlyphs } from "./glyph-art.ts";
import { GlyphSlots, type Wanted } from "./glyph-slots.ts";
import { type Link, linkTo, type Panel } from "./link.ts";
import { type Contents, Mirror } from "./mirror.ts";
import { layOut } from "./text.ts";

const CURSOR_STYLES = { underline: op.UNDERLINE, blink: op.BLINK, both: op.UNDERLINE | op.BLINK };

/** A02 has no solid block, of which bars and borders are made. */
export const READY_GLYPHS: Readonly<Record<Rom, Glyphs>> = { a00: {}, a02: { "█": "##### ".repeat(8) } };

export type CursorStyle = keyof typeof CURSOR_STYLES;

export interface DisplayOptions {
  /** Any number of glyphs. Each draw loads those that it needs. */
  readonly glyphs?: Glyphs | undefined;
}

/**
 * What an application draws on. Each method changes what is wanted, then sends the panel only the difference.
 * After a failed transfer the panel's state is unknown, so the next call starts it afresh.
 */
export class Display implements PanelSize {
  readonly columns: number;
  readonly rows: number;
  readonly #link: Link;
  /** Where each cell is wired, by ascending address. Cells are numbered in reading order. */
  readonly #places: { cell: number; controller: number; address: number }[];
  readonly #glyphs: Map<string, number[]>;
  readonly #rom: Rom;
  readonly #slots: GlyphSlots;
  #codes: number[];
  #cursor: { cell: number; flags: number } | undefined;
  #backlight = true;
  #known: { mirrors: Mirror[]; backlight?: boolean } | undefined;

  constructor(panel: Panel, options?: DisplayOptions) {
    this.#link = linkTo(panel);
    this.#rom = checkRom((panel instanceof Pcf8574 ? panel.chip : panel).rom);
    this.#slots = new GlyphSlots(this.#rom);
    const { glyphs } = insistOnOptions(options ?? {}, ["glyphs"]);
    this.#glyphs = new Map([...parseGlyphs(READY_GLYPHS[this.#rom]), ...parseGlyphs(glyphs)]);
    const { size } = this.#link;
    this.columns = size.columns;
    this.rows = size.rows;
    this.#codes = new Array<number>(size.columns * size.rows).fill(SPACE);
    this.#places = this.#codes
      .map((_, cell) => {
        const { controller, line, position } = placeOf(
          size,
          cell % size.columns,
          Math.floor(cell / size.columns),
        );
        return { cell, controller, address: line * SECOND_LINE + position };
      })
      .sort((a, b) => a.address - b.address);
    this.restart();
  }

  /** The character that each glyph slot stands for. `Hd44780.lines` takes this list. */
  get glyphs(): readonly (string | undefined)[] {
    return [...this.#slots.names];
  }

  /**
   * Replaces everything on the panel. An array gives one row for each entry; a string wraps in reading order.
   * Glyphs given here hold for this draw alone, over those given to the constructor.
   */
  draw(text: string | readonly string[], options?: DisplayOptions): void {
    const own = parseGlyphs(options?.glyphs);
    const dotsOf = (name: string): number[] | undefined => own.get(name) ?? this.#glyphs.get(name);
    const rows = layOut<Wanted>(text, this, (character) =>
      this.#slots.defined.has(character) || dotsOf(character) ? [character] : codesOf(character, this.#rom),
    );
    const frame = this.#codes.map(
      (_, cell) => rows[Math.floor(cell / this.columns)]?.[cell % this.columns] ?? SPACE,
    );
    this.#codes = this.#slots.load(frame, dotsOf, this.#codes);
    this.#update();
  }

  /** Gives a character dots of its own in later draws. Defining it again changes it at once, wherever it shows. */
  defineGlyph(character: string, art: GlyphArt): void {
    const name = glyphName(character);
    const before = this.glyphs;
    const slot = this.#slots.define(name, parseGlyph(art), this.#codes);
    const evicted = before[slot];
    if (evicted !== undefined && evicted !== name) {
      this.#codes = this.#codes.map((code) => (code === slot ? this.#slots.plainCodeOf(evicted) : code));
    }
    this.#update();
  }

  /** Frees a glyph's slot. Later draws take the character from the ROM again. */
  removeGlyph(character: string): void {
    this.#slots.remove(character.normalize());
    this.#glyphs.delete(character.normalize());
  }

  showCursor(column: number, row: number, style: CursorStyle = "underline"): void {
    const isWithin = (value: number, limit: number): boolean =>
      Number.isInteger(value) && value >= 0 && value < limit;
    if (!isWithin(column, this.columns) || !isWithin(row, this.rows)) {
      throw new RangeError(
        `Column ${column}, row ${row} is off the panel. Columns run from 0 to ${this.columns - 1} and rows from 0 to ${this.rows - 1}.`,
      );
    }
    if (!Object.hasOwn(CURSOR_STYLES, style)) {
      throw new RangeError(`A cursor is "underline", "blink" or "both", not ${JSON.stringify(style)}.`);
    }
    this.#cursor = { cell: row * this.columns + column, flags: CURSOR_STYLES[style] };
    this.#update();
  }

  hideCursor(): void {
    this.#cursor = undefined;
    this.#update();
  }

  setBacklight(isOn: boolean): void {
    this.#backlight = isOn;
    this.#update();
  }

  /** Starts the panel again and restores its contents, as is needed after it has lost power. */
  restart(): void {
    this.#known = undefined;
    this.#update();
  }

  #update(): void {
    const { mirrors, backlight } = this.#known ?? { mirrors: this.#start() };
    this.#known = undefined;
    if (backlight !== this.#backlight) this.#link.setBacklight(this.#backlight);
    for (const [controller, mirror] of mirrors.entries()) mirror.update(this.#contentsOf(controller));
    this.#link.flush();
    this.#known = { mirrors, backlight: this.#backlight };
  }

  #start(): Mirror[] {
    const { controllers, lines } = layoutOf(this.#link.size);
    this.#link.start(op.FUNCTION_SET | (lines === 2 ? op.TWO_LINES : 0));
    return Array.from({ length: controllers }, (_, controller) => new Mirror(this.#link, controller));
  }

  #contentsOf(controller: number): Contents {
    const places = this.#places.filter((place) => place.controller === controller);
    const underCursor = places.find(({ cell }) => cell === this.#cursor?.cell);
    return {
      text: new Map(places.map(({ cell, address }) => [address, this.#codes[cell] ?? SPACE])),
      dots: this.#slots.dots,
      cursor: this.#cursor && underCursor && { address: underCursor.address, flags: this.#cursor.flags },
      standInFor: (slot) => {
        const code = this.#slots.plainCodeOf(this.#slots.names[slot] ?? " ");
        return code === UNKNOWN ? SPACE : code;
      },
    };
  }
}
