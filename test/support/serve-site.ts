import { startServer } from "./cli.ts";

export default async function serveSite() {
  const server = await startServer();
  process.env.TILECADE_SITE = server.url;
  return server.stop;
}
