// Each view gives the command line's answer, and can be acted on.
import { expect } from "vitest";
import { folderWith, potestas, potestasJson } from "../cli/support.js";
import { it } from "./it.js";
import {
  choose,
  enter,
  expectAnswerOf,
  open,
  openCrypt,
  press,
  select,
  served,
  settled,
  slider,
  TRIALS,
  tab,
  typeAtTop,
  unfold,
  useChromium,
  valueOn,
  words,
} from "./page.js";
import { CRYPT } from "./support.js";

useChromium();

it("tunes as the command line does, adopts the advice or a cell, and keeps its form", async () => {
  const { page, folder } = await openCrypt(`failures: 7\n${CRYPT}`);
  const counts = () => Promise.all(["Successes", "Failures"].map((name) => valueOn(page, name).then(Number)));
  await press(page, "Find counts for a target");
  await enter(page, "Aim to win", "lots");
  await page.getByText('"lots" is not').waitFor();
  await enter(page, "Aim to win", "60%");
  await enter(page, "Rounds", "4-6");
  await enter(page, "Counts up to", "21");
  await tab(page, "Result");
  await page.locator("figure[data-chart=policy-range]").waitFor();
  await page.reload();
  await tab(page, "Tune");
  const command = ["tune", "crypt.yaml", "--win-rate", "60%", "--rounds", "4..6", "--max", "21", "--trials", TRIALS];
  await expectAnswerOf(page, command, folder);
  await page.getByRole("cell", { name: "File" }).waitFor();

  const [{ successes, failures }] = (await potestasJson(command, folder)).recommendations;
  const closeUp = page.locator("[data-chart=win-rate-close-up]");
  await closeUp.locator(".picture").scrollIntoViewIfNeeded();
  const advised = closeUp.getByRole("button", { name: "(advised)" });
  expect(await advised.getAttribute("aria-label")).toContain(`${successes} successes, ${failures} failures`);
  await advised.press("ArrowRight");
  await closeUp.locator(".ring.pointed").waitFor();
  await page.keyboard.press("Enter");
  expect(await counts()).toEqual([successes + 1, failures]);
  await page.getByRole("button", { name: /^Adopt/ }).click();
  expect(await counts()).toEqual([successes, failures]);
});

it("finds the first and the next trial of an outcome, and reads a trial's number as it was meant", async () => {
  const { page, folder } = await openCrypt();
  const expectTrial = async (...flags: string[]) => {
    const { stdout } = await potestas(["trace", "crypt.yaml", ...flags], folder);
    const story = words(await page.locator("[aria-busy=false] .story").innerText());
    expect(words(stdout.split("\nFor the next")[0])).toBe(story);
    return story;
  };
  await press(page, "Read how it goes wrong");
  const [, first] = /trial (\d+) seed potestas Outcome a loss/.exec(await expectTrial("--outcome", "loss")) as string[];
  await press(page, "Next loss");
  await expectTrial("--outcome", "loss", "--after", first);
  const trial = page.getByRole("tabpanel").last();
  await enter(trial, "Trial", "1e3");
  await enter(trial, "Trial", "-1");
  await page.getByText('"-1" is not a whole number').waitFor();
  await tab(page, "Result");
  await tab(page, "Trial");
  await expectTrial("--trial", "1000");
  await press(page, "Hide");
  await page.reload();
  await settled(page);
  expect(await page.getByLabel("Things to try").count()).toBe(0);
});

it("asks the other questions through forms made from their declarations", async () => {
  const duel = `party: [{ name: A, skills: { melee: 6 }, attacks: [{ skill: melee }] }]
opponents: [{ name: B, skills: { melee: 4 }, attacks: [{ skill: melee }] }]`;
  const rules = "checks: { die: 3d6 }";
  const climb = "kind: check\nname: Climb\nrules: r.yaml\nskill: climb\ndifficulty: 9\nparty: [{ name: A }]";
  const folder = folderWith({ "a.yaml": duel, "r.yaml": rules, "z.yaml": climb });
  const page = await open(await served(folder));
  await tab(page, "Skills");
  await expectAnswerOf(page, ["weights", "a.yaml"], folder);
  await tab(page, "Readings");
  await expectAnswerOf(page, ["readings", "a.yaml"], folder);
  await tab(page, "Sweep");
  await enter(page, "Vary", "successes=1..3");
  await enter(page, "Vary (2)", "failures=2,4");
  await expectAnswerOf(page, ["sweep", "a.yaml", "--vary", "successes=1..3", "--vary", "failures=2,4"], folder);
  await tab(page, "Compare");
  await select(page, "With rules", "r.yaml");
  await expectAnswerOf(page, ["compare", "a.yaml", "--with", "r.yaml"], folder);

  await choose(page, "Climb");
  await tab(page, "Balance");
  await page.getByText("These are not this scenario's members").waitFor();
  await enter(page, "Opponents' head counts", "1");
  await enter(await unfold(page, "More options"), "Parties' head counts", "1");
  await expectAnswerOf(page, ["balance", "--rules", "r.yaml", "--heads", "1", "--party-heads", "1"], folder);
});

it("shows progress, stops when told to, and gets over workers that die", async () => {
  // While `doom` lasts, each worker that is given something to do fails as if its script had thrown.
  const script = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.doom-- > 0) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
      else post.call(this, message);
    };
  };
  const { page } = await openCrypt(CRYPT, { script });
  const doom = (count: number) => page.evaluate((doom) => Object.assign(window, { doom }) && null, count);
  await tab(page, "Skills");
  const options = await unfold(page, "More options");
  await select(options, "Method", "Sample");
  await enter(options, "Trials", "1e9");
  await page.getByText(/[\d,]+ of [\d,]{13,} trials/).waitFor();
  await press(page, "Stop");
  await page.getByText("Stopped before it had an answer").waitFor();

  await doom(1);
  await enter(options, "Trials", "100");
  await page.locator("[aria-busy=false] .headline").waitFor();
  await doom(Number.POSITIVE_INFINITY);
  await slider(page, "Successes").fill("5");
  await page.locator(".answer[data-state=failed]").waitFor();
  await page.locator(".made").getByText("A background worker stopped").first().waitFor();
  await doom(0);
  await press(page.locator(".answer"), "Try again");
  await settled(page);
  await press(page, "Try again");
  await page.locator("[aria-busy=false] .headline").waitFor();
});

it("marks an unclosed bracket where it opens, and keeps the editor's place", async () => {
  const { page } = await openCrypt(`${CRYPT}${"# padding\n".repeat(200)}`);
  await typeAtTop(page, "policy: { party: greedy\n\n");
  expect(await page.getByLabel("Problems").innerText()).toMatch(/^crypt.yaml:1 /);
  expect(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText()).toBe("policy: { party: greedy");
  await page.keyboard.press("Control+End");
  const scrolled = () => page.locator(".cm-scroller").evaluate((editor) => editor.scrollTop > 2000);
  await expect.poll(scrolled).toBe(true);
  await tab(page, "Controls");
  await tab(page, "YAML");
  await expect.poll(scrolled).toBe(true);
  await page.locator(".cm-content").press("Control+z");
  await settled(page);
});

it("keeps every pinned figure whole and apart on narrow screens", async () => {
  const { page } = await openCrypt();
  await press(page, "Pin, then move a slider");
  await slider(page, "Successes").fill("25");
  await page.locator(".change.bad").waitFor();
  for (const width of [360, 390, 860]) {
    await page.setViewportSize({ width, height: 700 });
    const parts = page.locator(".answer :is(.figure, .top > button)");
    const boxes = await parts.evaluateAll((all) =>
      all.map((one) => ({ ...one.getBoundingClientRect().toJSON(), isCut: one.scrollWidth > one.clientWidth })),
    );
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((box) => box.width > 0 && box.right <= width && !box.isCut)).toHaveLength(4);
    expect(boxes.filter((a) => boxes.some((b) => meet(a, b)))).toEqual([]);
  }
});
