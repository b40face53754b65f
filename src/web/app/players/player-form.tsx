import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isNameTooLong, LONGEST_PLAYER_NAME, tidyName } from "../../../core/names.ts";
import { t } from "../../../core/words.ts";
import type { Player } from "../../platform/players.ts";
import { Avatar, paintOf } from "./avatar.tsx";
import { COLOURS, type Looks } from "./roster.ts";

interface PlayerFormProps {
  start: Looks;
  others: readonly Player[];
  /** Only someone who has had no name so far may stay without one. */
  needsName: boolean;
  action: string;
  onDone: (looks: Looks) => void;
  /** Buttons beside the main one. */
  children: ComponentChildren;
}

function problemWith(name: string, { start, others, needsName }: PlayerFormProps): string | undefined {
  if (!name) return needsName ? t("Type a name.") : undefined;
  if (isNameTooLong(name))
    return t("A name can have {most, plural, one {# character} other {# characters}} at most.", {
      most: LONGEST_PLAYER_NAME,
    });
  const isTaken = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return isTaken && name !== start.name ? t("Another player has that name.") : undefined;
}

export function PlayerForm(props: PlayerFormProps): VNode {
  const [typed, setTyped] = useState(props.start.name);
  const [colour, setColour] = useState(props.start.colour);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = tidyName(field.current?.value ?? "");
    const found = problemWith(name, props);
    setProblem(found);
    if (!found) props.onDone({ name, colour });
  };
  return (
    <form class="player-form" onSubmit={submit}>
      <label for={id}>{t("Name")}</label>
      <div class="player-name">
        <Avatar name={typed.trim()} colour={colour} />
        <input
          ref={field}
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          enterKeyHint="done"
          aria-invalid={problem !== undefined}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      {problem && <p role="alert">{problem}</p>}
      <fieldset class="choice">
        <legend>{t("Colour")}</legend>
        <div class="player-colours">
          {COLOURS.map(([label], index) => (
            <input
              key={index}
              type="radio"
              name={id}
              aria-label={t(label)}
              style={{ "--paint": paintOf(index) }}
              checked={index === colour}
              onChange={() => setColour(index)}
            />
          ))}
        </div>
      </fieldset>
      <div class="button-row fills">
        {props.children}
        <button type="submit" class="button primary">
          {props.action}
        </button>
      </div>
    </form>
  );
}
