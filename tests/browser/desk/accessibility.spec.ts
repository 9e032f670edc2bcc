import { expect, type Page, test } from "@playwright/test";
import axe from "axe-core";
import { current, ready } from "./desk.ts";

/** Findings of any level, in the light theme and the dark. */
async function expectNoFindings(page: Page, screen: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
    );
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
    expect.soft(findings, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test.beforeEach(({ page }) => page.addInitScript(axe.source));

test("no page of the site has an axe finding", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("rp-home")).toBeVisible();
  for (const link of await page.locator(".site-header nav a").all()) {
    const route = (await link.getAttribute("href")).slice(2);
    await link.click();
    await expect(page.locator(`rp-${route}-page h1`)).toBeVisible();
    await expectNoFindings(page, route);
  }
});

test.describe("in Chinese, on a tablet", () => {
  test.use({ locale: "zh-CN", viewport: { width: 768, height: 1024 }, hasTouch: true });

  test("no part of the desk has an axe finding or scrolls sideways", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("button", { name: /地理小测/ }).tap();
    await ready(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(current(page)).toBeFocused();
    await page.getByRole("button", { name: "下一页" }).tap();
    await page.locator("button.badge").first().tap();
    await expect(page.locator(".members").first()).toBeVisible();
    await page.getByText("快捷键").tap();
    await expectNoFindings(page, "a group");
    await page.getByRole("button", { name: "上一页" }).tap();
    await page.getByRole("button", { name: /满分/ }).tap();
    await page.locator(".answer-text").first().tap();
    await page.getByRole("button", { name: /词语矩阵/ }).tap();
    await page.locator("rp-matrix summary").tap();
    for (const tab of ["评分", "题目设置", "小结", "学生", "导出"]) {
      await page.getByRole("navigation", { name: "栏目" }).getByRole("button", { name: tab }).tap();
      await expect(page.locator(".workspace .card:visible").first()).toBeVisible();
      await expectNoFindings(page, tab);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(768);
    }
  });
});
