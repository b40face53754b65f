import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { parse, resolve } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { PACKED_ID, type PackedGame } from "../../../lcd/game/packed.ts";
import type { Backlight } from "../../../lcd/render/colours.ts";
import { causeOf } from "../../files.ts";
import { print } from "../../output.ts";
import { type Module, modulesOf } from "./modules.ts";

export interface PackOptions {
  out?: string;
  title?: string;
  seed?: string;
  backlight: Backlight;
}

/** The browser itself sees to it that the page makes no request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; connect-src data:; style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'";

export async function packGame(path: string, options: PackOptions): Promise<void> {
  const { name } = parse(path);
  const {
    out = `${name}.html`,
    title = name.charAt(0).toUpperCase() + name.slice(1),
    seed,
    backlight,
  } = options;
  const modules = await modulesOf(path);
  const earlier = await readFile(resolve(out), "utf8").catch(() => "");
  if (earlier !== "" && !earlier.includes(`<script type="application/json" id="${PACKED_ID}">`)) {
    throw new InputError(`${out} already exists, and is not a packed game. Choose another name with --out.`);
  }
  const game: PackedGame = {
    title,
    id: createHash("sha256")
      .update(modules.map(({ source }) => source).join())
      .digest("hex")
      .slice(0, 12),
    modules: modules.map(({ specifier, name }) => ({ specifier, name })),
    keys: modules.flatMap(({ keys }) => keys),
    backlight,
    seed,
  };
  const page = await pageOf(game, modules);
  await writeFile(out, page).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `Cannot write ${out}: ${error.code === "ENOENT" ? "its folder is missing" : causeOf(error)}.`,
    );
  });
  await print(out);
}

async function pageOf(game: PackedGame, modules: readonly Module[]): Promise<string> {
  const [script, style, ...licences] = await Promise.all(
    ["player.iife.js", "player.css", "licenses.md", "font-license.txt"].map((file) =>
      readFile(new URL(`player/${file}`, import.meta.url), "utf8"),
    ),
  );
  const json = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");
  const imports = modules.map(({ specifier, type, source }) => [
    specifier,
    // The fragment keeps two files with the same text apart.
    `data:${type};charset=utf-8;base64,${Buffer.from(source).toString("base64")}#${specifier}`,
  ]);
  return `<!doctype html>
<html lang="en" data-game="runner">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${game.title.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script type="importmap">${json({ imports: Object.fromEntries(imports) })}</script>
<script type="application/json" id="${PACKED_ID}">${json(game)}</script>
<body>
<noscript>This game needs JavaScript. Save the file, and open it in a browser.</noscript>
<script>${script}</script>
<!--
${licences.join("\nThe LCD's font is from @wokwi/elements.\n\n").replaceAll("--", "-")}
-->
</html>
`;
}
