import type { Direction } from "../../../puzzle/board/slide.ts";

/** A sentence for each form of the plural that its language has, with the number at `{count}`. */
type Counted = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;
type ByDirection = Readonly<Record<Direction, string>>;

/** Every word of a sent file. The table travels in the file, so it holds only what JSON can. */
export interface SentWords {
  /** As HTML's `lang` takes it. */
  readonly language: string;
  readonly direction: "ltr" | "rtl";
  readonly page: Readonly<Record<keyof typeof PAGE, string>>;
  readonly speech: Readonly<Record<keyof typeof SPEECH, string>>;
  readonly moves: Counted;
  readonly solvedIn: Counted;
  readonly slid: ByDirection;
  readonly hints: ByDirection;
}

const PAGE = {
  fileName: "sliding-puzzle",
  namedFileName: "{name}-puzzle",
  title: "A sliding puzzle",
  namedTitle: "{name}: a sliding puzzle",
  heading: "A puzzle for you",
  task: "Tap a tile next to the gap.",
  order: "Put them in order.",
  promise: "Solve it to read your message.",
  needsBrowser: "A puzzle this large needs a web browser. Open the file in one.",
  openInApp: "Or save it, and open it in Tilecade.",
  board: "Puzzle board",
  reference: "Reference picture",
  hint: "Hint",
  restart: "Restart",
  solved: "Solved!",
  empty: "empty",
  tip: "Arrows explore. Enter slides. Esc leaves.",
};

const SPEECH = {
  undone: "Undone.",
  blocked: "No tile can slide that way.",
  stuck: "{tile} is not in line with the gap.",
  restarted: "Back at the start.",
  gap: "The gap is in row {row}, column {column}.",
  row: "Row {row}: {tiles}.",
};

export const ENGLISH: SentWords = {
  language: "en",
  direction: "ltr",
  page: PAGE,
  speech: SPEECH,
  moves: { one: "{count} move", other: "{count} moves" },
  solvedIn: { one: "Solved in {count} move!", other: "Solved in {count} moves!" },
  slid: { U: "{tiles} up.", D: "{tiles} down.", L: "{tiles} left.", R: "{tiles} right." },
  hints: {
    U: "Slide {tile} up.",
    D: "Slide {tile} down.",
    L: "Slide {tile} left.",
    R: "Slide {tile} right.",
  },
};

export const fill = (sentence: string, values: Readonly<Record<string, string | number>>): string =>
  sentence.replace(/\{(\w+)\}/g, (place, name: string) => String(values[name] ?? place));

export const fillCount = (words: SentWords, which: "moves" | "solvedIn", count: number): string =>
  fill(words[which][new Intl.PluralRules(words.language).select(count)] ?? words[which].other, { count });
