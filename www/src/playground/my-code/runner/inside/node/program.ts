// Turns a program's source into a function, with every line where it was.
import { type ImportDeclaration, type Node, parse, type Program as Tree } from "acorn";
import { simple as visit } from "acorn-walk";
import { copyWithHeapCalls } from "./heap-copy.ts";
import type { Lifetime } from "./lifetime.ts";

export type Require = (name: string) => unknown;
export type Program = (require: Require, lifetime: Lifetime) => void;

interface Edit {
  start: number;
  end: number;
  text: string;
}

type ParseError = SyntaxError & { pos: number; loc?: { line: number } };

/** As in Node, it is an ES module only if it cannot be anything else. */
function parseEither(source: string): { tree: Tree; isModule: boolean } {
  try {
    return { tree: parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true }), isModule: false };
  } catch (asScript) {
    try {
      return { tree: parse(source, { ecmaVersion: "latest", sourceType: "module" }), isModule: true };
    } catch (asModule) {
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
  }
}

function bindingsOf({ source, specifiers }: ImportDeclaration): string {
  const namespace = `$node.import(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const start = `const ${specifier.local.name} = ${namespace}`;
    if (specifier.type === "ImportNamespaceSpecifier") return `${start};`;
    if (specifier.type === "ImportDefaultSpecifier") return `${start}.default;`;
    const { imported } = specifier;
    return `${start}[${imported.type === "Identifier" ? `"${imported.name}"` : imported.raw}];`;
  });
  return `${namespace};${bindings.join("")}`;
}

function rewrite(source: string, tree: Tree): string {
  const edits: Edit[] = [];
  let imports = "";
  const replace = (start: number, end: number, text: string) =>
    edits.push({ start, end, text: text + source.slice(start, end).replace(/[^\n]/g, "") });
  // An exit is thrown, so each block that could stop it throws it on.
  const passExitOn = (block?: Node | null) => block && replace(block.start, block.start + 1, "{$node.stopIfEnded();");
  visit(tree, {
    TryStatement({ handler, finalizer }) {
      passExitOn(handler?.body);
      passExitOn(finalizer);
    },
    ImportDeclaration(node) {
      imports += bindingsOf(node);
      replace(node.start, node.end, ";");
    },
    ImportExpression: ({ start }) => replace(start, start + "import".length, "$node.importLater"),
    MetaProperty: ({ meta, start, end }) => meta.name === "import" && replace(start, end, "$node.meta"),
    ExportNamedDeclaration: ({ start, end, declaration }) => replace(start, declaration?.start ?? end, ";"),
    ExportDefaultDeclaration: ({ start, declaration }) =>
      replace(start, declaration.start, "id" in declaration && declaration.id ? ";" : ";$node.exported ="),
  });
  edits.sort((one, other) => other.start - one.start);
  return imports + edits.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}

function helpersFor(require: Require, lifetime: Lifetime) {
  const namespace = (name: string) => {
    const module = require(name) as object;
    return new Proxy({}, { get: (_, key) => (key === "default" ? module : Reflect.get(module, key)) });
  };
  return {
    stopIfEnded: () => lifetime.stopIfEnded(),
    calls: lifetime.calls,
    import: namespace,
    importLater: async (name: string) => namespace(name),
    meta: { url: "file:///home/main.js", filename: "/home/main.js", dirname: "/home", main: true },
  };
}

function evaluate(text: string): Program {
  const source = text.replace(/^#!.*/, "");
  const { tree, isModule } = parseEither(source);
  const head = isModule
    ? 'async function () {"use strict";'
    : "function (exports, require, module, __filename, __dirname) {";
  // biome-ignore lint/security/noGlobalEval: running the student's code is this file's job
  const create = globalThis.eval(`($node) => ${head}${rewrite(source, tree)}\n}\n//# sourceURL=main.js`);
  return (require, lifetime) => {
    const helpers = helpersFor(require, lifetime);
    const main = create(helpers);
    if (isModule) return void main().catch((error: unknown) => lifetime.noteUncaught(error));
    const { filename, dirname } = helpers.meta;
    const module = { exports: {}, id: ".", filename };
    main.call(module.exports, module.exports, Object.assign(require, { main: module }), module, filename, dirname);
  };
}

/** Returns the syntax error, if there is one. */
export function compile(source: string): Program | string {
  try {
    return evaluate(source);
  } catch (error) {
    const { loc } = error as ParseError;
    const message = String(error).replace(/ \(\d+:\d+\)$/, "");
    return loc ? `main.js:${loc.line}\n${message}` : message;
  }
}

/** The same program, able to recurse as deep as on a judge. It is slower, so it is only for a run that needs it. */
export function compileForDeepRecursion(source: string): Program {
  return evaluate(copyWithHeapCalls(source, parseEither(source).tree));
}
