// How long the studio takes to answer an edit, timed inside the page. After `npm run build`, from the project's root:
//   node bench/studio.mjs [crypt] [house] [analyses] [kinds] [crowd]
import { median } from "simple-statistics";
import { stringify } from "yaml";
import { serveStudio } from "../dist/studio/server.js";
import { launchChromium } from "../test/studio/chromium.mjs";
import { EVERY_KIND, generateChallenge, SEED } from "./generated.mjs";
import { caseFile, note, runParts, scratchFile, target, whole } from "./measure.mjs";

/**
 * In the page: moves a slider or ticks a box, and notes the frame after the edit, after the first figure, and after one that reaches
 * no further than `reach` either way.
 */
function timeEdit(input, { by, reach }) {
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
  if (by === undefined) input.click();
  else {
    input.value = input.valueAsNumber + by;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  times.blocked = nextFrame();
  return finished;
}

async function withPage(path, use) {
  const [studio, browser] = await Promise.all([serveStudio(path, 0), launchChromium()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 1000 } });
    page.setDefaultTimeout(300_000);
    await page.goto(studio.url);
    return await use(page);
  } finally {
    await browser.close();
    await studio.close();
  }
}

async function untilDrawn(page) {
  await page.locator(".picture svg").first().waitFor();
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

/** Moves a slider by each of `moves`, with the charts in view. It is in the card of `member`, if one is named. */
async function timeEdits(file, { member, slider, moves, reach }) {
  const edits = [];
  await withPage(file, async (page) => {
    if (member) await page.locator(`details[aria-label="${member}"] > summary`).click();
    for (const by of moves) {
      // A large scenario is edited while its trials are still being played, as a user would.
      await page.locator(member ? ".answer:not([data-state=waiting])" : ".answer[data-state=done]").waitFor();
      await (member ? page.locator(".picture svg").first().waitFor() : untilDrawn(page));
      edits.push(await page.getByRole("slider", { name: slider }).evaluate(timeEdit, { by, reach }));
    }
  });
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

/** Switches each of the cookbook's rules on beside the pin and off again, and then drags one of Criticals' numbers. */
function house() {
  return withPage("scenarios/crypt.yaml", async (page) => {
    const time = async (input, by) => {
      await untilDrawn(page);
      return (await input.evaluate(timeEdit, { by, reach: 1 })).first;
    };
    const judge = (label, times) => {
      const [middle, slowest] = [median(times), Math.max(...times)];
      target(`${label}: median ${whole(middle)} ms, slowest ${whole(slowest)} ms (required 100)`, middle <= 100);
    };
    await page.locator(".answer[data-state=done]").waitFor();
    const [switched, moved] = [[], []];
    for (const box of await page.locator(".house input[type=checkbox]").all()) {
      switched.push(await time(box));
      await time(box);
    }
    await time(page.getByRole("checkbox", { name: "Criticals" }));
    for (const by of [-1, -1, -1, 2, -3]) moved.push(await time(page.getByRole("slider", { name: "natural >=" }), by));
    judge("the first figure after switching a rule on", switched);
    judge("the first figure after changing its number", moved);
  });
}

/** In the page: opens a view, and gives the longest wait between two ticks of a timer until its charts are drawn. */
async function timeView([goal, view]) {
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  const started = performance.now();
  let [last, longest] = [started, 0];
  const wait = async () => {
    await tick();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  for (const name of [goal, view]) {
    [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === name).click();
    await wait();
  }
  while (!document.querySelector(".made .picture svg") || document.querySelector("[aria-busy=true]")) await wait();
  await new Promise(requestAnimationFrame);
  await wait();
  return { longest, seconds: (last - started) / 1000 };
}

/** On the example crypt and the example bestiary. Only the search for the best play is cut short. */
function analyses() {
  const views = {
    "Hit a target": ["Tune"],
    "Find weak spots": ["Exploit"],
    "Check the system": ["Balance", "Table", "Bestiary"],
  };
  return withPage("scenarios/crypt.yaml", async (page) => {
    await page.evaluate(() => {
      const id = new URLSearchParams(location.hash.slice(1)).get("open");
      localStorage[`potestas-studio 2 / form exploit ${id}`] = '{"budget":"300"}';
    });
    await page.reload();
    await page.locator(".answer[data-state=done]").waitFor();
    await untilDrawn(page);
    for (const [goal, names] of Object.entries(views)) {
      for (const view of names) {
        const { longest, seconds } = await page.evaluate(timeView, [goal, view]);
        const line = `${view}: answered in ${seconds.toFixed(1)} s, and the page blocks for at most ${whole(longest)} ms`;
        target(`${line} (required 100)`, longest <= 100);
      }
    }
  });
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

await runParts({ crypt, house, analyses, kinds, crowd });
