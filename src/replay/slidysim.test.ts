import { deflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { formatSize } from "../puzzle/board/board.ts";
import { formatBoard } from "../puzzle/notation/notation.ts";
import { readRecordedPuzzle } from "./puzzle.ts";
import { linkHash } from "./recording.ts";
import { isSlidySimLink, readSlidySimLink } from "./slidysim.ts";
import { verify } from "./verify.ts";

const pack = (text) => deflateSync(text).toString("base64");
const linkTo = (items) => `https://example.org/replay?r=${encodeURIComponent(pack(JSON.stringify(items)))}`;
const scoreLink = (solves, avglen = 1, side = 3, gameMode = "Standard") =>
  linkTo([{ avglen, gameMode }, pack(solves), -1, 5000, side, side, "<b>A title</b>", -1, "alpha", false]);
const verdictOf = (link) => verify(readSlidySimLink(link).solves[0]);
const boardOf = (link) => readRecordedPuzzle(readSlidySimLink(link).solves[0]).boards[0];

const BOARD = "1 2 3/0 4 6/7 5 8";
const short = linkTo(["LUL", 5000, BOARD, [0, 250, 600]]);

describe("a true link", () => {
  it.each([
    ["with its board", short],
    ["from a leaderboard", scoreLink("LUL;0.600;3;5.000;-1.000;[0,250,600]")],
    ["wrapped in a mail", `(see ${short.replace(/.{30}/g, "$&\r\n")}).`],
    ["on the leaderboard's page", short.replace("replay?", "lb?")],
    ["with the page's whole name", short.replace("replay?", "replay.html?")],
    ["that has been decoded", decodeURIComponent(short)],
  ])("gives the deal and the timed moves: %s", (_, link) => {
    const { deal, moves } = boardOf(link);
    expect(formatBoard(deal)).toBe(BOARD);
    expect(moves.map(({ direction, atMs }) => direction + atMs)).toEqual(["L0", "U250", "L600"]);
    expect(verdictOf(link)).toMatchObject({ error: undefined, reached: { stm: 3, timeMs: 600 } });
  });

  it.each([linkTo(["LUL", 5000, BOARD, -1]), scoreLink("LUL;0.600;3;5.000;-1")])(
    "keeps an even pace where it has no move times",
    (link) => {
      expect(boardOf(link).moves.map(({ atMs }) => atMs)).toEqual([0, 300, 600]);
    },
  );

  it("is read whatever word starts the next line, with or without its padding", () => {
    for (let last = 600; last < 1e6; last *= 3) {
      const link = linkTo(["LUL", 5000, BOARD, [0, 250, last]]);
      for (const word of ["I", "my", "new", "best", "wonderful"]) {
        for (const form of [link, link.replaceAll("%3D", "")])
          expect(verdictOf(`${form}\n${word} day`).reached.timeMs).toBe(last);
      }
    }
  });

  it.each([
    [2, 1],
    [1, 0],
  ])("gives every solve, and features the fastest only of an average", (avglen, featured) => {
    const link = readSlidySimLink(scoreLink("LUL,L2;0.600,0.100;3,2;5,20;-1;[0,250,600;0,100]", avglen));
    expect(link.featured).toBe(featured);
    expect(link.solves.map(verify)).toMatchObject(
      [3, 2].map((stm) => ({ error: undefined, reached: { stm } })),
    );
  });

  it.each([
    ["Marathon 4", "3x3 3x3 3x3 3x3"],
    ["2-N relay", "3x3 2x2 3x3 2x2"],
    ["Width relay", "3x3 2x3 3x3 2x3"],
    ["Height relay", "3x3 3x2 3x3 3x2"],
    ["Everything-up-to relay", "3x3 2x3 3x2 2x2"],
  ])("knows the size of each board of a %s", (mode, sizes) => {
    const { solves } = readSlidySimLink(scoreLink("LU,LU,LU,LU;1,1,1,1;2,2,2,2", 1, 3, mode));
    expect(solves.map((solve) => formatSize(readRecordedPuzzle(solve).boards[0].deal)).join(" ")).toBe(sizes);
  });

  it("is told from a link of our own", () => {
    expect(isSlidySimLink(short)).toBe(true);
    expect(isSlidySimLink(linkHash(readSlidySimLink(short).solves[0]))).toBe(false);
  });
});

it.each([
  ["moves that do not solve it", linkTo(["LU", 5000, BOARD, [0, 250]]), '"solved"'],
  ["a move that cannot be made", linkTo(["RUL", 5000, BOARD, -1]), '"solved"'],
  ["fewer moves than it made", scoreLink("LUL;0.600;2;5;-1;[0,250,600]"), '"stm"'],
  ["less time than it took", scoreLink("LUL;0.500;3;5;-1;[0,250,600]"), '"timeMs"'],
])("finds a link false that has %s", (_, link, claim) => {
  expect(verdictOf(link).error).toContain(claim);
});

it.each([
  [short.slice(0, -20), "cut short"],
  [linkTo({ moves: "L" }), "does not hold a replay"],
  [linkTo(["LUL", 5000, BOARD, [0, 600, 250]]), "times go backwards"],
  [scoreLink(";0.600;3;5;-1"), "not its moves"],
  [scoreLink("L3;0.600;3;5;-1"), "do not fit a 3x3 board"],
  [scoreLink("L;0.600;1;5;-1", 1, 21), "from 2 to 20"],
  [linkTo([" ".repeat(4_200_000)]), "limit of 4 MB"],
])("explains a bad link: %#", (link, cause) => {
  expect(() => readSlidySimLink(link)).toThrow(cause);
});
