import { once } from "node:events";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";

const SUB_PATH = "/games/tiles";

/** A reverse proxy that serves the test's server under a sub-path, and can spoil the WebSockets through it. */
export class ReverseProxy {
  /** Requests that the page made outside the sub-path. */
  strays = [];
  /** Whether the next socket is dropped just as its welcome comes through. */
  losesNextWelcome = false;
  /** Whether sockets go silent just as their welcome comes through. */
  stallsWelcomes = false;
  /** How long the sockets' bytes take, each way. */
  delayMs = 0;
  /** `{path, status, bytes}` for each HTTP answer. */
  answers = [];
  #links = new Set();

  /** With `tls`, which is `{key, cert}`, it serves https. */
  static async start(t, server, tls) {
    const proxy = new ReverseProxy();
    const listener = tls ? createSecureServer(tls) : createServer();
    listener.on("request", (incoming, outgoing) => proxy.#forward(server, incoming, outgoing));
    listener.on("upgrade", (incoming, socket) => proxy.#tunnel(server, incoming, socket));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    t.after(() => {
      proxy.cut();
      listener.close();
      listener.closeAllConnections();
    });
    proxy.url = `${tls ? "https" : "http"}://127.0.0.1:${listener.address().port}${SUB_PATH}`;
    return proxy;
  }

  /** Holds back what `side` ("page" or "server") sends on the sockets now open. */
  hold(side) {
    for (const link of this.#links) link[side].pause();
  }

  release(side) {
    for (const link of this.#links) link[side].resume();
  }

  /** Drops the sockets now open, with whatever was held back. */
  cut() {
    for (const { page, server } of this.#links) {
      page.destroy();
      server.destroy();
    }
    this.#links.clear();
  }

  #pathOf({ url }) {
    if (!url.startsWith(`${SUB_PATH}/`)) this.strays.push(url);
    return url.slice(SUB_PATH.length);
  }

  #forward({ port }, incoming, outgoing) {
    const { method, headers } = incoming;
    const path = this.#pathOf(incoming);
    const onward = request({ host: "127.0.0.1", port, method, headers, path, agent: false });
    onward.on("response", (answer) => {
      const status = answer.statusCode;
      this.answers.push({ path, status, bytes: Number(answer.headers["content-length"] ?? 0) });
      answer.pipe(outgoing.writeHead(status, answer.headers));
    });
    onward.on("error", () => outgoing.destroy());
    incoming.pipe(onward);
  }

  #tunnel({ port }, incoming, page) {
    const server = connect(port, "127.0.0.1");
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${this.#pathOf(incoming)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    this.#links.add({ page, server });
    const later = (action) => (this.delayMs ? setTimeout(action, this.delayMs) : action());
    for (const [from, to] of [
      [page, server],
      [server, page],
    ]) {
      from.on("data", (bytes) => {
        const isWelcome = bytes.includes('"welcome"');
        if (isWelcome && this.stallsWelcomes) return from.pause();
        if (!isWelcome || !this.losesNextWelcome) return later(() => to.write(bytes));
        this.losesNextWelcome = false;
        this.cut();
      });
      from.on("end", () => later(() => to.end()));
      from.on("error", () => to.destroy());
    }
  }
}
