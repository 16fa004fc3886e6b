// A copy of a program whose recursive functions call each other through `HeapCalls`. Every line stays where it was.
//
//     function f(n) { return f(n - 1); }
//     function f(n) { return enter(f, function* (n) { return result(yield to(f)(n - 1)); }.call(this, n)); }
import type { AnyNode, CallExpression, Function as FunctionNode, Node } from "acorn";
import { ancestor as visitWithAncestors } from "acorn-walk";

/** These would mean something else inside a generator. */
const UNMOVABLE = /\b(arguments|super|yield|new\.target)\b/;

interface NamedFunction {
  name: string;
  node: FunctionNode;
  /** Those in its own body that call a function by name. */
  calls: { name: string; node: CallExpression }[];
}

function isScope({ type }: AnyNode): boolean {
  return type.includes("Function") || type === "ClassBody";
}

function functionName(node: FunctionNode, parent?: AnyNode): string | undefined {
  if (node.id) return node.id.name;
  return parent?.type === "VariableDeclarator" && parent.id.type === "Identifier" ? parent.id.name : undefined;
}

function findFunctions(source: string, tree: Node): NamedFunction[] {
  const callsByScope = new Map<Node | undefined, NamedFunction["calls"]>();
  const functions: NamedFunction[] = [];
  visitWithAncestors(tree, {
    CallExpression(node, _, ancestors) {
      if (node.callee.type !== "Identifier" || node.optional) return;
      const scope = ancestors.filter(isScope).pop();
      const calls = callsByScope.get(scope) ?? [];
      calls.push({ name: node.callee.name, node });
      callsByScope.set(scope, calls);
    },
    // A function is visited after all that is in it.
    Function(node, _, ancestors) {
      const name = functionName(node, ancestors[ancestors.length - 2]);
      if (!name || node.async || node.generator || UNMOVABLE.test(source.slice(node.start, node.end))) return;
      const calls = (callsByScope.get(node) ?? []).filter((call) => call.node.start >= node.body.start);
      functions.push({ name, node, calls });
    },
  });
  return functions;
}

/** Only these are changed, since a generator is much slower than a function. */
function isRecursive(start: NamedFunction, functions: NamedFunction[]): boolean {
  const reached = new Set(start.calls.map((call) => call.name));
  for (const name of reached) {
    const calls = functions.filter((other) => other.name === name).flatMap((other) => other.calls);
    for (const call of calls) reached.add(call.name);
  }
  return reached.has(start.name);
}

export function copyWithHeapCalls(source: string, tree: Node): string {
  const functions = findFunctions(source, tree);
  const recursive = functions.filter((candidate) => isRecursive(candidate, functions));
  const names = new Set(recursive.map(({ name }) => name));
  const insertions: { at: number; text: string }[] = [];
  // What is wrapped later goes outside what was wrapped before.
  const wrap = ({ start, end }: Pick<Node, "start" | "end">, before: string, after: string) => {
    insertions.unshift({ at: start, text: before });
    insertions.push({ at: end, text: after });
  };
  for (const { name, node, calls } of recursive) {
    for (const call of calls.filter((call) => names.has(call.name))) {
      wrap(call.node.callee, "$node.calls.to(", ")");
      wrap(call.node, " $node.calls.result(yield ", ")");
    }
    // They are passed on, so that a `var` of the same name keeps its value.
    const parameters = node.params.flatMap((parameter) => (parameter.type === "Identifier" ? parameter.name : []));
    const opening = `$node.calls.enter(${name}, function* (${parameters}) {`;
    const closing = `}.call(this, ${parameters}))`;
    if (node.expression) wrap(node.body, `${opening}return `, closing);
    else wrap({ start: node.body.start + 1, end: node.body.end - 1 }, `return ${opening}`, closing);
  }
  insertions.sort((one, other) => one.at - other.at);
  return insertions.reduceRight((code, { at, text }) => code.slice(0, at) + text + code.slice(at), source);
}
