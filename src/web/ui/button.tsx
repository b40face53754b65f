import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

export interface FaceProps {
  label: string;
  icon?: LucideIcon;
  /** "icon-only" keeps the label for assistive technology and as a tooltip. */
  look?: "plain" | "primary" | "quiet" | "icon-only";
}

interface ButtonProps extends FaceProps {
  disabled?: boolean;
  pressed?: boolean;
  /** A long press of the one switch works the button that is named "pause". */
  name?: "pause";
  onPress: (event: MouseEvent) => void;
}

/** What is inside anything that looks like a button. */
export function Face({ label, icon: Icon, look }: FaceProps): VNode {
  return (
    <>
      {Icon && <Icon size={20} aria-hidden="true" />}
      <span class={look === "icon-only" ? "sr-only" : undefined}>{label}</span>
    </>
  );
}

export function Button({
  label,
  icon,
  look = "plain",
  disabled,
  pressed,
  name,
  onPress,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      name={name}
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
      <Face label={label} icon={icon} look={look} />
    </button>
  );
}

export function LinkButton({ label, icon, look = "plain", hash }: FaceProps & { hash: string }): VNode {
  return (
    <a class={`button ${look}`} href={hash} title={look === "icon-only" ? label : undefined}>
      <Face label={label} icon={icon} look={look} />
    </a>
  );
}
