// Seeded screenshots of puzzles, drawn by ImageMagick from Debian's wallpapers and typefaces, and cached.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createRandom, nextBelow, nextFraction } from "../src/core/random.ts";
import { type Board, solvedBoard } from "../src/puzzle/board/board.ts";
import { tileLabel } from "../src/puzzle/board/labels.ts";
import { shuffle } from "../src/puzzle/board/shuffle.ts";
import { isSolvable } from "../src/puzzle/board/solvability.ts";

const CACHE = join(tmpdir(), "tilecade-picture-shots-1");
const FONT_FOLDERS = (process.env.TILECADE_FONTS ?? "/usr/share/fonts").split(":");

/** The reader's figures are chosen on "tuning" alone. "fresh" has only photos, whose misses nobody has looked at. */
export const SETS = ["held-out", "tuning", "fresh"] as const;
export type SetName = (typeof SETS)[number];

const FONTS = {
  tuning: `DejaVuSans DejaVuSans-Bold DejaVuSerif DejaVuSansMono-Bold LiberationSans-Bold LiberationSerif-Regular
    LiberationMono-Regular Lato-Black Lato-Light Quicksand-Bold Caladea-Bold URWGothic-Demi C059-Bold Cantarell-Regular`,
  "held-out": `NotoSans-Regular NotoSerif-Bold Roboto-Medium RobotoCondensed-Bold OpenSans-ExtraBold Carlito-Regular
    ComicNeue-Bold LeagueSpartan-Bold Inter-Light P052-Roman URWBookman-Demi NimbusMonoPS-Bold Inter-Black`,
};

export interface Style {
  readonly kind: "picture" | "numbers" | "letters";
  readonly edge?: "bevel" | "rim";
  readonly isTilted?: boolean;
}

export interface Shot {
  readonly file: string;
  readonly source: string;
  /** The finished picture. */
  readonly reference?: string;
  readonly board: Board;
  readonly goal: Board;
  readonly corners: { x: number; y: number }[];
}

const convert = (words: (string | number)[], input?: Uint8Array): Buffer =>
  execFileSync("convert", words.map(String), { input, maxBuffer: 1 << 28 });

export function decode(file: string): { width: number; height: number; data: Uint8Array } {
  const bytes = convert([file, "-alpha", "set", "-type", "TrueColorAlpha", "-depth", 8, "pam:-"]);
  const [head = "", width, height] =
    /^.*?WIDTH (\d+)\nHEIGHT (\d+).*?ENDHDR\n/s.exec(bytes.toString("latin1", 0, 200)) ?? [];
  return { width: Number(width), height: Number(height), data: bytes.subarray(head.length) };
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .sort();

/** Every second one by name, with none left out for being plain. */
function wallpapers(set: SetName): string[] {
  if (set === "fresh") return filesIn("/usr/share/backgrounds/mate/nature");
  const plasma = readdirSync("/usr/share/wallpapers")
    .sort()
    .map((name) => filesIn(`/usr/share/wallpapers/${name}/contents/images`)[0] ?? "");
  const ukui = filesIn("/usr/share/backgrounds").filter((path) => !path.includes("/mate"));
  return [...plasma, ...ukui].filter((_, index) => index % 2 === (set === "tuning" ? 0 : 1));
}

function fonts(set: SetName): string[] {
  const files = FONT_FOLDERS.flatMap(filesIn);
  return FONTS[set === "tuning" ? set : "held-out"].split(/\s+/).map((name) => {
    const file = files.find((path) => basename(path).replace(/\.[ot]tf$/, "") === name);
    if (!file)
      throw new Error(`The typeface ${name} is missing. docs/maintainers/performance.md lists the packages.`);
    return file;
  });
}

export function shotsOf(style: Style, set: SetName, count: number): Shot[] {
  mkdirSync(CACHE, { recursive: true });
  const sources = style.kind === "picture" ? wallpapers(set) : fonts(set);
  return Array.from({ length: count }, (_, index) => {
    const path = join(CACHE, [set, ...Object.values(style), index].join("-"));
    if (!existsSync(`${path}.json`)) {
      const side = 3 + ((index + Math.floor(index / sources.length)) % 3);
      writeFileSync(
        `${path}.json`,
        JSON.stringify(drawShot(path, style, sources[index % sources.length] ?? "", side)),
      );
    }
    return JSON.parse(readFileSync(`${path}.json`, "utf8"));
  });
}

/** A square from the middle, at a size that is quick to load again. */
function squareOf(wallpaper: string): string {
  const file = join(CACHE, `${wallpaper.replace(/\W/g, "")}.ppm`);
  if (!existsSync(file))
    convert([
      wallpaper,
      "-alpha",
      "remove",
      "-scale",
      "900x900^",
      "-gravity",
      "center",
      "-extent",
      "900x900",
      "-depth",
      8,
      file,
    ]);
  return file;
}

function drawShot(path: string, { kind, edge, isTilted }: Style, source: string, side: number): Shot {
  const random = createRandom(basename(path));
  const between = (least: number, most: number): number => least + nextBelow(random, most - least + 1);
  const colour = (isLight: boolean): string =>
    `rgb(${[0, 1, 2].map(() => (isLight ? between(185, 255) : between(0, 85)))})`;
  const size = { width: side, height: side };
  const cell = Math.round(between(330, 640) / side);
  const span = cell * side;

  // One picture in four has its gap's home in a cell other than the last.
  const goalTiles = solvedBoard(size).tiles.slice(0, -1);
  goalTiles.splice(
    kind === "picture" && between(0, 3) === 0 ? between(0, side * side - 2) : goalTiles.length,
    0,
    0,
  );
  const goal = { ...size, tiles: goalTiles };
  let board = shuffle(size, basename(path));
  if (!isSolvable(board, goal))
    board = { ...size, tiles: board.tiles.map((tile) => [0, 2, 1][tile] ?? tile) };

  const [isPageLight, isTileLight] = [between(0, 1) === 0, between(0, 2) > 0];
  const [page, tray, ink] = [colour(isPageLight), colour(!isTileLight), colour(!isTileLight)];
  const faces = [colour(isTileLight), colour(isTileLight)].slice(between(0, 1));
  const [width, height] = [span + between(60, 320), span + between(200, 420)];
  const [left, top] = [between(25, width - span - 25), between(100, height - span - 90)];
  const line = edge === "rim" ? Math.round(cell * 0.12) : between(1, kind === "picture" ? 4 : 9);
  const [before, after] = [line >> 1, line - (line >> 1)];
  const frame = between(0, 1) * between(2, 14);
  const box = (x: number, y: number, across: number, down: number): string =>
    `${x},${y} ${x + across - 1},${y + down - 1}`;

  const words: (string | number)[] = ["-size", `${width}x${height}`, `xc:${page}`];
  const marks = [
    `fill ${colour(!isPageLight)} rectangle ${box(0, 0, width, between(20, 44))}`,
    `font-size 24 text ${left},${top - 26} 'Moves: ${between(0, 300)}   Time 0:${between(10, 59)}'`,
    ...[0, 1, 2].map((at) => `roundrectangle ${box(20 + at * 125, top + span + 36, 105, 40)} 8,8`),
    `fill ${tray} rectangle ${box(left - frame, top - frame, span + 2 * frame, span + 2 * frame)}`,
  ];
  words.push("-font", "DejaVu-Sans", "-draw", marks.join(" "));

  const reference = kind === "picture" ? squareOf(source) : undefined;
  if (reference)
    words.push("(", reference, "-resize", `${span}x${span}`, "-write", "mpr:whole", "+delete", ")");
  const [points, radius] = [
    Math.round(cell * (0.32 + 0.26 * nextFraction(random))),
    between(0, 1) * between(3, cell >> 3),
  ];
  const overlay: string[] = [];
  const labels: (string | number)[] = [];
  for (const [at, tile] of board.tiles.entries()) {
    if (tile === 0) continue;
    const [x, y, inner] = [
      left + (at % side) * cell + before,
      top + Math.floor(at / side) * cell + before,
      cell - before - after,
    ];
    if (reference) {
      const home = goal.tiles.indexOf(tile);
      const crop = `${inner}x${inner}+${(home % side) * cell + before}+${Math.floor(home / side) * cell + before}`;
      words.push("(", "mpr:whole", "-crop", crop, "-repage", `+${x}+${y}`, "-set", "page", `+${x}+${y}`, ")");
    } else {
      overlay.push(
        `fill ${faces[tile % faces.length]} ${radius ? "round" : ""}rectangle ${box(x, y, inner, inner)} ${radius ? `${radius},${radius}` : ""}`,
      );
      const offset = [x + inner / 2 - width / 2, y + inner / 2 - height / 2]
        .map(Math.round)
        .map((part) => `${part < 0 ? "" : "+"}${part}`);
      labels.push("-annotate", offset.join(""), tileLabel(tile, kind));
    }
    if (edge !== "bevel") continue;
    const [right, bottom, depth] = [x + inner - 1, y + inner - 1, Math.round(cell * 0.05)];
    const turn = `${right},${y} ${right - depth},${y + depth}`;
    const back = `${x + depth},${bottom - depth} ${x},${bottom}`;
    overlay.push(
      `fill rgba(255,255,255,0.45) polygon ${x},${y} ${turn} ${x + depth},${y + depth} ${back}`,
      `fill rgba(0,0,0,0.45) polygon ${right},${bottom} ${turn} ${right - depth},${bottom - depth} ${back}`,
    );
  }
  words.push("-flatten");
  if (overlay.length > 0) words.push("-draw", overlay.join(" "));
  if (!reference)
    words.push(
      "-font",
      source,
      "-pointsize",
      points,
      "-fill",
      ink,
      "-gravity",
      "center",
      ...labels,
      "+gravity",
    );

  const upright = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([x = 0, y = 0]) => ({ x: left + x * span, y: top + y * span }));
  let corners = upright;
  if (isTilted) {
    // Turned by up to 12 degrees, each corner pulled by up to 7% of a side, lit from one side, blurred and grainy.
    const angle = (between(-12, 12) * Math.PI) / 180;
    const pull = (): number => (nextFraction(random) - 0.5) * 0.14 * span;
    corners = upright.map((corner) => {
      const [x, y] = [
        0.8 * (corner.x - left - span / 2 + pull()),
        0.8 * (corner.y - top - span / 2 + pull()),
      ];
      return {
        x: width / 2 + x * Math.cos(angle) - y * Math.sin(angle),
        y: height / 2 + x * Math.sin(angle) + y * Math.cos(angle),
      };
    });
    const pairs = upright.map(({ x, y }, at) => `${x},${y} ${corners[at]?.x},${corners[at]?.y}`);
    words.push(
      "-virtual-pixel",
      "background",
      "-background",
      "#86705a",
      "-filter",
      "point",
      "-distort",
      "Perspective",
      pairs.join(" "),
    );
    words.push(
      "(",
      "-size",
      `${width}x${height}`,
      "gradient:white-gray80",
      ")",
      "-compose",
      "multiply",
      "-composite",
    );
    words.push("-blur", "0x0.7", "-seed", 1, "-attenuate", 0.15, "+noise", "Gaussian");
  }
  convert([...words, "-quality", between(70, 92), `${path}.jpg`]);
  return { file: `${path}.jpg`, source, reference, board, goal, corners };
}
