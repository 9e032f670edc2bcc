import type { Page } from "@playwright/test";
import { timeUntil } from "./stopwatch.ts";

/** Matches once a question's answers are on show and every check has run. */
export const CHECKED = "rp-marking-tab:has(.answer):not(:has(rp-reading-progress))";

/** Gives the milliseconds until the preview. */
export async function chooseClass(page: Page, contents: string | Buffer): Promise<number> {
  const file = { name: "class", mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  const [time] = await timeUntil(
    page,
    () => page.getByLabel("Choose a file").setInputFiles(file),
    ".import-preview .figures",
  );
  return time;
}

export function startMarking(page: Page): Promise<void> {
  return page.getByRole("button", { name: "Start marking" }).click();
}

export function checked(page: Page): Promise<void> {
  return page.locator(CHECKED).waitFor();
}

export function toCsv(rows: string[][]): string {
  return rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\n");
}
