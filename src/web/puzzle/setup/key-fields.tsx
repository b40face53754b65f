import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { msg, t } from "../../../core/words.ts";
import { keyName } from "../../platform/keys.ts";
import { Button } from "../../ui/button.tsx";
import { sentences } from "../board/narrator.ts";
import { KEY_LABELS } from "../board/shortcuts.ts";
import { type Action, ALL_ACTIONS, canBind, type PuzzleSettings } from "../settings/settings.ts";

const KEY_NAMES = {
  ...KEY_LABELS,
  up: msg("direction|Up"),
  left: msg("direction|Left"),
  down: msg("direction|Down"),
  right: msg("direction|Right"),
};

export function KeyFields({ settings }: { settings: PuzzleSettings }): VNode {
  const [waiting, setWaiting] = useState<Action>();
  const [message, setMessage] = useState<{ action?: Action; words: string }>();

  function take(action: Action, event: KeyboardEvent): void {
    const key = keyName(event);
    // Shift is pressed on the way to other keys, so it is not yet an answer.
    if (waiting !== action || key === "Tab" || (key === "Shift" && !canBind(action, key))) return;
    event.preventDefault();
    if (key !== "Escape" && !canBind(action, key)) {
      setMessage({ action, words: t("{key} already has a job. Press another key, or Esc.", { key }) });
      return;
    }
    setWaiting(undefined);
    if (key === "Escape") setMessage(undefined);
    else {
      const loser = settings.bindKey(action, key);
      setMessage({
        action,
        words: sentences(
          t("{action} is now {key}.", { action: t(KEY_NAMES[action]), key }),
          loser && t("{action} has no key.", { action: t(KEY_NAMES[loser]) }),
        ),
      });
    }
  }

  function reset(): void {
    settings.change({ keys: {} });
    setMessage({ words: t("The keys are as they were at first.") });
  }

  return (
    <details class="key-fields">
      <summary>{t("Change the keys")}</summary>
      {ALL_ACTIONS.map((action) => (
        <div key={action} class="field">
          <span aria-hidden="true">
            {t(KEY_NAMES[action])}
            {message?.action === action && <small>{message.words}</small>}
          </span>
          <button
            type="button"
            class="button"
            aria-pressed={waiting === action}
            onClick={(event) => {
              // Safari does not focus a button that is clicked.
              event.currentTarget.focus();
              setWaiting(action);
            }}
            onKeyDown={(event) => take(action, event)}
            onBlur={() => setWaiting(undefined)}
          >
            <span class="sr-only">{t("Key for {action}:", { action: t(KEY_NAMES[action]) })} </span>
            {waiting === action ? t("Press a key") : settings.keyOf(action) || t("key|None")}
          </button>
        </div>
      ))}
      <Button label={t("Reset the keys")} onPress={reset} />
      <p class="sr-only" role="status">
        {message?.words}
      </p>
    </details>
  );
}
