const ROUTES = ["grade", "compare", "classify", "lesson", "widget", "install"] as const;
export type Route = (typeof ROUTES)[number];

const pages = import.meta.glob("../*/page.ts");

/** The routes that this build has a page for. */
export const routes: Route[] = ROUTES.filter((route) => `../${route}/page.ts` in pages);

/** The route in the address: `#/compare` or `#/compare/anything`. */
export function currentRoute(): Route {
  const name = location.hash.split(/[/?]/)[1];
  return routes.find((route) => route === name) ?? "grade";
}

/** Loads `www/<route>/page.ts`, which defines `<rp-<route>-page>`, and makes that element. */
export async function createPage(route: Route): Promise<HTMLElement> {
  await pages[`../${route}/page.ts`]?.();
  return document.createElement(`rp-${route}-page`);
}
