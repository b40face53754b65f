import "./sheet.css";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/words.ts";
import { useBackToClose } from "../platform/back.ts";
import { Button } from "./button.tsx";
import { NoticeList } from "./notices.tsx";

interface SheetProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** When one sheet takes another's place, the focus goes back to what opened the first. */
let handedOnOpener: Element | null = null;

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, wide, onClose, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const opener = handedOnOpener ?? document.activeElement;
    dialog.current?.showModal();
    // A dialog that is removed rather than closed would leave the focus nowhere.
    return () => {
      handedOnOpener = opener;
      queueMicrotask(() => {
        handedOnOpener = null;
        if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
      });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "sheet wide" : "sheet"}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
        // Left to the browser, it closes a task later, and a quick second Esc finds this sheet again.
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button label={t("Close")} icon={X} look="icon-only" onPress={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a sheet of plain text */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {/* A modal dialog covers the page's own notices. */}
      <NoticeList place="sheet" />
    </dialog>
  );
}
