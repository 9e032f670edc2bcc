import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { DIST } from "../../scripts/lib/files.ts";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};

/**
 * A plain static host on loopback. `files` holds texts that are served in place of the folder's, and may be changed.
 * So may `faults`: each is offered a path and its response, and says whether it has answered.
 * Only with `cors` does it send any header but the type.
 */
export async function staticHost({ folder = DIST, prefix = "/", files = {}, cors = false } = {}) {
  const [requests, faults] = [[], []];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const path = normalize(pathname.slice(prefix.length - 1)).slice(1) || "index.html";
    requests.push(path);
    if (faults.some((fault) => fault(path, response))) return;
    const isFile = folder && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile();
    if (!pathname.startsWith(prefix) || !(path in files || isFile)) return void response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
    if (path in files) response.end(files[path]);
    else createReadStream(join(folder, path)).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { origin, url: origin + prefix, requests, files, faults, stop };
}

/** A page of somebody else's, on an origin of its own. */
export function hostPage(body, head = "") {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${head}<body>${body}`;
  return staticHost({ folder: null, files: { "index.html": page } });
}
