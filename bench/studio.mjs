// How long the studio takes to answer an edit, timed inside the page. After `npm run build`, from the project's root:
//   node bench/studio.mjs [crypt] [kinds] [crowd]
import { median } from "simple-statistics";
import { stringify } from "yaml";
import { serveStudio } from "../dist/studio/server.js";
import { launchChromium } from "../test/studio/chromium.mjs";
import { EVERY_KIND, generateChallenge, SEED } from "./generated.mjs";
import { caseFile, note, runParts, scratchFile, target, whole } from "./measure.mjs";

/**
 * In the page: moves the slider, and notes the frame after the edit, after the first figure, and after one that reaches
 * no further than `reach` either way.
 */
function timeEdit(slider, { by, reach }) {
  const answer = document.querySelector(".answer");
  const times = {};
  const nextFrame = () => new Promise((painted) => requestAnimationFrame(() => painted(performance.now() - started)));
  const finished = new Promise((resolve) => {
    const observer = new MutationObserver(async () => {
      if (answer.dataset.state === "waiting") return;
      times.first ??= nextFrame();
      if (Number(answer.dataset.reach) > reach && answer.dataset.state === "refining") return;
      observer.disconnect();
      resolve({ tight: await nextFrame(), blocked: await times.blocked, first: await times.first });
    });
    observer.observe(answer, { attributes: true });
  });
  const started = performance.now();
  slider.value = slider.valueAsNumber + by;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  times.blocked = nextFrame();
  return finished;
}

/** Moves a slider by each of `moves`, with the charts in view. It is in the card of `member`, if one is named. */
async function timeEdits(file, { member, slider, moves, reach }) {
  const [studio, browser] = await Promise.all([serveStudio(file, 0), launchChromium()]);
  const edits = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    await page.goto(studio.url);
    if (member) await page.locator(`details[aria-label="${member}"] > summary`).click();
    for (const by of moves) {
      // A large scenario is edited while its trials are still being played, as a user would.
      await page.locator(member ? ".answer:not([data-state=waiting])" : ".answer[data-state=done]").waitFor();
      await page.locator(".picture svg").first().waitFor();
      if (!member) await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
      edits.push(await page.getByRole("slider", { name: slider }).evaluate(timeEdit, { by, reach }));
    }
  } finally {
    await browser.close();
    await studio.close();
  }
  return (figure) => edits.map((edit) => edit[figure]);
}

async function crypt() {
  // Either side of the crypt's own 9, as far as an even contest, which takes the most trials.
  const moves = [1, -2, 3, -4, 5, -3, 4];
  const timesOf = await timeEdits(caseFile("crypt"), { slider: "Successes", moves, reach: 0.001 });
  for (const [figure, label, most] of [
    ["first", "the first updated figure", 100],
    ["tight", "within 0.1 points either way", 1000],
  ]) {
    const [middle, slowest] = [median(timesOf(figure)), Math.max(...timesOf(figure))];
    target(`${label}: median ${whole(middle)} ms, slowest ${whole(slowest)} ms (required ${most})`, middle <= most);
  }
}

async function timeSkill({ label, written, path }) {
  const file = scratchFile(`${label}.yaml`, stringify(written));
  const slider = new RegExp(`^${path.split(".").at(-1)}$`, "i");
  const timesOf = await timeEdits(file, { member: "Hero 1", slider, moves: [1, 1, 1, -4, -1], reach: 1 });
  const [blocked, first] = ["blocked", "first"].map((figure) => whole(median(timesOf(figure))));
  note(`${label}: the page is busy for ${blocked} ms, and the first figure comes at ${first} ms`);
}

async function kinds() {
  for (const scenario of EVERY_KIND) await timeSkill(scenario);
}

/** 600 members, each written out. */
function crowd() {
  const { party, opponents } = generateChallenge(SEED, ["coordinated"], 300);
  const brief = (side) =>
    side.slice(0, 300).map(({ name, skills: { melee, evade, endure } }) => ({
      name,
      skills: { melee, evade, endure },
      attacks: [{ skill: "melee" }],
    }));
  const written = { party: brief(party), opponents: brief(opponents) };
  return timeSkill({ label: "600 members", written, path: "party.0.skills.melee" });
}

await runParts({ crypt, kinds, crowd });
