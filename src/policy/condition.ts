// A rule's `when`: parsed by jsep, checked name by name and type by type, then compiled.
import jsep from "jsep";
import type { Player } from "./player.js";
import { TERMS, type Term } from "./terms.js";
import type { Topic } from "./topics.js";

const MAX_LENGTH = 500;

jsep.addBinaryOp("or", 1);
jsep.addBinaryOp("and", 2);

export class ConditionError extends Error {
  constructor(
    message: string,
    readonly unknown?: { name: string; known: string[] },
  ) {
    super(message);
  }
}

/** JavaScript made only of the operators below, numbers that we printed, and calls of terms by their number. */
interface Code {
  type: Term["type"];
  text: string;
}

interface Operator {
  takes: Term["type"] | "alike";
  gives: Term["type"];
  text: string;
}

const operators = (
  takes: Operator["takes"],
  gives: Term["type"],
  texts: Record<string, string>,
): [string, Operator][] => Object.entries(texts).map(([written, text]) => [written, { takes, gives, text }]);

const BINARY = new Map([
  ...operators("yes/no", "yes/no", { and: "&&", "&&": "&&", or: "||", "||": "||" }),
  ...operators("alike", "yes/no", { "==": "===", "!=": "!==" }),
  ...operators("number", "yes/no", { "<": "<", "<=": "<=", ">": ">", ">=": ">=" }),
  ...operators("number", "number", { "+": "+", "-": "-", "*": "*", "/": "/", "%": "%" }),
]);
const UNARY = new Map([
  ...operators("yes/no", "yes/no", { "!": "!" }),
  ...operators("number", "number", { "-": "-", "+": "+" }),
]);
const TERMS_BY_LOWER_CASE = new Map([...TERMS].map(([name, term]) => [name.toLowerCase(), term]));

/** `not` is looser than a comparison, as in English: `not round > 2` is `not (round > 2)`. jsep's own binds tightly. */
jsep.addBinaryOp("not", 3, true);
const NOT_PLACEHOLDER = "null not";

function parse(text: string): jsep.Expression {
  if (text.length > MAX_LENGTH) throw new ConditionError(`The condition is over ${MAX_LENGTH} characters long`);
  if (/[^<>=!]=[^=]/.test(text)) throw new ConditionError("A single = compares nothing: write == for equality");
  const plain = text
    .toLowerCase()
    .replace(/(?<![\w.])(\d+\.?\d*|\.\d+)%(?!\s*\d)/g, "($1e-2)")
    .replace(/\bnot\b/g, NOT_PLACEHOLDER);
  try {
    return jsep(plain);
  } catch (error) {
    const reason = (error as { description?: string }).description ?? (error as Error).message;
    throw new ConditionError(`The condition cannot be read (${reason})`);
  }
}

function nameOf(node: jsep.Expression): string | null {
  if (node.type === "Identifier") return (node as jsep.Identifier).name;
  if (node.type !== "MemberExpression" || node.computed || node.optional) return null;
  const { object, property } = node as jsep.MemberExpression;
  const owner = nameOf(object);
  return owner && `${owner}.${nameOf(property)}`;
}

function operate(written: string, operator: Operator | undefined, operands: Code[]): Code {
  if (!operator) throw new ConditionError(`"${written}" is not an operator of conditions`);
  const wanted = operator.takes === "alike" ? operands[0].type : operator.takes;
  if (operands.some((operand) => operand.type !== wanted)) {
    const needs = wanted === "number" ? "numbers (join comparisons with and)" : "something that is yes or no";
    throw new ConditionError(`"${written}" needs ${needs}`);
  }
  const texts = operands.map((operand) => operand.text);
  const text = texts.length === 1 ? `${operator.text} ${texts[0]}` : texts.join(` ${operator.text} `);
  return { type: operator.gives, text: `(${text})` };
}

/** A chance is at most 1, so `me.woundChance > 50` is a slip that would quietly never hold. */
function refuseWholePercent(name: jsep.Expression, bound: jsep.Expression): void {
  if (nameOf(name)?.endsWith("chance") && typeof bound.value === "number" && bound.value > 1) {
    throw new ConditionError(`A chance is never above 1: write ${bound.value}% if a percentage is meant`);
  }
}

function translate(node: jsep.Expression, terms: Term[]): Code {
  const name = nameOf(node);
  if (name !== null) {
    const term = TERMS_BY_LOWER_CASE.get(name);
    if (!term)
      throw new ConditionError(`"${name}" is not a name that conditions know`, { name, known: [...TERMS.keys()] });
    return { type: term.type, text: `term${terms.push(term) - 1}(player)` };
  }
  if (node.type === "Literal" && typeof node.value === "boolean") return { type: "yes/no", text: String(node.value) };
  if (node.type === "Literal" && Number.isFinite(node.value)) return { type: "number", text: String(node.value) };
  if (node.type === "UnaryExpression") {
    const { operator, argument } = node as jsep.UnaryExpression;
    return operate(operator, UNARY.get(operator), [translate(argument, terms)]);
  }
  if (node.type === "BinaryExpression") {
    const { operator, left, right } = node as jsep.BinaryExpression;
    if (operator === "not" && left.value === null) return operate("not", UNARY.get("!"), [translate(right, terms)]);
    const binary = BINARY.get(operator);
    if (binary?.gives === "yes/no") {
      refuseWholePercent(left, right);
      refuseWholePercent(right, left);
    }
    return operate(operator, binary, [translate(left, terms), translate(right, terms)]);
  }
  throw new ConditionError("A condition is one test, made of names, numbers, comparisons, and, or and not");
}

export interface Condition {
  topics: Topic[];
  holds(player: Player): boolean;
}

// Sharing a function between scenarios lets a sweep's cells share its optimised machine code.
const compiled = new Map<string, Condition>();
const MAX_COMPILED = 1000;

/** Throws a ConditionError for anything that is not a well-formed test of known names. */
export function compileCondition(text: string): Condition {
  const known = compiled.get(text);
  if (known) return known;
  const terms: Term[] = [];
  const code = translate(parse(text), terms);
  if (code.type !== "yes/no") throw new ConditionError("The condition gives a number: compare it, as in round >= 3");
  const bind = new Function(...terms.map((_, index) => `term${index}`), `return (player) => ${code.text};`);
  const condition = { topics: terms.flatMap((term) => term.topics), holds: bind(...terms.map((term) => term.value)) };
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  compiled.set(text, condition);
  return condition;
}
