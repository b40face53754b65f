import type { PackedGame } from "../../lcd/game/packed.ts";

export interface Problem {
  /** "game.mjs:17: TypeError: …" */
  readonly message: string;
  /** That line of the game. */
  readonly code?: string | undefined;
}

/** An error at the first place in its stack that is the game's own. Browsers name a module by its name or by its address. */
export function problemOf(error: unknown, { modules }: PackedGame, event?: ErrorEvent): Problem {
  const message = error instanceof Error ? String(error) : `The game threw ${JSON.stringify(error)}`;
  const own = modules.filter(({ name }) => !name.startsWith("tilecade/"));
  const frames = [...String(Object(error).stack).split("\n"), `${event?.filename}:${event?.lineno}:0`];
  for (const frame of frames) {
    const [, place = "", line] = /([^\s(@]+):(\d+):\d+\)?$/.exec(frame.slice(-300)) ?? [];
    const module = own.find(({ name, specifier }) => place === name || place.endsWith(`#${specifier}`));
    if (!module) continue;
    const code = sourceOf(module.specifier)
      .split(/\r\n?|\n/)
      [Number(line) - 1]?.trim()
      .slice(0, 200);
    return { message: `${module.name}:${line}: ${message}`, code: `${line} | ${code}` };
  }
  return { message: `${modules[0]?.name}: ${message}` };
}

function sourceOf(specifier: string): string {
  const { imports } = JSON.parse(document.querySelector("script[type=importmap]")?.textContent ?? "");
  const [, base64 = ""] = String(imports[specifier]).split(/[,#]/);
  return new TextDecoder().decode(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
}
