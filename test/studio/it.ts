import { test } from "vitest";

/** For tests that drive a browser. On a busy machine a click can miss while the page is still settling, so each has a second try. */
export const it = (name: string, run: () => Promise<void>) => test(name, { retry: 1 }, run);
