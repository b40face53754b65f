import { parseAst } from "rolldown/parseAst";
import { type ESTree, Visitor } from "rolldown/utils";
import { CONTEXT, compile } from "../../src/core/words.ts";

export interface Found {
  readonly text: string;
  readonly line: number;
  /** Of the literal in the source. */
  readonly start: number;
  readonly end: number;
}

export const hasWords = (code: string): boolean => /\/words\.ts"/.test(code);

/** The texts given to `t` and `msg` in a source file. Throws at one that could not be translated or filled in. */
export function findTexts(file: string, code: string): Found[] {
  const found: Found[] = [];
  let depth = 0;
  const nesting = [
    "FunctionDeclaration",
    "FunctionExpression",
    "ArrowFunctionExpression",
    "PropertyDefinition",
  ];
  const CallExpression = ({ callee, arguments: [first, values] }: ESTree.CallExpression): void => {
    if (callee.type !== "Identifier" || !["t", "msg"].includes(callee.name) || !first) return;
    const line = code.slice(0, first.start).split("\n").length;
    const refuse = (why: string): never => {
      throw new Error(`${file}:${line}: ${why}`);
    };
    if (callee.name === "t" && depth === 0) refuse("This runs before the language is known. Use msg.");
    if (first.type !== "Literal" || typeof first.value !== "string") {
      if (callee.name === "msg" || values || isWrittenHere(first)) refuse("Write one text, in plain quotes.");
      return;
    }
    if (/^[^{]*\w\|/.test(first.value) && (values || !CONTEXT.test(first.value)))
      refuse("A context is in small letters, before a text without values.");
    const given = (values?.type === "ObjectExpression" ? values.properties : [])
      .map((each) => (each.type === "Property" && each.key.type === "Identifier" ? each.key.name : "..."))
      .sort();
    const wanted = placeholdersOf(first.value);
    if (`${given}` !== `${wanted}`) refuse(`The text wants {${wanted}}, but is given {${given}}.`);
    found.push({ text: first.value, line, start: first.start, end: first.end });
  };
  new Visitor({
    ...Object.fromEntries(nesting.map((type) => [type, () => depth++])),
    ...Object.fromEntries(nesting.map((type) => [`${type}:exit`, () => depth--])),
    CallExpression,
  }).visit(parseAst(code, { lang: file.endsWith("x") ? "tsx" : "ts" }));
  return found;
}

function isWrittenHere(node: ESTree.Node): boolean {
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].some(isWrittenHere);
  if (node.type === "LogicalExpression") return isWrittenHere(node.right);
  return node.type === "Literal" || node.type === "TemplateLiteral";
}

/** The names of a text's values, sorted. */
export function placeholdersOf(text: string): string[] {
  const namesIn = (tokens) =>
    [tokens].flat().flatMap((token) => {
      if (typeof token === "string" || token === undefined) return [];
      const [name, , cases] = token;
      return [name, ...Object.values(typeof cases === "object" ? cases : {}).flatMap(namesIn)];
    });
  return [...new Set<string>(namesIn(compile(text)))].sort();
}
