import * as fc from "fast-check";
import { expect, it } from "vitest";
import { patchBetween, patched, reversed } from "../../src/studio/page/text/patch.js";
import { runs } from "../support/runs.js";

it("goes from any text to any other, and back", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n"), maxLength: 8 });
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const patch = patchBetween(before, after);
      expect([patched(before, patch), patched(after, reversed(patch))]).toEqual([after, before]);
    }),
    runs(1000),
  );
});

it("takes back its own lines when others have changed, and nothing when its own have", () => {
  const back = reversed(patchBetween("a: 1\nb: 1\nc: 1", "a: 1\nb: 2\nc: 1"));
  expect(patched("# new\na: 1\nb: 2\nc: 5", back)).toBe("# new\na: 1\nb: 1\nc: 5");
  expect(patched("a: 1\nb: 25\nc: 1", back)).toBeUndefined();
  expect(patched("# new\nb: 2\nb: 2\n", back)).toBeUndefined();
});
