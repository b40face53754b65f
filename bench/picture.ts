// How many boards does readPicture read exactly? `npm run bench:picture -- [SET] [WORDS OF A ROW] [--misses] [--most N]`
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { type PictureReading, readPicture } from "../dist/puzzle/index.js";
import { decode, SETS, type Shot, type Style, shotsOf } from "./picture-shots.ts";

type Given = "size and corners" | "nothing" | "the finished picture";

const USUAL: Given[] = ["size and corners", "nothing"];
const SUITES: [name: string, Style, count: number, Given[]][] = [
  ["Pictures", { kind: "picture" }, 126, [...USUAL, "the finished picture"]],
  ["Numbers", { kind: "numbers" }, 84, USUAL],
  ["Letters", { kind: "letters" }, 42, USUAL],
  ["Bevelled pictures", { kind: "picture", edge: "bevel" }, 42, USUAL],
  ["Bevelled numbers", { kind: "numbers", edge: "bevel" }, 28, USUAL],
  ["6% rims on pictures", { kind: "picture", edge: "rim" }, 42, USUAL],
  ["Tilted pictures", { kind: "picture", isTilted: true }, 42, USUAL],
  ["Tilted numbers", { kind: "numbers", isTilted: true }, 28, USUAL],
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" }, most: { type: "string" } },
});
const set = SETS.find((name) => name === positionals[0]) ?? "held-out";
const wanted = new RegExp(positionals.filter((word) => word !== set).join(" "));

/** Two pieces count as one when no pixel of the finished picture differs by more than this, of 255. */
const SAME_PIXEL = 3;

function areTwins({ reference, goal }: Shot, first: number, second: number): boolean {
  if (!reference) return false;
  const { width, data } = decode(reference);
  const side = width / goal.width;
  const [from = 0, to = 0] = [first, second].map(
    (home) => 4 * side * (Math.floor(home / goal.width) * width + (home % goal.width)),
  );
  for (let y = 0; y < side; y++)
    for (let at = 4 * y * width; at < 4 * (y * width + side); at++)
      if (Math.abs((data[from + at] ?? 0) - (data[to + at] ?? 0)) > SAME_PIXEL) return false;
  return true;
}

/** The cells whose tile is sent to the wrong home. Undefined when the board was not found at its size. */
function wrongCells(shot: Shot, read: PictureReading | undefined): number[] | undefined {
  if (read?.board.width !== shot.board.width || read.board.height !== shot.board.height) return undefined;
  return [...shot.board.tiles.keys()].filter((cell) => {
    const [home = 0, readHome = 0] = [shot, read].map(({ board, goal }) =>
      goal.tiles.indexOf(board.tiles[cell] ?? 0),
    );
    if (shot.board.tiles[cell] === 0 || read.board.tiles[cell] === 0)
      return shot.board.tiles[cell] !== read.board.tiles[cell];
    return home !== readHome && !areTwins(shot, home, readHome);
  });
}

const rows = [];
for (const [name, style, all, givens] of SUITES) {
  const count = Math.min(all, Number(values.most ?? all));
  for (const given of givens.filter((each) => wanted.test(`${name}, given ${each}`))) {
    const tally = { exact: 0, lost: 0, wrong: 0, unmarked: 0, silent: 0, doubted: 0 };
    const timesMs: number[] = [];
    for (const shot of shotsOf(style, set, count)) {
      const { board, corners } = shot;
      const image = decode(shot.file);
      const reference = given === "the finished picture" ? decode(shot.reference ?? "") : undefined;
      const options = given === "nothing" ? {} : { size: board, corners, reference };
      const startMs = performance.now();
      const read = await readPicture(image, options).catch((error) =>
        error.name === "InputError" ? undefined : Promise.reject(error),
      );
      if (board.width === 5) timesMs.push(performance.now() - startMs);
      const wrong = wrongCells(shot, read);
      if (!wrong || !read) tally.lost++;
      else if (wrong.length === 0) {
        tally.exact++;
        if (read.unsure.length > 0) tally.doubted++;
      } else {
        tally.wrong += wrong.length;
        tally.unmarked += wrong.filter((cell) => !read.unsure.includes(cell)).length;
        if (read.unsure.length === 0) tally.silent++;
      }
      if (values.misses && wrong?.length !== 0) {
        const off =
          read &&
          Math.max(
            ...corners.map(({ x, y }, at) =>
              Math.hypot(x - (read.corners[at]?.x ?? 0), y - (read.corners[at]?.y ?? 0)),
            ),
          );
        const gap = read?.board.tiles.indexOf(0) === board.tiles.indexOf(0) ? "" : "wrong gap";
        console.log(
          basename(shot.file),
          shot.source.split("/")[4],
          board.width,
          `read ${read?.kind} ${read?.board.width}x${read?.board.height}, ${wrong?.length} wrong, ${read?.unsure.length} unsure, ${off?.toFixed(0)} px off`,
          gap,
        );
      }
    }
    timesMs.sort((first, second) => first - second);
    rows.push({
      boards: `${name}, given ${given}`,
      exact: `${tally.exact}/${count} ${Math.round((100 * tally.exact) / count)}%`,
      "not found": tally.lost,
      "wrong tiles unmarked": `${tally.unmarked}/${tally.wrong}`,
      "wrong, no mark": tally.silent,
      "right, marked": tally.doubted,
      "5x5 ms, median/most": `${timesMs[timesMs.length >> 1]?.toFixed(0)}/${timesMs.at(-1)?.toFixed(0)}`,
    });
  }
}
console.log(`The ${set} set`);
console.table(rows);
