import { defineConfig } from "vite";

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
  },
  worker: { format: "es" },
});
