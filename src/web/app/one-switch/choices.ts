/** Finds what a switch can choose on any screen, by looking at the page. */
import type { Choices } from "./scanner.ts";

export const CONTROL = "button, a[href], summary, select, input[type=checkbox], input[type=radio]";
export const NO_CHOICES: Choices<HTMLElement> = { place: undefined, items: [], isMenu: false };

const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

const isShown = (control: Element): boolean =>
  !control.matches(":disabled, [inert] *, details:not([open]) > :not(summary) *") &&
  control.getClientRects().length > 0 &&
  getComputedStyle(control).visibility === "visible";

/** The controls of each of `places` in turn. */
function menuOf(...places: (Element | null)[]): Choices<HTMLElement> {
  const controls = places.flatMap((place) => (place ? all(CONTROL, place) : []));
  return { place: places[0], items: [...new Set(controls)].filter(isShown), isMenu: true };
}

export const topDialog = (): HTMLElement | undefined => all("dialog[open]").at(-1);

/** A sheet, a pause, a result or an offer. Its obvious choice comes first, and the way out last. */
export function openMenu(): Choices<HTMLElement> | undefined {
  const dialog = topDialog();
  if (dialog) return { ...menuOf(dialog.querySelector(".sheet-body"), dialog), place: dialog };
  const card = document.querySelector(".curtain-card") ?? document.querySelector(".offer");
  if (!card) return undefined;
  // A result waits for the celebration, and until then a press must not take what lies behind it.
  if (!isShown(card)) return { place: card, items: [], isMenu: true };
  const menu = menuOf(card, document.querySelector(".game-actions"), document.body);
  const rank = (item: HTMLElement): number => Number(!(card.contains(item) && item.matches(".primary")));
  const items = menu.items.filter((item) => card.contains(item) || !card.matches(".offer"));
  return { ...menu, items: items.sort((first, second) => rank(first) - rank(second)) };
}

export const wholePage = (): Choices<HTMLElement> => ({
  ...menuOf(document.querySelector(".game-stage"), document.querySelector(".game-actions"), document.body),
  place: document.querySelector("main"),
});

/** The cells beside a puzzle's gap, clockwise. The tile at `movedTo` has just moved, so it comes last. */
export function movableCells(movedTo: HTMLElement | null): Choices<HTMLElement> | undefined {
  const gap = document.querySelector("[role=gridcell][data-gap]");
  const row = gap?.parentElement;
  if (!gap || !row) return undefined;
  const column = [...row.children].indexOf(gap);
  const cells = [
    row.previousElementSibling?.children[column],
    gap.nextElementSibling,
    row.nextElementSibling?.children[column],
    gap.previousElementSibling,
  ].filter((cell) => cell instanceof HTMLElement);
  const first = movedTo ? cells.indexOf(movedTo) + 1 : 0;
  return { place: gap, items: [...cells.slice(first), ...cells.slice(0, first)], isMenu: false };
}

export function light(item: HTMLElement | undefined): void {
  for (const lit of all("[data-lit]")) {
    lit.removeAttribute("data-lit");
    if (lit.role === "gridcell") lit.ariaCurrent = null;
  }
  if (!item) return;
  item.setAttribute("data-lit", "");
  if (item.role === "gridcell") item.ariaCurrent = "true";
  // The focus goes along, so that a screen reader speaks each choice. Someone who is typing keeps it.
  if (!isForTyping(document.activeElement)) item.focus();
}

export function choose(item: HTMLElement): void {
  if (!(item instanceof HTMLSelectElement)) {
    item.click();
    return;
  }
  item.selectedIndex = (item.selectedIndex + 1) % item.length;
  item.dispatchEvent(new Event("change", { bubbles: true }));
}

export const isForTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");
