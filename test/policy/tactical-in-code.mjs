// `tactical` again, written from its description against the interface of custom policies.
const bestBy = (items, value) => items.reduce((a, b) => (value(b) > value(a) ? b : a));

function treatment({ me, side, treatChance }, declarations, isSafe) {
  if (side.count - side.wounds > 2 || !isSafe(me.name)) return null;
  const options = side.woundList
    .filter(({ patient }) => isSafe(patient) && side.present.some(({ name }) => name === patient))
    .map((borne) => ({ action: "treat", ...borne }));
  for (const { patient, wound } of declarations) {
    const taken = options.findIndex(
      (one) => one.patient === patient && one.wound.type === wound.type && one.wound.result === wound.result,
    );
    if (taken >= 0) options.splice(taken, 1);
  }
  const likely = options.filter(({ wound }) => treatChance(wound) >= 0.5);
  return likely.length > 0 ? bestBy(likely, ({ wound }) => treatChance(wound)) : null;
}

export default {
  declare(view) {
    const { me, enemy, declared, woundChance } = view;
    const declarations = declared.map(({ declaration }) => declaration);
    const targets = [];
    const attacksOn = (name) =>
      [...declarations.flatMap((one) => one.targets ?? []), ...targets].filter((target) => target === name).length;
    const isSafe = (name) => attacksOn(name) === 0;
    const treat = treatment(view, declarations, isSafe);
    if (treat) return treat;

    const open = () => {
      const room = enemy.present.filter((e) => e.wounds.length + attacksOn(e.name) < (e.sheet.removeAfter ?? Infinity));
      return (room.length > 0 ? room : enemy.present)
        .toSorted((a, b) => (a.sheet.removeAfter && b.sheet.removeAfter ? b.wounds.length - a.wounds.length : 0))
        .map(({ name }) => name);
    };
    const bestAttackOn = (target) => bestBy(me.attacks, (attack) => woundChance(attack, target));
    const treater = declared.find(
      ({ who, declaration: { patient } }) =>
        enemy.present.some(({ name }) => name === patient) && isSafe(who) && isSafe(patient),
    );
    targets.push(treater?.who ?? bestBy(open(), (target) => woundChance(bestAttackOn(target), target)));
    const attack = bestAttackOn(targets[0]);
    while (targets.length < me.targets) targets.push(bestBy(open(), (target) => woundChance(attack, target)));
    return { action: "attack", attack, targets };
  },
};
