// A quick reading of a port's bytes, with no chip and no times, by which one way of reading them is weighed against another.
import * as op from "../chip/instructions.ts";
import { characterOf, isAscii, type Rom, SPACE } from "../chip/rom.ts";
import type { Wiring } from "../chip/wiring.ts";

export type Bytes = readonly { readonly byte: number }[];

/** What was written, a letter to a nibble: 0 to f in an instruction, and A to P in data. */
export type Nibbles = string;

const FIRST_DATA_LETTER = 65;
/** The nibbles that bring a chip from power-on to the 4-bit bus, as drivers variously send them. */
const WAKE_UP = /^(?:0?3){2,8}0?2|^[03]{0,4}2(?=2)|^(?:0?3){1,8}0?$/;

export const isData = (letter = ""): boolean => letter >= "A" && letter <= "P";

export function valueIn(letter = "0"): number {
  return isData(letter) ? letter.charCodeAt(0) - FIRST_DATA_LETTER : Number.parseInt(letter, 16);
}

export function bytesIn(nibbles: Nibbles): number[] {
  return (nibbles.match(/../g) ?? []).map(([high, low]) => (valueIn(high) << 4) | valueIn(low));
}

/** The port as it stood each time that a pin fell. */
export function latchedBy(ports: Bytes, pin: number): number[] {
  const latched: number[] = [];
  let before = 0;
  for (const { byte } of ports) {
    if (before & ~byte & pin) latched.push(before);
    before = byte;
  }
  return latched;
}

/** How often each of P0 to P7 fell while the others stayed still, as enable does. */
export function pulsesByPin(ports: Bytes): number[] {
  const pulses = new Array<number>(8).fill(0);
  for (const [index, { byte }] of ports.entries()) {
    const fallen = (ports[index - 1]?.byte ?? 0) ^ byte;
    const pin = 31 - Math.clz32(fallen);
    if (fallen === 1 << pin && !(byte & fallen)) pulses[pin] = (pulses[pin] ?? 0) + 1;
  }
  return pulses;
}

export function nibblesOf(ports: Bytes, wiring: Wiring, controller = 0): Nibbles {
  return latchedBy(ports, wiring.enables[controller] ?? 0)
    .filter((port) => !(port & wiring.read))
    .map((port) => {
      const nibble = wiring.nibbleOf(port);
      return port & wiring.registerSelect
        ? String.fromCharCode(FIRST_DATA_LETTER + nibble)
        : nibble.toString(16);
    })
    .join("");
}

/** Where whole bytes begin: after the wake-up, or after the end of a byte that began before the capture. */
export function openingOf(nibbles: Nibbles): { wakes: boolean; length: number } {
  const [wakeUp] = WAKE_UP.exec(nibbles) ?? [];
  if (wakeUp) return { wakes: true, length: wakeUp.length };
  const [run = ""] = /^(?:[A-P]+|[^A-P]+)/.exec(nibbles) ?? [];
  if (run.length < nibbles.length) return { wakes: false, length: run.length % 2 };
  return { wakes: false, length: Number(weigh(nibbles.slice(1)).score > weigh(nibbles).score) };
}

export interface Sense {
  /** How much it is like a driver's work: a start-up, and then words. */
  readonly score: number;
  readonly wakes: boolean;
  /** It has text that is mostly ASCII, for a display that is on, and no byte of two kinds. */
  readonly isReadable: boolean;
  readonly instructions: readonly number[];
  readonly text: readonly number[];
}

export function senseOf(nibbles: Nibbles): Sense {
  const { wakes, length } = openingOf(nibbles);
  const { score, instructions, text, mixed, switchesOn } = weigh(nibbles.slice(length));
  const isReadable = text.filter(isAscii).length > 0.7 * text.length && mixed === 0 && (switchesOn || !wakes);
  return { score: score + (wakes ? 4 : 0), wakes, isReadable, instructions, text };
}

const isWordy = (code: number): boolean => /[a-z\d ]/i.test(String.fromCharCode(code));

function weigh(nibbles: Nibbles): {
  score: number;
  instructions: number[];
  text: number[];
  mixed: number;
  switchesOn: boolean;
} {
  const instructions: number[] = [];
  const text: number[] = [];
  let [mixed, isInGlyphs] = [0, false];
  for (const [index, byte] of bytesIn(nibbles).entries()) {
    const isText = isData(nibbles[2 * index]);
    if (isText !== isData(nibbles[2 * index + 1])) mixed++;
    else if (!isText) {
      instructions.push(byte);
      if (byte >= op.SET_GLYPH_ADDRESS || op.isSlow(byte)) isInGlyphs = byte >> 6 === 1;
    } else if (!isInGlyphs && byte >= SPACE) text.push(byte);
  }
  const switchesOn = instructions.some((byte) => byte >> 2 === 3);
  const words = text.reduce((sum, code) => sum + (isWordy(code) ? 1 : isAscii(code) ? 0.3 : -0.5), 0);
  const score = words - 2 * mixed + (switchesOn ? 2 : 0) + Number(instructions.includes(0x28));
  return { score, instructions, text, mixed, switchesOn };
}

/** More than the chip's memory holds, in nibbles. */
const LONGEST_TEXT = 400;

/**
 * For nibbles that end in the middle of a byte of text. That is where the capture was cut, unless leaving out an
 * earlier nibble turns rubbish into words: then this gives those words.
 */
export function textWithoutStrayNibble(nibbles: Nibbles, rom: Rom): number[] | undefined {
  const [, run = ""] = /[^A-P]([A-P]+)$/.exec(nibbles.slice(-LONGEST_TEXT)) ?? [];
  const oddness = (code: number): number =>
    isWordy(code) ? 0 : code < 8 ? 0.5 : characterOf(code, rom) === " " ? 1 : 0.3;
  const cost = (codes: number[]): number => codes.reduce((sum, code) => sum + oddness(code), 0);
  let best: { codes?: number[]; cost: number } = { cost: cost(bytesIn(run)) - 0.95 };
  for (let stray = 0; stray < run.length - 1; stray += 2) {
    const codes = bytesIn(run.slice(0, stray) + run.slice(stray + 1));
    const mended = codes.slice(stray / 2);
    if (cost(codes) < best.cost && mended.filter(isAscii).length >= 0.7 * mended.length)
      best = { codes, cost: cost(codes) };
  }
  return best.codes;
}
