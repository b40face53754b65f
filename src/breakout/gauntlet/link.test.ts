import { expect, it } from "vitest";
import { releasedRuns } from "../../../test/support/breakout-trace.ts";
import { InputError } from "../../core/errors.ts";
import { unlockedBy } from "./feats.ts";
import { challengeHash, readChallenge } from "./link.ts";
import { NO_PROGRESS } from "./progress.ts";
import { newGauntlet } from "./setup.ts";

function read(hash) {
  const query = new URLSearchParams(hash.split("?")[1]);
  return readChallenge(
    (name) => query.get(name),
    undefined,
    () => "new",
  );
}

it("deals the same gauntlet, with the sender's rank, upgrades and rules", () => {
  const { day, ...released } = releasedRuns("gauntlet-2")[0].setup;
  for (const setup of [newGauntlet("a&b=c+ ü#", 10), newGauntlet("", 0, unlockedBy(NO_PROGRESS)), released]) {
    const challenge = read(challengeHash({ setup, beat: 0 }));
    expect({ ...challenge.setup, upgrades: new Set(challenge.setup.upgrades) }).toEqual({
      ...setup,
      upgrades: new Set(setup.upgrades),
    });
    expect(challenge.beat).toBe(0);
  }
});

it("offers every upgrade where a link gives only a seed or a rank", () => {
  expect(["?seed=a&rank=3", "?seed=a", "?rank=0", "?"].map((hash) => read(hash)?.setup)).toEqual([
    newGauntlet("a", 3),
    newGauntlet("a", 1),
    newGauntlet("new", 0),
    undefined,
  ]);
});

it.each([
  ["rank=11", "The rank in this link must be a whole number from 0 to 10"],
  ["rank=", "The rank in this link"],
  ["seed=a&beat=-1", "The score in this link"],
  ["seed=a&rules=4", "newer"],
  ["seed=a&rules=2&rank=3", "No such rank"],
  ["seed=a&pool=5", "Too few upgrades"],
  ["seed=a&pool=xyz", "Too few upgrades"],
  [`seed=${"a".repeat(101)}`, "limit of 100"],
])("refuses %s", (query, message) => {
  expect(() => read(`?${query}`)).toThrow(InputError);
  expect(() => read(`?${query}`)).toThrow(message);
});
