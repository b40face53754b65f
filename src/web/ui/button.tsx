import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** "icon-only" keeps the label for assistive technology and as a tooltip. */
  look?: "plain" | "primary" | "icon-only";
  disabled?: boolean;
  pressed?: boolean;
  onPress: (event: MouseEvent) => void;
}

export function Button({
  label,
  icon: Icon,
  look = "plain",
  disabled,
  pressed,
  onPress,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={look === "icon-only" ? label : undefined}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={(event) => {
        // After a mouse click, Space should go to the game and not press this button again.
        if (event.detail > 0 && !event.currentTarget.closest("dialog")) event.currentTarget.blur();
        onPress(event);
      }}
    >
      {Icon && <Icon size={20} aria-hidden="true" />}
      <span class={look === "icon-only" ? "sr-only" : undefined}>{label}</span>
    </button>
  );
}
