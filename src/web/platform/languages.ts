/** Each by its own name. All but English have a catalogue in locales/. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  en: "English",
  es: "Español",
  "pt-BR": "Português (Brasil)",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ja: "日本語",
  "zh-Hans": "简体中文",
  ar: "العربية",
};

export const directionOf = (code: string): "ltr" | "rtl" => (code === "ar" ? "rtl" : "ltr");

/** The first of someone's languages that Tilecade speaks, whatever their region. */
export function bestLanguage(wanted: readonly string[]): string {
  const stem = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];
  const codes = Object.keys(LANGUAGES);
  return wanted.flatMap((tag) => codes.filter((code) => stem(code) === stem(tag)))[0] ?? "en";
}
