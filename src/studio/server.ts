// Serves the studio to this machine. It only reads, and a URL can only pick from a fixed list.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { InputError } from "../scenario/problems.js";
import { follow, gather } from "./gather.js";
import { SHELF_FILE, type Shelf } from "./shelf.js";
import { CONTENT_POLICY, PACKAGE_FOLDER, siteFiles } from "./site.js";

const LOOPBACK = "127.0.0.1";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};
const HEADERS = {
  "Content-Security-Policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
};

export interface Studio {
  url: string;
  close(): Promise<void>;
}

function shelfFor(path: string): () => Shelf {
  const own = follow(path, "Your scenarios");
  const library = join(PACKAGE_FOLDER, "scenarios");
  const examples =
    resolve(path) === library ? [] : [gather(library, { purpose: "edit", id: "examples", label: "Examples" }).folder];
  return () => ({ live: true, folders: [own(), ...examples] });
}

/** Another site can point its own name at this machine, but cannot forge these two headers. */
function isOwn({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host.toLowerCase()) && (origin === undefined || origin === `http://${host.toLowerCase()}`);
}

function send(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { ...HEADERS, Allow: "GET, HEAD", "Content-Type": `${type}; charset=utf-8` }).end(body);
}

/** Serves the scenario at `path`, or those under it, and the examples. Port 0 takes any that is free. */
export async function serveStudio(path: string, port: number): Promise<Studio> {
  const shelf = shelfFor(path);
  const routes = new Map([...siteFiles()].map(([name, text]) => [`/${name}`, () => text]));
  routes.set(`/${SHELF_FILE}`, () => JSON.stringify(shelf()));

  const server = createServer((request, response) => {
    const name = (request.url ?? "").split("?")[0].replace(/^\/$/, "/index.html");
    const body = routes.get(name);
    if (!isOwn(request)) send(response, 403, "The studio answers only to its own address.");
    else if (request.method !== "GET" && request.method !== "HEAD") send(response, 405, "The studio only reads.");
    else if (!body) send(response, 404, "There is no such page.");
    else send(response, 200, body(), TYPES[extname(name)]);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    throw new InputError({
      message: code === "EACCES" ? `You may not use port ${port}` : `Port ${port} is in use, perhaps by another studio`,
      remedy: "Choose another with --port, or let --port 0 find a free one",
    });
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
