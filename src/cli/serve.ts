import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { InputError, messageOf } from "../core/errors.ts";
import { urlsOf } from "./addresses.ts";
import { wholeNumber } from "./options.ts";
import { print, warn } from "./output.ts";

interface ServeOptions {
  port: number;
  host: string;
  open: boolean;
}

const SITE = fileURLToPath(new URL("../site", import.meta.url));
const USUAL_PORT = 4215;
const ANSWER_MS = 3000;

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the games and open them in a browser")
    .option("--port <n>", "the port; 0 picks a free one", wholeNumber(0, 65535), USUAL_PORT)
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .option("--no-open", "do not open a browser")
    .allowExcessArguments()
    .action(async (options: ServeOptions, command: Command) => {
      // As the default command, this is also where a mistyped one ends up.
      if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`);
      await serve(options);
    });
}

async function serve({ port, host, open }: ServeOptions): Promise<void> {
  // Node would take this, say from a variable that was never set, for every address.
  if (host === "") throw new InputError("--host is empty. Leave it out to serve this machine only.");
  const listening = await listen(await createSiteServer(), host, port);
  const { here, elsewhere } = urlsOf(host, listening ?? port);
  // Browsers keep saves by address, so moving to a free port would look like losing them.
  if (listening === undefined && !(await isTilecadeAt(here))) {
    throw new InputError(
      `Port ${port} is in use by another program. Stop that program, or choose another port with --port. ` +
        `Browsers keep saves apart for each port: those made at ${here} will not show there, until a backup moves them.`,
    );
  }
  await print(here);
  if (listening === undefined)
    warn("Tilecade is already running there. To serve it anew, stop that one first.");
  else {
    for (const url of elsewhere) warn(`From another device on the network: ${url}`);
    warn("Tilecade is running. Press Ctrl-C to stop.");
  }
  if (!open || !process.stdout.isTTY) return;
  const { default: openBrowser } = await import("open");
  await openBrowser(here).catch(() => warn("No browser could be opened. Open the address above yourself."));
}

async function createSiteServer(): Promise<Server> {
  const [{ default: serveStatic }, { default: finish }] = await Promise.all([
    import("serve-static"),
    import("finalhandler"),
  ]);
  const sendFile = serveStatic(SITE);
  return createServer((request, response) => {
    try {
      // In "production", an error page names its status and not the files of this machine.
      sendFile(request, response, finish(request, response, { env: "production" }));
    } catch {
      // An address that cannot be parsed throws.
      response.writeHead(400).end();
    }
  });
}

/** Gives the port, or undefined if it is in use. */
async function listen(server: Server, host: string, port: number): Promise<number | undefined> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
}

/** By its title, which every release has. */
const isTilecadeAt = (url: string): Promise<boolean> =>
  fetch(url, { redirect: "error", signal: AbortSignal.timeout(ANSWER_MS) })
    .then(async (response) => (await response.text()).includes("<title>Tilecade</title>"))
    .catch(() => false);
