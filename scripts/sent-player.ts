import { build, type Plugin } from "vite";
import { compile, idOf } from "../src/core/words.ts";
import { compileWords } from "./words/plugins.ts";

const NAME = "virtual:sent-player";
const ENTRY = "src/web/puzzle/send/player/main.tsx";

/** Builds the player of a sent puzzle by itself, and gives the app its script, its style and the ids of its texts. */
export function sentPlayer(): Plugin {
  let target: string | string[] | false = false;
  return {
    name: "sent-player",
    configResolved(config) {
      target = config.build.target;
    },
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) return undefined;
      const textsIn = new Map<string, string[]>();
      const built = await build({
        configFile: false,
        logLevel: "warn",
        plugins: [compileWords((file, texts) => textsIn.set(file, texts))],
        // A library's build keeps the typeface inside its style sheet.
        build: { target, write: false, lib: { entry: ENTRY, formats: ["iife"], name: "player" } },
      });
      const files = [built].flat().flatMap((each) => ("output" in each ? each.output : []));
      const script = files.map((file) => (file.type === "chunk" ? file.code : "")).join("");
      const style = files.map((file) => (file.type === "asset" ? file.source : "")).join("");
      if (/<\/script|<!--/i.test(script)) this.error("The player's script cannot stand inside a page.");
      const texts = files
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((file) => textsIn.get(file) ?? []);
      const textIds = [...new Set(texts)].map((text) => idOf(compile(text)));
      return `export default ${JSON.stringify({ script, style, textIds })};`;
    },
  };
}
