import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, it } from "vitest";
import { tilecade } from "../support/cli.ts";

// Programs are written against every line of these snapshots. Lines may be added; none may go.

const COMMANDS = [
  "serve",
  "play puzzle",
  "play runner",
  "scramble",
  "solve",
  "levels",
  "verify",
  "lcd run",
  "lcd pack",
  "lcd trace",
];

const entries = Object.entries(JSON.parse(readFileSync("package.json", "utf8")).exports);
const compile = () =>
  ts.createProgram(
    entries.map(([, { types }]) => types),
    { module: ts.ModuleKind.NodeNext, strict: true, lib: ["lib.es2022.d.ts"], types: [] },
  );

it("has types that need neither the DOM's nor Node's", () => {
  expect(ts.getPreEmitDiagnostics(compile()).map(({ messageText }) => messageText)).toEqual([]);
});

it("keeps every command and option", async () => {
  const lines = COMMANDS.flatMap((command) => {
    const help = tilecade([...command.split(" "), "--help"]).stdout;
    const options = [...help.matchAll(/^ {2}(--.+?)(?: {2}|$)/gm)].map(([, option]) => `  ${option}`);
    return [help.split("\n")[0].replace("Usage: ", ""), ...options];
  });
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../fixtures/commands.txt");
});

it("keeps every export, with its signature and members", async () => {
  const program = compile();
  const checker = program.getTypeChecker();
  const show = (type) =>
    checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias);
  const isOurs = (member) =>
    member.name !== "#private" && !member.declarations?.[0].getSourceFile().fileName.includes("node_modules");

  function describeExport(exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & ts.SymbolFlags.Type))
      return [`${exported.name}: ${show(checker.getTypeOfSymbol(symbol))}`];
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (!type.isClassOrInterface()) return [`type ${exported.name} = ${show(type)}`];
    const constructors = type.isClass() ? checker.getTypeOfSymbol(symbol).getConstructSignatures() : [];
    return [
      `${type.isClass() ? "class" : "interface"} ${exported.name}`,
      ...constructors.map((signature) => `  new ${checker.signatureToString(signature)}`),
      ...type
        .getProperties()
        .filter(isOurs)
        .map((member) => `  ${member.name}: ${show(checker.getTypeOfSymbol(member))}`),
    ];
  }

  const lines = entries.flatMap(([subpath, { types }]) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
    const sorted = exports.toSorted((first, second) => (first.name < second.name ? -1 : 1));
    return [`tilecade${subpath.slice(1)}`, ...sorted.flatMap(describeExport).map((line) => `  ${line}`)];
  });
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../fixtures/exports.txt");
});
