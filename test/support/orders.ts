// Policies that do one plain thing, so that a test can say who does what.

/** Written inline as a member's `policy`, these are gathered under the scenario's `policies` by `withOrders`. */
export const attacks = (first, further = first) => [
  { do: "attack", target: { named: first }, furtherTargets: { named: further } },
];
export const assists = (ally) => [{ do: "assist", ally: { named: ally } }];
export const treats = (patient) => [{ do: "treat", wound: { named: patient, pick: "oldest" } }];
export const withdraws = [{ do: "withdraw" }];
export const early = (rules) => ({ declaresEarly: true, rules });

/** Lets a member's `policy` be a script in place of a name. */
export function withOrders(written) {
  const policies = { ...written.policies };
  const side = (members) =>
    members.map((member) => {
      if (typeof member.policy !== "object") return member;
      policies[`${member.name}'s orders`] = member.policy;
      return { ...member, policy: `${member.name}'s orders` };
    });
  return { ...written, party: side(written.party), opponents: side(written.opponents), policies };
}
