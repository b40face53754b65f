import { networkInterfaces } from "node:os";

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Where a server that listens on `host` is reached: from this machine, and from others where that differs. */
export function urlsOf(
  host: string,
  port: number,
  listInterfaces = networkInterfaces,
): { here: string; elsewhere: string[] } {
  const urlOf = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  if (!EVERY_ADDRESS.includes(host)) return { here: urlOf(host), elsewhere: [] };
  const outer = Object.values(listInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return { here: urlOf("127.0.0.1"), elsewhere: outer.map(({ address }) => urlOf(address)) };
}
