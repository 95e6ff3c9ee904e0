import type { Participant } from "../rules/challenge/participant.js";
import type { Side } from "../rules/challenge/side.js";
import { anyOf, bestOf, type Judge, standingOf, UNFIT, whoIsNamed } from "./picker.js";
import type { AllyFilter, AllyPick, AllySelector } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

/** Chooses whom to assist. */
export class AllyPicker implements Judge<Participant> {
  private readonly pick: AllyPick;
  private readonly named: boolean[] | null;
  private readonly only: AllyFilter[];

  constructor({ pick, named, only = [] }: AllySelector, side: Side) {
    this.pick = pick;
    this.named = whoIsNamed(side, named);
    this.only = only;
  }

  choose(seat: Seat): Participant | null {
    const { present, presentCount } = seat.side;
    return this.pick === "random"
      ? anyOf(seat, this, present, presentCount, CHOICE.other)
      : bestOf(seat, this, present, presentCount);
  }

  merit(seat: Seat, ally: Participant): number {
    if (ally === seat.me || this.named?.[ally.place] === false) return UNFIT;
    for (const filter of this.only) if (!passes(filter, seat, ally)) return UNFIT;
    switch (this.pick) {
      case "strongest":
        return seat.table.seatOf(ally).woundChance();
      case "most-wounded":
        return ally.wounds;
      case "most-important":
        return standingOf(ally);
      case "treater":
        seat.listenTo(seat.side);
        return ally.announced && ally.action.kind === "treat" ? 0 : UNFIT;
      case "random":
        return 0;
    }
  }
}

function passes(filter: AllyFilter, seat: Seat, ally: Participant): boolean {
  seat.listenTo(filter === "untargeted" ? seat.enemy : seat.side);
  switch (filter) {
    case "untargeted":
      return ally.timesTargeted === 0;
    case "needs-help":
      return ally.helpers < seat.challenge.rules.checks.helpers.max;
    case "attacking":
      return ally.announced && ally.action.kind === "attack";
  }
}
