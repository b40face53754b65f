import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** A sheet of the app's own, which lies over whichever page is showing. */
export const question = signal<VNode | undefined>(undefined);
