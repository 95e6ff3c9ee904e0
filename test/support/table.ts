// The one file of the tests that knows how a game is prepared, and how rolls are laid out in slots and draws.
import { kindOf } from "../../src/engine/kinds.js";
import { DEFAULT_SEED, keyOf } from "../../src/engine/seed.js";
import { TrialDice } from "../../src/engine/trial-dice.js";
import { DRAW_RANGE, ROLLS_PER_PURPOSE, slotFor } from "../../src/rules/dice.js";
import { Die } from "../../src/rules/die.js";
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
    return dice.drawFreely(slot) / DRAW_RANGE;
  };
}

const drawIn = (way, ways) => Math.floor(((way + 0.5) * DRAW_RANGE) / ways);

class ScriptedDice {
  turn = -1;
  drawn = new Map();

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
    this.drawn.clear();
  }

  draw(slot, odds) {
    if (slot === slotFor("scene", 0, 0)) return this.script[this.turn + 1].happens === false ? DRAW_RANGE - 1 : 0;
    if (!this.drawn.has(slot)) this.drawn.set(slot, this.roll(this.ownerOf(slot, "action"), odds));
    return this.drawn.get(slot);
  }

  /** An Insight roll: 10 unless the script says otherwise. Ties fall in the order of the file. */
  drawFreely(slot) {
    const member = this.ownerOf(slot, "order");
    const draw = this.drawOfFace(this.script[this.turn].insight?.[member.name] ?? 10);
    return (draw & ~0xffff) + [...this.scene.party, ...this.scene.opponents].indexOf(member);
  }

  pick() {
    throw new Error("A script cannot settle a random choice");
  }

  ownerOf(slot, purpose) {
    const first = slot - (slot % ROLLS_PER_PURPOSE);
    const owners = SIDES.flatMap((side, s) => this.scene[side].filter((_, p) => slotFor(purpose, s, p) === first));
    if (owners.length === 0) throw new Error("A script cannot settle a random choice");
    return owners[0];
  }

  /** An attack check and its damage check share one draw. */
  roll(member, odds) {
    if (!odds.rollsOf) return this.drawOfFace(this.nextFace(member));
    const draws = Array.from({ length: odds.of }, (_, way) => drawIn(way, odds.of));
    const rollsOf = (draw) => odds.rollsOf(draw);
    const hit = this.nextFace(member);
    const hits = draws.filter((draw) => rollsOf(draw).hit === hit);
    if (rollsOf(hits[0]).damage === null) return hits[0];
    const damage = this.nextFace(member);
    return hits.find((draw) => rollsOf(draw).damage === damage);
  }

  drawOfFace(face) {
    const { totals, ways } = new Die(this.scene.rules[this.scene.kind === "stealth" ? "stealth" : "checks"].die);
    if (!totals.includes(face)) throw new Error(`The dice cannot show ${face}`);
    return drawIn(totals.indexOf(face), ways);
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
