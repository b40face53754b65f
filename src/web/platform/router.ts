import { signal } from "@preact/signals";
import { hashOf } from "../../core/routes.ts";
import { t } from "../../core/words.ts";

/** An address, taken apart. `core/routes.ts` lists those that there are. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

/** A place that a link leads to, and the link's words. */
export interface Destination {
  readonly label: string;
  readonly hash: string;
}

export const HOME: Destination = {
  get label() {
    return t("screen|Home");
  },
  hash: hashOf(""),
};

/** Chat apps pass a link on with the punctuation that followed it. */
const SENTENCE_END = /(?:[).,;:!?']|%22|%3E){1,8}$/;

function currentRoute(): Route {
  const [path = "", ...query] = location.hash.slice(1).replace(SENTENCE_END, "").split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("?")) };
}

export const route = signal<Route>(currentRoute());

let shown = location.hash;

/** The address of the screen that is showing. During Back, `location` is ahead of it. */
export const shownHash = (): string => shown;

addEventListener("hashchange", () => {
  if (location.hash === shown) return;
  shown = location.hash;
  route.value = currentRoute();
});

/** Changes the address without opening anything or adding to the history. */
export function replaceHash(hash: string): void {
  history.replaceState(history.state, "", hash || HOME.hash);
  shown = location.hash;
}

export function goTo(hash: string): void {
  location.hash = hash;
}

/** Opens `hash` afresh, even when the page is there already. */
export function reopen(hash: string = location.hash): void {
  if (location.hash === hash) route.value = { ...route.value };
  else goTo(hash);
}

/** Drops a link's query once it has been acted on, so that a reload resumes the game and does not restart it. */
export function forgetQuery(): void {
  replaceHash(location.hash.replace(/\?.*/, ""));
}
