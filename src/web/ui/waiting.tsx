import type { VNode } from "preact";
import { t } from "../../core/words.ts";

/** Stands in for what is being loaded. It fades in late, so that a short wait shows nothing. */
export function Waiting(): VNode {
  return <p class="waiting soft">{t("Loading…")}</p>;
}
