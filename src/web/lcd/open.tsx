import type { VNode } from "preact";
import type { Route } from "../platform/router.ts";
import type { Services } from "../platform/services.ts";
import { GlyphModel } from "./glyph-model.ts";
import { WorkbenchModel } from "./model.ts";
import { WorkbenchScreen } from "./screen.tsx";
import { TraceModel } from "./trace-model.ts";

export async function open(route: Route, services: Services): Promise<VNode> {
  const model = await WorkbenchModel.open(services, route.query.get("w") ?? undefined);
  return <WorkbenchScreen model={model} glyphs={new GlyphModel(model)} trace={new TraceModel(model)} />;
}
