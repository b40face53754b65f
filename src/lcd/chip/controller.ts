import { CELL_HEIGHT, SECOND_LINE } from "./geometry.ts";
import * as op from "./instructions.ts";
import { FIRST_ROM_CODE, SPACE } from "./rom.ts";

/** One character position on the glass. */
export interface Cell {
  readonly code: number;
  /** The slot and the eight bytes of the custom glyph, when the code names one. */
  readonly glyph?: { readonly slot: number; readonly rows: readonly number[] };
  readonly underline: boolean;
  readonly blink: boolean;
}

const BLANK: Cell = { code: SPACE, underline: false, blink: false };
const TEXT_BYTES = 80;
const LINE_BYTES = 40;

const wrap = (value: number, limit: number): number => ((value % limit) + limit) % limit;

/** The two memories of an HD44780, and what each instruction does to them. Time and wires belong to its `Bus`. */
export class Controller {
  // In one-line mode, addresses past the line get bytes of their own, which are never shown.
  readonly textRam = new Uint8Array(0x80).fill(SPACE);
  readonly glyphRam = new Uint8Array(0x40);
  #ram = this.textRam;
  #address = 0;
  /** How many places the display has been shifted to the left. */
  #offset = 0;
  #entryMode = op.INCREMENT;
  #displayControl = 0;
  #functionSet = op.EIGHT_BITS;

  get address(): number {
    return this.#address;
  }

  /** Whether the address counter points into the glyph RAM. */
  get isInGlyphs(): boolean {
    return this.#ram === this.glyphRam;
  }

  get isOn(): boolean {
    return (this.#displayControl & op.DISPLAY_ON) !== 0;
  }

  get hasTwoLines(): boolean {
    return (this.#functionSet & op.TWO_LINES) !== 0;
  }

  get functionSet(): number {
    return this.#functionSet;
  }

  get scrollsOnWrite(): boolean {
    return (this.#entryMode & op.SHIFT_ON_WRITE) !== 0;
  }

  get busWidth(): 4 | 8 {
    return this.#functionSet & op.EIGHT_BITS ? 8 : 4;
  }

  command(byte: number): void {
    if (byte >= op.SET_TEXT_ADDRESS) this.#pointAt(this.textRam, this.#fold(byte - op.SET_TEXT_ADDRESS));
    else if (byte >= op.SET_GLYPH_ADDRESS) this.#pointAt(this.glyphRam, byte - op.SET_GLYPH_ADDRESS);
    else if (byte >= op.FUNCTION_SET) this.#functionSet = byte;
    else if (byte >= op.SHIFT) this.#shift(byte);
    else if (byte >= op.DISPLAY_CONTROL) this.#displayControl = byte;
    else if (byte >= op.ENTRY_MODE) this.#entryMode = byte;
    else if (byte >= op.HOME) this.#home();
    else if (byte === op.CLEAR) this.#clear();
  }

  write(byte: number): void {
    this.#ram[this.#address] = byte;
    this.#step(this.#direction);
    if (!this.isInGlyphs && this.scrollsOnWrite) this.#scroll(this.#direction);
  }

  read(): number {
    const byte = this.#ram[this.#address] ?? 0;
    this.#step(this.#direction);
    return byte;
  }

  /** Where the display's shift has put a text address, if the present mode has that address at all. */
  placeOf(address: number): { line: number; position: number } | undefined {
    const index = this.#indexOf(address);
    if (index === undefined) return undefined;
    return {
      line: Math.floor(index / this.#lineBytes),
      position: wrap(index - this.#offset, this.#lineBytes),
    };
  }

  cellAt(line: number, position: number): Cell {
    if (!this.isOn || (line === 1 && !this.hasTwoLines)) return BLANK;
    const address = line * SECOND_LINE + ((position + this.#offset) % this.#lineBytes);
    const code = this.textRam[address] ?? SPACE;
    const cursor = !this.isInGlyphs && address === this.#address ? this.#displayControl : 0;
    return {
      code,
      ...(code < FIRST_ROM_CODE && { glyph: this.#glyphOf(code) }),
      underline: (cursor & op.UNDERLINE) !== 0,
      blink: (cursor & op.BLINK) !== 0,
    };
  }

  get #direction(): 1 | -1 {
    return this.#entryMode & op.INCREMENT ? 1 : -1;
  }

  get #lineBytes(): number {
    return this.hasTwoLines ? LINE_BYTES : TEXT_BYTES;
  }

  #pointAt(ram: Uint8Array<ArrayBuffer>, address: number): void {
    this.#ram = ram;
    this.#address = address;
  }

  /** The datasheet leaves the addresses past a line's end undefined. Real panels go on into the other line. */
  #fold(address: number): number {
    const isPastLine = this.hasTwoLines && address % SECOND_LINE >= LINE_BYTES;
    return isPastLine ? (address + SECOND_LINE - LINE_BYTES) % this.textRam.length : address;
  }

  #home(): void {
    this.#pointAt(this.textRam, 0);
    this.#offset = 0;
  }

  #clear(): void {
    this.textRam.fill(SPACE);
    this.#entryMode |= op.INCREMENT;
    this.#home();
  }

  #shift(byte: number): void {
    const right = byte & op.TO_THE_RIGHT ? 1 : -1;
    if (byte & op.WHOLE_DISPLAY) this.#scroll(-right);
    else this.#step(right);
  }

  #scroll(left: number): void {
    this.#offset = wrap(this.#offset + left, TEXT_BYTES);
  }

  #step(direction: number): void {
    const index = this.isInGlyphs ? undefined : this.#indexOf(this.#address);
    this.#address =
      index === undefined
        ? wrap(this.#address + direction, this.#ram.length)
        : this.#addressOf(wrap(index + direction, TEXT_BYTES));
  }

  /** Where an address comes among the 80 bytes of text, if it is one of them. */
  #indexOf(address: number): number | undefined {
    if (!this.hasTwoLines) return address < TEXT_BYTES ? address : undefined;
    const position = address % SECOND_LINE;
    if (position >= LINE_BYTES) return undefined;
    return address < SECOND_LINE ? position : LINE_BYTES + position;
  }

  #addressOf(index: number): number {
    return this.hasTwoLines && index >= LINE_BYTES ? SECOND_LINE + index - LINE_BYTES : index;
  }

  /** Codes 8 to 15 repeat 0 to 7. The 5x10 font has four glyphs of twice the size, and the glass shows their tops. */
  #glyphOf(code: number): Cell["glyph"] {
    const isTall = !this.hasTwoLines && (this.#functionSet & op.TALL_FONT) !== 0;
    const slot = code & (isTall ? 0b110 : 0b111);
    return { slot, rows: [...this.glyphRam.subarray(slot * CELL_HEIGHT, (slot + 1) * CELL_HEIGHT)] };
  }
}
