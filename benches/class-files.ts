/** How long a large class takes from being chosen to being previewed, in a page that has just loaded. */
import type { Browser } from "@playwright/test";
import { preview } from "vite";
import { launchOn, median, printTable } from "./lib/machine.ts";
import { workbook } from "./lib/workbook.ts";

const STUDENTS = 1000;
const QUESTIONS = 20;
const RUNS = 7;
const ENGLISH = "the ice water salt is less more dense because it freezes melts floats volume mass so and lower point";
const CHINESE = "冰 水 盐 的 密度 比 小 大 因为 所以 凝固点 降低 融化 浮在 水面 体积 质量 结冰";

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Invented answers of 8 to 39 words, nearly all different. */
function writer(vocabulary: string, space: string): () => string {
  const words = vocabulary.split(" ");
  let seed = 1;
  const below = (limit: number): number => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  return () =>
    numbers(8 + below(32))
      .map(() => words[below(words.length)])
      .join(space);
}

function ownSheet(write: () => string): string[][] {
  const header = ["Student ID", "Name", ...numbers(QUESTIONS).map((n) => `${n}. Why does it happen?`)];
  return [header, ...numbers(STUDENTS).map((n) => [`00${n}`, `Student ${n}`, ...numbers(QUESTIONS).map(write)])];
}

function moodleReport(write: () => string): string[][] {
  const slots = numbers(QUESTIONS).map((n) => ({ n, wording: write(), reference: write() }));
  const header = slots.flatMap(({ n }) => [`Question ${n}`, `Response ${n}`, `Right answer ${n}`]);
  const row = (n: number): string[] => [
    ...[`Student ${n}`, `s${n}@example.edu`, "Finished", "9 March 2026  9:11 AM", "Not yet graded"],
    ...slots.flatMap(({ wording, reference }) => [wording, write(), reference]),
  ];
  return [
    ["Last name", "Email address", "Status", "Completed", "Grade/20.00", ...header],
    ...numbers(STUDENTS).map(row),
  ];
}

async function secondsToPreview(browser: Browser, address: string, buffer: Buffer): Promise<number> {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(address, { waitUntil: "networkidle" });
  const input = page.locator("rp-class-import input[type=file]");
  const timer = await input.evaluateHandle((input) => ({
    elapsed: new Promise<number>((resolve, reject) => {
      input.addEventListener("input", ({ timeStamp }) => {
        new MutationObserver(() => {
          if (document.querySelector("rp-class-import .error")) reject(new Error("the file was refused"));
          if (!document.querySelector(".import-preview .figures")) return;
          requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        }).observe(document.body, { childList: true, subtree: true });
      });
    }),
  }));
  await input.setInputFiles({ name: "class", mimeType: "application/octet-stream", buffer });
  const milliseconds = await timer.evaluate(({ elapsed }) => elapsed);
  const answers = await page.locator(".figures dd").nth(2).textContent();
  if (answers !== (STUDENTS * QUESTIONS).toLocaleString("en")) throw new Error(`the preview found ${answers} answers`);
  await page.close();
  return milliseconds / 1000;
}

export async function run(): Promise<void> {
  const csv = (rows: string[][]): Buffer => Buffer.from(rows.map((row) => row.join(",")).join("\n"));
  const files = {
    "XLSX, a column a question": workbook(ownSheet(writer(ENGLISH, " "))),
    "XLSX, Moodle with wording and right answers": workbook(moodleReport(writer(ENGLISH, " "))),
    "CSV, English": csv(ownSheet(writer(ENGLISH, " "))),
    "CSV, Chinese": csv(ownSheet(writer(CHINESE, ""))),
  };
  const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
  const browser = await launchOn(2);
  try {
    const rows: string[][] = [];
    for (const [name, buffer] of Object.entries(files)) {
      const times: number[] = [];
      for (const _ of numbers(RUNS))
        times.push(await secondsToPreview(browser, server.resolvedUrls?.local[0] ?? "", buffer));
      rows.push([name, (buffer.length / 1e6).toFixed(1), median(times).toFixed(2)]);
    }
    printTable(
      [`${STUDENTS} students, ${QUESTIONS} questions`, "MB", `Seconds to the preview, median of ${RUNS}`],
      rows,
    );
  } finally {
    await browser.close();
    await server.close();
  }
}
