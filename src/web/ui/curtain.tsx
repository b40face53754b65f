import "./curtain.css";
import type { ComponentChildren, VNode } from "preact";

interface CurtainProps {
  title: string;
  children?: ComponentChildren;
}

/** A card over the playfield, for a pause or a result. Its parent must be positioned. */
export function Curtain({ title, children }: CurtainProps): VNode {
  return (
    <div class="curtain">
      <div class="curtain-card">
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
