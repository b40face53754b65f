import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { OLDEST_BROWSERS } from "./scripts/oldest-browsers.js";
import { sentPlayer } from "./scripts/sent-player.ts";
import { compileWords, siteWords } from "./scripts/words/plugins.ts";

/** The page's one inline script, which says why it is empty when it is opened as a file. */
const [, INLINE_SCRIPT = ""] =
  /<script>(.*)<\/script>/.exec(readFileSync("src/web/index.html", "utf8")) ?? [];

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(INLINE_SCRIPT).digest("base64")}'`,
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, so that it holds on any host. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

/** Vite lists the licences of bundled packages, but it sees neither the typeface nor the LCD's font as one. */
const typefaceLicence: Plugin = {
  name: "typeface-licence",
  generateBundle() {
    for (const [fileName, from] of [
      ["typeface-license.txt", "@fontsource-variable/outfit"],
      ["lcd-font-license.txt", "@wokwi/elements"],
    ]) {
      this.emitFile({ type: "asset", fileName, source: readFileSync(`node_modules/${from}/LICENSE`) });
    }
  },
};

/** Saves the first load over a kilobyte: each of an icon's shapes has a random key, which does not compress. */
const leanIcons: Plugin = {
  name: "lean-icons",
  transform: {
    filter: { id: /lucide-preact\/dist\/esm\/icons\// },
    handler: (code) =>
      code
        .replace(/,\s*key: "\w+"/g, "")
        // Only the icons that point, and so are mirrored in Arabic, need their names.
        .replace(/name: "(?!chevron-|arrow-right).*",|size: 24,|aliases: \[[^\]]*\],?/g, "")
        .replace(
          /import createLucideIcon .*/,
          'import { createIcon as createLucideIcon } from "/ui/icon.tsx";',
        ),
  },
};

/**
 * Backups list all that each `*.stored.ts` exports. The bundler would keep that list, with every name in full, in
 * the file itself and so in the first load. Through a go-between, it loads with the backups.
 */
const leanCollections: Plugin = {
  name: "lean-collections",
  enforce: "pre",
  resolveId: {
    filter: { id: /\.stored\.ts$/ },
    handler: (id, importer) =>
      importer?.endsWith("/backup/collections.ts") ? `\0all:${resolve(importer, "..", id)}.js` : undefined,
  },
  load: { filter: { id: /^\0all:/ }, handler: (id) => `export * from ${JSON.stringify(id.slice(5, -3))};` },
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Tilecade",
    short_name: "Tilecade",
    description: "A slide puzzle, Breakout and an LCD lane runner.",
    theme_color: "#14121f",
    background_color: "#14121f",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
    // Only the languages that were used are kept. Words go by their English, so they suit any version.
    runtimeCaching: [
      {
        urlPattern: /\/words\/[^/]+\.json$/,
        handler: "NetworkFirst",
        options: { cacheName: "words", networkTimeoutSeconds: 2 },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Routes are in the hash, so there is one page; any other address belongs to the host.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
  },
});

/**
 * Left alone, the bundler cuts the first loads of Home and the puzzle into some seventy files, which compress
 * badly. This gathers them into a shell, Home's own and the puzzle's own.
 */
function chunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  firstLoads ??= ["index.html", "app/home/open.tsx", "puzzle/open.tsx"].map((start) =>
    importsFrom(normalizePath(resolve("src/web", start)), context),
  );
  const [isForAll, isForHome, isForPuzzle] = firstLoads.map((modules) => modules.has(normalizePath(id)));
  if (isForAll) return "shell";
  if (isForHome) return isForPuzzle ? "shell" : "home";
  if (isForPuzzle) return /\/src\/(web\/)?puzzle\//.test(id) ? "puzzle" : "shell";
  return id.includes("/lucide-preact/") ? "icons" : undefined;
}

let firstLoads: Set<string>[] | undefined;

function importsFrom(start: string, context: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([start]);
  for (const id of found) {
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) {
      const isIconIndex = imported.endsWith("/lucide-preact.mjs");
      for (const each of isIconIndex ? iconsNamedBy(id, imported) : [imported])
        found.add(normalizePath(each));
    }
  }
  return found;
}

/** Following the icons' index itself would put every icon of every game into the first load. */
function iconsNamedBy(importer: string, index: string): string[] {
  const names = /import {([^}]*)} from "lucide-preact"/.exec(readFileSync(importer, "utf8"))?.[1];
  const exports = readFileSync(index, "utf8");
  return (names?.match(/\w+/g) ?? []).flatMap((name) => {
    const path = new RegExp(`default as ${name}\\b.* from '(.+)'`).exec(exports)?.[1];
    return path ? resolve(index, "..", path) : [];
  });
}

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built site work under any path.
  base: "./",
  plugins: [
    contentSecurityPolicy,
    typefaceLicence,
    leanIcons,
    leanCollections,
    siteWords(),
    sentPlayer(),
    offline,
  ],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.replace("safari_", "") + version),
    outDir: "../../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Lists of what to fetch ahead do not compress, and the first load would carry them.
      resolveDependencies: (_file, needs, { hostType }) => (hostType === "html" ? needs : []),
    },
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      output: {
        // The first load lists every file that it may ask for later, so their names are short.
        chunkFileNames: "assets/[hash:7].js",
        // GitHub Pages does not serve a name that starts with "_".
        hashCharacters: "base36",
        assetFileNames: "assets/[hash:7][extname]",
        codeSplitting: {
          groups: [{ name: chunkOf, debugName: "first load", includeDependenciesRecursively: false }],
        },
      },
    },
  },
  worker: { format: "es", plugins: () => [compileWords()] },
});
