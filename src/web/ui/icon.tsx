import type { LucideProps } from "lucide-preact";
import { type FunctionComponent, h } from "preact";

interface IconData {
  readonly name?: string;
  readonly node: readonly (readonly [tag: string, attributes: object])[];
}

const PEN = { fill: "none", stroke: "currentColor", "stroke-linecap": "round", "stroke-linejoin": "round" };

/** The build draws Lucide's icons with this, in place of Lucide's own and much larger `createLucideIcon`. */
export function createIcon({ name, node }: IconData): FunctionComponent<LucideProps> {
  return ({ size = 24, strokeWidth = 2, ...rest }) => {
    const box = { width: size, height: size, viewBox: "0 0 24 24", "stroke-width": strokeWidth };
    const attributes: object = {
      ...PEN,
      ...box,
      "data-icon": name,
      "aria-hidden": !rest["aria-label"],
      ...rest,
    };
    return h("svg", attributes, ...node.map(([tag, shape]) => h(tag, shape)));
  };
}
