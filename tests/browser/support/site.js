// Serves dist/ as the plainest static host would: under a sub-path, with no header but the media type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const DIST = new URL("../../../dist/", import.meta.url);
const PREFIX = "/tools/diagonal/";
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const OFFLINE_FILE = new URL("diagonal.html", DIST).href;

export async function serveSite() {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PREFIX.length) || "index.html";
    const body = pathname.startsWith(PREFIX) && (await readFile(new URL(`./${name}`, DIST)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, requests, close };
}
