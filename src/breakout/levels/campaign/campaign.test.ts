import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, it } from "vitest";
import { prove } from "../../bot/proof.ts";
import { TEMPLATES } from "../../editor/templates.ts";
import { BONUS_CODES } from "../../rules/bonuses.ts";
import { BRICK_CODES, BRICKS, mustClear } from "../../rules/bricks.ts";
import { LevelSchema } from "../../sim/schemas.ts";
import { bonusesOf, bricksOf, fingerprintOf } from "../level.ts";
import { POSTCARDS } from "../postcards.ts";
import { scoreKeyOf } from "../score-key.ts";
import { CAMPAIGN } from "./index.ts";

const OTHERS = [...POSTCARDS.levels, ...TEMPLATES.map(({ level }) => level)];

it("has 30 levels, which like all our own are sound, with a brick that can break over every bonus", () => {
  expect(new Set(CAMPAIGN.map(({ title }) => title)).size).toBe(30);
  for (const level of [...CAMPAIGN, ...OTHERS]) {
    expect(v.is(LevelSchema, level), level.title).toBe(true);
    const bricks = bricksOf(level);
    const stranded = bonusesOf(level).filter((code, cell) => code !== "." && !mustClear(bricks[cell]));
    expect(stranded, level.title).toEqual([]);
  }
});

it("shows every brick and bonus, and brings in one or a pair at a time", () => {
  const ideaOf = (bonus) => (/\d/.test(bonus) ? "points" : bonus);
  const met = new Set([".", "plain"]);
  for (const level of CAMPAIGN) {
    const before = met.size;
    for (const code of bricksOf(level)) met.add(BRICKS[code]?.family ?? code);
    for (const code of bonusesOf(level)) met.add(ideaOf(code));
    expect(met.size - before, level.title).toBeLessThanOrEqual(2);
  }
  expect(met).toEqual(
    new Set([".", ...BRICK_CODES.map((code) => BRICKS[code].family), ...BONUS_CODES.map(ideaOf)]),
  );
});

it("files bests where the release did, also for levels that have been tuned since", () => {
  const { level } = JSON.parse(readFileSync("test/fixtures/recordings/breakout-level.tilecade", "utf8")).play
    .setup;
  expect([level.title, level.bricks.join() === CAMPAIGN[29].bricks.join()]).toEqual(["Citadel", false]);
  expect(scoreKeyOf(CAMPAIGN[29])).toBe(fingerprintOf(level));
  expect(CAMPAIGN.filter((each) => scoreKeyOf(each) === fingerprintOf(each))).toHaveLength(14);
});

it("files a copy of a level, which has another pace and par, apart from the campaign", () => {
  const keys = CAMPAIGN.flatMap((level) => [level, { ...level, scoreKey: undefined }]).map(scoreKeyOf);
  expect(new Set(keys).size).toBe(60);
});

it("is cleared by the bot, as our other levels are", () => {
  expect([...CAMPAIGN, ...OTHERS].filter((level) => !prove(level).cleared).map(({ title }) => title)).toEqual(
    [],
  );
});
