import { describe, expect, it } from "vitest";
import { declared } from "../support/fight.js";
import { assists, attacks, early, treats } from "../support/orders.js";
import { expectEvenChoice } from "../support/random-choice.js";
import { bystander, fighter, wounds } from "../support/scenarios.js";

const idle = [bystander("Anton")];
const attacking = (name) => [fighter("Anton", { policy: early(attacks(name)) })];

describe("the wound to treat", () => {
  // Maud treats Odo's wounds 40% and 70% of the time, Corin's 25% and 70%, and her own 50%.
  const patients = [
    bystander("Odo", { wounds: wounds(21, 15) }),
    bystander("Corin", { wounds: [{ result: 24 }, { type: "mental", result: 7 }] }),
  ];
  const maud = (wound) =>
    bystander("Maud", { skills: { heal: 8 }, wounds: wounds(19), policy: [{ do: "treat", ...(wound && { wound }) }] });

  it.each([
    [undefined, "treat Odo's 15"],
    ["easiest", "treat Odo's 15"],
    ["worst", "treat Corin's 24"],
    ["oldest", "treat Odo's 21"],
    [{ named: "Corin" }, "treat Corin's 7"],
    [{ only: "own" }, "treat Maud's 19"],
    [{ pick: "worst", minChance: "40%" }, "treat Odo's 21"],
    [{ pick: "worst", minChance: "41%" }, "treat Maud's 19"],
    [{ minChance: 0.75 }, "pass"],
    [[{ minChance: 0.75 }, "worst"], "treat Corin's 24"],
  ])("chosen by %j leads to: %s", (wound, declaration) => {
    expect(declared([...patients, maud(wound)], idle).Maud).toBe(declaration);
  });

  it("that is untargeted is on a patient whom nobody has declared an attack on", () => {
    expect(declared([...patients, maud({ only: "untargeted" })], attacking("Odo")).Maud).toBe("treat Corin's 7");
  });

  it("that is not being treated is one that no ally has declared", () => {
    const monk = bystander("Monk", { policy: treats("Odo") });
    expect(declared([...patients, monk, maud({ pick: "oldest", only: "not-being-treated" })], idle)).toMatchObject({
      Monk: "treat Odo's 21",
      Maud: "treat Odo's 15",
    });
  });

  it("at random is any that fits, each as likely", () => {
    const choices = ["treat Odo's 15", "treat Corin's 7", "treat Maud's 19"];
    expectEvenChoice("Maud", [...patients, maud({ pick: "random", minChance: 0.5 })], idle, choices);
  });
});

describe("the ally to assist", () => {
  const allies = [
    bystander("Maud", { wounds: wounds(9), policy: treats("Maud") }),
    fighter("Corin", { wounds: wounds(9, 9) }),
    fighter("Brenna", { skills: { melee: 9 } }),
    bystander("Duke", { importance: "major" }),
  ];
  const odo = (ally) => fighter("Odo", { skills: { melee: 15 }, policy: [{ do: "assist", ...(ally && { ally }) }] });

  it.each([
    [undefined, "assist Brenna"],
    ["strongest", "assist Brenna"],
    ["most-wounded", "assist Corin"],
    ["most-important", "assist Duke"],
    ["treater", "assist Maud"],
    [{ named: "Duke" }, "assist Duke"],
    [{ pick: "most-important", only: "attacking" }, "assist Brenna"],
    [{ only: "worth-helping" }, "pass"],
    [{ named: "Odo" }, "pass"],
    [[{ named: "Duke", only: "attacking" }, "treater"], "assist Maud"],
  ])("chosen by %j leads to: %s", (ally, declaration) => {
    expect(declared([...allies, odo(ally)], idle).Odo).toBe(declaration);
  });

  it("that is untargeted has had no attack declared on it", () => {
    expect(declared([...allies, odo({ only: "untargeted" })], attacking("Brenna")).Odo).toBe("assist Corin");
  });

  it("that needs help has fewer than four helpers", () => {
    const withPages = (count) =>
      declared([...allies, bystander("Page", { count, policy: assists("Brenna") }), odo({ only: "needs-help" })], idle)
        .Odo;
    expect([withPages(3), withPages(4)]).toEqual(["assist Brenna", "assist Corin"]);
  });

  it("at random is any other, each as likely", () => {
    const choices = allies.map(({ name }) => `assist ${name}`);
    expectEvenChoice("Odo", [odo("random"), ...allies], idle, choices);
  });
});
