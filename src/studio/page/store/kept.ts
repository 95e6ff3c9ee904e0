import { signal } from "@preact/signals";
import type * as z from "zod";

/** Set once the browser has refused to store something, because its storage is switched off or full. */
export const isUnstored = signal(false);

/** Values that outlast a reload. Each has its own key in the browser's storage, and every tab sees every change. */
export class Kept<Value> {
  readonly all = signal<ReadonlyMap<string, Value>>(new Map());
  private readonly prefix: string;

  /** A later `format` takes a new prefix, and leaves what the earlier one stored whole. */
  constructor(
    format: number,
    what: string,
    private readonly schema: z.ZodType<Value>,
  ) {
    // Sites in two folders of one host share a storage.
    this.prefix = `potestas-studio ${format} ${new URL(".", location.href).pathname} ${what} `;
    try {
      for (const key of Object.keys(localStorage)) this.take(key, localStorage.getItem(key));
    } catch {
      // Storage is switched off. The user is told on the first edit.
    }
    // What is stored now, since this tab may have written to the key after the other did.
    addEventListener("storage", ({ key }) => key && this.take(key, localStorage.getItem(key)));
  }

  get(id: string): Value | undefined {
    return this.all.value.get(id);
  }

  /** Undefined forgets it. */
  set(id: string, value: Value | undefined): void {
    this.hold(id, value);
    try {
      if (value === undefined) localStorage.removeItem(this.prefix + id);
      else localStorage.setItem(this.prefix + id, JSON.stringify(value));
    } catch {
      isUnstored.value = true;
    }
  }

  private hold(id: string, value: Value | undefined): void {
    const all = new Map(this.all.peek());
    if (value === undefined) all.delete(id);
    else all.set(id, value);
    this.all.value = all;
  }

  private take(key: string, stored: string | null): void {
    if (!key.startsWith(this.prefix)) return;
    try {
      this.hold(key.slice(this.prefix.length), stored === null ? undefined : this.schema.parse(JSON.parse(stored)));
    } catch {
      // Something else wrote it, and it is left as it is.
    }
  }
}

export const randomToken = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
