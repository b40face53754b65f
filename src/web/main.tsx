import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { languageInUse } from "../core/words.ts";
import { App } from "./app/app.tsx";
import { workOffline } from "./app/offline.ts";
import { listenForFiles } from "./app/opener/listen.ts";
import { wireServices } from "./app/wiring.ts";
import { chooseLanguage, needWords } from "./platform/language.ts";
import { bestLanguage, directionOf } from "./platform/languages.ts";

const services = wireServices();
effect(() => {
  const { code } = languageInUse();
  Object.assign(document.documentElement, { lang: code, dir: directionOf(code) });
  document.documentElement.dataset.theme = services.preferences.value.theme;
});
listenForFiles(services);
void services.preferences.load().finally(() => {
  const followLanguage = (): void => {
    const wanted = [services.preferences.value.language ?? [], navigator.languages].flat();
    services.notices.reportFailure(chooseLanguage(bestLanguage(wanted)));
  };
  effect(followLanguage);
  addEventListener("languagechange", followLanguage);
  render(<App services={services} />, document.getElementById("app") ?? document.body);
});

// The other words come before anything can ask for them, but not with the first load.
for (const first of ["pointerdown", "keydown"])
  addEventListener(first, () => void needWords(), { once: true });

if (import.meta.env.PROD) {
  workOffline().catch(() => {
    // A browser that blocks storage blocks this too. The games still play while there is a connection.
  });
}
