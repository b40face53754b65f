import { expect, it, vi } from "vitest";
import { createPlayer } from "../../../../test/support/puzzle-model.ts";
import { formatBoard } from "../../../puzzle/notation/notation.ts";
import { readCsTimer } from "../../../puzzle/speed-solving/cstimer.ts";
import { readKeptSolve } from "../results/kept-solve.ts";
import { readSummary, setDeleted, summaries } from "../results/solves.stored.ts";
import { formatCsv } from "./csv.ts";
import { importTimerSolves } from "./import-solves.ts";

const HISTORY = "4x4/single";
const ROWS = [
  [[0, 12_345], "D2 R3", "", 1_700_000_000],
  [[2000, 9000], "R D", "slip", 1_700_000_100],
  [[-1, 15_000], "D R2", "", 1_700_000_200],
];
const CSV = `No.;Time;Comment;Scramble;Date;P.1\r
1;12.34;;D2 R3;2023-11-15 07:13:20;12.34\r
2;11.00+;slip;R D;2023-11-15 07:15:00;9.00\r
3;1:02.50;;R3;N/A;62.50`;

const exportOf = (rows) =>
  JSON.stringify({
    session1: rows,
    session2: [[[0, 9870], "R U F2", "", 1_700_000_400]],
    properties: { sessionData: JSON.stringify({ 1: { opt: { scrType: "15prp" } }, 2: { name: "Cube" } }) },
  });

let exports = 0;
const give = async (player, text, lastModified = ++exports) => {
  const file = { name: "Mornings.csv", lastModified };
  return (await player.store.write((records) => importTimerSolves(records, readCsTimer(text), file))).lines;
};

it("adds marked solves with their deals, sets the best, and says what it skipped", async () => {
  const player = await createPlayer();
  expect(await give(player, exportOf(ROWS))).toEqual([
    "Imported 3 solves of 4×4.",
    `Skipped 1 result in session "Cube" with no slide puzzle's scramble.`,
  ]);
  const solves = await player.solves(HISTORY);
  expect(formatCsv(solves, new Set()).split("\r\n").slice(1)).toEqual([
    "1,2023-11-14T22:13:32.345Z,solved,12.345,,,",
    "2,2023-11-14T22:15:11.000Z,solved,11.000,,,",
    "3,2023-11-14T22:16:55.000Z,DNF,15.000,,,",
    "",
  ]);
  const [summary, kept] = await player.store.read(async (records) => [
    await readSummary(records, HISTORY),
    await readKeptSolve(records, HISTORY, solves[1]),
  ]);
  expect(summary).toMatchObject({ count: 3, best: 11_000 });
  expect(formatBoard(kept.boards[0].deal)).toBe("1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15");
});

it("takes each solve once, from either kind of file, and brings back none that was deleted", async () => {
  const player = await createPlayer();
  await give(player, exportOf(ROWS));
  const [first] = await player.solves(HISTORY);
  await player.store.write((records) => setDeleted(records, HISTORY, first, true));
  expect((await give(player, exportOf(ROWS))).slice(0, 2)).toEqual([
    "Nothing new was imported.",
    "Skipped 3 solves already imported.",
  ]);
  expect(await give(player, CSV)).toEqual(["Imported 1 solve of 4×4.", "Skipped 2 solves already imported."]);
  expect((await player.solves(HISTORY)).map(({ timeMs }) => timeMs)).toEqual([62_500, 11_000, 15_000]);
});

it("keeps two solves of one scramble in the same time, but not one solve that is listed twice", async () => {
  const player = await createPlayer();
  const file = exportOf([ROWS[0], ROWS[0], ROWS[0].with(3, 1_700_009_000)]);
  for (const _ of [1, 2]) await give(player, file);
  expect(await player.solves(HISTORY)).toHaveLength(2);
});

it("takes the penalties of a later file, and keeps them against an earlier one", async () => {
  const player = await createPlayer();
  const penalised = [ROWS[0].with(0, [2000, 12_345]), ROWS[1].with(0, [-1, 9000]), ROWS[2]];
  await give(player, exportOf(ROWS), 100);
  expect((await give(player, exportOf(penalised), 200)).slice(0, 2)).toEqual([
    "Updated 2 solves that changed in csTimer.",
    "Skipped 1 solve already imported.",
  ]);
  await give(player, exportOf(ROWS), 100);
  const solves = await player.solves(HISTORY);
  expect(solves.map(({ timeMs, isFinished }) => isFinished && timeMs)).toEqual([14_345, false, false]);
  expect(await player.store.read((records) => readSummary(records, HISTORY))).toMatchObject({ best: 14_345 });
  expect(await player.store.read((records) => readKeptSolve(records, HISTORY, solves[0]))).toBeDefined();
});

it("knows a solve again in the backup of another time zone", async () => {
  const [berlin, newYork] = [await createPlayer(), await createPlayer()];
  await give(berlin, exportOf(ROWS));
  vi.stubEnv("TZ", "America/New_York");
  await give(newYork, CSV);
  vi.unstubAllEnvs();
  await berlin.restore(await newYork.backUp());
  expect(await berlin.solves(HISTORY)).toHaveLength(4);
});

it("gives each further session of a size its own history", async () => {
  const player = await createPlayer();
  const sessionData = {
    1: { opt: { scrType: "15prp" } },
    2: { name: "One/hand", opt: { scrType: "15prp" } },
  };
  await give(player, exportOf(ROWS));
  await give(
    player,
    JSON.stringify({ session1: [ROWS[0], ROWS[2]], session2: [ROWS[1]], properties: { sessionData } }),
  );
  const counts = (await player.store.list(summaries)).map(([history, { count }]) => [history, count]);
  expect(counts).toEqual([
    [HISTORY, 2],
    [`${HISTORY}:One∕hand`, 1],
  ]);
});
