/** The rules did something that a table cannot hold. A sampler then plays in full, and the solver refuses. */
export class Unfollowable extends Error {
  constructor(readonly what: "order" | "totals" | "removal" | "declarations") {
    super(`The engine cannot learn this use of ${what}`);
  }
}
