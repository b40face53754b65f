import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { formatSize } from "../board/board.ts";
import { formatBoard } from "../notation/notation.ts";
import { readCsTimer } from "./cstimer.ts";

const seconds = (local) => new Date(local).getTime() / 1000;
const FIFTEEN = [
  [[0, 12345], "D2 R3", "", seconds("2023-11-14T22:13:20")],
  [[2000, 9000], "R D", "slip; again", seconds("2023-11-14T22:15:00")],
  [[-1, 15000], "D R2", '"oops', seconds("2023-11-14T22:16:40")],
  [[0, 62500, 20000], "R3", 'a 5" board'],
];
const CSV = [
  "No.;Time;Comment;Scramble;Date;P.1;P.2",
  "1;12.34;;D2 R3;2023-11-14 22:13:20;12.34;",
  '2;11.00+;"slip;\r\nagain";R D;2023-11-14 22:15:00;9.00;',
  '3;DNF(15.00);"oops;D R2;2023-11-14 22:16:40;15.00;',
  '4;1:02.50;a 5";R3;N/A;20.00;42.50',
].join("\r\n");

function exportOf(rows, type = "15prp", embed = (part) => part) {
  const sessionData = JSON.stringify({
    1: { name: "Slides", opt: { scrType: type } },
    2: { name: 2, opt: {} },
  });
  const cube = [[[0, 9870], "R U F2", "", 1700000400]];
  return JSON.stringify({ session1: embed(rows), session2: embed(cube), properties: embed({ sessionData }) });
}

it.each([undefined, JSON.stringify])("reads an export's slide puzzles, and says what it left", (embed) => {
  const { solves, skipped } = readCsTimer(exportOf([...FIFTEEN, "junk"], "15prp", embed));
  expect(solves.map(({ timeMs, isFinished }) => isFinished && timeMs)).toEqual([12345, 11000, false, 62500]);
  expect(formatBoard(solves[0].deal)).toBe("1 2 3 4/0 5 6 7/9 10 11 8/13 14 15 12");
  expect(skipped).toEqual([
    'Skipped 1 result in session "Slides" that could not be read.',
    `Skipped 1 result in session "2" with no slide puzzle's scramble.`,
  ]);
});

it.each([
  ["as it is written", CSV],
  ["with Unix line ends and empty rows", `${CSV.replaceAll("\r", "")}\n;;;;;;\n\n`],
  ["with tabs", CSV.replaceAll(";", "\t")],
  ["with commas", CSV.replaceAll(";", ",")],
])("knows the same solves in a CSV file %s", (_, csv) => {
  const identities = (text) =>
    readCsTimer(text).solves.map(({ timeMs, session: _, ...rest }) => ({
      ...rest,
      hundredths: Math.floor(timeMs / 10),
    }));
  expect(identities(csv)).toEqual(identities(exportOf(FIFTEEN)));
  expect(new Set(identities(csv).map(({ tag }) => tag)).size).toBe(4);
});

it("takes each scramble's own size and spelling, where a session's type has changed", () => {
  const scrambles = ["D2 R2 U L", "D3 R3 U", "￬3 ￫3 ￪", "U3 L3 D", "D D D R R R U ", "R U R' U'"];
  const { solves, skipped } = readCsTimer(
    exportOf(
      scrambles.map((moves) => [[0, 5000], moves, ""]),
      "333",
    ),
  );
  expect(solves.map(({ deal }) => formatSize(deal))).toEqual(["3x3", "4x4", "4x4", "4x4", "4x4"]);
  expect(new Set(solves.slice(1).map(({ deal }) => formatBoard(deal))).size).toBe(1);
  expect(skipped[0]).toContain('1 result in session "Slides"');
});

it.each([
  [exportOf(FIFTEEN).slice(0, -9), "cut short"],
  ['{"format":"tilecade-backup"}', "not a csTimer export"],
  ["", "not a csTimer export"],
  ["No.;Time;Comment;Date\n1;12.34;;N/A", 'no "Scramble" column'],
  [
    CSV.replace("2023-11-14 22:13:20", "01/02/2023 22:13"),
    '"01/02/2023 22:13" could have its day or its month',
  ],
  [CSV.replace("2023-11-14 22:13:20", "2023-02-31 22:13"), '"2023-02-31 22:13" is not a date'],
  [CSV.replace("2023-11-14 22:13:20", "45244.92"), '"45244.92" is not a date'],
])("explains a bad file: %#", (text, cause) => {
  expect(() => readCsTimer(text)).toThrow(cause);
});

const sample = (name) => readFileSync(`test/samples/field/cstimer-${name}`, "utf8");
const factsOf = (text) =>
  readCsTimer(text).solves.map(({ deal, timeMs, startMs }) => [
    formatSize(deal),
    timeMs,
    startMs && startMs / 1000,
  ]);

it("takes no cube's scramble for a slide puzzle's", () => {
  const among = ["R U F2", "D2 R2 U L", "R' U B"].map((moves) => [[0, 5000], moves, ""]);
  for (const text of [sample("cube-session.txt"), exportOf(among, "222so")]) {
    const { solves, skipped } = readCsTimer(text);
    expect([solves, skipped[0]]).toEqual([[], expect.stringMatching(/^Skipped 3 results/)]);
  }
});

it("reads a copied time list, with what csTimer can add to a line", () => {
  expect(factsOf(sample("time-list.txt"))).toEqual(
    [21_400, 26_150, 19_860].map((ms) => ["4x4", ms, undefined]),
  );
  const list = "1. (DNF(15.00))[a slip]   D3 R3 U \n2. 11.00+=4.00+5.00   R3 D3 L   @2023-11-14 22:15:00 ";
  expect(readCsTimer(list).solves).toMatchObject([
    { isFinished: false, timeMs: 15_000 },
    { isFinished: true, timeMs: 11_000, startMs: seconds("2023-11-14T22:15") * 1000 },
  ]);
});

it.each(["3/14/2026 18:$1", "14.03.2026 18:$1", "14/03/26 18:$1", "2026/3/14 18:$1", "3/14/26 6:$1:00 PM"])(
  "reads the dates that a spreadsheet saved as %s",
  (form) => {
    expect(factsOf(sample("resaved.csv").replace(/3\/14\/2026 18:(..)/g, form))).toEqual([
      ["4x4", 21_400, seconds("2026-03-14T18:05")],
      ["4x4", 26_150, seconds("2026-03-14T18:06")],
      ["4x4", 19_860, seconds("2026-03-14T18:08")],
    ]);
  },
);

it("keeps the solves of one minute in order when their seconds are lost", () => {
  const starts = factsOf(sample("resaved.csv").replace(/18:0./g, "18:05")).map(([, , start]) => start % 60);
  expect(starts).toEqual([0, 22, 49]);
});

it("reads past a quoted comment of 10 MB", () => {
  expect(readCsTimer(CSV.replace("slip;", "x;".repeat(5_000_000))).solves).toHaveLength(4);
});
