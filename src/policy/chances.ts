import type { BorneWound, Participant, Side } from "../rules/challenge/cast.js";
import { takeBackDeclarations } from "../rules/challenge/declarations.js";
import { treatmentCheck } from "../rules/challenge/treat.js";
import { makeCheck } from "../rules/check.js";
import { type Forecaster, type Remembered, type Shared, tidy } from "./forecaster.js";
import { type Outlook, outlookOf, type TieBreak } from "./outlook.js";

/** One member's own odds, which anyone at the table could work out. */
export class Chances {
  private readonly outlookNow: Remembered<Outlook>;
  /** By patient and type, then by total. */
  private readonly ofTreating: Remembered<number>[][] = [];

  constructor(
    private readonly me: Participant,
    private readonly forecaster: Forecaster,
    tieBreak: TieBreak,
    withTwins: Shared<Outlook>,
  ) {
    this.outlookNow = this.beforeAnyoneDeclares(() => outlookOf(me, forecaster, tieBreak), withTwins);
  }

  get outlook(): Outlook {
    return this.outlookNow.get();
  }

  /** With the best attack, on the easiest enemy who is present. */
  ofWounding(): number {
    let ranked = this.outlook.best?.easiest ?? null;
    while (ranked !== null && !ranked.target.isPresent.value) ranked = ranked.next;
    return ranked === null ? 0 : ranked.chance;
  }

  ofCuring(borne: BorneWound): number {
    const { patient, wound } = borne;
    const row = 2 * patient.place + (wound.type === "physical" ? 0 : 1);
    this.ofTreating[row] ??= [];
    this.ofTreating[row][wound.result] ??= this.rememberTreating(borne);
    return this.ofTreating[row][wound.result].get();
  }

  private rememberTreating(borne: BorneWound): Remembered<number> {
    return this.beforeAnyoneDeclares(() =>
      tidy(this.forecaster.chanceThat((dice) => makeCheck(treatmentCheck(this.me, borne, 0), dice, 0).passed)),
    );
  }

  /** Otherwise the odds could let slip what others have declared, to a policy that has not heard it. */
  private beforeAnyoneDeclares<T>(work: () => T, shared?: Shared<T>): Remembered<T> {
    const sides: Side[] = [this.me.side, this.me.side.enemy];
    return this.forecaster.remember(() => {
      sides.forEach(takeBackDeclarations);
      return work();
    }, shared);
  }
}
