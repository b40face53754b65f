import { readFileSync } from "node:fs";
import type { LoadHook } from "node:module";

/** Has Node load a game's files as the modules that they are: GAME.MJS, or game.js in a CommonJS project. */
export const load: LoadHook = (url, context, next) => {
  const isOwn = /^file:.*\.m?js$/i.test(url) && !url.includes("/node_modules/");
  const isModule = isOwn && /^\s*(export\b|import[\s{*"'])/m.test(readFileSync(new URL(url), "utf8"));
  return next(url, isModule ? { ...context, format: "module" } : context);
};
