import { defineConfig } from "@lingui/cli";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { PO } from "./scripts/words/catalogues.ts";
import { findTexts, hasWords } from "./scripts/words/find.ts";
import { CONTEXT } from "./src/core/words.ts";
import { LANGUAGES } from "./src/web/platform/languages.ts";

export default defineConfig({
  sourceLocale: "en",
  locales: Object.keys(LANGUAGES).filter((code) => code !== "en"),
  catalogs: [{ path: "locales/{locale}", include: ["src"], exclude: ["**/*.test.ts"] }],
  format: PO,
  // A screen's texts stand together, in the order in which it shows them.
  orderBy: "origin",
  extractors: [
    {
      match: (file) => /\.tsx?$/.test(file),
      extract(file, code, onFound) {
        for (const { text, line } of hasWords(code) ? findTexts(file, code) : []) {
          const [context, message] = [CONTEXT.exec(text)?.[1], text.replace(CONTEXT, "")];
          onFound({ id: generateMessageId(message, context), message, context, origin: [file, line] });
        }
      },
    },
  ],
});
