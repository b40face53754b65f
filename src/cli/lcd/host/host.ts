import { USUAL_ADDRESS } from "../../../lcd/chip/backpacks.ts";
import { Display } from "../../../lcd/driver/display.ts";
import type { GameSettings } from "../../../lcd/game/check.ts";
import { FRAME_MS, type Picture, type Turn } from "../../../lcd/game/play.ts";
import { runInTerminal, type Screen, type TerminalGame } from "../../terminal.ts";
import { type Device, openDevice } from "./i2c.ts";
import type { HostOptions } from "./options.ts";
import { View } from "./view.ts";

/** A `Play`, here or in another process. */
export interface HostedGame {
  readonly settings: GameSettings;
  advance(turn: Turn): Picture | Promise<Picture>;
}

/** Opens the terminal and any real panel, lets `begin` load a game, and returns when the player has quit. */
export async function runHost(
  options: HostOptions,
  begin: (host: Host, screen: Screen) => void,
): Promise<void> {
  const { i2c, address = USUAL_ADDRESS[options.backpack ?? "pcf8574"] } = options;
  const device = i2c === undefined ? undefined : openDevice(i2c, address);
  let host: Host | undefined;
  try {
    await runInTerminal((screen) => {
      host = new Host(screen, options, device);
      begin(host, screen);
      return host;
    });
  } finally {
    host?.switchOff();
    device?.close();
  }
}

/** Runs an LCD game in real time, in the terminal and on a real panel. While nothing moves, no timer runs. */
export class Host implements TerminalGame {
  readonly view: View;
  readonly #screen: Screen;
  readonly #options: HostOptions;
  readonly #device: Device | undefined;
  #panel: Display | undefined;
  #game: HostedGame | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lastTurnAtMs = 0;
  #unansweredTurns = 0;

  constructor(screen: Screen, options: HostOptions, device: Device | undefined) {
    this.view = new View(screen, options);
    this.#screen = screen;
    this.#options = options;
    this.#device = device;
    screen.signal.addEventListener("abort", () => this.unload());
  }

  load(game: HostedGame): void {
    const { size, glyphs } = game.settings;
    const { pins, backpack, rom, split = size.split } = this.#options;
    this.#panel =
      this.#device &&
      new Display({ ...size, split, pins, backpack, rom, write: this.#device.write }, { glyphs });
    this.view.load(game.settings);
    this.#game = game;
    this.#unansweredTurns = 0;
    this.#lastTurnAtMs = performance.now();
    this.#takeTurn();
  }

  /** Stops the game, and leaves its last picture standing. */
  unload(): void {
    this.#game = undefined;
    this.#setTicking(false);
  }

  switchOff(): void {
    try {
      this.#panel?.draw([]);
      this.#panel?.setBacklight(false);
    } catch {
      // A panel that no longer answers must not hide why the game ended.
    }
  }

  onKey(key: string): void {
    if (key === "q") this.#screen.quit();
    else this.#takeTurn({ key: key === "return" ? "enter" : key });
  }

  onSuspend(): void {
    this.#takeTurn({ isInterrupted: true });
  }

  onResize(): void {
    this.view.draw();
  }

  #takeTurn(event?: Omit<Turn, "elapsedMs">): void {
    const game = this.#game;
    const nowMs = performance.now();
    const elapsedMs = nowMs - this.#lastTurnAtMs;
    this.#lastTurnAtMs = nowMs;
    // A game that cannot keep up slows down, and does not fall ever further behind.
    if (!game || (!event && this.#unansweredTurns > 0)) return;
    this.#unansweredTurns++;
    const play = async (): Promise<void> => {
      const picture = await game.advance({ elapsedMs, ...event });
      if (game === this.#game) this.#show(picture);
    };
    play().catch(this.#screen.fail);
  }

  #show(picture: Picture): void {
    // Of a burst of keys, only the last is worth a frame on the bus.
    if (--this.#unansweredTurns > 0) return;
    this.view.show(picture);
    this.#panel?.draw(picture.lines, picture);
    this.#setTicking(picture.phase === "running");
  }

  #setTicking(isTicking: boolean): void {
    if (!isTicking) clearInterval(this.#timer);
    this.#timer = isTicking ? (this.#timer ?? setInterval(() => this.#takeTurn(), FRAME_MS)) : undefined;
  }
}
