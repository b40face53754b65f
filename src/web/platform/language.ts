import { signal } from "@preact/signals";
import { InputError } from "../../core/errors.ts";
import { ENGLISH, type Language, speak, t } from "../../core/words.ts";

/** A first load takes only the words of its own screen. */
export const PARTS = ["home", "puzzle", "all"] as const;
export type Part = (typeof PARTS)[number];

const spoken = signal(ENGLISH);
speak(() => spoken.value);

let chosen = ENGLISH.code;
let needed: Part | undefined;
let loading = Promise.resolve();

export async function fetchLanguage(code: string, part: Part = "all"): Promise<Language> {
  if (code === ENGLISH.code) return ENGLISH;
  try {
    return { code, messages: await (await fetch(`words/${code}-${part}.json`)).json() };
  } catch {
    throw new InputError(t("This language could not be loaded. Check the connection."));
  }
}

async function load(): Promise<void> {
  const [code, part] = [chosen, needed];
  if (!part) return;
  const [language] = await Promise.all([
    fetchLanguage(code, part),
    code !== ENGLISH.code && import("./language.css"),
  ]);
  if (code === chosen && part === needed) spoken.value = language;
}

/** If its words do not come, this rejects and the page keeps the language that it has. */
export function chooseLanguage(code: string): Promise<void> {
  if (code === chosen) return Promise.resolve();
  chosen = code;
  loading = load();
  return loading;
}

/** Await it before loading more of the app. Without the words, that part is English. */
export function needWords(part: Part = "all"): Promise<void> {
  if (needed !== part && needed !== "all") {
    needed = needed ? "all" : part;
    loading = load();
  }
  return loading.catch(() => {});
}
