/** From a key press to the next answer on screen, with 5,000 different answers to one question. */
import type { Page } from "@playwright/test";
import { checked, toCsv, withDesk } from "./lib/desk.ts";
import { median, printTable } from "./lib/machine.ts";

const PRESSES = 60;
const PARTS = [
  ["The vapour", "The steam", "Moisture", "The ice", "The drink", "Warm air", "Water", "The gas", "The glass", "Mist"],
  ["condenses", "melts", "leaks", "cools", "freezes", "settles", "boils", "sweats", "collects", "evaporates"],
  ["outside", "inside", "there", "on top", "nearby", "below", "all over", "on it", "around it", "in drops"],
  ["quickly", "slowly", "in summer", "at once", "later"],
];

/** Milliseconds from each press until the page has changed, and until the frame that shows it is drawn. */
async function timePresses(page: Page): Promise<string[]> {
  const times: number[][] = [];
  for (let press = 0; press < PRESSES; press++) {
    const watcher = await page.evaluateHandle(() => {
      const cursor = '.answer[aria-current="true"] .answer-body';
      const before = document.querySelector(cursor)?.id;
      let pressedAt = 0;
      addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { once: true, capture: true });
      const time = new Promise<number[]>((resolve) => {
        new MutationObserver((_, observer) => {
          if (document.querySelector(cursor)?.id === before) return;
          observer.disconnect();
          const changed = performance.now() - pressedAt;
          requestAnimationFrame(() => setTimeout(() => resolve([changed, performance.now() - pressedAt])));
        }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-current"] });
      });
      return { time };
    });
    const text = await page.locator('.answer[aria-current="true"] .answer-text').innerText();
    await page.keyboard.press(/condenses|collects/.test(text) ? "f" : "z");
    times.push(await watcher.evaluate(({ time }) => time));
    await page.waitForTimeout(150);
  }
  const column = (index: number): number[] => times.map((time) => time[index] ?? Number.NaN).sort((a, b) => a - b);
  const slowest = column(1)[Math.floor(PRESSES * 0.95)] ?? Number.NaN;
  return [median(column(0)), median(column(1)), slowest].map((time) => `${time.toFixed(0)} ms`);
}

export async function run(): Promise<void> {
  const answers = PARTS.reduce((starts, words) => starts.flatMap((start) => words.map((word) => `${start} ${word}`)));
  const rows = answers.map((answer) => ["Why is a cold glass wet?", "Water vapour condenses on it.", "1", answer]);
  await withDesk(async (open) => {
    const page = await open(toCsv([["question", "reference", "max_score", "answer"], ...rows]));
    const during = await timePresses(page);
    await checked(page);
    const after = await timePresses(page);
    printTable(
      ["A mark's key, 5,000 answers", "Page changed, median", "Frame drawn, median", "Frame drawn, 95th percentile"],
      [
        ["While the contradiction check runs", ...during],
        ["After it", ...after],
      ],
    );
  });
}
