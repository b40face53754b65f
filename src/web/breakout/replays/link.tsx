import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import { LinkButton } from "../../ui/button.tsx";

export function ReplaysLink({ look }: { look?: "icon-only" }): VNode {
  return <LinkButton label="Recent runs" icon={Clapperboard} look={look} hash="#/breakout/runs" />;
}
