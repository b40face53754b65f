import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

export const CLI = resolve("dist/cli/main.js");

/** Runs the built command to its end. */
export function tilecade(args: string[], input?: string | Uint8Array) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}

export async function startServer(cli = CLI, args = ["--port", "0"]) {
  const child = spawn(process.execPath, [cli, "serve", "--no-open", ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = new URL(String(printed).trim()).href;
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, stop };
}
