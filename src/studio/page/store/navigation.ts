// Which views there are, grouped by what a designer is trying to do, and which of them are showing.
import { signal } from "@preact/signals";

export interface Goal {
  label: string;
  /** For a narrow screen. */
  short?: string;
  views: readonly View[];
}

export const INPUTS = [
  { label: "Controls", views: ["Controls"] },
  { label: "YAML", views: ["YAML"] },
] as const;

export const OUTPUTS = [
  { label: "See it play", short: "Play", views: ["Result", "Trial"] },
  { label: "Hit a target", short: "Aim", views: ["Tune", "Sweep"] },
  { label: "Find weak spots", short: "Probe", views: ["Exploit", "Skills", "Readings", "Compare"] },
  { label: "Check the system", short: "System", views: ["Balance", "Table", "Bestiary"] },
] as const;

export type View = (typeof INPUTS | typeof OUTPUTS)[number]["views"][number];

/** They are about the game as a whole, and take little more than its rules from the open scenario. */
export const SYSTEM_VIEWS: readonly View[] = OUTPUTS[3].views;

/** The last chosen first. A pane or a goal shows the first that is one of its own, however many panes there are. */
const recent = signal<View[]>([...INPUTS, ...OUTPUTS].flatMap(({ views }) => views));

export function show(view: View): void {
  recent.value = [view, ...recent.value.filter((other) => other !== view)];
}

export function shownAmong(goals: readonly Goal[]): View {
  return recent.value.find((view) => goals.some(({ views }) => views.includes(view))) as View;
}
