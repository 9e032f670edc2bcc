/** Collects what the content policy blocks and what scripts throw, in a page and its frames. */
export function watchForTrouble(page) {
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && trouble.push(message.text()));
  return trouble;
}

export function watchRequests(context) {
  const addresses = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || addresses.push(request.url()));
  return addresses;
}

/** Makes the browser look like one from before wasm SIMD. */
export function withoutSimd(page) {
  return page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
}
