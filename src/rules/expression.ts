// The language of policies' conditions and of house rules: parsed by jsep, checked name by name and type by type, then
// compiled. Nothing that a user wrote reaches the compiled code, so a file cannot run any.
import jsep from "jsep";

export const MAX_EXPRESSION_LENGTH = 500;

export type ValueType = "number" | "yes/no";

/** A name that an expression can use. */
export interface Term<Context> {
  type: ValueType;
  value(context: Context): number | boolean;
}

export interface Vocabulary<Known> {
  /** Names come in lower case. */
  find(name: string): Known | undefined;
  /** As they are written in the manual. */
  names: readonly string[];
}

export interface Expression<Context, Value, Known> {
  terms: Known[];
  value(context: Context): Value;
}

export class ExpressionError extends Error {
  constructor(
    message: string,
    readonly unknown?: { name: string; known: string[] },
  ) {
    super(message);
  }
}

/** JavaScript made only of the operators below, numbers that we printed, and calls of terms by their number. */
interface Code {
  type: ValueType;
  text: string;
}

interface Operator {
  takes: ValueType | "alike";
  gives: ValueType;
  text: string;
}

const operators = (takes: Operator["takes"], gives: ValueType, texts: string[]): [string, Operator][] =>
  texts.map((text) => [text, { takes, gives, text: /^[=!]=$/.test(text) ? `${text}=` : text }]);

const BINARY = new Map([
  ...operators("yes/no", "yes/no", ["&&", "||"]),
  ...operators("alike", "yes/no", ["==", "!="]),
  ...operators("number", "yes/no", ["<", "<=", ">", ">="]),
  ...operators("number", "number", ["+", "-", "*", "/", "%"]),
]);
const UNARY = new Map([...operators("yes/no", "yes/no", ["!"]), ...operators("number", "number", ["-", "+"])]);

/**
 * Adding operators to jsep would change it for the whole program, so words are spelled as symbols that it has. `not` is
 * looser than a comparison, as in English, and `|` binds just so: `not round > 2` is read as `null | round > 2`.
 */
const SYMBOLS: Record<string, string> = { and: "&&", or: "||", not: "null |" };
const WORDS: Record<string, string> = { "&&": "and", "||": "or" };

function parse(text: string): jsep.Expression {
  if (text.length > MAX_EXPRESSION_LENGTH)
    throw new ExpressionError(`It is over ${MAX_EXPRESSION_LENGTH} characters long`);
  if (/[^<>=!]=[^=]/.test(text)) throw new ExpressionError("A single = compares nothing: write == for equality");
  const plain = text
    .toLowerCase()
    .replace(/(?<![\w.])(\d+\.?\d*|\.\d+)%(?!\s*\d)/g, "($1e-2)")
    .replace(/"[^"]*"|'[^']*'|(?<![\w.])(and|or|not)\b/g, (whole, word) => SYMBOLS[word] ?? whole);
  try {
    return jsep(plain);
  } catch (error) {
    const reason = (error as { description?: string }).description ?? (error as Error).message;
    throw new ExpressionError(`It cannot be read (${reason})`);
  }
}

/** A name with a space or a hyphen in it is written in brackets: `me.skills["sleight of hand"]`. */
function nameOf(node: jsep.Expression): string | null {
  if (node.type === "Identifier") return (node as jsep.Identifier).name;
  if (node.type !== "MemberExpression" || node.optional) return null;
  const { object, property, computed } = node as jsep.MemberExpression;
  const [owner, key] = [nameOf(object), computed ? property.value : nameOf(property)];
  return owner !== null && typeof key === "string" ? `${owner}.${key}` : null;
}

/** How many times `not` stands in this left-hand side, if it is nothing else. */
function notsIn(node: jsep.Expression): number | null {
  if (node.type === "Literal") return node.value === null ? 1 : null;
  const { operator, left, right } = node as jsep.BinaryExpression;
  const before = operator === "|" && notsIn(right) === 1 ? notsIn(left) : null;
  return before === null ? null : before + 1;
}

function operate(written: string, operator: Operator | undefined, operands: Code[]): Code {
  if (!operator) throw new ExpressionError(`"${written}" is not an operator of conditions`);
  const wanted = operator.takes === "alike" ? operands[0].type : operator.takes;
  if (operands.some((operand) => operand.type !== wanted)) {
    const needs = wanted === "number" ? "numbers (join comparisons with and)" : "something that is yes or no";
    throw new ExpressionError(`"${WORDS[written] ?? written}" needs ${needs}`);
  }
  const texts = operands.map((operand) => operand.text);
  const text = texts.length === 1 ? `${operator.text} ${texts[0]}` : texts.join(` ${operator.text} `);
  return { type: operator.gives, text: `(${text})` };
}

/** A chance is at most 1, so `me.woundChance > 50` is a slip that would quietly never hold. */
function refuseWholePercent(name: jsep.Expression, bound: jsep.Expression): void {
  if (/^\w+\.\w+chance$/.test(nameOf(name) ?? "") && typeof bound.value === "number" && bound.value > 1) {
    throw new ExpressionError(`A chance is never above 1: write ${bound.value}% if a percentage is meant`);
  }
}

function translate(node: jsep.Expression, codeOfName: (name: string) => Code): Code {
  const inner = (part: jsep.Expression): Code => translate(part, codeOfName);
  const name = nameOf(node);
  if (name !== null) return codeOfName(name);
  if (node.type === "Literal" && typeof node.value === "boolean") return { type: "yes/no", text: String(node.value) };
  if (node.type === "Literal" && Number.isFinite(node.value)) return { type: "number", text: String(node.value) };
  if (node.type === "UnaryExpression") {
    const { operator, argument } = node as jsep.UnaryExpression;
    return operate(operator, UNARY.get(operator), [inner(argument)]);
  }
  if (node.type === "BinaryExpression") {
    const { operator, left, right } = node as jsep.BinaryExpression;
    const nots = operator === "|" ? notsIn(left) : null;
    if (nots !== null)
      return operate("not", { takes: "yes/no", gives: "yes/no", text: "!".repeat(nots) }, [inner(right)]);
    if (BINARY.get(operator)?.gives === "yes/no") {
      refuseWholePercent(left, right);
      refuseWholePercent(right, left);
    }
    return operate(operator, BINARY.get(operator), [inner(left), inner(right)]);
  }
  if (node.type === "CallExpression") {
    const { callee, arguments: parts } = node as jsep.CallExpression;
    const extreme = ["min", "max"].find((word) => word === nameOf(callee));
    const numbers = extreme ? parts.map(inner) : [];
    if (extreme && (numbers.length < 2 || numbers.some(({ type }) => type !== "number"))) {
      throw new ExpressionError(`"${extreme}" needs two numbers or more, as in ${extreme}(me.wounds, 3)`);
    }
    if (extreme) return { type: "number", text: `Math.${extreme}(${numbers.map(({ text }) => text)})` };
  }
  throw new ExpressionError("A condition is one test, made of names, numbers, comparisons, and, or and not");
}

/** Throws an ExpressionError for anything that is not well formed, of this type, and made of known names. */
export function compile<Context, Type extends ValueType, Known extends Term<Context>>(
  text: string,
  type: Type,
  vocabulary: Vocabulary<Known>,
): Expression<Context, Type extends "number" ? number : boolean, Known> {
  const terms: Known[] = [];
  const code = translate(parse(text), (name) => {
    const term = vocabulary.find(name);
    if (!term)
      throw new ExpressionError(`"${name}" is not a name that conditions know`, { name, known: [...vocabulary.names] });
    return { type: term.type, text: `term${terms.push(term) - 1}(context)` };
  });
  if (code.type === "number" && type !== "number")
    throw new ExpressionError("The condition gives a number: compare it, as in round >= 3");
  if (code.type !== type)
    throw new ExpressionError("This gives yes or no where a number is needed: put the test under when");
  const bind = new Function(...terms.map((_, index) => `term${index}`), `return (context) => ${code.text};`);
  return { terms, value: bind(...terms.map((term) => term.value)) };
}
