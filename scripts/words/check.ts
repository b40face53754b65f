import { compile } from "../../src/core/words.ts";
import { placeholdersOf } from "./find.ts";

const tagsOf = (text: string): string => `${[...new Set(text.match(/<\/?\w+>/g))].sort()}`;

/** Why a translation cannot stand for its English, if it cannot. */
export function faultOf(code: string, english: string, translation: string): string | undefined {
  try {
    const [wanted, given] = [english, translation].map(placeholdersOf);
    if (`${wanted}` !== `${given}`) return `It needs {${wanted}}, but has {${given}}.`;
    if (tagsOf(english) !== tagsOf(translation)) return `It needs the tags ${tagsOf(english)}.`;
    if (/{\s*\w+\s*,(?!\s*(plural\s*,(?!\s*offset)|select\s*,|number\s*}))/.test(translation))
      return "Only plural, select and a plain number are understood.";
    const missing = missingForms(code, compile(translation));
    return missing.length > 0 ? `A plural lacks ${missing.join(" and ")}.` : undefined;
  } catch (error) {
    return `It is not an ICU message: ${error.message}`;
  }
}

/** Of the forms that counts below a million take. */
function missingForms(code: string, tokens): string[] {
  const rules = new Intl.PluralRules(code);
  const counts = [0, 1, 2, 3, 5, 11, 21, 100];
  return [tokens].flat().flatMap((token) => {
    if (!Array.isArray(token) || typeof token[2] !== "object") return [];
    const [, kind, cases] = token;
    const needed =
      kind === "plural"
        ? counts.filter((count) => !(count in cases)).map((count) => rules.select(count))
        : [];
    const inside = Object.values(cases).flatMap((each) => missingForms(code, each));
    return [...new Set([...needed.filter((form) => !(form in cases)), ...inside])];
  });
}
