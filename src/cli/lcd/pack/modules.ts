// A game and all that it imports, as modules that a browser loads from the page itself.
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse, type Token } from "acorn";
import { decodeText } from "../../../core/decode-text.ts";
import { InputError, messageOf } from "../../../core/errors.ts";
import { formatBytes, quote } from "../../../core/text.ts";
import { readInput } from "../../files.ts";
import { keysIn } from "./keys.ts";

export interface Module {
  readonly path: string;
  /** What an error calls it. It says nothing of the author's folders. */
  readonly name: string;
  /** What the other modules import it as. */
  readonly specifier: string;
  readonly type: "text/javascript" | "application/json";
  source: string;
  keys: string[];
}

const MOST_BYTES = 10 * 1024 * 1024;
const LIBRARY = fileURLToPath(new URL("../../../", import.meta.url));

export async function modulesOf(game: string): Promise<Module[]> {
  const modules = new Map<string, Module>();
  const add = (path: string): Module => {
    const isLibrary = path.startsWith(LIBRARY);
    const name = isLibrary ? join("tilecade", relative(LIBRARY, path)) : relative(dirname(game), path);
    const module: Module = modules.get(path) ?? {
      path,
      name: name.replaceAll(sep, "/").replace(/\s/g, "_"),
      specifier: `module-${modules.size}`,
      type: /\.json$/i.test(path) ? "application/json" : "text/javascript",
      source: "",
      keys: [],
    };
    modules.set(path, module);
    return module;
  };
  add(resolve(game));
  let size = 0;
  for (const module of modules.values()) {
    const bytes = await readInput(relative(".", module.path), MOST_BYTES);
    size += bytes.length;
    if (size > MOST_BYTES)
      throw new InputError(`${basename(game)} and its imports pass the limit of ${formatBytes(MOST_BYTES)}.`);
    module.source = decodeText(bytes);
    if (module.type === "text/javascript") link(module, add);
  }
  return [...modules.values()];
}

/** Points a module's imports at their places in the page. Every line keeps its number. */
function link(module: Module, add: (path: string) => Module): void {
  const { source, path, name } = module;
  const tokens = tokensOf(module);
  const textOf = (index: number): string => source.slice(tokens[index]?.start ?? 0, tokens[index]?.end ?? 0);
  let [linked, from] = ["", 0];
  for (const [index, { type, start, end, loc }] of tokens.entries()) {
    const refuse = (why: string): InputError => new InputError(`${name}:${loc?.start.line}: ${why}`);
    const isCall = textOf(index - 1) === "(" && textOf(index - 2) === "import" && textOf(index - 3) !== ".";
    if (isCall && (type.label !== "string" || !/[,)]/.test(textOf(index + 1)))) {
      throw refuse("A page can hold only imports whose names are written out in quotes.");
    }
    const isDeclared = type.label === "string" && /^(import|from)$/.test(textOf(index - 1));
    if (!isCall && !isDeclared) continue;
    const wanted = source.slice(start + 1, end - 1);
    const isLocal = /^\.{0,2}\//.test(wanted);
    if (!isLocal && wanted !== "tilecade/lcd") {
      throw refuse(
        `${quote(wanted)} cannot go into a page. A packed game imports only its own files and "tilecade/lcd".`,
      );
    }
    if (/\.cjs$/i.test(wanted))
      throw refuse(`${quote(wanted)} is CommonJS, which a browser does not load. Make it a module.`);
    const target = isLocal
      ? fileURLToPath(new URL(wanted, pathToFileURL(path)))
      : join(LIBRARY, "lcd", "index.js");
    linked += source.slice(from, start) + JSON.stringify(add(target).specifier);
    from = end;
  }
  module.source = `${linked}${source.slice(from)}\n//# sourceURL=${name}`;
  if (!path.startsWith(LIBRARY)) module.keys = keysIn(tokens.map((_, index) => textOf(index)));
}

function tokensOf({ source, name }: Module): Token[] {
  const tokens: Token[] = [];
  try {
    parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true, onToken: tokens });
  } catch (error) {
    const [, message = messageOf(error), line = 1] = /^(.*) \((\d+):\d+\)$/.exec(messageOf(error)) ?? [];
    throw new InputError(`${name}:${line}: SyntaxError: ${message}`);
  }
  return tokens;
}
