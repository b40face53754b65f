/**
 * Every page of the web app, with what its address may hold. `set` is a last part of the path, and the rest are
 * its query. Links that players have sent depend on these names, so none may change or go.
 */
const ROUTES = {
  "": [],
  puzzle: ["board", "message", "picture", "tiles"],
  "puzzle/daily": ["day"],
  "puzzle/replay": ["r", "solve"],
  "puzzle/solve": [],
  "puzzle/path": ["step"],
  "puzzle/drills": ["drill"],
  breakout: [],
  "breakout/gauntlet": ["day", "seed", "rank", "rules", "pool", "beat"],
  "breakout/collection": [],
  "breakout/classic": [],
  "breakout/sets": [],
  "breakout/levels": ["set"],
  "breakout/play": ["set", "level"],
  "breakout/practice": ["set", "level"],
  "breakout/level": ["l", "practice"],
  "breakout/runs": [],
  "breakout/replay": ["r", "from"],
  "breakout/editor": ["l"],
  "breakout/editor/try": ["practice"],
  "breakout/editor/check": [],
  runner: ["mode", "day"],
  "runner/replay": ["r"],
  versus: ["r"],
  lcd: ["w"],
} as const;

export type Page = keyof typeof ROUTES;

/** `true` is written as the bare name. `false` and `undefined` are left out. */
type Value = string | number | boolean | undefined;

/** Commas and slashes stay, so that a board can be read in its link. */
const encode = (value: Value): string =>
  encodeURIComponent(String(value)).replaceAll("%2C", ",").replaceAll("%2F", "/");

/** `hashOf("breakout/play", { set: "campaign", level: 3 })` is `#/breakout/play/campaign?level=3`. */
export function hashOf<To extends Page>(
  page: To,
  values: { readonly [Name in (typeof ROUTES)[To][number]]?: Value } = {},
): string {
  const { set, ...named }: Record<string, Value> = values;
  const query = Object.entries(named)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => (value === true ? name : `${name}=${encode(value)}`));
  return `#/${page}${set ? `/${set}` : ""}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

const isPage = (text: string): text is Page => Object.hasOwn(ROUTES, text);

/** The page at a path such as ["breakout", "play", "campaign"], if there is one. */
export function pageAt(path: readonly string[]): Page | undefined {
  const [whole, parent] = [path.join("/"), path.slice(0, -1).join("/")];
  if (isPage(whole)) return whole;
  return isPage(parent) && ROUTES[parent][0] === "set" ? parent : undefined;
}
