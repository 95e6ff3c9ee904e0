import { type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const isDark = matching("(prefers-color-scheme: dark)");
/** Without room for the goals' full names. */
export const isCramped = matching("(max-width: 60rem)");
/** With room for only one pane. */
export const isNarrow = matching("(max-width: 52rem)");
