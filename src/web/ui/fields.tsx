import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface OptionsProps<Value, Label = ComponentChildren> extends FieldProps<Value> {
  options: readonly (readonly [value: Value, label: Label])[];
}

/** One of a few options, all in view. */
export function Choice<const Value>({ label, value, options, onChange }: OptionsProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choice-options">
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many options, in a menu. */
export function Select<const Value>({ label, value, options, onChange }: OptionsProps<Value>): VNode {
  const id = useId();
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, note, value, onChange }: FieldProps<boolean> & { note?: string }): VNode {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
