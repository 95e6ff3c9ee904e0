import type { Importance, SideName } from "../../rules/member.js";
import type { Context } from "./context.js";
import type { Company } from "./members.js";
import type { PolicyBook } from "./policies.js";

/** What is on the table before a scene's own keys are read. */
export interface Table extends Record<SideName, Company> {
  name: string;
  description?: string;
  /** An adventure's, for its steps to fall back on. */
  importance?: Importance;
  /** Where to look for each side's policy after the scene's own `policy`, in order. */
  usualPolicies: (Partial<Record<SideName, string>> | undefined)[];
  book: PolicyBook;
}

/** The part that every resolved scenario starts with. */
export function heading({ name, description }: Table): { name: string; description?: string } {
  return { name, ...(description && { description }) };
}

export function requireSide(written: object, side: SideName, company: Company, context: Context): void {
  const remedy = `List at least one member under \`${side}\``;
  const isThere = company.members.length > 0 || company.hasGaps;
  context.require(written, side, isThere, `There is nobody in \`${side}\``, remedy);
}
