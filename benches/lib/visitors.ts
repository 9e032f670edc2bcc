/** What a visitor does from opening a tab. Each gives the time by the page's own clock, which starts with its request. */
import type { Page } from "@playwright/test";
import type * as Ort from "onnxruntime-web";
import type * as Library from "../../www/library/browser.ts";

export interface Work {
  language: string;
  answers: string[];
  csv: string;
}

export type Visitor = (page: Page, address: string, work: Work) => Promise<number>;

/** Chooses the file and starts marking as soon as each control appears, with no person's delay. */
function hurry(csv: string): void {
  const pressed = new WeakSet<Element>();
  new MutationObserver((_, observer) => {
    const chooser = document.querySelector<HTMLInputElement>("rp-source-picker input[type=file]");
    const start = [...document.querySelectorAll("button")].find((it) => it.textContent?.includes("Start marking"));
    if (document.querySelector(".answer .suggested")) {
      observer.disconnect();
      performance.mark("suggested");
    } else if (start && !start.disabled && !pressed.has(start)) {
      pressed.add(start);
      start.click();
    } else if (chooser && !location.hash.startsWith("#/grade/") && !pressed.has(chooser)) {
      pressed.add(chooser);
      const chosen = new DataTransfer();
      chosen.items.add(new File([csv], "class.csv"));
      chooser.files = chosen.files;
      chooser.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

export const onGradePage: Visitor = async (page, address, { csv }) => {
  await page.addInitScript(hurry, csv);
  await page.goto(address, { waitUntil: "commit" });
  // Playwright's own ways to wait load a large script into the page.
  return page.evaluate(async () => {
    const { startTime } = await new Promise<PerformanceEntry>((resolve) =>
      new PerformanceObserver((marks) => marks.getEntriesByName("suggested").forEach(resolve)).observe({
        type: "mark",
        buffered: true,
      }),
    );
    await navigator.serviceWorker.ready;
    return startTime;
  });
};

/** Imports the class on the first visit, and goes back to that project on each later one. */
export function reopening(): Visitor {
  const projects = new WeakMap<object, string>();
  return async (page, address, work) => {
    const time = await onGradePage(page, projects.get(page.context()) ?? address, work);
    await page.locator('.save-state[data-state="saved"]').waitFor();
    projects.set(page.context(), page.url());
    return time;
  };
}

export const withLibrary: Visitor = async (page, address, { language, answers }) => {
  await page.goto(`${address}empty.html`);
  return page.evaluate(
    async ({ language, answers }) => {
      const { load }: typeof Library = await import(`${location.origin}/redpencil.js`);
      await (await load({ language })).embed(answers);
      return performance.now();
    },
    { language, answers },
  );
};

/** Two threads, and length-sorted batches of 8. Its three downloads start together. */
export const withPeer: Visitor = async (page, address, { answers }) => {
  await page.goto(`${address}empty.html`);
  return page.evaluate(async (answers) => {
    const [{ ort, session }, rows] = await Promise.all([
      Promise.all([
        import(`${location.origin}/ort.wasm.min.mjs`) as Promise<typeof Ort>,
        fetch("model.onnx").then((response) => response.arrayBuffer()),
      ]).then(async ([ort, model]) => {
        ort.env.wasm.numThreads = 2;
        return { ort, session: await ort.InferenceSession.create(model) };
      }),
      Promise.all([
        import(`${location.origin}/tokenizers.min.mjs`),
        fetch("tokenizer.json").then((response) => response.json()),
      ]).then(([{ Tokenizer }, json]) => {
        const tokenizer = new Tokenizer(json, {});
        return answers.map((text): number[] => tokenizer.encode(text).ids).sort((a, b) => b.length - a.length);
      }),
    ]);
    while (rows.length > 0) {
      const batch = rows.splice(0, 8);
      const width = batch[0]?.length ?? 0;
      const [input_ids, attention_mask, token_type_ids] = [(id: number) => id, () => 1, () => 0].map((value) => {
        const padded = new BigInt64Array(batch.length * width);
        for (const [row, ids] of batch.entries()) padded.set(ids.map(value).map(BigInt), row * width);
        return new ort.Tensor(padded, [batch.length, width]);
      });
      await session.run({ input_ids, attention_mask, token_type_ids } as Ort.InferenceSession.FeedsType);
    }
    return performance.now();
  }, answers);
};
