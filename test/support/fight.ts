import { withOrders } from "./orders.js";
import { play } from "./table.js";

/** A scripted challenge. Unless `more` says otherwise, its counts are too high to end it. */
export const fight = (party, opponents, script, more = {}, options = {}) =>
  play(withOrders({ party, opponents, successes: 20, failures: 20, ...more }), script, options);

export const reading = (challenge) => ({ rules: { challenge } });

export const resultsOf = ({ all }, type = "strike") => all(type).map(({ result }) => result);

function inWords({ action, attack, targets, patient, wound, ally }) {
  if (action === "attack") return `${attack} at ${targets.join(", ")}`;
  if (action === "treat") return `treat ${patient}'s ${wound.result}`;
  return action === "assist" ? `assist ${ally}` : action;
}

/** What a member declared in each round, as "Sword at Guard", "treat Odo's 12", "assist Odo", "withdraw" or "pass". */
export const declarationsOf = (name, events) =>
  events.filter(({ type, who }) => type === "declare" && who === name).map(({ declaration }) => inWords(declaration));

/** What everyone declares in a first round. They speak in the order of the file, unless `insight` gives them rolls. */
export function declared(party, opponents, { insight = {}, custom = {}, ...more } = {}) {
  const { all } = fight(party, opponents, [{ insight }], more, { otherwise: 1, custom });
  return Object.fromEntries(all("declare").map(({ who, declaration }) => [who, inWords(declaration)]));
}
