import "./reference.css";
import type { Signal } from "@preact/signals";
import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";

interface ReferenceProps {
  url: string | undefined;
  size: Size;
  isPeeking: Signal<boolean>;
}

const PRESS_KEYS = [" ", "Enter"];

/** The picture to match. Holding it lays it over the board. */
export function Reference({ url, size, isPeeking }: ReferenceProps): VNode {
  const peek = (isOn: boolean) => (): void => {
    isPeeking.value = isOn;
  };
  return (
    <div class="reference" style={{ "--shape": size.width / size.height }}>
      {url && <img src={url} alt={t("Reference picture")} />}
      <button
        type="button"
        aria-label={t("Hold to peek")}
        title={t("Hold to peek")}
        onPointerDown={peek(true)}
        onPointerUp={peek(false)}
        onPointerLeave={peek(false)}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => PRESS_KEYS.includes(event.key) && peek(true)()}
        onKeyUp={peek(false)}
        onBlur={peek(false)}
      >
        <Eye size={22} aria-hidden="true" />
      </button>
    </div>
  );
}
