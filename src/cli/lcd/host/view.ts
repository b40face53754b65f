import { printable } from "../../../core/text.ts";
import { Hd44780 } from "../../../lcd/chip/hd44780.ts";
import { Display } from "../../../lcd/driver/display.ts";
import type { GameSettings } from "../../../lcd/game/check.ts";
import type { Phase, Picture } from "../../../lcd/game/play.ts";
import { glyphReadings } from "../../../lcd/game/readings.ts";
import { renderLcd } from "../../../lcd/render/terminal.ts";
import { type Screen, usesColour } from "../../terminal.ts";
import type { HostOptions } from "./options.ts";

type Style = Exclude<HostOptions["style"], "auto">;

const CAPTION_ROWS = 2;
const HEADINGS: Partial<Record<Phase, string>> = { paused: "Paused", over: "Game over" };

/** Shows a game on an emulated panel, centred in the terminal and as large as fits. */
export class View {
  readonly #screen: Screen;
  readonly #options: HostOptions;
  #chip = new Hd44780();
  #display = new Display(this.#chip);
  /** The room that the framed panel takes in each style. */
  #room = roomOf(this.#chip);
  #help: string | undefined;
  #hasGlyphs = false;
  #picture: Picture | undefined;
  #notes: readonly string[] = [];
  #problem: readonly string[] | undefined;

  constructor(screen: Screen, options: HostOptions) {
    this.#screen = screen;
    this.#options = options;
  }

  load({ size, glyphs, help }: GameSettings): void {
    this.#chip = new Hd44780({ ...size, rom: this.#options.rom });
    this.#display = new Display(this.#chip, { glyphs });
    this.#room = roomOf(this.#chip);
    this.#help = help;
    this.#hasGlyphs = glyphs !== undefined;
    this.#problem = undefined;
  }

  show(picture: Picture): void {
    this.#picture = picture;
    this.#hasGlyphs ||= picture.glyphs !== undefined;
    this.#display.draw(picture.lines, picture);
    this.draw();
  }

  /** Lines for the room beneath the game. If it is short, the last ones are shown. */
  setNotes(notes: readonly string[]): void {
    this.#notes = notes;
    this.draw();
  }

  /** Stands in the game's place until the next is loaded. */
  showProblem(lines: readonly string[]): void {
    this.#problem = lines;
    this.draw();
  }

  draw(): void {
    const { rows } = this.#screen;
    const body = this.#problem?.flatMap((line) => this.#wrap(printable(line))) ?? this.#game();
    const above = new Array<string>(Math.max(0, (rows - body.length) >> 1)).fill("");
    const roomBelow = rows - above.length - body.length - 1;
    const notes = roomBelow > 0 ? this.#notes.slice(-roomBelow) : [];
    this.#screen.draw([
      ...above,
      ...body,
      "",
      ...notes.map((note) => printable(note.slice(0, this.#screen.columns))),
    ]);
  }

  #game(): string[] {
    const { columns } = this.#screen;
    if (!this.#picture) return [];
    const { phase, caption } = this.#picture;
    const style = this.#style();
    // Apple's Terminal garbles 24-bit colour, unless it is new enough to announce it.
    const hasTrueColour =
      process.env.TERM_PROGRAM !== "Apple_Terminal" || process.env.COLORTERM !== undefined;
    const backlight = usesColour() && hasTrueColour ? this.#options.backlight : undefined;
    const panel = renderLcd(this.#chip, { style, backlight, glyphNames: glyphReadings(this.#display) });
    const keys = phase === "over" ? ["Space play again"] : [this.#help, "P pause"];
    const indent = (width: number): string => " ".repeat(Math.max(0, (columns - width) >> 1));
    const centre = (text: string): string => indent(text.length) + printable(text.slice(0, columns));
    const help = dotted(...keys, "Esc quit");
    return [
      ...panel.map((line) => indent(this.#room[style].columns) + line),
      centre(dotted(HEADINGS[phase], caption)),
      centre(help.length <= columns ? help : dotted(keys.at(-1), "Esc quit")),
    ];
  }

  #style(): Style {
    if (this.#options.style !== "auto") return this.#options.style;
    const fits = (style: Style): boolean =>
      this.#room[style].columns <= this.#screen.columns &&
      this.#room[style].rows + CAPTION_ROWS <= this.#screen.rows;
    if (fits("blocks")) return "blocks";
    // Plain characters read better as themselves than as braille.
    return this.#hasGlyphs && fits("braille") ? "braille" : "text";
  }

  #wrap(line: string): string[] {
    const { columns } = this.#screen;
    return line.match(new RegExp(`.{1,${columns}}(?=\\s|$)|.{1,${columns}}`, "gu")) ?? [""];
  }
}

function roomOf(chip: Hd44780): Record<Style, { columns: number; rows: number }> {
  const measure = (style: Style): { columns: number; rows: number } => {
    const lines = renderLcd(chip, { style });
    return { columns: lines[0]?.length ?? 0, rows: lines.length };
  };
  return { blocks: measure("blocks"), braille: measure("braille"), text: measure("text") };
}

function dotted(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
