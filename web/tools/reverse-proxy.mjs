// For tests: a reverse proxy that ends TLS and takes a sub-path off.
// It is given a key and certificate in one file, and then reads the port of the server behind it.
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { createProxyServer } from "http-proxy-3";

const proxy = createProxyServer({ changeOrigin: true, xfwd: true });
proxy.on("error", (_error, _request, answer) => answer.destroy());

let target;
process.stdin.on("data", (port) => {
  target = `http://127.0.0.1:${Number(port)}`;
  console.log("ready");
});
process.stdin.on("end", () => process.exit());

const under = (request) => {
  const inside = request.url.startsWith("/class/7b/");
  request.url = request.url.slice("/class/7b".length);
  return inside;
};
const pem = readFileSync(process.argv[2]);
const server = createServer({ key: pem, cert: pem }, (request, response) => {
  if (under(request)) proxy.web(request, response, { target });
  else response.writeHead(404).end();
});
server.on("upgrade", (request, socket, head) => {
  if (under(request)) proxy.ws(request, socket, head, { target });
  else socket.destroy();
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
