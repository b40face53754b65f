import type { VNode } from "preact";
import type { Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import { pageSolver } from "../assist/worker-solver.ts";
import { withWorker } from "../photos/decoder.ts";
import { formatOf, HEAD_BYTES, STORED_PIXELS } from "../photos/file-format.ts";
import { readPhoto } from "../photos/read-photo.ts";
import { SolveModel } from "./model.ts";
import type { Read } from "./reader.worker.ts";
import { SolveScreen } from "./screen.tsx";
import { Walk } from "./walk.ts";

export async function open(_route: Route, services: Services): Promise<VNode> {
  const model = new SolveModel(services, {
    async decode(file) {
      const { jpeg, photo } = await readPhoto(file, services.clock.dateMs());
      const { width, height } = photo;
      const isPng = formatOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer())) === "PNG";
      return {
        jpeg,
        width,
        height,
        original: isPng && Math.max(width, height) < STORED_PIXELS ? file : undefined,
      };
    },
    read: (request) =>
      withWorker<Read, Awaited<ReturnType<Read>>>(
        new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
        (read) => read(request),
      ),
  });
  await model.load();
  return <SolveScreen model={model} walk={new Walk(model, pageSolver(services.clock), services)} />;
}
