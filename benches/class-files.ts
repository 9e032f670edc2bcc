/** How long a large class takes from being chosen to being previewed, in a page that has just loaded. */
import { chooseClass } from "./lib/desk.ts";
import { writer } from "./lib/invented.ts";
import { median, printTable } from "./lib/machine.ts";
import { type Visit, withSite } from "./lib/site.ts";
import { workbook } from "./lib/workbook.ts";

const STUDENTS = 1000;
const QUESTIONS = 20;
const RUNS = 7;

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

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

async function secondsToPreview(visit: Visit, buffer: Buffer): Promise<number> {
  const page = await visit();
  const milliseconds = await chooseClass(page, buffer);
  const answers = await page.locator(".figures dd").nth(2).textContent();
  if (answers !== (STUDENTS * QUESTIONS).toLocaleString("en")) throw new Error(`the preview found ${answers} answers`);
  await page.close();
  return milliseconds / 1000;
}

export async function run(): Promise<void> {
  const csv = (rows: string[][]): Buffer => Buffer.from(rows.map((row) => row.join(",")).join("\n"));
  const files = {
    "XLSX, a column a question": workbook(ownSheet(writer("en", 8, 39))),
    "XLSX, Moodle with wording and right answers": workbook(moodleReport(writer("en", 8, 39))),
    "CSV, English": csv(ownSheet(writer("en", 8, 39))),
    "CSV, Chinese": csv(ownSheet(writer("zh", 8, 39))),
  };
  const rows: string[][] = [];
  await withSite(async (visit) => {
    for (const [name, buffer] of Object.entries(files)) {
      const times: number[] = [];
      for (const _ of numbers(RUNS)) times.push(await secondsToPreview(visit, buffer));
      rows.push([name, (buffer.length / 1e6).toFixed(1), median(times).toFixed(2)]);
    }
  });
  printTable([`${STUDENTS} students, ${QUESTIONS} questions`, "MB", `Seconds to the preview, median of ${RUNS}`], rows);
}
