// Divides the round that is declared on the board into clashes.
import { weaponInUse } from "../../../rules/challenge/attack.js";
import { board, type MemberId, OPPONENTS, sideOf } from "../../../rules/challenge/board.js";
import type { Challenge } from "../../../rules/challenge/challenge.js";
import { blowsOf, doingOf, rowOf, strikesOf } from "../../../rules/challenge/declarations.js";
import { cutoffOfWoundsAbove, targetOf } from "../../../rules/challenge/strikes.js";
import type { Dial } from "../situation.js";
import { type Chance, Clash, waysOf } from "./position.js";

const { wounds, timesTargeted } = board;

/** Actions that have nothing to do with each other are put in one clash while it has at most this many ways. */
const USUAL_WAYS = 128;
const MOST_WAYS = 8192;

const targetsOf = (actors: MemberId[]): MemberId[] => [...new Set(actors.flatMap(strikesOf).map(targetOf))];

export class Clashes {
  /** Of all the clashes made so far. */
  ways = 0;
  private readonly known = new Map<string, Clash>();

  constructor(
    private readonly challenge: Challenge,
    private readonly dials: readonly Dial[],
    /** By type: a wound on the party that is above this is a lasting one. */
    private readonly reach: readonly number[],
  ) {}

  /** Null if one would have too many ways. */
  among(present: MemberId[]): Clash[] | null {
    const bundles: { actors: MemberId[]; chances: Chance[] }[] = [];
    for (const actors of this.knotsAmong(present)) {
      const chances = actors.flatMap((actor) => this.chancesOf(actor));
      const last = bundles.at(-1);
      if (last && waysOf(last.chances) * waysOf(chances) <= USUAL_WAYS) {
        last.actors.push(...actors);
        last.chances.push(...chances);
      } else bundles.push({ actors, chances });
    }
    if (bundles.some(({ chances }) => waysOf(chances) > MOST_WAYS)) return null;
    return bundles.map(({ actors, chances }) => this.clashOf(actors, chances));
  }

  /** Actions are knotted together where their blows could turn one target's dial further than it goes. */
  private knotsAmong(present: MemberId[]): MemberId[][] {
    let knots = present.map((member) => [member]);
    for (const { of, member: target, top } of this.dials) {
      if (of !== "wounds" || timesTargeted[target] < 2 || wounds[target] + timesTargeted[target] <= top) continue;
      const tied = knots.filter((knot) => targetsOf(knot).includes(target));
      knots = [tied.flat().sort((a, b) => a - b), ...knots.filter((knot) => !tied.includes(knot))];
    }
    return knots.sort((a, b) => a[0] - b[0]);
  }

  /** Every draw on which the member's action can turn. */
  private chancesOf(actor: MemberId): Chance[] {
    if (blowsOf(actor) === 0) return [];
    const { challenge, reach } = this;
    const blows = strikesOf(actor).map((strike, blow) => {
      const odds = challenge.strikes.oddsOf(strike);
      const lastingCutoff = sideOf(actor) === OPPONENTS ? cutoffOfWoundsAbove(reach[odds.type], strike) : 0;
      return { slot: rowOf(actor) + 1 + blow, cutoff: odds.cutoff, lastingCutoff };
    });
    const { score, difficulty } = weaponInUse(challenge, actor);
    if (difficulty === null) return blows;
    const { cutoff } = challenge.roller.die.oddsOfPassing(score, difficulty);
    return [{ slot: rowOf(actor), cutoff, lastingCutoff: 0 }, ...blows];
  }

  /** Two are alike if their actions are, and so are the dials that those can turn. */
  private clashOf(actors: MemberId[], chances: Chance[]): Clash {
    const targets = targetsOf(actors);
    const turned = this.dials.filter(({ of, member }) => (of === "wounds" ? targets : actors).includes(member));
    const name = `${actors.map((actor) => [actor, doingOf(actor), strikesOf(actor)]).join(";")} ${turned.map((dial) => dial.read())}`;
    let clash = this.known.get(name);
    if (!clash) {
      clash = new Clash(actors, targets, chances);
      this.known.set(name, clash);
      this.ways += clash.effects.length;
    }
    return clash;
  }
}
