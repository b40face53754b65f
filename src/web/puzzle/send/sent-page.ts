import { printable } from "../../../core/text.ts";
import { columnOf, GAP, homeOf, rowOf } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { placeStyleOf, playsWithoutScripts, writeRadioBoard } from "./radio-board.ts";
import { SENT_VERSION, type SentPuzzle } from "./sent-file.ts";
import { fill, type SentWords } from "./words.ts";

/** The built code of `player/`. */
export interface PlayerCode {
  readonly script: string;
  readonly style: string;
}

interface PageParts extends PlayerCode {
  readonly words: SentWords;
  /** A JPEG, as a `data:` address. */
  readonly pictureUrl?: string | undefined;
  /** The address of the sender's Tilecade, if others can reach it. */
  readonly site?: string | undefined;
}

export const MOST_SENT_BYTES = 490_000;
/** Upper bounds: on the page with its radio buttons, words and longest message, and on a tile's share. */
const PAGE_BYTES = 64_000;
const TILE_BYTES = 240;

/** How long a picture's address may be. */
export const roomForPicture = ({ script, style }: PlayerCode, cells: number): number =>
  MOST_SENT_BYTES - new Blob([script, style]).size - PAGE_BYTES - cells * TILE_BYTES;

/** The browser itself then sees to it that the file asks nothing of the network. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** A tile's side in the picture's units, and the seam that hides its edge. */
const SIDE = 100;
const SEAM = 1;
const CONFETTI_PIECES = 36;

const ICONS = {
  hint: "M9 17v-2a6.500 6.500 0 1 1 6 0v2zM10 21h4",
  restart: "M4.500 14.500A8 8 0 1 0 5 8M4 3v5.500h5.500",
};

const text = (plain: string): string => plain.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const json = (id: string, value: unknown): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

export const fileNameOf = (name: string, { page }: SentWords): string =>
  `${fill(name ? page.namedFileName : page.fileName, { name }).replaceAll(" ", "-")}.html`;

/** The whole file. It plays as it stands, and its script adds to the same board. All its words are from `words`. */
export function writeSentFile(puzzle: SentPuzzle, parts: PageParts): string {
  const { words, script, style, pictureUrl } = parts;
  const { board, name, message } = puzzle;
  const { page } = words;
  const radios = playsWithoutScripts(board) ? writeRadioBoard(board) : undefined;
  const size = { width: board.width * SIDE, height: board.height * SIDE };
  const whole = `viewBox="0 0 ${size.width} ${size.height}"`;
  const picture = pictureUrl
    ? `<svg class="whole" ${whole}><image id="picture" width="${size.width}" height="${size.height}" preserveAspectRatio="none" href="${pictureUrl}"/></svg>`
    : "";
  const reference = pictureUrl
    ? `<svg class="reference" role="img" aria-label="${text(page.reference)}" ${whole}><use href="#picture"/></svg>`
    : "";
  return `<!doctype html>
<html lang="${text(words.language)}" dir="${text(words.direction)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(fill(name ? page.namedTitle : page.title, { name: printable(name) }))}</title>
<link rel="icon" href="data:,">
${json("tilecade-puzzle", { version: SENT_VERSION, ...puzzle })}
${json("tilecade-words", words)}
<style>${style}${radios?.style ?? ""}</style>
</head>
<body>
<form>${radios?.radios ?? ""}
<main class="player" style="--columns:${board.width};--rows:${board.height};--shape:${board.width / board.height}">
<div class="player-stage"><div class="tray board" dir="ltr">
<div class="tiles${pictureUrl ? " has-picture" : ""}" role="img" aria-label="${text(page.board)}">
${board.tiles.map((_, index) => writePiece(puzzle, (index + 1) % board.tiles.length, pictureUrl)).join("")}
${picture}
<div class="moves">${radios?.labels ?? ""}</div>
</div></div></div>
<div class="player-panel">
${reference}
<div class="player-words">
<h1>${text(page.heading)}</h1>
<p class="player-task soft"><span>${text(page.task)} ${text(message ? page.promise : pictureUrl ? "" : page.order)}</span><b></b></p>
${radios ? "" : writeAdvice(parts)}
<p class="player-moves"></p>
</div>
<div class="player-prize" role="status"><div hidden tabindex="0"><h1>${text(page.solved)}</h1><p dir="auto">${text(message)}</p></div></div>
<div class="player-actions">
<button type="button" class="button primary player-hint">${writeIcon("hint")}${text(page.hint)}</button>
<button type="reset" class="button">${writeIcon("restart")}${text(page.restart)}</button>
</div>
</div>
<div class="confetti" aria-hidden="true">${Array.from({ length: CONFETTI_PIECES }, writeConfetto).join("")}</div>
</main>
</form>
<script>${script}</script>
</body>
</html>
`;
}

/** The gap's piece is the one that a win fills in. */
function writePiece({ board, tiles, numbered }: SentPuzzle, tile: number, pictureUrl?: string): string {
  const [home, cell] = [homeOf(board, tile), board.tiles.indexOf(tile)];
  const [x, y] = [columnOf(board, home), rowOf(board, home)];
  const start = playsWithoutScripts(board)
    ? placeStyleOf(tile)
    : `--x:${columnOf(board, cell)};--y:${rowOf(board, cell)}`;
  const label = tileLabel(home + 1, tiles);
  const kind = tile === GAP ? "tile is-gap" : numbered.includes(tile) ? "tile is-numbered" : "tile";
  const face = pictureUrl
    ? `<svg viewBox="${x * SIDE + SEAM} ${y * SIDE + SEAM} ${SIDE - 2 * SEAM} ${SIDE - 2 * SEAM}"><use href="#picture"/></svg>`
    : "";
  const place = `${tile === GAP ? `--x:${x};--y:${y}` : start};--home-x:${x};--home-y:${y}`;
  const length = tileLabel(board.tiles.length, tiles).length;
  return `<div class="${kind}" data-label="${label}" style="${place};--label-length:${length}">${face}</div>`;
}

function writeAdvice({ words: { page }, site }: PageParts): string {
  const app = site ? ` <a href="${text(site)}">${text(page.openInApp)}</a>` : "";
  return `<p class="player-advice">${text(page.needsBrowser)}${app}</p>`;
}

const writeIcon = (name: keyof typeof ICONS): string =>
  `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

const writeConfetto = (_: unknown, piece: number): string =>
  `<i style="--turn:${(piece * 360) / CONFETTI_PIECES}deg;--reach:${40 + ((piece * 37) % 61)}e-2;--hue:${(piece * 137) % 360}"></i>`;
