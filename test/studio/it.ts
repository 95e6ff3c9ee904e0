import { test } from "vitest";

/** For tests that drive a browser. On a busy machine a click can miss while the page is still settling, so each has three tries. */
export const it = (name: string, run: () => Promise<void>) => test(name, { retry: 2 }, run);
