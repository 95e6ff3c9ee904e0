import { signal } from "@preact/signals";
import { InputError } from "../../../scenario/problems.js";

export interface Notice {
  text: string;
  /** It then stays until it is dismissed. */
  isProblem?: boolean;
  /** To copy by hand. */
  link?: string;
}

export const notice = signal<Notice | undefined>(undefined);

/** Does what the user asked for, and tells them if it could not be done. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notice.value = { text: causeOf(error), isProblem: true };
  }
}

export function causeOf(error: unknown): string {
  if (!(error instanceof InputError)) return (error as Error).message;
  const [{ message, remedy }] = error.problems;
  return new InputError({ message, remedy }).message;
}
