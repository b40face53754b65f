import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { contestOf, winnerOf } from "./contest.ts";
import { formatRecording, linkHash, parseRecording } from "./recording.ts";
import { verify } from "./verify.ts";

const fixture = (name) => parseRecording(readFileSync(`test/fixtures/recordings/${name}.tilecade`, "utf8"));
const claiming = (recording, changes) => ({ ...recording, result: { ...recording.result, ...changes } });

it("carries a name and the game that it answers, in a link and in a file", () => {
  const answer = {
    ...fixture("runner-daily"),
    by: "<b>Bén 🎂",
    answers: { ...fixture("runner-daily"), by: "" },
  };
  expect(linkHash(answer)).toMatch(/^#\/versus\?r=/);
  for (const text of [`See https://example.org/${linkHash(answer)}`, formatRecording(answer)])
    expect(parseRecording(text)).toEqual(answer);
  expect(verify(answer).error).toBeUndefined();
});

it("keeps a name to one short line that reorders nothing", () => {
  const named = (by) => parseRecording(formatRecording({ ...fixture("runner-daily"), by })).by;
  expect(named(" Ann\n\u202eB ")).toBe("Ann \ufffdB");
  expect(() => named("a".repeat(25))).toThrow("24 characters at most");
});

it("replays the answered game too, and refuses an answer to something else", () => {
  const run = fixture("runner-classic");
  expect(verify({ ...run, answers: claiming(run, { score: 0 }) }).error).toContain("is false");
  expect(verify({ ...run, answers: fixture("runner-arcade") }).error).toContain("another game");
});

it("tells the games of different contests apart", () => {
  const names = readdirSync("test/fixtures/recordings").filter((name) => !name.includes("practice"));
  const contests = names.map((name) => contestOf(fixture(name.replace(".tilecade", ""))));
  expect(new Set(contests).size).toBe(names.length);
});

it.each([
  ["puzzle-single", { timeMs: 1, stm: 999 }, "answer"],
  ["puzzle-single", { timeMs: 1, solved: false }, "challenge"],
  ["puzzle-single", { timeMs: 1, helped: true }, "unequal"],
  ["puzzle-daily", { mode: "single" }, "tie"],
  ["puzzle-fewest-moves", { timeMs: 1, stm: 999 }, "challenge"],
  ["runner-arcade", { score: 1e6 }, "answer"],
  ["breakout-level", { score: 0 }, "challenge"],
  ["breakout-level", { score: 1e6, mode: "practice" }, "unequal"],
])("judges %s against %j", (name, changes, winner) => {
  expect(winnerOf(fixture(name), claiming(fixture(name), changes))).toBe(winner);
});
