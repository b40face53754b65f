import type { Notices } from "../platform/notices.ts";

/** These keep what is pasted into them. */
const TEXT_FIELD = ":is(textarea, .input):not([data-opens-links])";

/** A replay link, ours or SlidySim's, opens when it is pasted on any screen. */
export function openPastedLinks(notices: Notices): void {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/(replay|lb)(\.html)?\?r=/.test(text) || document.activeElement?.matches(TEXT_FIELD)) return;
    event.preventDefault();
    notices.reportFailure(
      import("../puzzle/challenge/challenge.ts").then(({ openReplayLink }) => openReplayLink(text)),
    );
  });
}
