import { board, firstMember, type MemberId, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { blowsOf, DOING, doingOf } from "../rules/challenge/declarations.js";
import { isPresent } from "../rules/challenge/presence.js";
import { CHOICE } from "./luck.js";
import { anyOf, bestOf, type Judge, standingOf, UNFIT, whoIsNamed } from "./picker.js";
import type { AllyFilter, AllyPick, AllySelector } from "./script.js";
import type { Seat } from "./seat.js";

const { headCount, wounds, timesTargeted, helpers, announced } = board;

/** Chooses whom to assist. */
export class AllyPicker implements Judge {
  private readonly pick: AllyPick;
  private readonly named: Set<MemberId> | null;
  private readonly only: AllyFilter[];

  constructor({ pick, named, only = [] }: AllySelector, challenge: Challenge, side: SideId) {
    this.pick = pick;
    this.named = whoIsNamed(challenge, side, named);
    this.only = only;
  }

  choose(seat: Seat): MemberId {
    const first = firstMember(seat.side);
    const end = first + headCount[seat.side];
    return this.pick === "random" ? anyOf(seat, this, first, end, CHOICE.other) : bestOf(seat, this, first, end);
  }

  merit(seat: Seat, ally: MemberId): number {
    if (ally === seat.me || !isPresent(ally) || this.named?.has(ally) === false) return UNFIT;
    for (const filter of this.only) if (!passes(filter, seat, ally)) return UNFIT;
    switch (this.pick) {
      case "strongest":
        return seat.table.seatOf(ally).woundChance();
      case "most-wounded":
        return wounds[ally];
      case "most-important":
        return standingOf(seat.challenge, ally);
      case "treater":
        return announced[ally] === 1 && doingOf(ally) === DOING.treating ? 0 : UNFIT;
      case "random":
        return 0;
    }
  }
}

function passes(filter: AllyFilter, { challenge }: Seat, ally: MemberId): boolean {
  switch (filter) {
    case "untargeted":
      return timesTargeted[ally] === 0;
    case "needs-help":
      return helpers[ally] < challenge.rules.checks.helpers.max;
    case "attacking":
      return announced[ally] === 1 && blowsOf(ally) > 0;
  }
}
