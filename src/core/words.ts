import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

// Every text for players passes through `t`. It is English unless a page has set another language, so the
// libraries and the command are always English. Builds compile each ICU message: see scripts/words.

export interface Language {
  /** A BCP 47 tag. */
  readonly code: string;
  /** By `idOf` their English. What is missing stays English. */
  readonly messages: Readonly<Record<string, Compiled>>;
}

declare const untranslated: unique symbol;
/** A text that waits in a table for `t`. */
export interface Message {
  readonly [untranslated]: true;
}

/** As Lingui compiles it: words, and for each value its name, its kind and its cases. */
type CompiledMessage = readonly (string | readonly [name: string, kind?: string, cases?: unknown])[];
type Compiled = string | CompiledMessage;
type Values = Readonly<Record<string, string | number>>;

export const ENGLISH: Language = { code: "en", messages: {} };

/** "verb|Clear" tells translators which Clear is meant. */
export const CONTEXT = /^([a-z -]+)\|/;

let inUse = (): Language => ENGLISH;

/** A page hands over a signal's getter, so that whatever has shown a text follows the language. */
export function speak(language: () => Language): void {
  inUse = language;
}

export const languageInUse = (): Language => inUse();

/** For words that go to someone else. */
export function inLanguage<Result>(language: Language, write: () => Result): Result {
  const before = inUse;
  inUse = () => language;
  try {
    return write();
  } finally {
    inUse = before;
  }
}

/** For `Intl`. Tiles and scores have these digits in every language, so sentences do too. */
export const locale = (): string => `${inUse().code}-u-nu-latn`;

/** Marks a text in a constant, where `t` would run before the language is known. It has no values. */
export const msg = (text: string): Message => text as unknown as Message;

/** A whole sentence or label, written in place as an ICU message: `t("{count, plural, one {# move} other {# moves}}", { count })`. */
export function t<Text extends string>(
  text: Message | (string extends Text ? never : Text),
  values: Values = {},
): string {
  const { code, messages } = inUse();
  const english = compile(text as Compiled);
  const message = (code !== "en" && messages[idOf(english)]) || english;
  return typeof message === "string" ? message.replace(CONTEXT, "") : fill(message, values);
}

/** A text without values needs no compiling. */
export const compile = (text: Compiled): Compiled =>
  typeof text === "string" && text.includes("{") ? compileMessageOrThrow(text) : text;

/** Lingui's own runtime would take 2 kB of the first load, and reads "\u0041" in a player's name as an escape. */
function fill(message: CompiledMessage, values: Values, count?: number): string {
  const words = message.map((token) => {
    if (typeof token === "string") return token === "#" && count !== undefined ? formatNumber(count) : token;
    const [name, kind, cases] = token as [string, string?, Record<string, CompiledMessage>?];
    const value = values[name] ?? "";
    if (!cases) return kind ? formatNumber(Number(value)) : keepOrder(value);
    const number = kind === "plural" ? Number(value) : undefined;
    const form = number === undefined ? "" : made(Intl.PluralRules).select(number);
    return fill(cases[value] ?? cases[form] ?? cases.other ?? [], values, number ?? count);
  });
  return words.join("");
}

/** Among Arabic words, 4×3 would be drawn as 3×4, and a date backwards. */
const keepOrder = (value: string | number): string | number =>
  inUse().code === "ar" && /^\d+[-x×]\d/.test(String(value)) ? `\u2066${value}\u2069` : value;

const formatters = new Map<string, unknown>();

/** Making one of `Intl`'s formatters takes far longer than using it. */
function made<Formatter, Options>(
  Kind: new (locale: string, options?: Options) => Formatter,
  options?: Options,
): Formatter {
  const key = Kind.name + locale() + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale(), options));
  return formatters.get(key) as Formatter;
}

/** Short, so that a catalogue need not repeat the English. */
export function idOf(english: Compiled): string {
  const characters = [...JSON.stringify(english)];
  return characters.reduce((hash, each) => (hash * 31 + each.charCodeAt(0)) >>> 0, 0).toString(36);
}

/** With exactly that many decimals. */
export function formatNumber(value: number, decimals = 0): string {
  return made(Intl.NumberFormat, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(
    value,
  );
}

/** "a, b and c", "a, b or c", or as units "a, b, c". */
export function formatList(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(inUse().code === "en" ? "en-GB" : locale(), { type }).format(items);
}
