import { NAMED_KEYS } from "../../../lcd/game/packed.ts";

/** How many tokens before a character may say that it is a key, as in `keys.includes("a")` or `key === "a"`. */
const NEARBY = 6;
const OPPOSITES = [
  ["left", "right"],
  ["up", "down"],
  ["a", "d"],
  ["w", "s"],
];

/** The keys that a module names, from its tokens as they are written. */
export function keysIn(tokens: readonly string[]): string[] {
  const isKeys = (token: string): boolean => /^(k|pressed|\w*[kK]eys?)$/.test(token);
  const keys = new Set<string>();
  const properties = new Set<string>();
  let switchesOnKey = false;
  for (const [index, token] of tokens.entries()) {
    if (token === "switch") switchesOnKey = tokens.slice(index, index + NEARBY).some(isKeys);
    const text = /^(["'])(.*)\1$/.exec(token)?.[2];
    if (tokens[index + 1] === ":") properties.add(text ?? token);
    if (text === undefined) continue;
    const before = tokens[index - 1] ?? "";
    const isCompared =
      /^(\(|[=!]==?)$/.test(before) && tokens.slice(Math.max(0, index - NEARBY), index).some(isKeys);
    const isCharacter = /^[^\sA-Z]$/u.test(text) && (isCompared || (before === "case" && switchesOnKey));
    if (isCharacter || NAMED_KEYS.includes(text)) keys.add(text);
  }
  // A table such as { left: -1, right: 1 }.
  return [...keys, ...OPPOSITES.filter((pair) => pair.every((key) => properties.has(key))).flat()];
}
