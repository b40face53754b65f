import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { workOffline } from "./app/offline.ts";
import { listenForFiles } from "./app/opener/listen.ts";
import { wireServices } from "./app/wiring.ts";

const services = wireServices();
void services.preferences.load();
effect(() => {
  document.documentElement.dataset.theme = services.preferences.value.theme;
});
listenForFiles(services);
render(<App services={services} />, document.getElementById("app") ?? document.body);

if (import.meta.env.PROD) {
  workOffline().catch(() => {
    // A browser that blocks storage blocks this too. The games still play while there is a connection.
  });
}
