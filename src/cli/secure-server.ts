/** HTTPS on one port, which also answers plain HTTP: a browser assumes that when an address is typed without a scheme. */
import { createServer as createHttpServer, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { createServer, type Server, type Socket } from "node:net";

/** The first byte that a client sends over TLS. */
const TLS_HANDSHAKE = 0x16;
const SILENCE_MS = 60_000;
/** Not a permanent one: without --host, the same port serves plain HTTP. */
const TEMPORARY_REDIRECT = 307;
const BAD_REQUEST = 400;

const redirect: RequestListener = ({ headers, url = "/" }, response): void => {
  const address = `https://${headers.host}${url}`;
  if (!headers.host || !url.startsWith("/") || !URL.canParse(address)) {
    response.writeHead(BAD_REQUEST).end("This port serves HTTPS.\n");
    return;
  }
  const { href } = new URL(address);
  response.writeHead(TEMPORARY_REDIRECT, { Location: href, "Content-Type": "text/plain" });
  response.end(`Turbo VGA is at ${href}\n`);
};

export function createSecureServer(pem: string, handler: RequestListener): Server {
  const secure = createHttpsServer({ cert: pem, key: pem }, handler);
  const plain = createHttpServer(redirect);
  const handOver = (socket: Socket): void => {
    const first: Buffer | null = socket.read(1);
    if (first === null) {
      socket.destroy();
      return;
    }
    socket.setTimeout(0);
    socket.unshift(first);
    const server = first[0] === TLS_HANDSHAKE ? secure : plain;
    server.emit("connection", socket);
  };
  return createServer((socket) => {
    socket.on("error", () => socket.destroy());
    socket.setTimeout(SILENCE_MS, () => socket.destroy());
    socket.once("readable", () => handOver(socket));
  });
}
