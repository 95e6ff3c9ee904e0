// The best plan by brute force: every declaration, every fall of the dice in a whole round, and every counter in the state.
import { Match } from "../../src/engine/challenge/match.js";
import { EveryWay } from "../../src/engine/learning/every-way.js";
import { declare } from "../../src/rules/challenge/declarations.js";
import { ONGOING, WIN } from "../../src/rules/setups.js";
import { challenges } from "./generate.js";

const product = (lists) => lists.reduce((rows, list) => rows.flatMap((row) => list.map((one) => [...row, one])), [[]]);

function actionsOf(me) {
  const enemies = me.side.enemy.present.value;
  const attacks = me.weapons
    .filter((weapon) => !weapon.isSpent)
    .flatMap((weapon) => {
      const count = weapon.targets;
      const lists = count === "all" ? [enemies] : product(Array(count).fill(enemies));
      return lists.map((targets) => ({ kind: "attack", weapon, targets }));
    });
  const assists = me.side.present.value.filter((ally) => ally !== me).map((ally) => ({ kind: "assist", ally }));
  return [...attacks, ...assists, { kind: "withdraw" }, { kind: "pass" }];
}

/** No generated rule tells later rounds apart, but for odd and even. */
const kindOfRound = (round) => Math.min(round, 4 + (round % 2));

/** The whole party must have one policy, as that bears on how the opponents break ties. Answers with a function of the barred action. */
export function bruteForce(scenario) {
  const { challenge, players } = new Match(scenario);
  const { state, party, opponents, parts, ending } = challenge;
  const counters = state.counters.filter((counter) => counter !== challenge.round);
  const snapshot = () => counters.map(({ stored }) => stored).join();
  const setOut = (key, round) => {
    state.startTrial();
    for (const [at, value] of key.split(",").entries()) counters[at].stored = Number(value);
    challenge.round.stored = round;
    challenge.takeStock();
  };

  const waysOn = (key, round, part) => {
    const open = () => {
      setOut(key, round);
      if (part === 0) challenge.startRound();
      return [party.present.value, opponents.present.value];
    };
    const [ours] = open();
    return (part === 0 ? product(ours.map(actionsOf)) : [[]]).map((actions) => {
      const dice = new EveryWay();
      const ends = new Map();
      const declareFor = (members, enemies) => {
        for (const [at, member] of members.entries()) declare(member, actions[at]);
        players.declareFor([], enemies, dice);
      };
      const play = () => {
        const present = open();
        parts[part].open(...present, dice, { declareFor });
        for (const member of present.flat()) parts[part].step(member, dice);
        return snapshot();
      };
      dice.explore(play, (chance, end) => ends.set(end, (ends.get(end) ?? 0) + chance));
      return { kinds: actions.map(({ kind }) => kind), ends };
    });
  };

  const ways = new Map();
  return (barred) => {
    const worths = new Map();
    const worthOf = (key, round, part) =>
      worths.getOrInsertComputed(`${key} ${round} ${part}`, () => {
        setOut(key, round);
        const heads = [party, opponents].map(({ present }) => present.value.length);
        const outcome = ending.outcome(round - Math.sign(part), opponents.wounds.value, party.wounds.value, ...heads);
        if (outcome !== ONGOING) return Number(outcome === WIN);
        const next = [part === 0 ? round + 1 : round, (part + 1) % parts.length];
        const scores = ways
          .getOrInsertComputed(`${key} ${kindOfRound(round)} ${part}`, () => waysOn(key, round, part))
          .filter(({ kinds }) => !kinds.includes(barred))
          .map(({ ends }) => ends.entries().reduce((sum, [end, chance]) => sum + chance * worthOf(end, ...next), 0));
        return Math.max(...scores);
      });
    challenge.begin();
    return worthOf(snapshot(), 0, 0);
  };
}

/** Generated fights of at most two a side, in which the party follows one policy. */
export function smallFights(mostWounds = 5) {
  const shrunk = (members) =>
    members.map(({ count: _, tier, attacks, ...member }, place) => ({
      ...member,
      tier: place === 0 && tier !== "heroic" ? "paragon" : "heroic",
      attacks: attacks.slice(0, place === 0 ? 2 : 1).map((one) => ({ ...one, ...(one.ability && { ability: true }) })),
    }));
  return challenges({ solvable: true }).map((written) => ({
    ...written,
    party: shrunk(written.party).map(({ policy: _, ...member }) => member),
    opponents: shrunk(written.opponents),
    policy: { ...written.policy, party: "coordinated" },
    successes: Math.min(written.successes, mostWounds),
    failures: Math.min(written.failures, mostWounds),
    // Each round in which an ability can fail multiplies the states.
    rules: JSON.stringify(written).includes('"ability":true')
      ? { ...written.rules, challenge: { ...written.rules.challenge, roundLimit: 3 } }
      : written.rules,
  }));
}
