import { distance } from "fastest-levenshtein";

export interface Problem {
  file?: string;
  /** Both from 1. */
  line?: number;
  column?: number;
  /** The cause. */
  message: string;
  remedy?: string;
}

/** Something that the user can put right: a file, a flag or an argument. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[]) {
    // A fault in a file that several scenarios use is told once.
    const all = [...new Map([problems].flat().map((one) => [JSON.stringify(one), one])).values()];
    super(all.map(problemLine).join("\n"));
    this.problems = all;
  }
}

/** The error in place of the answer, if the user's files are at fault. */
export function attempt<Answer>(work: () => Answer): Answer | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function problemLine({ file, line, column, message, remedy }: Problem): string {
  const where = [file, line, column].filter((part) => part !== undefined).join(":");
  const sentences = [message, remedy].flatMap((text) => (text ? text.replace(/(?<![.?!])$/, ".") : []));
  // Users' text must not steer the terminal that shows it.
  return `${where && `${where}: `}${sentences.join(" ")}`.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Users' text as a message shows it. */
export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}

/** Throws an InputError for a value that is not `what` it should be. */
export function refuse(given: unknown, what: string, remedy: string): never {
  const shown = typeof given === "object" ? JSON.stringify(given) : String(given);
  throw new InputError({ message: `${quote(shown)} is not ${what}`, remedy });
}

/** Slips of the keyboard between two words. Swapping two neighbours is one slip, not two. */
export function slipsBetween(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && at + 1 < a.length;
  return swapped ? 1 + slipsBetween(a.slice(at + 2), b.slice(at + 2)) : distance(a, b);
}

/** The candidate that `name` was most likely meant to be, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.toLowerCase().slice(0, 60);
  let best: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const meant = candidate.toLowerCase().slice(0, 60);
    const slips = slipsBetween(typed, meant);
    const isPart = Math.min(typed.length, meant.length) >= 3 && (meant.includes(typed) || typed.includes(meant));
    if (slips < fewest && (isPart || slips <= Math.max(1, Math.max(typed.length, meant.length) / 3))) {
      [best, fewest] = [candidate, slips];
    }
  }
  return best;
}

/** The remedy for an unknown name: the nearest one, or else the choices. */
export function suggest(name: string, candidates: Iterable<string>): string {
  const choices = [...new Set(candidates)];
  const meant = nearest(name, choices);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  if (choices.length === 0) return "There are none to choose from.";
  return `Use one of: ${choices.slice(0, 24).join(", ")}${choices.length > 24 ? "..." : "."}`;
}
