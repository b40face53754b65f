import { t } from "../../core/words.ts";
import type { Notices } from "../platform/notices.ts";

export async function copyText(text: string, notices: Notices): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.notify(t("Copied."));
  } catch {
    notices.reportProblem(t("The browser would not copy. Select the text and copy it yourself."));
  }
}
