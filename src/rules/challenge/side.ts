import type { Witness } from "../events.js";
import { type DamageType, type Member, SIDES, type SideName } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import { Participant } from "./participant.js";

/** A wound on the table. Its object is used again for later wounds. */
export class OpenWound {
  type: DamageType = "physical";
  result = 0;
  /** Somebody has announced a treatment of it this round. */
  claimed = false;
  treated = false;

  constructor(public patient: Participant) {}
}

export class Side {
  readonly name: SideName;
  readonly members: Participant[];
  /** The first `presentCount` entries are those present, in file order. */
  readonly present: Participant[];
  presentCount = 0;
  /** The wounds on its members, those who left included. The first `damage` entries of `wounds`, oldest first. */
  damage = 0;
  readonly wounds: OpenWound[] = [];
  /** Somebody may have left. */
  rollCallDue = false;

  constructor(
    readonly index: 0 | 1,
    members: readonly Member[],
    /** The damage that beats it. */
    readonly count: number,
    rules: Ruleset,
  ) {
    this.name = SIDES[index];
    this.members = members.map((member, place) => new Participant(member, this, place, rules));
    this.present = [...this.members];
  }

  get isBeaten(): boolean {
    return this.damage >= this.count || this.presentCount === 0;
  }

  /** Earlier wounds count from the start, even those of a member who joins later. */
  begin(): void {
    this.damage = 0;
    const { members } = this;
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      const { earlierWounds, changingWeapons } = member;
      member.wounds = 0;
      member.withdrawn = false;
      for (let i = 0; i < earlierWounds.length; i++) this.wound(member, earlierWounds[i].type, earlierWounds[i].result);
      for (let i = 0; i < changingWeapons.length; i++) changingWeapons[i].failures = changingWeapons[i].timesUsed = 0;
    }
    this.rollCall(1);
  }

  wound(patient: Participant, type: DamageType, result: number): void {
    if (this.damage === this.wounds.length) this.makeRoomFor(this.damage + 1);
    const wound = this.wounds[this.damage++];
    wound.patient = patient;
    wound.type = type;
    wound.result = result;
    if (++patient.wounds >= patient.removeAfter) this.rollCallDue = true;
  }

  makeRoomFor(damage: number): void {
    while (this.wounds.length < damage) this.wounds.push(new OpenWound(this.members[0]));
  }

  /** A treated wound takes its success or failure with it. */
  discardTreatedWounds(): void {
    const { wounds } = this;
    let kept = 0;
    for (let i = 0; i < this.damage; i++) {
      const wound = wounds[i];
      if (wound.treated) {
        wound.treated = false;
      } else {
        wounds[i] = wounds[kept];
        wounds[kept++] = wound;
      }
    }
    this.damage = kept;
  }

  rollCall(round: number, witness?: Witness): void {
    const { members, present } = this;
    let presentCount = 0;
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      const isHere = member.wounds < member.removeAfter && member.joins <= round && member.withdrawn === false;
      if (witness !== undefined && isHere !== member.present) {
        const who = member.member.name;
        witness(
          isHere ? { type: "join", who } : { type: "leave", who, why: member.withdrawn ? "withdrew" : "removed" },
        );
      }
      member.present = isHere;
      if (isHere) present[presentCount++] = member;
    }
    this.presentCount = presentCount;
    this.rollCallDue = false;
  }

  forgetAnnouncements(): void {
    for (let i = 0; i < this.presentCount; i++) {
      const member = this.present[i];
      member.announced = false;
      member.timesTargeted = member.helpers = 0;
    }
    for (let i = 0; i < this.damage; i++) this.wounds[i].claimed = false;
  }
}
