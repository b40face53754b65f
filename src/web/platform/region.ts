import { languageInUse, locale } from "../../core/words.ts";

const MONDAY = 1;

interface Week {
  readonly firstDay: number;
}

/** The browser's own region, if it has the page's language: British and American dates differ. */
export function regionalLocale(): string {
  const own = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  const isSameLanguage = own.language === languageInUse().code.split("-")[0];
  return isSameLanguage ? `${own.baseName}-u-nu-latn` : locale();
}

/** From 1 for Monday to 7 for Sunday. Some browsers have the older property, and Firefox has neither. */
export function firstWeekday(): number {
  const region: Intl.Locale & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(
    regionalLocale(),
  );
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? MONDAY;
}

/** Among right-to-left words, 4×3 would be drawn as 3×4. */
export function leftToRight(text: string): string {
  return document.dir === "rtl" ? `\u2066${text}\u2069` : text;
}
