/** The content security policies. They are in the pages themselves, since a static host may not set headers. */

/** Workers are made from blobs, and inherit the page's policy. */
const COMMON = "default-src 'none'; base-uri 'none'; form-action 'none'";

export const SITE_POLICY = [
  COMMON,
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "frame-src 'self'",
].join("; ");

/** In a sandboxed frame WebKit matches nothing to 'self', so embed.ts narrows this to its own host as it starts. */
export const EMBED_POLICY = `${COMMON}; script-src * 'wasm-unsafe-eval'; connect-src *; worker-src blob:; img-src data:`;

/** Allows one inline script and one style sheet, by their hashes, and no request of any kind. */
export function offlinePolicy(scriptHash: string, styleHash: string): string {
  return `${COMMON}; script-src '${scriptHash}' 'wasm-unsafe-eval'; worker-src blob:; style-src '${styleHash}'; img-src data:`;
}

/** The policy goes straight after the charset, since it governs only what follows it. */
export function withPolicy(page: string, policy: string): string {
  return page.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}
