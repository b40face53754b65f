import "./segments.css";
import type { VNode } from "preact";
import { Button } from "./button.tsx";
import type { OptionsProps } from "./fields.tsx";

/** A `Choice` for beside a playfield. It is buttons, since a focused radio would take the game's arrow keys. */
export function Segments<Value>({ label, value, options, onChange }: OptionsProps<Value, string>): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <Button key={option} label={text} pressed={option === value} onPress={() => onChange(option)} />
      ))}
    </div>
  );
}
