import { signal } from "@preact/signals";
import { causeOf } from "./cause.js";

/** One with nothing but `text` goes by itself. Others stay until they are dismissed. */
export interface Notice {
  text: string;
  /** It says why something was not done, and so goes when the next change is made. */
  isRefusal?: boolean;
  /** To copy by hand: a link or a command. */
  toCopy?: string;
  action?: [label: string, act: () => void];
}

export const notice = signal<Notice | undefined>(undefined);

export function refuse(text: string): void {
  notice.value = { text, isRefusal: true };
}

export function clearRefusal(): void {
  if (notice.peek()?.isRefusal) notice.value = undefined;
}

/** Does what the user asked for, and tells them if it could not be done. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    clearRefusal();
    await action();
  } catch (error) {
    refuse(causeOf(error));
  }
}
