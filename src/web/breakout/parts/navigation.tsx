import "./navigation.css";
import { BrickWall, FolderOpen, Map as MapIcon, PencilRuler, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { hashOf } from "../../../core/routes.ts";
import { msg, t } from "../../../core/words.ts";

const SECTIONS = [
  { section: "gauntlet", label: msg("Gauntlet"), Icon: Swords },
  { section: "levels", label: msg("Campaign"), Icon: MapIcon },
  { section: "classic", label: msg("mode|Classic"), Icon: BrickWall },
  { section: "sets", label: msg("Level sets"), Icon: FolderOpen },
  { section: "editor", label: msg("Editor"), Icon: PencilRuler },
] as const;

export type Section = (typeof SECTIONS)[number]["section"];

export function Navigation({ current }: { current: Section | undefined }): VNode {
  return (
    <nav class="breakout-navigation" aria-label={t("Breakout")}>
      {SECTIONS.map(({ section, label, Icon }) => (
        <a key={section} href={hashOf(`breakout/${section}`)} aria-current={section === current || undefined}>
          <Icon size={20} aria-hidden="true" />
          <span>{t(label)}</span>
        </a>
      ))}
    </nav>
  );
}
