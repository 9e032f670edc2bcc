import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

/** The kinds that static hosts compress. */
const TYPES: Record<string, string> = {
  "": "text/html",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface StaticHost {
  address: string;
  /** Every body that was sent. */
  sent: { path: string; bytes: number }[];
  close(): void;
}

/** Serves as GitHub Pages does: gzipped, with an ETag and ten minutes' caching. A path with no file is an empty page. */
export async function staticHost(fileFor: (path: string) => string, headers: object = {}): Promise<StaticHost> {
  const bodies = new Map<string, Buffer>();
  const sent: StaticHost["sent"] = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.slice(1);
    const [type, file] = [TYPES[extname(path)], fileFor(path)];
    const caching = { ...headers, ETag: '"1"', "Cache-Control": "max-age=600" };
    if (request.headers["if-none-match"]) return void response.writeHead(304, caching).end();
    const read = (): Buffer => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0));
    const body = bodies.get(path) ?? (type ? gzipSync(read()) : read());
    bodies.set(path, body);
    sent.push({ path, bytes: body.length });
    response
      .writeHead(200, { ...caching, ...(type && { "Content-Type": type, "Content-Encoding": "gzip" }) })
      .end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, sent, close: () => server.close() };
}
