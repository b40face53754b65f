/** The readers of boards and moves at a usual size, at ten times that, and past their limits. Needs `npm run build:node`. */
import { formatBoard, InputError, shuffle } from "../dist/puzzle/index.js";
import { parseMoves } from "../dist/puzzle/moves.js";
import { readBoards } from "../dist/puzzle/reader/boards.js";

const USUAL_CHARACTERS = 100_000;
/** Ten is linear. The rest is room for the garbage collector and the caches. */
const MOST_GROWTH = 20;
const MOST_REFUSAL_MS = 10;

const allBoards = (text) => Array.from(readBoards(text));
const line = formatBoard(shuffle("4x4", "bench"));
const CASES = [
  ["4x4 boards, one a line", allBoards, `${line}\n`],
  ["4x4 boards as CSV blocks", allBoards, `${line.replaceAll(" ", ",").replaceAll("/", "\r\n")}\r\n\r\n`],
  ["bad boards", allBoards, "1 2 3/4 0\n"],
  ["one endless row", allBoards, "12 "],
  ["lists that never close", allBoards, "[1,\n"],
  ["moves", parseMoves, "R3U2L3D2"],
];

/** The least processor time that `read` takes, in milliseconds. */
function time(read, text) {
  const times = Array.from({ length: 3 }, () => {
    const before = process.cpuUsage();
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

console.log(
  `Targets: at most ${MOST_GROWTH} times as long for 1 MB as for 100 kB; 11 MB refused in ${MOST_REFUSAL_MS} ms.`,
);
for (const [name, read, unit] of CASES) {
  const [usual, large, refusal] = [1, 10, 110].map((times) =>
    time(read, unit.repeat((times * USUAL_CHARACTERS) / unit.length)),
  );
  const isMet = large / usual <= MOST_GROWTH && refusal <= MOST_REFUSAL_MS;
  const figures = `${usual.toFixed(1)} ms, ${large.toFixed(1)} ms (${(large / usual).toFixed(1)} times)`;
  console.log(`${name}: ${figures}; refused in ${refusal.toFixed(2)} ms: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
