import type { Controller } from "./controller.ts";
import { encodingMistakeIn } from "./encoding.ts";
import { CELL_HEIGHT, GLYPH_SLOTS, type Layout, SECOND_LINE } from "./geometry.ts";
import * as op from "./instructions.ts";
import { characterOf, FIRST_ROM_CODE, isAscii, type Rom, SPACE, textOf } from "./rom.ts";
import { type Finding, type Progress, sample } from "./warning.ts";

/** A longer run is judged in parts. It is a whole number of glyphs, and more than either memory holds. */
const LONGEST_RUN = 128;

interface Written {
  readonly byte: number;
  readonly address: number;
  readonly step: number;
}

const bytesOf = (run: readonly Written[]): number[] => run.map(({ byte }) => byte);

/** Follows what a controller is sent, to tell why the glass does not show the text. What it finds stays found. */
export class LostText {
  /** Whether any text has been on the glass while the display was on. */
  hasShownText = false;
  /** A capture may begin anywhere. Until it sets an address, nobody knows where its data goes. */
  isAddressKnown = true;
  readonly #controller: Controller;
  readonly #layout: Layout;
  readonly #rom: Rom;
  readonly #progress: Progress;
  readonly #found = new Map<Finding["code"], Finding>();
  /** The data since the address was last set. */
  #run: Written[] = [];
  readonly #definedSlots = new Set<number>();
  /** The first text out of sight since the display was cleared. A scroll may yet bring it in. */
  #hidden: Written[] = [];
  #firstTextStep: number | undefined;

  constructor(controller: Controller, layout: Layout, rom: Rom, progress: Progress) {
    this.#controller = controller;
    this.#layout = layout;
    this.#rom = rom;
    this.#progress = progress;
  }

  /** The controller is about to carry out `byte`. */
  command(byte: number): void {
    this.hasShownText ||= this.#showsText();
    // A program that scrolls has put its text out of sight on purpose.
    if ((byte & ~(op.WHOLE_DISPLAY - 1)) === (op.SHIFT | op.WHOLE_DISPLAY)) this.#hidden = [];
    if (byte < op.SET_GLYPH_ADDRESS && !op.isSlow(byte)) return;
    this.#endRun();
    this.isAddressKnown = true;
    if (byte !== op.CLEAR) return;
    this.#keep(this.#offScreen());
    this.#hidden = [];
  }

  /** The controller has just stored `byte` at `address`. */
  wrote(byte: number, address: number): void {
    if (!this.isAddressKnown) return;
    if (this.#run.length === LONGEST_RUN) this.#endRun();
    const written = { byte, address, step: this.#progress.step };
    const continuesHidden = this.#hidden.length > 0 && this.#hidden.at(-1) === this.#run.at(-1);
    this.#run.push(written);
    if (this.#controller.isInGlyphs) {
      this.#definedSlots.add(address >> 3);
      return;
    }
    if (byte !== SPACE) this.#firstTextStep ??= written.step;
    if (this.isShown(address)) this.hasShownText ||= this.#hasDots(byte) && this.#controller.isOn;
    else if (this.#controller.scrollsOnWrite) this.#hidden = [];
    else if (continuesHidden || (byte !== SPACE && this.#hidden.length === 0)) this.#hidden.push(written);
  }

  isShown(address: number): boolean {
    const place = this.#controller.placeOf(address);
    return !!place && place.line < this.#layout.lines && place.position < this.#layout.lineLength;
  }

  /** Whether text is on the glass, or has been. */
  get hasReachedGlass(): boolean {
    return this.hasShownText || this.#showsText();
  }

  get findings(): Finding[] {
    return [...this.#found.values(), this.#judgeRun(), this.#displayOff(), this.#offScreen()].filter(
      (finding) => finding !== undefined,
    );
  }

  #showsText(): boolean {
    const { isOn, textRam } = this.#controller;
    return isOn && textRam.some((code, address) => this.#hasDots(code) && this.isShown(address));
  }

  #hasDots(code: number): boolean {
    return code < FIRST_ROM_CODE ? this.#definedSlots.has(code & 7) : characterOf(code, this.#rom) !== " ";
  }

  #keep(finding: Finding | undefined): void {
    if (finding && !this.#found.has(finding.code)) this.#found.set(finding.code, finding);
  }

  #endRun(): void {
    this.#keep(this.#judgeRun());
    this.#run = [];
  }

  #judgeRun(): Finding | undefined {
    if (this.#controller.isInGlyphs) return this.#textInGlyphs();
    const mistake = encodingMistakeIn(bytesOf(this.#run), this.#rom, (code) =>
      this.#definedSlots.has(code & 7),
    );
    return mistake && { code: mistake.code, message: mistake.message, step: this.#run[mistake.index]?.step };
  }

  #textInGlyphs(): Finding | undefined {
    const stray = this.#strayData();
    const codes = bytesOf(stray.filter(({ byte }) => byte < GLYPH_SLOTS));
    const text = textOf(bytesOf(stray).filter(isAscii), this.#rom);
    if (stray.length === 0) return undefined;
    const parts = [codes[0] !== undefined && `character ${op.hex(codes[0])}`, text && `text ${sample(text)}`];
    return {
      code: "text-in-glyphs",
      step: stray[0]?.step,
      message:
        `The ${parts.filter(Boolean).join(" and the ")} seem${parts.every(Boolean) ? "" : "s"} to have gone into glyph memory and not to the glass, ` +
        "because data goes there once a glyph address (0x40 to 0x7F) has been set. " +
        "After defining a glyph, set a text address (0x80 is the first cell) or clear the display.",
    };
  }

  /** The end of a run in the glyph RAM, from where it stops being dots. */
  #strayData(): Written[] {
    const run = this.#run;
    // A glyph's row has five bits, so ASCII is out of place, unless the unused bits are set throughout.
    const firstText = run.findIndex(({ byte }) => isAscii(byte));
    const rest = bytesOf(run.slice(firstText));
    if (firstText >= 0 && rest.filter(isAscii).length * 2 > rest.length) {
      const slotStart = firstText - (firstText % CELL_HEIGHT);
      const isAfterCode = slotStart > 0 && firstText - slotStart <= 2;
      return run.slice(isAfterCode ? slotStart : firstText);
    }
    // One byte more than whole glyphs is a glyph's own code, sent in order to show it.
    const last = run.at(-1);
    const isOneOver = run.length > CELL_HEIGHT && run.length % CELL_HEIGHT === 1;
    return last && isOneOver && last.address % CELL_HEIGHT === 0 && this.#definedSlots.has(last.byte)
      ? [last]
      : [];
  }

  /** A driver that has shown text and then switches the display off means to. */
  #displayOff(): Finding | undefined {
    if (this.#controller.isOn || this.hasShownText || this.#firstTextStep === undefined) return undefined;
    return {
      code: "display-off",
      step: this.#firstTextStep,
      message:
        "The chip holds text, but the display is off, as it is after power-on. Send 0x0C to switch it on.",
    };
  }

  #offScreen(): Finding | undefined {
    const hidden = this.#hidden.filter(({ address }) => !this.isShown(address));
    const [first, last] = [hidden[0], hidden.findLast(({ byte }) => byte !== SPACE)];
    if (!first || !last) return undefined;
    const { hasTwoLines, functionSet } = this.#controller;
    const text = textOf(bytesOf(hidden), this.#rom).trim();
    const place =
      first === last ? op.hex(first.address) : `${op.hex(first.address)} to ${op.hex(last.address)}`;
    const cure =
      first.address >= SECOND_LINE && !hasTwoLines && this.#layout.lines === 2
        ? `The function set ${op.hex(functionSet)} left the chip in one-line mode: send 0x28 (0x38 on an 8-bit bus) for two lines.`
        : `It shows ${this.#shownRanges()}, and text does not wrap at its edge. Set the address (0x80 + address) at the start of each row, and cut the text to fit. If your panel is larger, give its size.`;
    return {
      code: "off-screen",
      step: first.step,
      message: `The text ${text ? `${sample(text)} ` : ""}went to address ${place}, which this panel does not show. ${cure}`,
    };
  }

  #shownRanges(): string {
    const ranges: string[] = [];
    for (let address = 0, first = 0; address < this.#controller.textRam.length; address++) {
      if (!this.isShown(address)) first = address + 1;
      else if (!this.isShown(address + 1)) ranges.push(`${op.hex(first)} to ${op.hex(address)}`);
    }
    return ranges.join(" and ");
  }
}
