// Finds the texts in a source file: those that go through the catalogue, and bare ones that should.
import { parseSync, visitorKeys } from "oxc-parser";

const WORDING_CALLS = ["t", "rich", "msg"];

/** Calls `visit(node, ancestors)` on every node. Returning false skips what is inside it. */
export function walk(node, visit, ancestors = []) {
  if (visit(node, ancestors) === false) return;
  const children = (visitorKeys[node.type] ?? []).flatMap((key) => node[key] ?? []);
  for (const child of children) if (child) walk(child, visit, [node, ...ancestors]);
}

const isWordingCall = (node) => node.type === "CallExpression" && WORDING_CALLS.includes(node.callee.name);

/** `value` is the text, unless the call's first argument is not a plain string. */
export function findMessages(file, source) {
  const found = [];
  walk(parseSync(file, source).program, (node) => {
    if (isWordingCall(node)) found.push({ ...node.arguments[0], call: node });
  });
  return found;
}

/** Calls that make words as their module loads, which is before any reader is known. */
export function findEarlyWording(file, source) {
  const found = [];
  walk(parseSync(file, source).program, (node) => {
    if (/Function/.test(node.type)) return false;
    if (node.type === "CallExpression" && ["t", "word"].includes(node.callee.name)) found.push(node);
  });
  return found;
}

/** Attributes, properties and constants whose strings are for people, whatever they look like. */
const FOR_PEOPLE = /^(aria-label|alt|placeholder|label|title|hint|text|data-tip)$/;
/** The same, for machines. */
const FOR_MACHINES =
  /^(className|class|d|to|href|src|key|id|name|type|role|value|accept|summary|consumes|rootMargin|rel|sizes|clipPath|queryKey)$/;
const MACHINE_CALLS =
  /^(clsx|Error|TypeError|RegExp|BroadcastChannel|querySelector|querySelectorAll|closest|matches|matchMedia|useMediaQuery|includes|startsWith|endsWith|split|describe|lazyNamed|page|served|createSavedStore)$/;
const NOT_VALUES =
  /^(Import|ExportAll|TS(Literal|Interface|TypeAlias|TypeAnnotation|TypeParameter|Module))|^TaggedTemplate/;
const CLASS_NAMES = /^(?=.*[-:[])(\s*[^\sA-Z]*[^\sA-Z.,:?])*\s*$/;
const API_CALL = /^(GET|POST|PUT|PATCH|DELETE) /;

export const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.property?.name ?? node?.value;

/** A template's values count as one short word. */
function lettersOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join("0");
  return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

function looksLikeProse(text) {
  if (API_CALL.test(text) || /^[/#.[:]\S|^\d+px /.test(text) || !/[a-z]{2}/.test(text)) return false;
  if (!/\s/.test(text)) return /^\p{Lu}[\p{Ll}'-]+[.!?:]*$/u.test(text);
  const words = text.trim().split(/\s+/);
  const styles = words.filter((word) => /^[^A-Z]*[a-z\]][-:/][^A-Z]*[\w\])!]$|\[.*\]/.test(word));
  return (
    styles.length * 2 < words.length && !(styles.length > 0 && CLASS_NAMES.test(text) && words.length < 4)
  );
}

/** The attribute, property or call that a string ends up in, through any choices between strings. */
function destinationOf(node, ancestors) {
  let child = node;
  for (const parent of ancestors) {
    const passesThrough =
      /^(LogicalExpression|JSXExpressionContainer|ParenthesizedExpression|ArrayExpression)$/.test(
        parent.type,
      ) ||
      (parent.type === "ConditionalExpression" && parent.test !== child);
    if (!passesThrough) return { parent, child };
    child = parent;
  }
}

export function isBareText(node, ancestors) {
  if (node.type === "JSXText") return /\p{L}/u.test(node.value.replace(/&\w+;/g, ""));
  const text = lettersOf(node);
  if (text === undefined || !/\p{L}/u.test(text)) return false;
  const { parent, child } = destinationOf(node, ancestors);
  if (isWordingCall(parent) || parent.key === child || parent.property === child) return false;
  if (
    /^(SwitchCase|ExpressionStatement|ExportNamed\w+)$/.test(parent.type) ||
    /^(in|[!=]==)$/.test(parent.operator ?? "")
  )
    return false;
  if (parent.arguments?.[0] === child && MACHINE_CALLS.test(nameOf(parent.callee) ?? "")) return false;
  if (/^JSX(Element|Fragment)$/.test(parent.type)) return true;
  const name = String(nameOf(parent.key ?? (parent.type === "JSXAttribute" ? parent : undefined)));
  if (FOR_PEOPLE.test(name) && parent.type === "JSXAttribute") return true;
  const isNamedForMachines =
    FOR_MACHINES.test(name) && (name === "className" || name === "summary" || !/^\p{Lu}/u.test(text));
  return !isNamedForMachines && looksLikeProse(text);
}

/** A comment that starts with this exempts the statement, property or attribute after it. */
const EXEMPTION = /^\s*not-text: \S/;

export function exemptStarts({ comments }, source) {
  const marks = comments.filter(({ value }) => EXEMPTION.test(value));
  return new Set(marks.map(({ end }) => end + source.slice(end).search(/\S/)));
}

/** OpenAPI's texts are for programmers: what `.meta()` is given, and the makers of a call that take its summary. */
const OPENAPI_CALLS = /^(meta|userAction|\w+Call)$/;

export function holdsNoText(node, exempt, [parent] = []) {
  if (node.type !== "Program" && exempt.has(node.start)) return true;
  return (
    NOT_VALUES.test(node.type) ||
    (parent?.arguments?.[0] === node && OPENAPI_CALLS.test(nameOf(parent.callee)))
  );
}

export function findBareTexts(file, source) {
  const parsed = parseSync(file, source);
  const exempt = exemptStarts(parsed, source);
  const found = [];
  walk(parsed.program, (node, ancestors) => {
    if (holdsNoText(node, exempt, ancestors)) return false;
    if (isBareText(node, ancestors)) found.push(node);
  });
  return found;
}
