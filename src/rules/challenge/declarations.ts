// Each member present declares one action a round, aloud, so that those who declare later can react.
import type { Declaration } from "../events.js";
import type { Action, Participant, Side } from "./cast.js";

export const PASS: Action = { kind: "pass" };
export const WITHDRAW: Action = { kind: "withdraw" };

export function declare(participant: Participant, action: Action): void {
  participant.action.value = action;
  if (action.kind === "attack") {
    for (const target of action.targets) target.timesTargeted.add(1);
  } else if (action.kind === "assist") {
    action.ally.helpers.value = [...action.ally.helpers.value, participant];
  } else if (action.kind === "treat") {
    participant.side.treaters.value = [...participant.side.treaters.value, participant];
  }
}

/** As if nobody on the side had spoken yet. */
export function takeBackDeclarations(side: Side): void {
  for (const { action, helpers } of side.members) {
    action.value = null;
    helpers.value = helpers.blank;
  }
  side.treaters.value = side.treaters.blank;
  for (const enemy of side.enemy.members) enemy.timesTargeted.clear();
}

export function describeAction(action: Action): Declaration {
  switch (action.kind) {
    case "attack":
      return {
        action: "attack",
        attack: action.weapon.attack.name,
        targets: action.targets.map(({ member }) => member.name),
      };
    case "treat":
      return { action: "treat", patient: action.wound.patient.member.name, wound: { ...action.wound.wound } };
    case "assist":
      return { action: "assist", ally: action.ally.member.name };
    default:
      return { action: action.kind };
  }
}
