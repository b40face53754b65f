import type { Page } from "@playwright/test";
import { readCatalogue } from "../../scripts/words/catalogues.ts";
import { CONTEXT, compile, idOf } from "../../src/core/words.ts";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const STRETCH = 1.4;

/** No plain letter is left, and each word is 40% longer. Tags stay. */
function stretch(text: string): string {
  return text.replace(/<\/?\w+>|[a-z]+/gi, (word) =>
    word.startsWith("<")
      ? word
      : [...word.padEnd(Math.round(word.length * STRETCH), word.toLowerCase())]
          .map((letter) => MARKED[PLAIN.indexOf(letter)])
          .join(""),
  );
}

function stretchMessage(message) {
  if (typeof message === "string") return stretch(message.replace(CONTEXT, ""));
  return message.map((token) => {
    if (typeof token === "string") return stretch(token);
    const [name, kind, cases] = token;
    if (!cases) return token;
    return [
      name,
      kind,
      Object.fromEntries(Object.entries(cases).map(([key, each]) => [key, each && stretchMessage(each)])),
    ];
  });
}

/** It stands in for Russian, whose dates and lists have no Latin letters. */
export function servePseudoLanguage(page: Page) {
  const english = [...readCatalogue("ru").keys()].map(compile);
  const json = Object.fromEntries(english.map((message) => [idOf(message), stretchMessage(message)]));
  return page.route("**/words/ru-*.json", (route) => route.fulfill({ json }));
}

/** As if the player had changed it in the browser's settings. */
export async function setBrowserLanguage(page: Page, code: string) {
  await page.evaluate((language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, code);
  await page.locator(`html[lang=${code}]`).waitFor({ state: "attached" });
}

/** Runs in the page. Words that no catalogue gave, and words that are cut off or leave their box. */
export function findBadWords() {
  // What has been said already stays as it was said.
  const exempt =
    "[lang=en], [translate=no], .notices, [role=alert], .share-about, .lcd-module, .sr-only[role=status], kbd, code, bdi, textarea, option, style, svg";
  // Names that stay, files, notation, and what the tours themselves typed or opened.
  const names =
    /Tilecade|csTimer|SlidySim|Shift|JavaScript|Arduino|Python|[\w-]+\.(tilecade|html)|\b([UDLR]\d*){2,}\b|\b(DNF|MTM|TPS)\b|"[^"]*"|Maximiliana Wolkenstein|Citadel|^(Hello|Trial)$/g;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const faults = new Set();
  for (const element of scope.querySelectorAll("*")) {
    if (element.closest(exempt) || !element.checkVisibility({ visibilityProperty: true })) continue;
    const nodes = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const own = nodes.map((node) => node.nodeValue).join("");
    const labels = ["aria-label", "title", "placeholder", "alt"].map(
      (name) => element.getAttribute(name) ?? "",
    );
    for (const text of [own, ...labels])
      if (/[a-z]{3}/i.test(text.replace(names, ""))) faults.add(`English: ${text}`);
    if (!/[^\x20-\x7e]/.test(own) || !/\p{L}{2}/u.test(own) || element.closest(".sr-only")) continue;
    const box = element.closest("button, a.button, .stat, h1, dialog") ?? document.documentElement;
    const range = document.createRange();
    range.selectNodeContents(element);
    const [words, room] = [range, box].map((each) => each.getBoundingClientRect());
    const isCut =
      getComputedStyle(element).overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
    if (
      words.width > 1 &&
      element.offsetWidth > 1 &&
      (isCut || words.left < room.left - 1 || words.right > room.right + 1)
    )
      faults.add(`Clipped: ${own} in ${box.className}`);
  }
  return [...faults];
}
