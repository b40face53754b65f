import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

interface LinkButtonProps {
  label: string;
  icon: LucideIcon;
  look?: "plain" | "primary" | "icon-only" | undefined;
  hash: string;
}

export function LinkButton({ label, icon: Icon, look = "plain", hash }: LinkButtonProps): VNode {
  return (
    <a class={`button ${look}`} href={hash} title={look === "icon-only" ? label : undefined}>
      <Icon size={20} aria-hidden="true" />
      <span class={look === "icon-only" ? "sr-only" : undefined}>{label}</span>
    </a>
  );
}
