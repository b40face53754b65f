// The page that `tilecade lcd pack` makes. It is built by itself, and is no part of the arcade.
import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "./screen.css";
import { render } from "preact";
import { PACKED_ID, type PackedGame } from "../../lcd/game/packed.ts";
import { PackedModel } from "./model.ts";
import { problemOf } from "./problem.ts";
import { GameScreen, ProblemScreen } from "./screen.tsx";

const packed: PackedGame = JSON.parse(document.getElementById(PACKED_ID)?.textContent ?? "");
const root = document.body.appendChild(document.createElement("main"));
let model: PackedModel | undefined;

function fail(error: unknown, event?: ErrorEvent): void {
  model?.stop();
  render(<ProblemScreen problem={problemOf(error, packed, event)} />, root);
}

async function start(): Promise<void> {
  const module = await import(/* @vite-ignore */ packed.modules[0]?.specifier ?? "");
  model = new PackedModel(module.default ?? module, packed);
  render(<GameScreen model={model} packed={packed} />, root);
}

// The browser also reports harmless things of its own here, which have no error.
addEventListener("error", (event) => event.error != null && fail(event.error, event));
addEventListener("unhandledrejection", (event) => fail(event.reason));
start().catch(fail);
