import { readFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";
import { compile, idOf } from "../../src/core/words.ts";

export const PO = formatter({ lineNumbers: false, printPlaceholdersInComments: false });

/** A language's translations, by their text as the source has it. Those that are missing are empty. */
export function readCatalogue(code: string): Map<string, string> {
  const filename = `locales/${code}.po`;
  const entries = PO.parse(readFileSync(filename, "utf8"), { locale: code, sourceLocale: "en", filename });
  return new Map(
    Object.values(entries).map(({ message, context, translation }) => [
      context ? `${context}|${message}` : message,
      translation,
    ]),
  );
}

/** What a page loads: see `Language` in src/core/words.ts. */
export function compileCatalogue(translations: Map<string, string>, texts: Iterable<string>) {
  return Object.fromEntries(
    [...texts].flatMap((text) => {
      const translation = translations.get(text);
      return translation ? [[idOf(compile(text)), compile(translation)]] : [];
    }),
  );
}
