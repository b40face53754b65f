import type { Services } from "../../platform/services.ts";

/** These keep text that is pasted into them, even if it comes with a picture of itself, as spreadsheet cells do. */
const TEXT_FIELD = "textarea, .input";
/** One of Tilecade's pages, or a replay on SlidySim. */
const LINK = /#\/(puzzle|breakout|runner|versus|lcd)|(replay|lb)(\.html)?\?r=/;

const DROPPABLE = ["Files", "text/uri-list"];

/** Opens the files and links that are dropped or pasted on any page. */
export function listenForFiles({ open }: Services): void {
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const files = [...(transfer?.files ?? [])];
    const text = transfer?.getData("text/plain") ?? "";
    const field = event.target instanceof Element && event.target.closest(TEXT_FIELD);
    const isLink = LINK.test(text) && (!field || field.hasAttribute("data-opens-links"));
    const hasFiles = files.length > 0 && !(field && text);
    if (!hasFiles && !isLink) return;
    event.preventDefault();
    open(hasFiles ? files : text);
  };
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.some((type) => DROPPABLE.includes(type)) && event.preventDefault(),
  );
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
