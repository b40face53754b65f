import "./problem.css";
import { Unlink } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import { HOME } from "../platform/router.ts";
import { useTitle } from "../platform/title.ts";
import { LinkButton } from "../ui/button.tsx";

export function Problem({ message }: { message: string }): VNode {
  const title = t("This link cannot be opened");
  useTitle(title);
  return (
    <main class="problem">
      <Unlink size={44} aria-hidden="true" />
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <p class="soft">{t("Your saved games are untouched.")}</p>
      <LinkButton label={t("Back to the games")} look="primary" hash={HOME.hash} />
    </main>
  );
}
