import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, tilecade } from "../support/cli.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll("\\", "/")}`),
];
/** Its example is a game, which lcd-examples.test.ts plays. */
const PLAYED_ELSEWHERE = "docs/makers/write-an-lcd-game.md";

const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);
const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const textOf = (page) => readFileSync(page, "utf8").replaceAll("\r\n", "\n");

it.each(["js", "console"])("finds the manual's %s examples", (language) => {
  expect(PAGES.flatMap((page) => blocksOf(textOf(page), language)).length).toBeGreaterThan(3);
});

it("lists every page in the index", () => {
  const index = textOf("docs/README.md");
  const pages = PAGES.filter((page) => /^docs\/.+\//.test(page));
  expect(pages).not.toEqual([]);
  expect(pages.filter((page) => !index.includes(`(${page.slice("docs/".length)})`))).toEqual([]);
});

describe("the command", () => {
  /** The help of each command that has no commands under it. */
  function helpsUnder(words) {
    const help = tilecade([...words, "--help"]).stdout;
    const names = help.split("\nCommands:\n")[1]?.match(/(?<=^ {2})(?!help)\w+/gm);
    return names ? names.flatMap((name) => helpsUnder([...words, name])) : [help];
  }
  const helps = helpsUnder([]);

  it("has the synopsis that the manual shows", () => {
    const usages = helps.map((help) => `${help.match(/^Usage: (.*)/)[1]}\n`);
    expect(blocksOf(textOf("docs/makers/command-line.md"), "synopsis")).toEqual([usages.join("")]);
  });

  it("has the options that the makers' pages name, and no others", () => {
    const optionsIn = (text) => [...new Set(text.match(/(?<![\w-])--[a-z][a-z\d-]*/g))].sort();
    const manual = PAGES.filter((page) => page.startsWith("docs/makers/")).map(textOf);
    const withoutOtherPrograms = manual.join("").replace(/(npm install|sigrok-cli) [^`\n]*/g, "");
    expect(optionsIn(withoutOtherPrograms)).toEqual(optionsIn(helps.join("")));
  });
});

describe.each(PAGES)("%s", (page) => {
  const text = textOf(page);

  for (const [index, code] of (page === PLAYED_ELSEWHERE ? [] : blocksOf(text, "js")).entries()) {
    it(`example ${index + 1} prints what its comments say`, () => {
      const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
        encoding: "utf8",
        env: { ...process.env, FORCE_COLOR: "0" },
      });
      const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
      expect(promised).not.toEqual([]);
      expect(printed.split("\n")).toEqual(expect.arrayContaining(promised));
    });
  }

  for (const example of blocksOf(text, "console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...output] = example.split("\n");
    it(`${command} prints what is shown`, () => {
      const script = `tilecade() { "${process.execPath}" "${CLI}" "$@"; }; ${command}`;
      expect(execFileSync("sh", ["-c", script], { encoding: "utf8" })).toBe(output.join("\n"));
    });
  }

  it("has no broken link", () => {
    const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(textOf(target)).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
