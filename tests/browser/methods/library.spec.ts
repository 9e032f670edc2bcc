import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";

const read = (name) => readFileSync(`tests/fixtures/methods/${name}`, "utf8");
const rows = (name) => parse(read(name), { columns: true });

test.beforeEach(async ({ page }) => {
  await page.route("**/methods.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<title>Methods</title>" }),
  );
  await page.goto("methods.html");
  await page.evaluate(async () => {
    window.redpencil = await (await import("./redpencil.js")).load({ language: "en", workers: 1 });
  });
});

test("compare gives what each method makes of two texts", async ({ page }) => {
  const result = await page.evaluate(() => redpencil.compare("Ice floats on water", "Ice floats on cold water"));
  const { alpha, answerWeights, weights } = result.mutualAttention;
  expect([result.rows, result.columns, alpha.length]).toEqual([4, 5, 20]);
  expect(weights[1]).toBeCloseTo(
    [...answerWeights].reduce((sum, weight, column) => sum + weight * alpha[5 + column], 0),
  );
  expect(result.matchPyramid.picture[0].values).toEqual(result.matrix);
  expect(result.matchPyramid.chances.find(({ label }) => label === "same").chance).toBeGreaterThan(0.5);
});

test("a model trains, predicts, and predicts the same once it is saved and loaded", async ({ page }) => {
  const [before, after, stages] = await page.evaluate(async (pairs) => {
    const stages = new Set();
    const model = await redpencil.trainMatch(pairs, { kernels: [2, 3], onProgress: ({ stage }) => stages.add(stage) });
    const loaded = await redpencil.loadModel(await model.save());
    return [await model.predict(pairs.slice(-3)), await loaded.predict(pairs.slice(-3)), [...stages]];
  }, rows("pairs.csv"));
  expect(before.map(({ predicted }) => predicted)).toEqual(["=same", "other", "part"]);
  expect(after).toEqual(before);
  expect(stages).toEqual(["encoding", "training"]);
});

test("a model that the command line saved gives its predictions and its attention", async ({ page }) => {
  const expected = rows("documents-v1.predicted.csv");
  const [predictions, [links]] = await page.evaluate(
    async ([file, documents]) => {
      const model = await redpencil.loadModel(new TextEncoder().encode(file));
      return [
        await model.predict(documents),
        await model.attention({ abstract: "It rained.", keywords: ["rain", "goal"] }),
      ];
    },
    [read("documents-v1.model.json"), expected],
  );
  expect(predictions.map(({ predicted }) => predicted)).toEqual(expected.map(({ predicted }) => predicted));
  for (const [row, { confidence }] of predictions.entries())
    expect(confidence).toBeCloseTo(+expected[row].confidence, 1);
  expect(links.keywords).toEqual(["rain", "goal"]);
  expect(links.attention[0] + links.attention[1]).toBeCloseTo(1);
});

test("training refuses bad options by name, and stops when its signal aborts", async ({ page }) => {
  const messages = await page.evaluate(async (documents) => {
    const controller = new AbortController();
    const attempts = [
      { views: ["abstract", "body"] },
      { views: ["abstract", "keywords"], modle: "tvca" },
      { views: ["abstract", "keywords"], model: "han" },
      {
        views: ["abstract", "keywords"],
        signal: controller.signal,
        onProgress: () => controller.abort(new Error("Enough")),
      },
    ];
    return Promise.all(
      attempts.map((options) => redpencil.trainClassify(documents, options).catch((error) => error.message)),
    );
  }, rows("documents.csv"));
  expect(messages).toEqual(["`body`", "modle", "`han`", "Enough"].map((words) => expect.stringContaining(words)));
});
