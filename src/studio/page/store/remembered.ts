// How the user has left each scenario's views: what is unfolded, how far it is scrolled, and what was last worked out.
import { type Signal, signal } from "@preact/signals";
import { entry } from "./entries.js";

const all = new Map<string, Signal<unknown>>();

/** The open scenario's value of this name. It outlasts the view that shows it, but not a reload. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `${entry.peek().id}\n${name}`;
  if (!all.has(key)) all.set(key, signal(initial));
  return all.get(key) as Signal<Value>;
}
