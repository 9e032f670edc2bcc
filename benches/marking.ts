/** Plays a teacher who marks a data set on the Grade page, and counts key presses and clicks. */
import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";
import { dataSetFile, hasDataSets, readRows } from "../scripts/lib/data-sets.ts";
import { checked, chooseClass, startMarking, toCsv } from "./lib/desk.ts";
import { printTable } from "./lib/machine.ts";
import { withSite } from "./lib/site.ts";

const COLUMNS = ["question_id", "question", "reference", "max_score", "answer"];
type Row = Record<string, string>;

class Teacher {
  actions = 0;
  /** The groups whose members all deserve one mark, by their first answer. */
  private readonly uniform = new Set<number>();

  /** A trusting teacher takes up every offer to accept confident answers unread. */
  constructor(
    private readonly page: Page,
    private readonly marks: number[],
    private readonly trusts: boolean,
  ) {}

  async markQuestion(): Promise<void> {
    await checked(this.page);
    const guided = this.button("Guided");
    if (this.trusts && (await guided.getAttribute("aria-pressed")) === "false") await this.click(guided);
    while ((await this.page.locator(".answer").count()) > 0) await this.step();
  }

  async click(target: Locator): Promise<void> {
    this.actions++;
    await this.change(target);
  }

  /** Clicks, and waits until the engine's answer has been drawn. */
  private async change(target: Locator): Promise<void> {
    await target.click();
    await this.page.evaluate(() =>
      (document.querySelector("rp-workspace") as never as { session: { settled(): unknown } }).session.settled(),
    );
  }

  private button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  private async step(): Promise<void> {
    const offer = this.page.locator("rp-banners button").first();
    if (this.trusts && (await offer.isVisible())) return this.click(offer);
    const rows = await this.page.locator(".answer").evaluateAll((elements) =>
      elements.map((element) => ({
        answer: Number(element.querySelector(".answer-body")?.id.replace("answer-", "")),
        shown: Number(element.querySelector('.suggested, [aria-pressed="true"]')?.textContent),
        isGroup: element.querySelector("button.badge") !== null,
      })),
    );
    for (const { answer, shown, isGroup } of rows) {
      const row = this.page.locator(`.answer:has(#answer-${answer})`);
      if (isGroup && !this.uniform.has(answer)) return this.inspect(row, answer);
      if (shown !== this.marks[answer])
        return this.click(row.getByRole("button", { name: `Give ${this.marks[answer]}` }));
    }
    await this.click(this.button("Confirm page"));
  }

  /** The data sets sometimes mark the same words differently. Opening a group counts only if one must come out. */
  private async inspect(row: Locator, answer: number): Promise<void> {
    await this.change(row.locator("button.badge"));
    await row.locator(".members button").first().waitFor();
    const members = (await row.locator(".members bdi").allTextContents()).map(
      (name) => Number(name.replace(/\D/g, "")) - 1,
    );
    const agreeing = members.filter((member) => this.marks[member] === this.marks[answer]);
    const odd =
      agreeing.length * 2 < members.length ? agreeing[0] : members.find((member) => !agreeing.includes(member));
    if (odd === undefined) this.uniform.add(answer);
    else {
      this.actions++;
      await this.click(row.getByRole("button", { name: `Take out Answer ${odd + 1}`, exact: true }));
    }
    await this.page.keyboard.press("g");
  }
}

async function markAll(page: Page, questions: Row[][], trusts: boolean): Promise<string[]> {
  let actions = 0;
  for (const rows of questions) {
    const teacher = new Teacher(
      page,
      rows.map((row) => Number(row.score)),
      trusts,
    );
    await teacher.markQuestion();
    await teacher.click(page.getByRole("button", { name: /Next question|Check and export/ }));
    actions += teacher.actions;
  }
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save project file" }).click();
  const file = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  const given: { value: number; given: string }[] = file.project.questions.flatMap(
    (question: { answers: { marking: { mark: unknown } }[] }) => question.answers.map((answer) => answer.marking.mark),
  );
  const wrong = questions.flat().filter((row, index) => Number(row.score) !== given[index]?.value).length;
  const unread = given.filter((mark) => mark.given === "accepted-unread").length;
  return [given.length, (actions / given.length).toFixed(3), unread, wrong].map(String);
}

function readQuestions(name: string, split: string): Row[][] {
  const kept = readRows(dataSetFile(name)).filter((row) => row.split === split);
  return [...new Set(kept.map((row) => row.question_id))].map((id) => kept.filter((row) => row.question_id === id));
}

export async function run(): Promise<void> {
  if (!hasDataSets()) return console.log("Counting actions needs the data sets; set REDPENCIL_DATA.\n");
  const sets = {
    "SciEntsBank, first five unseen questions": readQuestions("scientsbank", "unseen_questions").slice(0, 5),
    Powergrading: readQuestions("powergrading", "all"),
  };
  const results: string[][] = [];
  await withSite(async (visit) => {
    for (const [name, questions] of Object.entries(sets)) {
      const csv = toCsv([COLUMNS, ...questions.flat().map((row) => COLUMNS.map((column) => row[column] ?? ""))]);
      for (const trusts of [false, true]) {
        const teacher = trusts ? "Accepts the confident unread" : "Reads everything";
        const page = await visit();
        await chooseClass(page, csv);
        await startMarking(page);
        results.push([name, teacher, ...(await markAll(page, questions, trusts))]);
        await page.close();
      }
    }
  });
  printTable(["Data", "Teacher", "Answers", "Actions an answer", "Accepted unread", "Wrong at the end"], results);
}
