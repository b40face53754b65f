import { printable } from "../../../core/text.ts";
import { inLanguage, type Language, t } from "../../../core/words.ts";
import { columnOf, GAP, homeOf, rowOf } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { directionOf } from "../../platform/languages.ts";
import { placeStyleOf, playsWithoutScripts, writeRadioBoard } from "./radio-board.ts";
import { SENT_VERSION, type SentPuzzle } from "./sent-file.ts";

/** The built code of `player/`. */
export interface PlayerCode {
  readonly script: string;
  readonly style: string;
  /** Of the texts that the script may show or say. */
  readonly textIds: readonly string[];
}

interface PageParts extends PlayerCode {
  readonly language: Language;
  /** A JPEG, as a `data:` address. */
  readonly pictureUrl?: string | undefined;
  /** The address of the sender's Tilecade, if others can reach it. */
  readonly site?: string | undefined;
}

export const MOST_SENT_BYTES = 490_000;
/** Upper bounds: on the page with its radio buttons, words and longest message, on a tile's share, and on the mean text. */
const PAGE_BYTES = 64_000;
const TILE_BYTES = 240;
const TEXT_BYTES = 300;

/** How long a picture's address may be. */
export const roomForPicture = ({ script, style, textIds }: PlayerCode, cells: number): number =>
  MOST_SENT_BYTES -
  new Blob([script, style]).size -
  PAGE_BYTES -
  cells * TILE_BYTES -
  textIds.length * TEXT_BYTES;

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

export function fileNameOf(name: string, language: Language): string {
  const words = inLanguage(language, () =>
    name ? t("{name} puzzle", { name }) : t("file name|sliding puzzle"),
  );
  return `${words.replaceAll(" ", "-")}.html`;
}

/** The whole file, in the language of `parts`. It plays as it stands, and its script adds to the same board. */
export const writeSentFile = (puzzle: SentPuzzle, parts: PageParts): string =>
  inLanguage(parts.language, () => writePage(puzzle, parts));

function writePage(puzzle: SentPuzzle, parts: PageParts): string {
  const { language, script, style, textIds, pictureUrl, site } = parts;
  const { board, name, message } = puzzle;
  const messages = Object.fromEntries(textIds.map((id) => [id, language.messages[id]]));
  const title = name ? t("{name}: a sliding puzzle", { name: printable(name) }) : t("Sliding puzzle");
  const aim = message ? t("Solve it to read your message.") : pictureUrl ? "" : t("Put the tiles in order.");
  const radios = playsWithoutScripts(board) ? writeRadioBoard(board) : undefined;
  const size = { width: board.width * SIDE, height: board.height * SIDE };
  const whole = `viewBox="0 0 ${size.width} ${size.height}"`;
  const picture = pictureUrl
    ? `<svg class="whole" ${whole}><image id="picture" width="${size.width}" height="${size.height}" preserveAspectRatio="none" href="${pictureUrl}"/></svg>`
    : "";
  const reference = pictureUrl
    ? `<svg class="reference" role="img" aria-label="${text(t("Reference picture"))}" ${whole}><use href="#picture"/></svg>`
    : "";
  return `<!doctype html>
<html lang="${text(language.code)}" dir="${directionOf(language.code)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
<link rel="icon" href="data:,">
${json("tilecade-puzzle", { version: SENT_VERSION, ...puzzle })}
${json("tilecade-words", { code: language.code, messages })}
<style>${style}${radios?.style ?? ""}</style>
</head>
<body>
<form>${radios?.radios ?? ""}
<main class="player" style="--columns:${board.width};--rows:${board.height};--shape:${board.width / board.height}">
<div class="player-stage"><div class="tray board" dir="ltr">
<div class="tiles${pictureUrl ? " has-picture" : ""}" role="img" aria-label="${text(t("Puzzle board"))}">
${board.tiles.map((_, index) => writePiece(puzzle, (index + 1) % board.tiles.length, pictureUrl)).join("")}
${picture}
<div class="moves">${radios?.labels ?? ""}</div>
</div></div></div>
<div class="player-panel">
${reference}
<div class="player-words">
<h1>${text(t("A puzzle for you"))}</h1>
<p class="player-task soft"><span>${text(t("Tap a tile next to the gap."))} ${text(aim)}</span><b></b></p>
${radios ? "" : writeAdvice(site)}
<p class="player-moves"></p>
</div>
<div class="player-prize" role="status"><div hidden tabindex="0"><h1>${text(t("Solved!"))}</h1><p dir="auto">${text(message)}</p></div></div>
<div class="player-actions">
<button type="button" class="button primary player-hint">${writeIcon("hint")}${text(t("Hint"))}</button>
<button type="reset" class="button">${writeIcon("restart")}${text(t("Restart"))}</button>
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

function writeAdvice(site: string | undefined): string {
  const app = site ? ` <a href="${text(site)}">${text(t("Or save it, and open it in Tilecade."))}</a>` : "";
  return `<p class="player-advice">${text(t("A puzzle this large needs a web browser. Open the file in one."))}${app}</p>`;
}

const writeIcon = (name: keyof typeof ICONS): string =>
  `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

const writeConfetto = (_: unknown, piece: number): string =>
  `<i style="--turn:${(piece * 360) / CONFETTI_PIECES}deg;--reach:${40 + ((piece * 37) % 61)}e-2;--hue:${(piece * 137) % 360}"></i>`;
