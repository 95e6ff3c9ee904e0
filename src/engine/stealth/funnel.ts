import type { StealthSetup } from "../../rules/setups.js";
import type { Sneaker } from "../../rules/stealth/attempt.js";
import type { Crossing } from "../../rules/stealth/layout.js";
import type { GiveawayFigures } from "../../stats/result.js";
import { drain, type Figures } from "../../stats/tally.js";

/** For each approach in turn: arriving noticed with no cover, and then each thing to conceal. */
export function giveawayRows({ stages }: StealthSetup): Omit<GiveawayFigures, "noticed" | "caught">[] {
  return stages.flatMap((stage) =>
    stage.approaches.flatMap(({ name, conceal }) =>
      [{ what: null, onlyIfNoticed: false }, ...conceal].map(({ what, onlyIfNoticed }) => ({
        stage: stage.name,
        approach: name,
        what,
        cover: onlyIfNoticed,
      })),
    ),
  );
}

/** Where attempts go, and what gives them away. */
export class Funnel {
  private readonly firstRows: number[] = [];
  private readonly lists: Record<"crossed" | "caughtIn" | "noticedBy" | "caughtBy", Float64Array>;

  constructor({ stages }: StealthSetup) {
    let rows = 0;
    for (const { conceal } of stages.flatMap((stage) => stage.approaches)) {
      this.firstRows.push(rows);
      rows += 1 + conceal.length;
    }
    this.lists = {
      crossed: new Float64Array(this.firstRows.length),
      caughtIn: new Float64Array(stages.length),
      noticedBy: new Float64Array(rows),
      caughtBy: new Float64Array(rows),
    };
  }

  entered(crossing: Crossing, weight: number): void {
    this.lists.crossed[crossing.index] += weight;
  }

  crossed({ noticedBy, blownCover, caught }: Sneaker, crossing: Crossing, weight: number): void {
    if (noticedBy === null && caught === false) return;
    const { lists } = this;
    const firstRow = this.firstRows[crossing.index];
    if (noticedBy !== null) lists.noticedBy[firstRow + 1 + noticedBy.place] += weight;
    if (caught === false) return;
    const blamed = blownCover ?? noticedBy;
    lists.caughtBy[blamed === null ? firstRow : firstRow + 1 + blamed.place] += weight;
    lists.caughtIn[crossing.stage] += weight;
  }

  drainInto({ counts }: Figures): void {
    for (const [name, list] of Object.entries(this.lists)) counts[name] = drain(list);
  }
}
