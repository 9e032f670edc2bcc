/** The markup that an author pastes into a page. */

/** Attributes by name. `true` is one that has no value, and an empty or false one is left out. */
export type Settings = Record<string, string | boolean>;
export type Kind = "question" | "matrix";

const given = (settings: Settings): [string, string | true][] =>
  Object.entries(settings).filter((entry): entry is [string, string | true] => Boolean(entry[1]));

/** Line breaks are escaped too, since editors turn them into `<br>`. */
const quoted = (value: string): string => `"${value.replace(/[&"<>\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

export function parametersOf(kind: Kind, settings: Settings): string {
  const pairs = given(settings).map(([name, value]) => [name, value === true ? "" : value]);
  return new URLSearchParams([["widget", kind], ...pairs]).toString();
}

export function scriptSnippet(site: string, kind: Kind, settings: Settings): string {
  const attributes = given(settings).map(([name, value]) => `\n  ${name}${value === true ? "" : `=${quoted(value)}`}`);
  return `<script type="module" src=${quoted(new URL("widget.js", site).href)}></script>
<redpencil-${kind}${attributes.join("")}
></redpencil-${kind}>`;
}

export function frameSnippet(site: string, kind: Kind, settings: Settings): string {
  const address = new URL(`embed.html#${parametersOf(kind, settings)}`, site).href.replaceAll("&", "&amp;");
  const title = quoted(`${settings.question || "Redpencil"}`);
  return `<iframe src="${address}" title=${title} width="100%" height="520" frameborder="0"></iframe>`;
}
