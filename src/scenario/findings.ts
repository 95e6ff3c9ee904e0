import { formatCount } from "./counting.js";
import { LIMITS } from "./limits.js";
import type { Place } from "./origins.js";
import { InputError, type Problem } from "./problems.js";

export function problemAt({ file, line, column, via }: Place, message: string, remedy?: string): Problem {
  return {
    file,
    ...(line !== undefined && { line }),
    ...(column !== undefined && { column }),
    message: via ? `${via}: ${message}` : message,
    ...(remedy && { remedy }),
  };
}

/** Gathers problems, so that the designer hears of them all at once. */
export class Findings {
  private readonly problems = new Map<string, Problem>();

  /** `file` is blamed for whatever has no place of its own. */
  constructor(readonly file: string) {}

  /** Of the problems found so far. */
  get count(): number {
    return this.problems.size;
  }

  add(at: Place | undefined, message: string, remedy?: string): void {
    const problem = problemAt(at ?? { file: this.file }, message, remedy);
    const { file, line, column } = problem;
    this.problems.set(`${file}:${line}:${column}:${problem.message}`, problem);
    if (this.problems.size < LIMITS.problems) return;
    const last = { file, message: `Stopped after ${LIMITS.problems} problems`, remedy: "Mend these, and try again" };
    throw new InputError([...this.inOrder(), last]);
  }

  addAll(problems: readonly Problem[]): void {
    for (const { file = this.file, line, column, message, remedy } of problems) {
      this.add({ file, line, column }, message, remedy);
    }
  }

  /** For a problem past which nothing more can be checked. */
  stop(at: Place | undefined, message: string, remedy?: string): never {
    this.add(at, message, remedy);
    throw new InputError(this.inOrder());
  }

  holdToLimit(at: Place | undefined, size: number, limit: number, things: string): void {
    if (size > limit) this.stop(at, `There are too many ${things}`, `The limit is ${formatCount(limit)}: use fewer`);
  }

  throwIfAny(): void {
    if (this.problems.size > 0) throw new InputError(this.inOrder());
  }

  private inOrder(): Problem[] {
    const problems = [...this.problems.values()];
    const files = [this.file, ...problems.map(({ file }) => file)];
    return problems.sort(
      (a, b) =>
        files.indexOf(a.file) - files.indexOf(b.file) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
  }
}
