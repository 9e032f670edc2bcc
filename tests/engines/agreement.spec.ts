/** One English class, graded three ways in three browsers. The functions given to `run` execute in the page. */
import { expect, test } from "@playwright/test";
import { offlineFile } from "../hosts/offline-file.ts";
import { hostPage, staticHost } from "../hosts/static-host.ts";
import { BROWSERS } from "./drivers.ts";

const QUESTION = "Why does a metal spoon feel colder than a wooden one when you pick it up?";
const REFERENCE = "Metal conducts heat better than wood. (1 mark) Heat leaves your hand faster. (1 mark)";
const ANSWERS = [
  "Metal is a better conductor of heat than wood so the heat leaves your hand more quickly.",
  "Metal conducts heat better than wood does.",
  "It is because the spoon is shiny.",
  "Metal does not conduct heat better than wood.",
];
const CSV = [
  "question,reference,max_score,answer",
  ...ANSWERS.map((answer) => `${QUESTION},${REFERENCE},2,${answer}`),
].join("\n");

function chooseFile(csv) {
  const input = document.querySelector("rp-class-import input[type=file]");
  if (!input) return false;
  const choice = new DataTransfer();
  choice.items.add(new File([csv], "Class.csv"));
  input.files = choice.files;
  return input.dispatchEvent(new Event("change"));
}

function press(label) {
  const button = [...document.querySelectorAll("button:enabled")].find((button) => button.textContent.includes(label));
  button?.click();
  return button !== undefined;
}

/** By each answer's text, once every check has run. */
function suggestions() {
  const rows = [...document.querySelectorAll(".answer")];
  if (rows.length === 0 || document.querySelector("rp-reading-progress")) return null;
  const read = (row) => ({
    mark: Number(row.querySelector(".suggested").textContent),
    isFlagged: row.querySelector(".badge.warning") !== null,
  });
  return Object.fromEntries(rows.map((row) => [row.querySelector(".answer-text").textContent, read(row)]));
}

async function until(browser, work, argument) {
  let result: unknown;
  await expect(async () => {
    result = await browser.run(work, argument);
    expect(
      result,
      await browser.run(() => document.querySelector("main")?.textContent.replace(/\s+/g, " ")),
    ).toBeTruthy();
  }).toPass({ timeout: 90_000, intervals: [300] });
  return result;
}

async function gradeAt(browser, address) {
  await browser.goto(address);
  await until(browser, chooseFile, CSV);
  await until(browser, press, "Start marking");
  const shown = await until(browser, suggestions);
  await until(browser, () => document.querySelector(".save-state").dataset.state === "saved");
  return ANSWERS.map((answer) => shown[answer]);
}

/** Through the script form, or through the iframe form where the page has a frame. */
async function practise(answers) {
  const [element, frame] = [document.querySelector("redpencil-question"), window.frames[0]];
  const results = [];
  for (const answer of answers) {
    const result = await new Promise((resolve) => {
      for (const name of ["redpencil-result", "redpencil-error"]) {
        addEventListener(name, ({ detail }) => resolve(detail));
        addEventListener("message", ({ data }) => data.type === name && resolve(data.detail));
      }
      if (frame) frame.postMessage({ type: "redpencil-run", answer }, "*");
      else Object.assign(element, { answer }).check();
    });
    results.push(result.message ?? result.mark);
  }
  return results;
}

async function practiseIn(browser, markup) {
  const host = await hostPage(markup);
  await browser.goto(host.url);
  return browser.run(practise, ANSWERS).finally(host.stop);
}

test("the site, the offline file and the widget agree in Chromium, Firefox and WebKit", async () => {
  const site = await staticHost({ prefix: "/redpencil/", cors: true });
  const script = `<script type="module" src="${site.url}widget.js"></script>
    <redpencil-question question="${QUESTION}" reference="${REFERENCE}"></redpencil-question>`;
  const frame = `<iframe sandbox="allow-scripts" src="${site.url}embed.html#${new URLSearchParams({ question: QUESTION, reference: REFERENCE })}"></iframe>`;
  let expected: { mark: number; isFlagged: boolean }[];

  for (const [name, launch] of Object.entries(BROWSERS)) {
    const browser = await launch();
    await test
      .step(name, async () => {
        const onSite = await gradeAt(browser, site.url);
        expected ??= onSite;
        expect(onSite, `the site in ${name}`).toEqual(expected);
        const marks = expected.map(({ mark, isFlagged }) => (isFlagged ? null : mark));
        expect(await practiseIn(browser, script), `the widget in ${name}`).toEqual(marks);
        expect(await practiseIn(browser, frame), `the sandboxed frame in ${name}`).toEqual(marks);
        expect(await gradeAt(browser, await offlineFile("en")), `the offline file in ${name}`).toEqual(expected);
      })
      .finally(browser.close);
  }
  site.stop();
  expect(expected[0].mark).toBeGreaterThan(expected[2].mark);
  expect([expected[0].isFlagged, expected[3].isFlagged]).toEqual([false, true]);
});
