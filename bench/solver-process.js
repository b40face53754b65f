// One cold process of bench/solver.ts: solves the boards on stdin, and prints what the native baseline prints.
import { readFileSync } from "node:fs";
import { parseBoard, solve } from "../dist/puzzle/index.js";

const timeMs = process.argv[2] === undefined ? undefined : Number(process.argv[2]);
let searchMs = 0;
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const { stm, ms } = await solve(parseBoard(line), { timeMs });
  searchMs += ms;
  console.log(stm);
}
console.log(JSON.stringify({ searchMs, peakBytes: process.resourceUsage().maxRSS * 1024 }));
