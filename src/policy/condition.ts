import { compile } from "../rules/expression.js";
import type { Player } from "./player.js";
import { type PolicyTerm, TERMS } from "./terms.js";
import type { Topic } from "./topics.js";

/** A rule's `when`. */
export interface Condition {
  topics: Topic[];
  holds(player: Player): boolean;
}

const BY_LOWER_CASE = new Map([...TERMS].map(([name, term]) => [name.toLowerCase(), term]));
const VOCABULARY = { find: (name: string) => BY_LOWER_CASE.get(name), names: [...TERMS.keys()] };

// Sharing a function between scenarios lets a sweep's cells share its optimised machine code.
const compiled = new Map<string, Condition>();
const MAX_COMPILED = 1000;

/** Throws an ExpressionError for anything that is not a well-formed test of known names. */
export function compileCondition(text: string): Condition {
  const known = compiled.get(text);
  if (known) return known;
  const { terms, value } = compile<Player, "yes/no", PolicyTerm>(text, "yes/no", VOCABULARY);
  const condition = { topics: terms.flatMap((term) => term.topics), holds: value };
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  compiled.set(text, condition);
  return condition;
}
