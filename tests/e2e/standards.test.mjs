// What RFC 9110, RFC 9112 and RFC 6455 ask of a server, and a tolerant client library would not notice.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { Server } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

const [CONTINUATION, TEXT, CLOSE, PING, PONG] = [0, 1, 8, 9, 10];
const FINAL = 0x80;
const HANDSHAKE =
  "Host: tiles.test\r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

class Line {
  bytes = Buffer.alloc(0);

  constructor(t, server, request) {
    this.socket = connect(server.port, "127.0.0.1").setNoDelay();
    this.socket.on("data", (bytes) => {
      this.bytes = Buffer.concat([this.bytes, bytes]);
    });
    this.ended = once(this.socket, "end");
    this.socket.write(request);
    t.after(() => this.socket.destroy());
  }

  hears = (pattern) => until(() => this.bytes.toString("latin1").match(pattern), String(pattern));

  /** Each as `[opcode, payload]`, and a close as `[opcode, code]`. */
  frames() {
    const frames = [];
    for (let at = this.bytes.indexOf("\r\n\r\n") + 4; at + 2 <= this.bytes.length; ) {
      const isLong = this.bytes[at + 1] === 126;
      const start = at + (isLong ? 4 : 2);
      const end = start + (isLong ? this.bytes.readUInt16BE(at + 2) : this.bytes[at + 1]);
      const [opcode, payload] = [this.bytes[at] & 15, this.bytes.subarray(start, end)];
      frames.push([opcode, opcode === CLOSE && payload.length ? payload.readUInt16BE() : String(payload)]);
      at = end;
    }
    return frames;
  }
}

function frame(first, content = "") {
  const payload = Buffer.from(content);
  const length = payload.length < 126 ? [payload.length] : [126, payload.length >> 8, payload.length & 255];
  const mask = [7, 99, 201, 34];
  const masked = payload.map((byte, index) => byte ^ mask[index % 4]);
  return Buffer.from([first, length[0] | 0x80, ...length.slice(1), ...mask, ...masked]);
}

const closing = (code, reason = "") => frame(FINAL | CLOSE, [code >> 8, code & 255, ...Buffer.from(reason)]);

async function openSocket(t, server, code) {
  const line = new Line(
    t,
    server,
    `GET /ws/${code} HTTP/1.1\r\n${HANDSHAKE}Sec-WebSocket-Version: 13\r\n\r\n`,
  );
  await line.hears(/^HTTP\/1.1 101 .*s3pPLMBiTxaQ9kYGzzhZRbK\+xOo=\r\n\r\n/s);
  return line;
}

test("a client that waits for 100 Continue is asked for its body, or told why not", async (t) => {
  const server = await Server.start(t);
  const head = (length) =>
    `POST /api/rooms HTTP/1.1\r\nHost: tiles.test\r\nExpect: 100-Continue\r\nContent-Length: ${length}\r\n\r\n`;
  const line = new Line(t, server, head(2));
  await line.hears(/^HTTP\/1.1 100 Continue\r\n\r\n$/);
  line.socket.write("{}");
  await line.hears(/Continue\r\n\r\nHTTP\/1.1 201 /);
  await new Line(t, server, head(1e6)).hears(/^HTTP\/1.1 413 /);
});

test("an answer has the date, and a 426 says what to upgrade to", async (t) => {
  const server = await Server.start(t);
  const before = Math.floor(Date.now() / 1000) * 1000;
  const { status, headers } = await server.fetch("/ws/BCDF23");
  const date = new Date(headers.get("date"));
  assert.equal(date.toUTCString(), headers.get("date"));
  assert.ok(date >= before - 1000 && date <= Date.now());
  assert.deepEqual([status, headers.get("upgrade")], [426, "websocket"]);
  assert.match(headers.get("connection"), /upgrade/);
  const old = new Line(t, server, `GET /ws/BCDF23 HTTP/1.1\r\n${HANDSHAKE}Sec-WebSocket-Version: 8\r\n\r\n`);
  await old.hears(/^HTTP\/1.1 426 .*Sec-WebSocket-Version: 13/s);
});

test("a 405 lists every method that is taken", async (t) => {
  const server = await Server.start(t);
  const allowedAt = async (path) => (await server.fetch(path, { method: "PUT" })).headers.get("allow");
  assert.deepEqual([await allowedAt("/healthz"), await allowedAt("/api/rooms")], ["GET, HEAD", "POST"]);
});

test("a target may be a whole address, whose host then counts", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const get = (target, lines = "Host: localhost\r\n") =>
    new Line(t, server, `GET ${target} HTTP/1.1\r\n${lines}\r\n`);
  await get("HTTP://tiles.test:80/healthz").hears(/^HTTP\/1.1 200 .*"ok"/s);
  await get("http://tiles.test?lang=de").hears(/^HTTP\/1.1 200 .*text\/html/s);
  await get(`https://tiles.test/ws/${code}`, `${HANDSHAKE}Sec-WebSocket-Version: 13\r\n`).hears(
    /^HTTP\/1.1 101 /,
  );
  await get("/api/address").hears(/"localOnly":true/);
  await get("http://tiles.test/api/address").hears(/"localOnly":false/);
});

test("a message may come in pieces, with pings between them", async (t) => {
  const server = await Server.start(t);
  const line = await openSocket(t, server, (await server.createRoom()).code);
  const join = Buffer.from(JSON.stringify({ type: "join", protocol: 1, role: "player", name: "Zoë 小明" }));
  const pieces = [...join].flatMap((byte, index) => [
    frame(CONTINUATION, [byte]),
    frame(FINAL | PING, `${index}`),
  ]);
  line.socket.write(
    Buffer.concat([frame(TEXT), frame(FINAL | PONG, "unasked"), ...pieces, frame(FINAL | CONTINUATION)]),
  );
  await line.hears(/"welcome"/);
  const frames = line.frames();
  assert.deepEqual(
    frames.slice(0, join.length),
    [...join].map((_, index) => [PONG, `${index}`]),
  );
  assert.match(frames[join.length][1], /Zoë 小明/);
});

test("a close or a broken rule is answered with a close, and then nothing", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const cases = [
    [frame(FINAL | CLOSE), ""],
    ...[1000, 1001, 1011, 3000, 4999].map((each) => [closing(each, "bye"), each]),
    ...[0, 999, 1004, 1005, 1006, 1015, 2999, 5000].map((each) => [closing(each), 1002]),
    [frame(FINAL | CLOSE, "x"), 1002],
    [closing(1000, [0xed, 0xa0, 0x80]), 1007],
    ...[3, 7, 11, 15].map((reserved) => [frame(FINAL | reserved), 1002]),
    ...[0x10, 0x20, 0x40].map((bit) => [frame(FINAL | bit | TEXT, "{}"), 1002]),
    [frame(PING), 1002],
    [frame(FINAL | PING, "x".repeat(126)), 1002],
    [frame(FINAL | CONTINUATION, "{}"), 1002],
    [Buffer.concat([frame(TEXT, "{"), frame(FINAL | TEXT, "}")]), 1002],
    [Buffer.from([FINAL | TEXT, 0]), 1002],
    ...[[0x80], [0xc0, 0xaf], [0xf4, 0x90, 0x80, 0x80], [0xe2, 0x82]].map((bytes) => [
      frame(FINAL | TEXT, bytes),
      1007,
    ]),
    [Buffer.from([FINAL | TEXT, 0xff, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]), 1009],
  ];
  for (const [bytes, answer] of cases) {
    const line = await openSocket(t, server, code);
    line.socket.write(Buffer.concat([frame(FINAL | PING, "before"), bytes, frame(FINAL | PING, "after")]));
    await line.ended;
    assert.deepEqual(
      line.frames(),
      [
        [PONG, "before"],
        [CLOSE, answer],
      ],
      bytes.toString("hex"),
    );
  }
});

test("the server closes with one frame, and hangs up on the answer", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const [lost, staying] = [await openSocket(t, server, "ZZZZZZ"), await openSocket(t, server, code)];
  for (const { socket } of [lost, staying])
    socket.write(frame(FINAL | TEXT, '{"type":"join","protocol":1,"role":"spectator"}'));
  await staying.hears(/"welcome"/);
  let stopped;
  for (const [line, closeCode] of [
    [lost, 1008],
    [staying, 1001],
  ]) {
    if (line === staying) stopped = server.stop();
    await until(() => line.frames().at(-1)?.[0] === CLOSE);
    line.socket.write(closing(closeCode));
    await line.ended;
    assert.deepEqual(
      line.frames().filter(([opcode]) => opcode === CLOSE),
      [[CLOSE, closeCode]],
    );
  }
  assert.equal(await stopped, 0);
});
