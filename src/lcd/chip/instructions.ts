// The HD44780's instruction set. The highest set bit names the instruction; the bits below it are its flags.

export const CLEAR = 0x01;
export const HOME = 0x02;

export const ENTRY_MODE = 0x04;
export const INCREMENT = 0x02;
export const SHIFT_ON_WRITE = 0x01;

export const DISPLAY_CONTROL = 0x08;
export const DISPLAY_ON = 0x04;
export const UNDERLINE = 0x02;
export const BLINK = 0x01;

export const SHIFT = 0x10;
export const WHOLE_DISPLAY = 0x08;
export const TO_THE_RIGHT = 0x04;

export const FUNCTION_SET = 0x20;
export const EIGHT_BITS = 0x10;
export const TWO_LINES = 0x08;
export const TALL_FONT = 0x04;

export const SET_GLYPH_ADDRESS = 0x40;
export const SET_TEXT_ADDRESS = 0x80;

/** Clear and Home take some forty times as long as the others. */
export function isSlow(instruction: number): boolean {
  return instruction >= CLEAR && instruction < ENTRY_MODE;
}

export function checkByte(byte: number): void {
  if (!Number.isInteger(byte) || byte < 0 || byte > 0xff) {
    throw new RangeError(
      `A byte is a whole number from 0 to 255, not ${typeof byte === "number" ? byte : `a ${typeof byte}`}.`,
    );
  }
}

/** One byte, or those of an array or a buffer. */
export function bytesIn(given: number | Iterable<number>): number[] {
  const bytes =
    typeof given === "object" && given !== null && Symbol.iterator in given ? [...given] : [given];
  for (const byte of bytes) checkByte(byte);
  return bytes;
}

/** An address or a byte as a datasheet writes it: "0x0C". */
export function hex(byte: number): string {
  return `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

/** What an instruction does, in a few words. */
export function meaningOf(byte: number): string {
  const has = (flag: number): boolean => (byte & flag) !== 0;
  if (has(SET_TEXT_ADDRESS)) return `Text address ${hex(byte - SET_TEXT_ADDRESS)}`;
  if (has(SET_GLYPH_ADDRESS)) return `Glyph ${(byte >> 3) & 7}, row ${byte & 7}`;
  if (has(FUNCTION_SET)) {
    const lines = has(TWO_LINES) ? "two lines" : `one line${has(TALL_FONT) ? ", 5x10 font" : ""}`;
    return `${has(EIGHT_BITS) ? 8 : 4}-bit bus, ${lines}`;
  }
  if (has(SHIFT)) {
    return `${has(WHOLE_DISPLAY) ? "Shift the display" : "Move the cursor"} ${has(TO_THE_RIGHT) ? "right" : "left"}`;
  }
  if (has(DISPLAY_CONTROL)) {
    const cursor = ["no", "blinking", "underline", "blinking underline"][byte & (UNDERLINE | BLINK)];
    return has(DISPLAY_ON) ? `Display on, ${cursor} cursor` : "Display off";
  }
  if (has(ENTRY_MODE)) {
    return `Write ${has(INCREMENT) ? "left to right" : "right to left"}${has(SHIFT_ON_WRITE) ? ", shifting the display" : ""}`;
  }
  if (has(HOME)) return "Home";
  return has(CLEAR) ? "Clear" : "No instruction";
}
