// The one file of the tests that knows how a game is prepared, and how rolls are laid out in slots.
import { kindOf } from "../../src/engine/kinds.js";
import { DEFAULT_SEED, keyOf } from "../../src/engine/seed.js";
import { TrialDice } from "../../src/engine/trial-dice.js";
import { firstSlotOf, KnownThrow, SLOT, SLOTS_PER_REROLL } from "../../src/rules/dice.js";
import { SIDES } from "../../src/rules/member.js";
import { OUTCOMES } from "../../src/rules/setups.js";
import { scenarioOf } from "./scenarios.js";

/** What `trace` gives for each of a run of trials, at a fraction of its cost: the game is prepared only once. */
export function* narrate(scenario, from, to) {
  let events = [];
  const dice = new TrialDice(keyOf(DEFAULT_SEED));
  const game = kindOf(scenario).prepare(scenario, { dice, custom: new Map(), witness: (event) => events.push(event) });
  for (let trial = from; trial < to; trial++) {
    events = [];
    dice.beginTrial(trial);
    yield { outcome: OUTCOMES[scenario.kind][game.play(trial)], events };
  }
}

/** A seed's draws, each as a share of their range. */
export function luckOf(seed) {
  const dice = new TrialDice(keyOf(seed));
  return ({ trial, scene = 0, round = 1, slot = 0 }) => {
    dice.beginTrial(trial);
    dice.beginScene(scene);
    dice.turnTo(round);
    return dice.fraction(slot);
  };
}

class ScriptedDice {
  turn = -1;

  constructor(scenario, script, otherwise) {
    Object.assign(this, { scenario, scene: scenario, script: JSON.parse(JSON.stringify(script)), otherwise });
  }

  beginScene(step) {
    this.scene = this.scenario.steps[step].scene;
  }

  turnTo() {}

  hear({ type }) {
    if (!["round", "stage", "stage-skipped"].includes(type)) return;
    if (++this.turn === this.script.length) throw new Error("The script has too few rounds");
  }

  /** An Insight roll is 10 unless the script says otherwise. */
  roll(die, slot) {
    const { member, offset } = this.ownerOf(slot);
    const face = offset === SLOT.order ? (this.script[this.turn].insight?.[member.name] ?? 10) : this.nextFace(member);
    if (!die.totals.includes(face)) throw new Error(`The dice cannot show ${face}`);
    return new KnownThrow(face);
  }

  happens(_, slot) {
    if (slot !== SLOT.scene) this.pick();
    return this.script[this.turn + 1].happens !== false;
  }

  /** Ties of Insight fall in the order of the file. */
  fraction(slot) {
    const { member, offset } = this.ownerOf(slot);
    if (offset !== SLOT.tieBreak) this.pick();
    return [...this.scene.party, ...this.scene.opponents].indexOf(member) / 1000;
  }

  pick() {
    throw new Error("A script cannot settle a random choice");
  }

  ownerOf(slot) {
    const own = slot % SLOTS_PER_REROLL;
    return SIDES.flatMap((side) =>
      this.scene[side].map((member, place) => ({ member, offset: own - firstSlotOf(side, place) })),
    ).findLast(({ offset }) => offset >= 0);
  }

  nextFace({ name }) {
    const face = this.script[this.turn][name]?.shift() ?? this.otherwise;
    if (face === undefined) throw new Error(`A roll of ${name}'s is missing from round ${this.turn + 1}`);
    return face;
  }

  refuseLeftovers() {
    if (this.turn + 1 < this.script.length) throw new Error(`Round ${this.turn + 2} was never played`);
    for (const [name, faces] of this.script.flatMap(Object.entries)) {
      if (faces.length > 0) throw new Error(`${name} has rolls left over: ${faces}`);
    }
  }
}

/**
 * Plays a written scenario with the dice showing what the script says. The script has an entry for each round or stage,
 * such as `{ Brenna: [15, 12], insight: { Brenna: 3 } }`: the faces of the rolls that each member's action calls for,
 * whoever throws them. A roll that is missing or left over is an error, unless `otherwise` gives the missing ones a
 * face. A challenge times out where its script ends. `custom` holds custom policies by name.
 */
export function play(written, script, { otherwise = undefined, custom = {} } = {}) {
  const isOpenEnded = written.kind === undefined && written.rules?.challenge?.roundLimit === undefined;
  const scenario = scenarioOf(written, {
    set: isOpenEnded ? { "rules.challenge.roundLimit": Math.max(script.length, 1) } : {},
    customPolicies: Object.fromEntries(Object.keys(custom).map((name) => [name, name])),
  });
  const dice = new ScriptedDice(scenario, script, otherwise);
  const events = [];
  const witness = (event) => {
    dice.hear(event);
    events.push(event);
  };
  const game = kindOf(scenario).prepare(scenario, { dice, custom: new Map(Object.entries(custom)), witness });
  const outcome = OUTCOMES[scenario.kind][game.play(0)];
  dice.refuseLeftovers();
  const all = (type) => events.filter((event) => event.type === type);
  const { successes, failures } = all("tally").at(-1) ?? all("start")[0] ?? {};
  return { outcome, successes, failures, events, all };
}
