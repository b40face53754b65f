import "./one-switch.css";
import { useLayoutEffect } from "preact/hooks";
import { closeTopmost } from "../../platform/back.ts";
import { type Services, useServices } from "../../platform/services.ts";
import type { Tone } from "../../platform/sound.ts";
import { isSwitchLingering, switchClaim } from "../../simulation/switch-claim.ts";
import { choose, light, movableCells, NO_CHOICES, openMenu, topDialog, wholePage } from "./choices.ts";
import { listenToSwitch } from "./presses.ts";
import { type Choices, Scanner } from "./scanner.ts";

const LINGER_MS = 250;
const LONG_PRESS_MS = 800;
const LONG_PRESS_TONE: Tone = { hertz: 392, seconds: 0.2, wave: "sine", slide: -2 };

/** A press is dropped when it becomes a scroll, or the window is left. */
type Ending = "short" | "long" | "dropped";

/** While this is shown, the whole app is worked by one switch. */
export function OneSwitch(): null {
  const services = useServices();
  useLayoutEffect(() => start(services), [services]);
  return null;
}

function start({ clock, preferences, sound }: Services): () => void {
  /** The screen on which a long press has asked for every control, in place of the game. */
  let widened: Element | null = null;
  let movedTo: HTMLElement | null = null;
  let choices = NO_CHOICES;
  /** What the press that is held will do as it ends. */
  let finish: ((how: Ending) => void) | undefined;
  let cancelTimer: (() => void) | undefined;

  function find(): Choices<HTMLElement> {
    const inPlay = (): Choices<HTMLElement> | undefined =>
      switchClaim.peek() ? NO_CHOICES : movableCells(movedTo);
    choices = openMenu() ?? (widened?.isConnected ? undefined : inPlay()) ?? wholePage();
    return choices;
  }

  function take(item: HTMLElement): void {
    movedTo = document.querySelector<HTMLElement>("[data-gap]");
    widened = null;
    choose(item);
    scanner.refresh();
  }

  /** It leaves a sheet, or else pauses. Where nothing can be paused, it goes between the game and the page's controls. */
  function pressLong(): void {
    end("long");
    sound.play(LONG_PRESS_TONE);
    const pause = document.querySelector<HTMLElement>("button[name=pause]:enabled");
    if (topDialog()) closeTopmost();
    else if (pause) pause.click();
    else if (!openMenu()) widened = widened?.isConnected ? null : document.querySelector("main");
    scanner.refresh();
  }

  function begin(): void {
    scanner.refresh();
    cancelTimer = clock.after(LINGER_MS, () => {
      isSwitchLingering.value = true;
      cancelTimer = clock.after(LONG_PRESS_MS - LINGER_MS, pressLong);
    });
    const claim = choices === NO_CHOICES ? switchClaim.peek() : undefined;
    if (claim?.isUrgent()) {
      claim.press();
      finish = (how) => how === "long" && claim.takeBack?.();
    } else if (claim) finish = (how) => how === "short" && claim.press();
    else {
      scanner.hold();
      finish = (how) => scanner.release(how === "short");
    }
  }

  function end(how: Ending): void {
    cancelTimer?.();
    isSwitchLingering.value = false;
    const run = finish;
    finish = undefined;
    run?.(how);
  }

  function followHelper({ type, target }: Event): void {
    const item = type === "click" && choices.isMenu && choices.items.find((each) => each === target);
    if (item) scanner.startAt(item);
    else scanner.linger();
  }

  const scanner = new Scanner({ find, light, choose: take }, clock, () => preferences.value.scanMs);
  const stop = new AbortController();
  listenToSwitch(
    { onDown: begin, onUp: (isWhole) => end(isWhole ? "short" : "dropped"), onHelper: followHelper },
    stop.signal,
  );
  const changes = new MutationObserver(() => scanner.refresh());
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open", "data-gap"] });
  addEventListener("animationend", () => scanner.refresh(), { signal: stop.signal });
  // It has just been turned on, and the page should not jump away from its setting.
  const focused = document.activeElement;
  scanner.refresh();
  const setting = choices.items.find((item) => item === focused);
  if (setting) scanner.startAt(setting);
  return () => {
    end("dropped");
    stop.abort();
    changes.disconnect();
    scanner.stop();
  };
}
