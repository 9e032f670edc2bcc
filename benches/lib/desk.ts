import type { Page } from "@playwright/test";
import { preview } from "vite";
import { ROOT } from "../../scripts/lib/commands.ts";
import { launchOn } from "./machine.ts";

/** Serves the built site, and gives `use` a way to open a class in it. */
export async function withDesk(use: (open: (csv: string) => Promise<Page>) => Promise<void>): Promise<void> {
  const server = await preview({ root: ROOT, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchOn(2);
  try {
    const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1440, height: 1000 } });
    page.setDefaultTimeout(1_800_000);
    await use(async (csv) => {
      await page.goto("about:blank");
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
      await page.getByRole("button", { name: "Start marking" }).click();
      await page.locator(".answer").first().waitFor();
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

export function checked(page: Page): Promise<void> {
  return page.locator("rp-reading-progress").waitFor({ state: "detached" });
}

export function toCsv(rows: string[][]): string {
  return rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\n");
}
