// How long the studio takes to answer an edit of the crypt, timed inside the page. Run `npm run build` first.
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { median } from "simple-statistics";
import { serveStudio } from "../dist/studio/server.js";
import { launchChromium } from "../test/studio/chromium.mjs";

const TARGETS = { first: ["First updated figure", 100], tight: ["Within 0.1 points either way", 1000] };
/** The counts go either side of the crypt's own 9, as far as an even contest, which takes the most trials. */
const SUCCESSES = [10, 8, 11, 7, 12, 9, 13];

/** In the page: moves the slider, and notes the frame after each figure arrives. */
function timeEdit(slider, successes) {
  const answer = document.querySelector(".answer");
  const times = {};
  const nextFrame = () => new Promise((painted) => requestAnimationFrame(() => painted(performance.now() - started)));
  const finished = new Promise((resolve) => {
    const observer = new MutationObserver(async () => {
      const { state, reach } = answer.dataset;
      if (state === "waiting") return;
      times.first ??= nextFrame();
      if (Number(reach) <= 0.001) times.tight ??= nextFrame();
      if (state === "refining") return;
      observer.disconnect();
      resolve({ first: await times.first, tight: (await times.tight) ?? Number.POSITIVE_INFINITY });
    });
    observer.observe(answer, { attributes: true });
  });
  const started = performance.now();
  slider.value = successes;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  return finished;
}

const studio = await serveStudio(fileURLToPath(new URL("../test/cases/crypt.yaml", import.meta.url)), 0);
const browser = await launchChromium();
const edits = [];
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  const settled = async () => {
    await page.locator(".answer[data-state=done]").waitFor();
    await page.locator(".picture svg").first().waitFor();
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  };
  await page.goto(studio.url);
  for (const successes of SUCCESSES) {
    await settled();
    edits.push(await page.getByRole("slider", { name: "Successes" }).evaluate(timeEdit, successes));
  }
} finally {
  await browser.close();
  await studio.close();
}

console.log(
  `The studio: ${edits.length} edits of the crypt, with its charts in view, on ${availableParallelism()} cores`,
);
for (const [key, [label, target]] of Object.entries(TARGETS)) {
  const times = edits.map((edit) => Math.round(edit[key]));
  const isMet = median(times) <= target;
  console.log(
    `${label}: median ${median(times)} ms, slowest ${Math.max(...times)} ms (target ${target} ms: ${isMet ? "met" : "missed"})`,
  );
  if (!isMet) process.exitCode = 1;
}
