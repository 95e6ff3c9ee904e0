// What house rules can know in a challenge. Only what some rule reads is kept, since all that is kept multiplies a fight's states.
import type { OwnRules, RuleInForce } from "../house/in-force.js";
import type { ActionKind, Facts, SideFacts } from "../house/terms.js";
import type { Member } from "../member.js";
import type { Counter, Note, State } from "../state.js";

const ACTION_KINDS: readonly ActionKind[] = ["attack", "treat", "assist", "withdraw", "pass"];

interface Declaring {
  member: Member;
  wounds: Counter;
  action: Note<{ kind: ActionKind } | null>;
  timesTargeted: Counter;
  helpers: Note<readonly unknown[]>;
  houseRules: OwnRules | null;
}

interface Shared {
  state: State;
  round: Counter;
  houseRules: readonly RuleInForce[];
}

const anyReads = (rules: readonly RuleInForce[], names: RegExp): boolean =>
  rules.some(({ reads }) => reads.some((name) => names.test(name)));

export function factsOfSide(
  side: { count: number; wounds: Counter; present: Note<readonly Declaring[]> },
  { state, houseRules }: Shared,
): SideFacts {
  const wounds = anyReads(houseRules, /^(side|enemy)\.(wounds|margin)$/)
    ? state.atStartOfRound(side.wounds)
    : side.wounds;
  return {
    wounds: () => wounds.value,
    count: () => side.count,
    present: () => side.present.value.length,
    declared: (kind) => side.present.value.filter(({ action }) => action.value?.kind === kind).length,
  };
}

export function factsOf(
  who: Declaring,
  sides: () => [SideFacts, SideFacts],
  { state, round, houseRules }: Shared,
): Facts {
  const own = Object.values(who.houseRules?.on ?? {})
    .flat()
    .concat(who.houseRules?.afterRound ?? [])
    .map(({ rule }) => rule);
  const isRead = anyReads(own, /^me\.wounds$/) || anyReads(houseRules, /^other\.wounds$/);
  const wounds = isRead ? state.atStartOfRound(who.wounds) : who.wounds;
  return {
    member: who.member,
    round: () => round.value,
    get side() {
      return sides()[0];
    },
    get enemy() {
      return sides()[1];
    },
    wounds: () => wounds.value,
    helpers: () => who.helpers.value.length,
    timesTargeted: () => who.timesTargeted.value,
    declared: (kind) => who.action.value?.kind === kind,
  };
}

/** Declarations are forgotten at the roll call, so those that a rule after the round reads are carried over to it. */
export class Recollection {
  private readonly action: Counter | null;
  private readonly timesTargeted: Counter | null;
  private readonly helpers: Counter | null;

  constructor(
    private readonly who: Declaring,
    state: State,
  ) {
    const rules = who.houseRules?.afterRound.map(({ rule }) => rule) ?? [];
    const keptFor = (names: RegExp): Counter | null => (anyReads(rules, names) ? state.counter() : null);
    this.action = keptFor(/^me\.(attacking|treating|assisting|passing)$/);
    this.timesTargeted = keptFor(/^me\.(timesTargeted|targeted)$/);
    this.helpers = keptFor(/^me\.helpers$/);
    Object.freeze(this);
  }

  keep(): void {
    const { action, timesTargeted, helpers } = this.who;
    this.action?.add(ACTION_KINDS.indexOf(action.value?.kind ?? "pass"));
    this.timesTargeted?.add(timesTargeted.value);
    this.helpers?.add(helpers.value.length);
  }

  /** The member's facts, with what was kept, which is then forgotten. */
  recall(facts: Facts): Facts {
    const [action, timesTargeted, helpers] = [this.action, this.timesTargeted, this.helpers].map((kept) => {
      const value = kept?.value ?? 0;
      kept?.clear();
      return value;
    });
    return {
      ...facts,
      declared: (kind) => kind === ACTION_KINDS[action],
      timesTargeted: () => timesTargeted,
      helpers: () => helpers,
    };
  }
}
