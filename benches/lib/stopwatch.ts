import type { Page } from "@playwright/test";

const REFUSAL = ".notice.error, rp-reading-progress [role=alert]";

/**
 * Milliseconds from the input that `act` makes until each selector first matches and that frame is drawn, by the page's
 * own clock. Fails if the page shows an error.
 */
export async function timeUntil<const Selectors extends string[]>(
  page: Page,
  act: () => Promise<unknown>,
  ...selectors: Selectors
): Promise<{ [Index in keyof Selectors]: number }> {
  const watch = await page.evaluateHandle(
    ({ selectors, refusal }) => {
      const started = Promise.race(
        ["click", "keydown", "input"].map(
          (type) =>
            new Promise<number>((resolve) =>
              addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true }),
            ),
        ),
      );
      const times = selectors.map(async (selector) => {
        await new Promise<void>((resolve, reject) => {
          new MutationObserver((_, observer) => {
            const found = document.querySelector(`${selector}, ${refusal}`);
            if (!found) return;
            observer.disconnect();
            if (found.matches(refusal)) reject(new Error(found.textContent));
            else requestAnimationFrame(() => setTimeout(resolve));
          }).observe(document.body, { subtree: true, childList: true, attributes: true });
        });
        return performance.now() - (await started);
      });
      return { times: Promise.all(times) };
    },
    { selectors, refusal: REFUSAL },
  );
  await act();
  return (await watch.evaluate(({ times }) => times)) as { [Index in keyof Selectors]: number };
}
