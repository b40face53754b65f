import { expect, it } from "vitest";
import { SHAPES, SHAPES_2 } from "../../../breakout/gauntlet/shapes.ts";
import { CAMPAIGN } from "../../../breakout/levels/campaign/index.ts";
import { POSTCARDS } from "../../../breakout/levels/postcards.ts";
import { idOf, inLanguage } from "../../../core/words.ts";
import { shownTitle, TITLES } from "./titles.ts";

it("has a text for the title of every built-in level and shape, and for no other", () => {
  const levels = [...CAMPAIGN, ...POSTCARDS.levels].map(({ title }) => title);
  const shapes = [SHAPES, SHAPES_2].flatMap((all) => Object.values(all).flat()).map(([title]) => title);
  const expected = [...levels, ...shapes].map((title) => [title, `level|${title}`]);
  expect(TITLES).toEqual(Object.fromEntries(expected));
});

it("translates a built-in level's title, but not the same title on a player's level", () => {
  const german = { code: "de", messages: { [idOf("level|First Light")]: "Morgenrot" } };
  const levels = [CAMPAIGN[0], { ...CAMPAIGN[1], title: "First Light" }];
  expect(inLanguage(german, () => levels.map(shownTitle))).toEqual(["Morgenrot", "First Light"]);
});
