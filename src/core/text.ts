import { formatNumber, t } from "./words.ts";

const LONGEST_QUOTE = 24;

/** Replaces what a terminal would obey, or what would reorder a line, so that a player's text stays text. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** A flag, or a character with the accents, skin tones and joined emoji that belong to it: seven at most, as in the longest emoji. */
const SYMBOL = /\p{RI}{2}|.(?:\u200d.|[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]){0,7}/gsu;

/** Counts as a reader does: an emoji is one character. Every limit that a player is told of counts this way. */
export function countCharacters(text: string): number {
  return text.match(SYMBOL)?.length ?? 0;
}

export const firstCharacter = (text: string): string => text.match(SYMBOL)?.[0] ?? "";

/** As much of the start of `text` as fits, never ending inside what reads as one character. */
export function cutText(text: string, most: number, sizeOf = (part: string): number => part.length): string {
  let kept = "";
  let size = 0;
  for (const [symbol] of text.slice(0, most + 4).matchAll(SYMBOL)) {
    size += sizeOf(symbol);
    if (size > most) break;
    kept += symbol;
  }
  return kept;
}

/** A short, printable piece of someone's input, for use in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${cutText(text, LONGEST_QUOTE)}…` : text)}"`;
}

/** "12,345". */
export const formatCount = (count: number): string => formatNumber(count);

/** "1 move", "1,200 moves". */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "1:07", or "1:07.25" with two decimals. Cuts rather than rounds, as a stopwatch does. */
export function formatClock(elapsedMs: number, decimals: 0 | 1 | 2 | 3 = 0): string {
  const pad = (value: number, digits: number): string => String(Math.floor(value)).padStart(digits, "0");
  const minutes = Math.floor(elapsedMs / 60_000);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60, 2)}`;
  const fraction = decimals ? formatNumber(0, 1).charAt(1) + pad(elapsedMs % 1000, 3).slice(0, decimals) : "";
  return `${head}:${pad((elapsedMs / 1000) % 60, 2)}${fraction}`;
}

/** "64 kB", "8 MB", counted in 1,024s. */
export function formatBytes(bytes: number): string {
  const kilobytes = bytes / 1024;
  const megabytes = Math.round(kilobytes / 102.4) / 10;
  return kilobytes < 1000
    ? t("{size} kB", { size: Math.ceil(kilobytes) })
    : t("{size} MB", { size: formatNumber(megabytes, megabytes % 1 ? 1 : 0) });
}
