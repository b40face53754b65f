import "./navigation.css";
import { BrickWall, FolderOpen, Map as MapIcon, PencilRuler, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { hashOf } from "../../../core/routes.ts";

const SECTIONS = [
  { section: "gauntlet", label: "Gauntlet", Icon: Swords },
  { section: "levels", label: "Campaign", Icon: MapIcon },
  { section: "classic", label: "Classic", Icon: BrickWall },
  { section: "sets", label: "Level sets", Icon: FolderOpen },
  { section: "editor", label: "Editor", Icon: PencilRuler },
] as const;

export type Section = (typeof SECTIONS)[number]["section"];

export function Navigation({ current }: { current: Section | undefined }): VNode {
  return (
    <nav class="breakout-navigation" aria-label="Breakout">
      {SECTIONS.map(({ section, label, Icon }) => (
        <a key={section} href={hashOf(`breakout/${section}`)} aria-current={section === current || undefined}>
          <Icon size={20} aria-hidden="true" />
          {label}
        </a>
      ))}
    </nav>
  );
}
