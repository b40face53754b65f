import { defineConfig, type Rolldown } from "vite";

/**
 * Left alone, the bundler cuts the puzzle's first load into some seventy files, which compress badly.
 * This gathers it into the puzzle's own code and the code that other screens share with it.
 */
function chunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  const users = new Set([id]);
  for (const user of users)
    for (const importer of context.getModuleInfo(user)?.importers ?? []) users.add(importer);
  if (![...users].some((user) => user.endsWith("/src/web/puzzle/open.tsx"))) return undefined;
  return /\/src\/(web\/)?puzzle\//.test(id) ? "puzzle" : "shared";
}

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built site work under any path.
  base: "./",
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"] },
            { name: chunkOf, debugName: "first load", includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
  worker: { format: "es" },
});
