import { expect, test } from "vitest";
import { createClock } from "../../../../test/support/services.ts";
import { Scanner } from "./scanner.ts";

function scan(choices) {
  const clock = createClock();
  const page = { choices, lit: undefined, chosen: [] };
  const scanned = {
    find: () => page.choices,
    light: (item) => Object.assign(page, { lit: item }),
    choose: (item) => page.chosen.push(item),
  };
  const scanner = new Scanner(scanned, clock, () => 1000);
  scanner.refresh();
  const press = (heldMs = 0) => {
    scanner.hold();
    clock.advance(heldMs);
    scanner.release(true);
  };
  return { clock, page, scanner, press };
}

const MENU = { place: "menu", items: ["a", "b"], isMenu: true };

test("a press takes what was lit as it began, and a board is scanned for ever", () => {
  const { clock, page, press } = scan({ place: "gap", items: ["a", "b", "c"], isMenu: false });
  clock.advance(61_900);
  press(700);
  expect(page.chosen).toEqual(["b"]);
});

test("a new menu ignores a press that was meant for the game", () => {
  const { clock, page, press } = scan(MENU);
  press();
  expect(page.chosen).toEqual([]);
  clock.advance(1400);
  press();
  expect(page.chosen).toEqual(["a"]);
});

test("a menu comes to rest, and the press that wakes it chooses nothing", () => {
  const { clock, page, press } = scan(MENU);
  clock.advance(7000);
  expect(page.lit).toBeUndefined();
  press();
  expect(page).toMatchObject({ lit: "a", chosen: [] });
});

test("a choice that goes while the switch is held is not taken, nor is another", () => {
  const { clock, page, scanner } = scan(MENU);
  clock.advance(600);
  scanner.hold();
  page.choices = { ...MENU, items: ["b"] };
  scanner.refresh();
  scanner.release(true);
  expect(page).toMatchObject({ lit: "b", chosen: [] });
});
