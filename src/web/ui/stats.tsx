import "./stats.css";
import type { ComponentChildren, VNode } from "preact";

export function Stats({ children }: { children: ComponentChildren }): VNode {
  return <dl class="stats">{children}</dl>;
}

export function Stat({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
