import { goTo, route } from "../shell/router.ts";

/** Opens `hash` afresh, even when the page is there already. */
export function reopen(hash: string): void {
  if (location.hash === hash) route.value = { ...route.value };
  else goTo(hash);
}
