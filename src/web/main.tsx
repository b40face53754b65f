import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { workOffline } from "./shell/offline.ts";
import { applyPreferences } from "./shell/preferences.ts";
import { wakeSoundOnFirstGesture } from "./shell/sound.ts";

wakeSoundOnFirstGesture();
await applyPreferences();
render(<App />, document.getElementById("app") ?? document.body);

if (import.meta.env.PROD) {
  workOffline().catch(() => {
    // A browser that blocks storage blocks this too. The games still play while there is a connection.
  });
}
