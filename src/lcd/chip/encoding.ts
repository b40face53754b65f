// Text that reaches the glass, but not as its author meant it.
import { hex } from "./instructions.ts";
import { characterOf, codesOf, isInRom, type Rom, textOf } from "./rom.ts";
import { sample, type Warning } from "./warning.ts";

/** The first mistake in a run of text. `isDefined` tells whether a glyph's code has been given dots. */
export function encodingMistakeIn(
  codes: readonly number[],
  rom: Rom,
  isDefined: (code: number) => boolean,
): (Warning & { index: number }) | undefined {
  const text = String.fromCharCode(...codes);
  for (const { 0: part, index } of text.matchAll(/\r\n|[\r\n]|[\x80-\xff]+/g)) {
    const [before, after] = [text.slice(0, index), text.slice(index + part.length)];
    const bytes = codes.slice(index, index + part.length);
    const mistake =
      part < " "
        ? lineEnd(bytes, isDefined)
        : (utf8(bytes, before, after, rom) ?? otherRom(bytes, before, after, rom));
    if (mistake) return { ...mistake, index };
  }
  return undefined;
}

function lineEnd(bytes: number[], isDefined: (code: number) => boolean): Warning | undefined {
  if (bytes.length === 1 && bytes.every(isDefined)) return undefined;
  const glyphs = `${bytes.length > 1 ? "glyphs" : "glyph"} ${bytes.map((code) => code & 7).join(" and ")}`;
  return {
    code: "line-end",
    message:
      `${bytes.map(hex).join(" ")} is a line end, as println sends. The chip has no control characters, and draws it as ` +
      `${glyphs}${bytes.some(isDefined) ? "" : ", never defined"}. Use print, and set the address to start a row (0xC0 for the second).`,
  };
}

function utf8(bytes: number[], before: string, after: string, rom: Rom): Warning | undefined {
  const meant = decodeUtf8(bytes);
  const [first] = meant;
  if (!first) return undefined;
  // Some katakana are valid UTF-8 by chance, but they neither hold blank codes nor stand inside a Latin word.
  const isInWord = /[a-z\d]$/i.test(before) || /^[a-z\d]/i.test(after);
  const isLikely = /^[\xa0-\u017f\p{sc=Grek}\p{sc=Cyrl}]+$/u.test(meant) && (isInWord || meant === "°");
  if (rom === "a00" && !isLikely && !bytes.some((byte) => byte <= 0xa0)) return undefined;
  const cure = isInRom(first, rom)
    ? `The panel has "${first}" at ${codesOf(first, rom).map(hex).join(" ")}: send that instead.`
    : `The panel's ROM has no "${first}": define a glyph for it.`;
  return {
    code: "utf-8",
    message: `${bytes.slice(0, 6).map(hex).join(" ")}${bytes.length > 6 ? " …" : ""} is ${sample(meant)} in UTF-8, and the chip draws each byte as a character. ${cure}`,
  };
}

function decodeUtf8(bytes: number[]): string {
  try {
    return decodeURIComponent(bytes.map((byte) => `%${byte.toString(16)}`).join("")).replace(/\p{C}/gu, "");
  } catch {
    return "";
  }
}

function otherRom(bytes: number[], before: string, after: string, rom: Rom): Warning | undefined {
  const other = rom === "a00" ? "a02" : "a00";
  const [shown, meant] = [textOf(bytes, rom), textOf(bytes, other)];
  const isLetters = /^[À-ÖØ-öø-þβ]+$/;
  const isDegree = /\d ?$/.test(before) || /^[CF]\b/.test(after);
  const isInWord =
    /[a-z]{2}$/i.test(before) ||
    /^[a-z]{2}/.test(after) ||
    /[a-z] [a-z]/i.test(`${before.at(-1)} ${after[0] ?? ""}`);
  const startsWord = !/[a-z]$/i.test(before);
  const isRight =
    shown === "°"
      ? isDegree || !isInWord
      : isLetters.test(shown)
        ? !(startsWord && shown === "ß")
        : shown === "μ" && startsWord;
  if (isRight || !(meant === "°" ? isDegree : isLetters.test(meant) && isInWord)) return undefined;
  const word = (middle: string): string =>
    sample(`${/\w{0,8}$/.exec(before)?.[0]}${middle}${/^\w*/.exec(after)?.[0]}`);
  const [code = 0] = bytes;
  return {
    code: "rom",
    message:
      `This text seems written for the ${other.toUpperCase()} ROM, where ${hex(code)} is "${characterOf(code, other)}": ${word(meant)} shows as ${word(shown)} on ${rom.toUpperCase()}. ` +
      `Set the driver's character map to ${rom.toUpperCase()} (charmap in RPLCD). If your panel is an ${other.toUpperCase()}, name its ROM: ${other}.`,
  };
}
