import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";

const TRAPS = "tests/fixtures/grading/traps.csv";
const { texts, pairs } = JSON.parse(readFileSync("tests/fixtures/encoder/texts.json", "utf8"));
const reference = JSON.parse(readFileSync("tests/fixtures/encoder/reference.json", "utf8"));

test.beforeEach(async ({ page }) => {
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: "<title>Host</title>" }));
  await page.goto("host.html");
  await page.evaluate(async () => Object.assign(window, await import("./redpencil.js")));
});

function embed(page, options, texts) {
  return page.evaluate(
    async ({ options, texts }) => {
      const grader = await load(options);
      const vectors = await grader.embed(texts);
      grader.close();
      return vectors.map((vector) => [...vector]);
    },
    { options, texts },
  );
}

function meanCosine(vectors, expected) {
  const cosine = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0) / Math.hypot(...b);
  return vectors.reduce((sum, vector, index) => sum + cosine(vector, expected[index].vector), 0) / vectors.length;
}

test("every kernel, order and number of workers gives the same vectors, and they match Python's", async ({ page }) => {
  const fastest = await embed(page, { language: "en", workers: 2 }, texts);
  expect(meanCosine(fastest, reference.en)).toBeGreaterThan(0.994);
  for (const kernel of ["relaxed-fused", "relaxed-paired", "simd"]) {
    const reversed = await embed(page, { language: "en", workers: 1, kernel }, texts.toReversed());
    expect(JSON.stringify(reversed.toReversed()) === JSON.stringify(fastest), kernel).toBe(true);
  }
});

test("with no language, embed uses the multilingual pack", async ({ page }) => {
  expect(meanCosine(await embed(page, {}, texts), reference.multilingual)).toBeGreaterThan(0.994);
});

test("infer matches Python's chances, and refuses what is not a pair of texts", async ({ page }) => {
  const infer = (pairs) => page.evaluate(async (pairs) => (await load()).infer(pairs), pairs);
  const found = await infer(pairs.slice(0, 3));
  expect(found).toHaveLength(3);
  for (const [index, { contradiction, entailment, neutral }] of found.entries()) {
    const errors = [contradiction, entailment, neutral].map((chance, at) => chance - reference["en-nli"][index][at]);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.2);
  }
  await expect(infer(["ab"])).rejects.toThrow("[premise, hypothesis]");
  await expect(infer([["a", 1]])).rejects.toThrow("The hypotheses must be strings");
});

test("Chinese fetches only the common part of the multilingual table", async ({ page }) => {
  const parts = [];
  page.on("request", (request) => parts.push(request.url().match(/vocabulary-(\w+)/)?.[1]));
  await embed(page, { language: "zh" }, ["栈是后进先出的线性表，push 的复杂度为 O(1)。"]);
  expect(new Set(parts.filter(Boolean))).toEqual(new Set(["common"]));
});

test("compare places words in UTF-16 units and pairs like with like", async ({ page }) => {
  const { a, b, rows, columns, matrix } = await page.evaluate(async () => {
    const comparison = await (await load()).compare("😀密度😀 ice", "ice，密度");
    return { ...comparison, matrix: comparison.matrix instanceof Float32Array && [...comparison.matrix] };
  });
  expect(a.words).toEqual([
    { text: "密度", start: 2, end: 4 },
    { text: "ice", start: 7, end: 10 },
  ]);
  expect([b.words.map(({ text }) => text), rows, columns]).toEqual([["ice", "密度"], 2, 2]);
  expect(Math.min(matrix[1], matrix[2])).toBeGreaterThan(Math.max(matrix[0], matrix[3]));
});

test("the library and the command line suggest the same marks", async ({ page }) => {
  const rows = parse(readFileSync(TRAPS), { columns: true });
  const marked = rows.map((row, index) => ({ ...row, score: index % 4 === 0 ? row.score : "" }));
  const file = test.info().outputPath("class.csv");
  const line = (cells) => cells.map((cell) => `"${cell}"`).join(",");
  writeFileSync(file, [Object.keys(rows[0]), ...marked.map(Object.values)].map(line).join("\n"));
  const printed = parse(execFileSync("target/release/redpencil", ["grade", file], { stdio: "pipe" }), {
    columns: true,
  });

  const graded = await page.evaluate(async (rows) => {
    const grader = await load();
    const results = [];
    for (const group of Object.values(Object.groupBy(rows, (row) => row.question_id))) {
      const answers = group.map((row) => ({ text: row.answer, mark: row.score === "" ? null : Number(row.score) }));
      results.push(
        ...(await grader.grade({ question: group[0].question, references: [group[0].reference], max: 2, answers })),
      );
    }
    return results;
  }, marked);
  expect(graded.map(({ suggested, status, flags }) => [suggested, status, flags.join(";")])).toEqual(
    printed.map(({ suggested, status, flags }) => [Number(suggested), status, flags]),
  );
});

test("bad options and marks are refused by name, and the grader works afterwards", async ({ page }) => {
  const messages = await page.evaluate(async () => {
    const grader = await load({ language: "en" });
    const attempts = [
      () => load({ langauge: "en" }),
      () => load({ language: "English" }),
      () => load({ workers: 0 }),
      () => grader.embed(["fine", 7]),
      () =>
        grader.grade({
          max: 2,
          answers: [
            { text: "a", mark: 1 },
            { text: "b", mark: 3 },
          ],
        }),
      () => grader.grade({ answers: [{ text: "a", mark: "two" }] }),
      () => grader.grade({ max: -1, answers: [] }),
      async () => (await grader.grade({ answers: [{ text: "a" }] }))[0].status,
    ];
    return Promise.all(attempts.map((attempt) => attempt().catch((error) => error.message)));
  });
  const causes = [
    "langauge",
    "English",
    "workers",
    "item 1",
    "answer 2: the mark 3 is above the maximum of 2",
    "two",
    "maximum",
    "review",
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

for (const [fault, respond, cause] of [
  [
    "a host's HTML page",
    (route) => route.fulfill({ contentType: "text/html", body: "<h1>Welcome</h1>" }),
    "is damaged",
  ],
  ["a download that is cut off", (route) => route.abort("connectionreset"), "could not be loaded"],
]) {
  test(`${fault} in place of a pack file is named and never cached`, async ({ page }) => {
    await page.route("**/packs/en/network-*", respond);
    await expect(embed(page, { language: "en" }, ["ice"])).rejects.toThrow(`the \`en\` model pack ${cause}`);
    const cached = await page.evaluate(async () =>
      (await (await caches.open("redpencil-packs")).keys()).map(({ url }) => url),
    );
    expect(cached.filter((url) => url.includes("network-"))).toEqual([]);
    await page.unroute("**/packs/en/network-*");
    expect(await embed(page, { language: "en" }, ["ice"])).toHaveLength(1);
  });
}

test("a cached pack is reused, and a file damaged in the cache is fetched again", async ({ page }) => {
  const first = await embed(page, { language: "en" }, ["ice"]);
  const damaged = await page.evaluate(async () => {
    const cache = await caches.open("redpencil-packs");
    const request = (await cache.keys()).find(({ url }) => url.includes("vocabulary-"));
    await cache.put(request, new Response("rot"));
    return request.url;
  });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  expect(await embed(page, { language: "en" }, ["ice"])).toEqual(first);
  expect(fetched.filter((url) => url.endsWith(".bin"))).toEqual([damaged]);
});

test("an engine worker that dies fails the call with a message, and the next call works", async ({ page }) => {
  await page.evaluate(async () => {
    window.grader = await load({ language: "en", workers: 1 });
    window.outcome = grader.embed(Array(3000).fill("a long enough job")).catch((error) => error.message);
  });
  const [engine] = page.workers();
  await Promise.allSettled([engine.evaluate(() => self.close())]);
  expect(await page.evaluate(() => outcome)).toContain("engine stopped");
  expect(await page.evaluate(async () => (await grader.embed(["ice"]))[0].length)).toBe(384);
});
