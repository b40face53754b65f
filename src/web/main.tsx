import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { applyPreferences } from "./shell/preferences.ts";
import { wakeSoundOnFirstGesture } from "./shell/sound.ts";

wakeSoundOnFirstGesture();
await applyPreferences();
render(<App />, document.getElementById("app") ?? document.body);
