import { I2C_BYTE_MS } from "../chip/backpacks.ts";
import { meaningOf } from "../chip/instructions.ts";
import { Wiring } from "../chip/wiring.ts";

/** Writes down what a simple driver sends, as a plain trace with times and comments. */
class Driver {
  readonly #wiring: Wiring;
  readonly #lines: string[] = [];
  #nowMs = 50;

  constructor(pins: "usual" | "mjkdz" = "usual") {
    this.#wiring = new Wiring({ columns: 16, rows: 2 }, pins);
    for (const ms of [5, 1, 1]) this.nibble(3, "Wake up").wait(ms);
    this.nibble(2, "Change to the 4-bit bus").command(0x28);
  }

  get trace(): string {
    return this.#lines.join("");
  }

  wait(ms: number): this {
    this.#nowMs += ms;
    return this;
  }

  nibble(nibble: number, comment: string): this {
    return this.#send([nibble], 0, comment);
  }

  command(byte: number): this {
    return this.#send([byte >> 4, byte & 0x0f], 0, meaningOf(byte));
  }

  data(byte: number, comment: string): this {
    return this.#send([byte >> 4, byte & 0x0f], this.#wiring.registerSelect, comment);
  }

  print(text: string): this {
    for (const letter of text) this.data(letter.charCodeAt(0), `"${letter}"`);
    return this;
  }

  defineHeart(): this {
    this.command(0x40);
    for (const bits of [0, 10, 31, 31, 14, 4, 0, 0]) this.data(bits, "Dots");
    return this;
  }

  #send(nibbles: number[], registerSelect: number, comment: string): this {
    const [enable = 0] = this.#wiring.enables;
    const bytes = nibbles
      .map((nibble) => this.#wiring.portOf(nibble) | this.#wiring.backlight(true) | registerSelect)
      .flatMap((port) => [port | enable, port]);
    const words = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");
    this.#lines.push(`${(this.#nowMs / 1000).toFixed(4)}: ${words.padEnd(11)} # ${comment}\n`);
    return this.wait(bytes.length * I2C_BYTE_MS);
  }
}

const switchedOn = (pins?: "mjkdz"): Driver => new Driver(pins).command(0x0c).command(0x01).wait(2);

/** A correct driver, then one for each usual mistake. */
export const EXAMPLE_TRACES: Readonly<Record<string, () => string>> = {
  "A correct driver": () =>
    switchedOn().defineHeart().command(0x80).print("Hello,").command(0xc0).print("world ").data(0, "Glyph 0")
      .trace,
  "No wait after Clear": () => switchedOn().command(0x01).print("Hello, world").trace,
  "Display left off": () => new Driver().print("Hello").trace,
  "Text after a glyph": () => switchedOn().defineHeart().print("Hello").trace,
  "Text past the edge": () => switchedOn().print("Hello, wide world!").trace,
  "A line end": () => switchedOn().print("Hello").data(0x0d, "Carriage return").data(0x0a, "Line feed").trace,
  "UTF-8": () =>
    switchedOn().print("21").data(0xc2, "Degree sign").data(0xb0, "Degree sign").print("C").trace,
  "Half a byte": () => switchedOn().nibble(8, "One nibble too many").print("Hello").trace,
  "Another backpack": () => switchedOn("mjkdz").print("Hello").trace,
};
