export type { Board, Size } from "./board.ts";
export { formatBoard, parseBoard } from "./notation.ts";
export { shuffle } from "./shuffle.ts";
export { isSolvable } from "./solvability.ts";
