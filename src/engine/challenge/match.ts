import type { CustomPolicy } from "../../policy/custom.js";
import { Players } from "../../policy/players.js";
import { seatingOf } from "../../policy/seating.js";
import { aftermathReach, resolveAftermath } from "../../rules/challenge/aftermath.js";
import type { BorneWound, Participant, Side } from "../../rules/challenge/cast.js";
import { Challenge } from "../../rules/challenge/challenge.js";
import type { Witness } from "../../rules/events.js";
import { DAMAGE_TYPES, type DamageType } from "../../rules/member.js";
import { State } from "../../rules/state.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Figures } from "../../stats/tally.js";
import { Memo } from "../learning/memo.js";
import { drainHouseRules, drainStatistic } from "../statistics.js";
import { BlowTables } from "./blow-tables.js";

/** A challenge at its start, with the tables that give its odds. `early` names the policies that declare early. */
export function setOut(
  scenario: ChallengeScenario,
  early: string[] = [],
  witness?: Witness,
): Pick<Match, "challenge" | "blows"> {
  const state = new State();
  const blows = new BlowTables(state, witness !== undefined);
  const challenge = new Challenge(scenario, seatingOf(scenario, early), state, blows, witness);
  challenge.takeStock();
  return { challenge, blows };
}

/** A challenge together with the policies that play it, and the tables learned for it. Any number can exist at once. */
export class Match {
  readonly challenge: Challenge;
  readonly blows: BlowTables;
  readonly players: Players;
  /** The party and then the opponents, each in the order of the file. */
  readonly inFileOrder: Participant[];
  /** By side, then by `reachIndex`. */
  private readonly reaches: Record<Side["name"], Memo<{ reach: number | null }>[]> = { party: [], opponents: [] };

  /** `custom` is by module. */
  constructor(
    readonly scenario: ChallengeScenario,
    custom: ReadonlyMap<string, CustomPolicy> = new Map(),
    witness?: Witness,
  ) {
    const early = scenario.policies.filter(
      (policy) => ("script" in policy ? policy.script : custom.get(policy.module))?.declaresEarly,
    );
    ({ challenge: this.challenge, blows: this.blows } = setOut(
      scenario,
      early.map(({ name }) => name),
      witness,
    ));
    this.players = new Players(this.challenge, scenario.policies, custom, this.blows);
    this.inFileOrder = [this.challenge.party, this.challenge.opponents].flatMap(({ members }) =>
      members.toSorted((a, b) => a.seat.placeInFile - b.seat.placeInFile),
    );
  }

  readonly reachOf = (patient: Participant, type: DamageType): number | null => {
    const memos = this.reaches[patient.side.name];
    const index = reachIndex(patient, type);
    memos[index] ??= this.rememberReach(patient, type);
    return memos[index].get().reach;
  };

  /** All that the side could treat, were it to win now. By `reachIndex`. */
  reachesOf(side: Side): (number | null)[] {
    return side.members.flatMap((patient) => DAMAGE_TYPES.map((type) => this.reachOf(patient, type)));
  }

  lastingInjuriesOf(winners: Side): BorneWound[] {
    return resolveAftermath(winners, this.reachOf);
  }

  /** Hands over the statistics, and starts them again from zero. */
  drainInto({ counts }: Figures): void {
    for (const figure of ["dealt", "taken", "treated"] as const) {
      counts[figure] = this.inFileOrder.map((participant) => drainStatistic(participant[figure]));
    }
    counts.rules = this.drainRules();
    counts.houseRules = drainHouseRules(this.challenge.tabletop);
  }

  /** Declarations by rule row, since the last time. */
  drainRules(): number[] {
    return this.players.rows.map(({ followed }) => drainStatistic(followed));
  }

  private rememberReach(patient: Participant, type: DamageType): Memo<{ reach: number | null }> {
    return new Memo(this.challenge.state, () => ({ reach: aftermathReach(patient, type) }));
  }
}

export function reachIndex(patient: Participant, type: DamageType): number {
  return 2 * patient.place + (type === DAMAGE_TYPES[0] ? 0 : 1);
}
