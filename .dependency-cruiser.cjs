const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const HOSTS = "^src/(web|cli)/";

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("imports-resolve", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
    forbid("core-knows-no-host", { pathNot: HOSTS }, { path: HOSTS }),
    forbid("node-only-in-cli", { pathNot: "^src/cli/" }, { dependencyTypes: ["core"] }),
    forbid("hosts-stay-apart", { path: HOSTS }, { path: HOSTS, pathNot: "^src/$1/" }),
    forbid("foundations-stand-alone", { path: "^src/(core|lcd)/" }, { path: "^src/", pathNot: "^src/$1/" }),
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
    forbid("published-code-has-its-packages", { pathNot: "^src/web/" }, { dependencyTypes: ["npm-dev"] }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
