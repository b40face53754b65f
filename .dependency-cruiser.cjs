const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const HOSTS = "^src/(web|cli)/";
/** Each layer of the web app imports only those before it. */
const WEB_LAYERS = ["platform", "ui", "simulation", "lcd", "puzzle|breakout|runner", "app"];

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    { ...forbid("no-folder-cycles", { path: "^src/" }, { circular: true }), scope: "folder" },
    forbid("imports-resolve", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
    forbid("core-knows-no-host", { pathNot: HOSTS }, { path: HOSTS }),
    forbid("node-only-in-cli", { pathNot: "^src/cli/" }, { dependencyTypes: ["core"] }),
    forbid("hosts-stay-apart", { path: HOSTS }, { path: HOSTS, pathNot: "^src/$1/" }),
    forbid(
      "foundations-stand-alone",
      { path: "^src/(core|lcd)/" },
      { path: "^src/", pathNot: "^src/($1|core)/" },
    ),
    forbid(
      "games-stay-apart",
      { path: "^src/(puzzle|breakout)/" },
      { path: "^src/", pathNot: "^src/($1|core)/" },
    ),
    forbid(
      "runner-stays-apart",
      { path: "^src/runner/" },
      { path: "^src/", pathNot: "^src/(runner|core|lcd)/" },
    ),
    ...WEB_LAYERS.map((layer, index) =>
      forbid(
        "web-layers",
        { path: `^src/web/(${layer})/` },
        { path: `^src/web/(${WEB_LAYERS.slice(index).join("|")})/`, pathNot: "^src/web/$1/" },
      ),
    ),
    forbid(
      "ui-knows-no-storage",
      { path: "^src/web/ui/" },
      { path: "^src/web/platform/(storage|saved-games)/" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
