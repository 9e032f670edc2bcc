/** The library, in Chromium. */
import type * as Library from "../../www/library/browser.ts";
import { median } from "../lib/machine.ts";
import { BARE_PAGE, withSite } from "../lib/site.ts";
import { timeTraining } from "../lib/training.ts";
import type { Cell, Figures } from "./cells.ts";
import { answers, MAX, QUESTIONS, reference, trainingRows, VIEWS } from "./material.ts";
import { peakMemory } from "./memory.ts";
import { KEYSTROKES } from "./page-methods.ts";

/** For the `taught` job, a fifth of the answers come with marks. */
export function marking(cell: Cell): Promise<Figures> {
  const marked = cell.job === "taught" ? cell.size / 5 : 0;
  const request = {
    question: QUESTIONS[cell.language],
    references: [reference(cell)],
    max: MAX,
    answers: answers(cell).map(({ text, mark }, index) => ({ text, mark: index < marked ? mark : null })),
  };
  return withSite(async (visit, browser) => {
    const figures = await (await visit(BARE_PAGE)).evaluate(async (request) => {
      const grader = await ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load();
      const { answers, references } = request;
      await grader.grade({ ...request, answers: references.map((text) => ({ text })) });
      const started = performance.now();
      await grader.grade(request);
      const graded = performance.now();
      await grader.grade({ ...request, answers: answers.with(-1, { text: answers.at(-1)?.text ?? "", mark: 1 }) });
      return { "`grade`": graded - started, "`grade` again, with one more mark": performance.now() - graded };
    }, request);
    return { ...figures, ...(await peakMemory(browser)) };
  });
}

export function compare(cell: Cell): Promise<Figures> {
  const [a = "", b = ""] = answers(cell).map(({ text }) => text);
  return withSite(async (visit) => {
    const times = await (await visit(BARE_PAGE)).evaluate(
      async ({ a, b, language, count }) => {
        const grader = await ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load({ language });
        const times: number[] = [];
        for (let round = 0; round < count; round++) {
          const started = performance.now();
          await grader.compare(a, b + String.fromCharCode(97 + round));
          times.push(performance.now() - started);
        }
        return times;
      },
      { a, b, language: cell.language, count: KEYSTROKES },
    );
    return { "`compare`": median(times) };
  });
}

export function training(cell: Cell): Promise<Figures> {
  return withSite(async (visit) => {
    const views = cell.job === "classify" ? VIEWS : undefined;
    const { whole } = await timeTraining(await visit(BARE_PAGE), cell.language, trainingRows(cell), views);
    return { "Training, with encoding": whole };
  });
}
