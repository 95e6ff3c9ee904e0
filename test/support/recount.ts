// A run's figures as whole numbers under readable labels: once from its result, and once from narrated trials alone.
import { twinsThroughout } from "../../src/engine/adventure/twins.js";
import { likenessesOn } from "../../src/engine/challenge/member-figures.js";
import { SIDES } from "../../src/rules/member.js";

function ledger() {
  const counts = {};
  const add = (label, count = 1) => {
    counts[label] = (counts[label] ?? 0) + count;
    if (Math.abs(counts[label]) < 1e-3) delete counts[label];
  };
  return { counts, add };
}

/** Only just enough to undo a division, so that a figure that is out by a fraction of a trial stays wrong. */
const rounded = (counts) =>
  Object.fromEntries(
    Object.entries(counts).map(([label, count]) => [label, Math.round(count * 840 * 1000) / (840 * 1000)]),
  );

/** For each member's name, all who share its figures: those whom only their names tell apart. */
function twinsIn(scenario) {
  const likenesses =
    scenario.kind === "challenge" && Object.fromEntries(SIDES.map((side) => [side, likenessesOn(scenario, side)]));
  const groups =
    scenario.kind === "adventure"
      ? twinsThroughout(scenario).map((places) => places.map((place) => scenario.party[place]))
      : SIDES.flatMap((side) => [...Map.groupBy(scenario[side], (_, place) => likenesses[side][place]).values()]);
  return new Map(groups.flatMap((twins) => twins.map(({ name }) => [name, twins])));
}

export function difference(after, before) {
  const { counts, add } = ledger();
  for (const [label, count] of Object.entries(after)) add(label, count);
  for (const [label, count] of Object.entries(before)) add(label, -count);
  return rounded(counts);
}

export function countsInResult(result) {
  const { counts, add } = ledger();
  const share = (label, part, of = result.trials) => add(label, (part ?? 0) * of);
  const shares = (label, parts = [], of = result.trials) => {
    for (const [n, part] of parts.entries()) share(`${label} ${n}`, part, of);
  };

  for (const [outcome, { count }] of Object.entries(result.outcomes)) add(outcome, count);
  share("rounds", result.rounds?.mean);
  for (const [outcome, { mean, shares: parts }] of Object.entries(result.rounds?.byOutcome ?? {})) {
    shares(`${outcome} in round`, parts);
    share(`rounds of ${outcome}`, mean, result.outcomes[outcome].count);
  }
  share("time", result.time?.mean);
  for (const [outcome, parts] of Object.entries(result.margins ?? {})) shares(`${outcome} by`, parts);
  for (const member of result.members ?? []) {
    for (const figure of ["dealt", "taken", "treated", "removed"]) share(`${member.name} ${figure}`, member[figure]);
    shares(`${member.name} ends with`, member.wounds);
  }
  if (result.lastingInjuries) {
    shares("wins with lasting", result.lastingInjuries.shares, result.outcomes.win.count);
    share("lasting", result.lastingInjuries.meanPerWin, result.outcomes.win.count);
  }
  for (const { policy, rule, count } of result.policyRules ?? []) add(`${policy}: ${rule}`, count);

  for (const { name, count } of result.houseRules ?? []) add(`house rule ${name}`, count);

  for (const { name, reached, caught, approaches } of result.stages ?? []) {
    add(`reached ${name}`, reached.count);
    add(`caught in ${name}`, caught.count);
    for (const approach of approaches) share(`${name} by ${approach.name}`, approach.share);
  }
  for (const { stage, approach, what, noticed, caught } of result.giveaways ?? []) {
    share(`${stage} by ${approach}: noticed for ${what}`, noticed);
    share(`${stage} by ${approach}: caught for ${what}`, caught);
  }

  for (const { name, reached, passed, passedIfReached, outcomes, woundsBefore, woundsAfter } of result.steps ?? []) {
    add(`reached ${name}`, reached.count);
    add(`passed ${name}`, passed.count);
    share(`passed ${name} on reaching it`, passedIfReached?.rate, reached.count);
    for (const [outcome, { count }] of Object.entries(outcomes ?? {})) add(`${name} ${outcome}`, count);
    share(`wounds before ${name}`, woundsBefore, reached.count);
    share(`wounds after ${name}`, woundsAfter, reached.count);
  }
  shares("ended with wounds", result.injuries?.shares);
  share("injuries", result.injuries?.mean);
  for (const { name, mean } of result.injuries?.byMember ?? []) share(`${name} injuries`, mean);
  return rounded(counts);
}

export function countsInTraces(scenario, traces) {
  const { counts, add } = ledger();
  const twins = ["challenge", "adventure"].includes(scenario.kind) && twinsIn(scenario);
  add.toMember = (name, figure, count = 1) => {
    for (const twin of twins.get(name)) add(`${twin.name} ${figure}`, count / twins.get(name).length);
  };
  for (const { outcome, events } of traces) {
    add(outcome);
    for (const name of events.flatMap(houseRulesIn)) add(`house rule ${name}`);
    const rounds = RECOUNT[scenario.kind](scenario, outcome, events, add);
    if (rounds === undefined) continue;
    add("rounds", rounds);
    add(`rounds of ${outcome}`, rounds);
    add(`${outcome} in round ${rounds}`);
  }
  return rounded(counts);
}

/** A rule counts once for a check, however much it does to it. */
function houseRulesIn({ type, rule, roll, hit, damage, order }) {
  if (type === "house") return [rule];
  return [roll, hit, damage, order].flatMap((one) => [...new Set(one?.house?.map((effect) => effect.rule))]);
}

const ofType = (events, type) => events.filter((event) => event.type === type);

/** Each adds its kind's own figures, and answers with the rounds. */
const RECOUNT = {
  challenge({ party, opponents }, outcome, events, add) {
    const wounds = new Map([...party, ...opponents].map((member) => [member.name, member.wounds.length]));
    const change = (name, by) => wounds.set(name, wounds.get(name) + by);
    let [{ needed, successes, failures }] = events;
    for (const event of events) {
      if (event.type === "tally") ({ successes, failures } = event);
      if (event.type === "declare") add(`${event.policy}: ${event.rule}`);
      if (event.type === "treat" && event.roll.passed) {
        add.toMember(event.who, "treated");
        change(event.patient, -1);
      }
      if (event.type === "strike" && event.result === "wound") {
        add.toMember(event.who, "dealt", event.wounds ?? 1);
        add.toMember(event.target, "taken", event.wounds ?? 1);
        change(event.target, event.wounds ?? 1);
      }
      if (event.effect === "recover") change(event.who, -1);
      if (event.effect === "wound") {
        add.toMember(event.who, "taken");
        change(event.who, 1);
      }
    }
    for (const { name, removeAfter } of [...party, ...opponents]) {
      add.toMember(name, `ends with ${wounds.get(name)}`);
      if (removeAfter !== null && wounds.get(name) >= removeAfter) add.toMember(name, "removed");
    }
    if (outcome === "loss") add(`loss by ${Math.max(needed.successes - successes, 0)}`);
    if (outcome === "win") {
      const lasting = ofType(events, "aftermath").filter((event) => event.lasting).length;
      add(`win by ${Math.max(needed.failures - failures, 0)}`);
      add(`wins with lasting ${lasting}`);
      add("lasting", lasting);
    }
    return ofType(events, "round").length;
  },

  check(_, __, events, add) {
    const attempts = ofType(events, "attempt");
    for (const { time } of attempts) add("time", time);
    return attempts.length;
  },

  stealth(_, __, events, add) {
    let [stage, way, blamed] = ["", "", new Map()];
    for (const event of events) {
      if (event.type === "stage" || event.type === "stage-skipped") add(`reached ${event.name}`);
      if (event.type === "stage") {
        [stage, way, blamed] = [event.name, `${event.name} by ${event.approach ?? event.name}`, new Map()];
        add(way);
      }
      if (event.type === "conceal" && event.result !== "hidden" && event.result !== "stands") {
        blamed.set(event.who, event.what);
        if (!event.cover) add(`${way}: noticed for ${event.what}`);
      }
      if (event.type === "caught") {
        add(`caught in ${stage}`);
        add(`${way}: caught for ${blamed.get(event.who) ?? null}`);
      }
    }
  },

  adventure({ party }, _, events, add) {
    const wounds = new Map(party.map((member) => [member.name, member.wounds.length]));
    const change = (name, by) => wounds.has(name) && wounds.set(name, wounds.get(name) + by);
    const carried = () => [...wounds.values()].reduce((sum, count) => sum + count, 0);
    let [kind, rounds] = ["", 0];
    for (const event of events) {
      if (event.type === "step") {
        kind = event.kind;
        add(`reached ${event.name}`);
        add(`wounds before ${event.name}`, carried());
      }
      if (event.type === "round" && kind === "challenge") rounds++;
      if (event.type === "declare") add(`${event.policy}: ${event.rule}`);
      if (event.type === "strike" && event.result === "wound") change(event.target, event.wounds ?? 1);
      if (event.type === "treat" && event.roll.passed) change(event.patient, -1);
      if (event.effect === "recover" || event.effect === "wound") change(event.who, event.effect === "wound" ? 1 : -1);
      if (event.type === "aftermath" && !event.lasting) change(event.patient, -1);
      if (event.type === "step-end") {
        const passed = Number(["win", "clean", "covered", "risky"].includes(event.outcome));
        add(`${event.name} ${event.outcome}`);
        add(`passed ${event.name}`, passed);
        add(`passed ${event.name} on reaching it`, passed);
        add(`wounds after ${event.name}`, carried());
      }
    }
    add(`ended with wounds ${carried()}`);
    add("injuries", carried());
    for (const [name, count] of wounds) add.toMember(name, "injuries", count);
    return rounds;
  },
};
