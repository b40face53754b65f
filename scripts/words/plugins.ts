import type { Plugin } from "vite";
import { compile } from "../../src/core/words.ts";
import { LANGUAGES } from "../../src/web/platform/languages.ts";
import { compileCatalogue, readCatalogue } from "./catalogues.ts";
import { findTexts, hasWords } from "./find.ts";

const NO_PARSER = "\0no-parser";

/** For every build: compiles each ICU message where it stands, so that no bundle needs the parser. */
export function compileWords(onFound = (_id: string, _texts: string[]) => {}): Plugin {
  return {
    name: "compile-words",
    enforce: "pre",
    resolveId: { filter: { id: /^@lingui\/message-utils\/compileMessage$/ }, handler: () => NO_PARSER },
    load: {
      filter: { id: /^\0no-parser$/ },
      handler: () => "export const compileMessageOrThrow = (text) => text;",
    },
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/ },
      handler(code, id) {
        const found = hasWords(code)
          ? findTexts(id, code).sort((first, second) => first.start - second.start)
          : [];
        onFound(
          id,
          found.map(({ text }) => text),
        );
        return found.reduceRight(
          (source, { text, start, end }) =>
            source.slice(0, start) + JSON.stringify(compile(text)) + source.slice(end),
          code,
        );
      },
    },
  };
}

/** The chunks whose words each part of a catalogue holds. The part "all" holds every word. */
const PARTS = { home: ["index", "shell", "home"], puzzle: ["index", "shell", "puzzle"] };

/** For the site: writes words/CODE-PART.json, so that a first load carries only the words that it can show. */
export function siteWords(): Plugin[] {
  const textsIn = new Map<string, string[]>();
  const whole = (code: string) => {
    const translations = readCatalogue(code);
    return compileCatalogue(translations, translations.keys());
  };
  const catalogues: Plugin = {
    name: "catalogues",
    configureServer(server) {
      server.middlewares.use("/words", ({ url = "" }, response, next) => {
        const code = Object.keys(LANGUAGES).find((each) => url.startsWith(`/${each}-`));
        return code ? response.end(JSON.stringify(whole(code))) : next();
      });
    },
    generateBundle(_options, bundle) {
      const textsOf = (names: string[]): string[] =>
        Object.values(bundle)
          .flatMap((file) => (file.type === "chunk" && names.includes(file.name) ? file.moduleIds : []))
          .flatMap((id) => textsIn.get(id) ?? []);
      for (const code of Object.keys(LANGUAGES).filter((each) => each !== "en")) {
        const translations = readCatalogue(code);
        const parts = Object.entries(PARTS).map(([part, chunks]) => [part, textsOf(chunks)] as const);
        for (const [part, texts] of [...parts, ["all", translations.keys()] as const]) {
          const source = JSON.stringify(compileCatalogue(translations, texts));
          this.emitFile({ type: "asset", fileName: `words/${code}-${part}.json`, source });
        }
      }
    },
  };
  return [compileWords((id, texts) => textsIn.set(id, texts)), catalogues];
}
