import type { Declaration } from "../events.js";
import type { Participant } from "./participant.js";
import type { OpenWound } from "./side.js";
import type { Strike, Weapon } from "./weapon.js";

/** What one member declares for a round. Only the fields of its present kind mean anything. */
export class Action {
  kind: Declaration["action"] = "pass";
  weapon!: Weapon;
  /** One for each of the actor's targets. */
  readonly strikes: Strike[] = [];
  wound!: OpenWound;
  ally!: Participant;

  constructor(readonly actor: Participant) {
    // Every action has every field from the start, so that they all keep one shape.
    Object.assign(this, { weapon: null, wound: null, ally: null });
  }

  /** The first target settles the attack. Further ones go into `strikes`. */
  attack(first: Strike): void {
    this.kind = "attack";
    this.weapon = this.actor.weapons[first.weapon];
    this.strikes[0] = first;
  }

  treat(wound: OpenWound): void {
    this.kind = "treat";
    this.wound = wound;
  }

  assist(ally: Participant): void {
    this.kind = "assist";
    this.ally = ally;
  }

  /** Say it aloud, so that those who declare later can react. */
  announce(): void {
    const { actor, strikes, kind } = this;
    actor.announced = true;
    if (kind === "attack") for (let i = 0; i < actor.targets; i++) strikes[i].target.timesTargeted++;
    else if (kind === "treat") this.wound.claimed = true;
    else if (kind === "assist") this.ally.helpers++;
  }

  copy(): Action {
    return Object.assign(new Action(this.actor), this, { strikes: [...this.strikes] });
  }

  describe(): Declaration {
    switch (this.kind) {
      case "attack": {
        const targets = this.strikes.map((strike) => strike.target.member.name);
        return { action: "attack", attack: this.weapon.attack.name, targets };
      }
      case "treat": {
        const { patient, type, result } = this.wound;
        return { action: "treat", patient: patient.member.name, wound: { type, result } };
      }
      case "assist":
        return { action: "assist", ally: this.ally.member.name };
      default:
        return { action: this.kind };
    }
  }
}

/** A round's declarations: the first `size` of `actions`, in file order. */
export class Plan {
  readonly actions: Action[] = [];
  size = 0;
  /** Somebody treats or assists, so one action can bear on another. */
  hasSupport = false;

  clear(): void {
    this.size = 0;
    this.hasSupport = false;
  }

  add(action: Action): void {
    this.actions[this.size++] = action;
  }

  copy(): Plan {
    const copy = new Plan();
    for (const action of this.actions.slice(0, this.size)) copy.add(action.copy());
    copy.hasSupport = this.hasSupport;
    return copy;
  }
}
