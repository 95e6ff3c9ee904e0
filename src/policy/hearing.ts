import type { Action, Participant, Side } from "../rules/challenge/cast.js";

/** How much of the Insight order could change the answers to some questions. */
export const NEEDS = { noOrder: 0, ownSideInOrder: 1, everyoneInOrder: 2 } as const;

/**
 * What one side's members have heard declared so far. Policies ask only here, so it knows whether the order of declaring
 * could have mattered to them. In most rounds it could not, and no Insight need be rolled.
 */
export class Hearing {
  needs: number = NEEDS.noOrder;
  // The answers to these are the same in any order, unless somebody does treat.
  askedOfOwnTreatments = false;
  askedOfEnemyTreatments = false;

  constructor(private readonly side: Side) {}

  forgetQuestions(): void {
    this.needs = NEEDS.noOrder;
    this.askedOfOwnTreatments = this.askedOfEnemyTreatments = false;
  }

  timesTargeted(target: Participant): number {
    this.listenTo(target.side === this.side ? this.side.enemy : this.side);
    return target.timesTargeted.value;
  }

  helpersOf(ally: Participant): number {
    this.listenTo(ally.side);
    return ally.helpers.value.length;
  }

  /** Null if it has not yet declared. */
  actionOf(participant: Participant): Action | null {
    this.listenTo(participant.side);
    return participant.action.value;
  }

  treatersOn(side: Side): readonly Participant[] {
    if (side === this.side) this.askedOfOwnTreatments = true;
    else this.askedOfEnemyTreatments = true;
    return side.treaters.value;
  }

  listenTo(speakers: Side): void {
    if (speakers !== this.side) this.needs = NEEDS.everyoneInOrder;
    else if (this.needs === NEEDS.noOrder) this.needs = NEEDS.ownSideInOrder;
  }
}
