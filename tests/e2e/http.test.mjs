import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { Server, scratchFolder } from "../support/server.mjs";

async function assertError(response, status, code, cause) {
  const body = await response.json();
  assertValid("http.schema.json#/$defs/error", body);
  assert.deepEqual([response.status, body.error.code], [status, code]);
  assert.match(body.error.message, cause);
}

function sendRaw(server, bytes) {
  const socket = connect(server.port, "127.0.0.1");
  socket.write(bytes);
  return text(socket);
}

test("the page is inside the binary, and an invitation takes no seat", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const page = await server.fetch("/");
  assert.match(page.headers.get("content-type"), /text\/html/);
  assert.equal(page.headers.get("content-encoding"), "gzip");
  const plain = await server.fetch("/", { headers: { "accept-encoding": "gzip;q=0" } });
  assert.equal(plain.headers.get("content-encoding"), null);
  const smallest = await server.fetch("/", { headers: { "accept-encoding": "gzip, deflate, br" } });
  assert.equal(smallest.headers.get("content-encoding"), "br");
  for (const other of [plain, smallest]) assert.equal(await other.text(), await page.clone().text());
  assert.match(await page.text(), /<base href="\.\/">/);
  assert.match(await (await server.fetch(`/r/${code}`)).text(), /<base href="\.\.\/">/);
  assert.equal((await server.fetch(`/r/${code}/`)).url, `${server.url}/r/${code}`);
  assert.equal(
    (await server.fetch("/", { headers: { "if-none-match": page.headers.get("etag") } })).status,
    304,
  );
  assert.equal(await (await server.fetch("/", { method: "HEAD" })).text(), "");
  assert.equal((await (await server.fetch(`/api/rooms/${code.toLowerCase()}`)).json()).seatsFree, 4);
});

test("--page serves a folder's files as they are now, and nothing outside it", async (t) => {
  const scratch = scratchFolder(t);
  const write = (path, content) => writeFileSync(join(scratch, path), content);
  for (const folder of ["page/assets", "page/nested", "page-not"])
    mkdirSync(join(scratch, folder), { recursive: true });
  write("page/nested/index.html", "nested");
  write("page-not/outside.css", "outside");
  symlinkSync(join(scratch, "page-not/outside.css"), join(scratch, "page/assets/link.css"));
  const server = await Server.start(t, ["--page", join(scratch, "page")]);
  assert.equal(await (await server.fetch("/r/BCDF23")).text(), "nested");
  for (const content of ["before", "after"]) {
    write("page/assets/main.css", content);
    const response = await server.fetch("/assets/main.css?v=1");
    assert.equal(await response.text(), content);
    assert.match(response.headers.get("content-type"), /text\/css/);
    assert.equal(response.headers.get("cache-control"), "no-store");
  }
  for (const path of ["/", "/assets/", "/assets/link.css", "/assets/../../page-not/outside.css"])
    assert.match(await sendRaw(server, `GET ${path} HTTP/1.0\r\n\r\n`), /^HTTP\/1.1 404 /, path);
});

test("bad settings are refused with the cause, and make no room", async (t) => {
  const server = await Server.start(t);
  const post = (body) => server.fetch("/api/rooms", { method: "POST", body });
  const board = (spelling) => post(JSON.stringify({ puzzle: { board: spelling } }));
  await assertError(await post("{"), 400, "bad_message", /not valid JSON/);
  await assertError(await post('{"size":6}'), 400, "bad_settings", /"size"/);
  await assertError(await post('{"colour":1}'), 400, "bad_settings", /"colour"/);
  await assertError(await board("1 2 3/4 5 5/7 8 0"), 400, "bad_board", /5 is there twice and 6 is missing/);
  await assertError(await board("1 2 3/4 5 6/7 8 0"), 400, "bad_board", /already solved/);
  await assertError(await board("1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0"), 400, "unsolvable", /unsolvable/);
  await assertError(await post(" ".repeat(17_000)), 413, "bad_request", /limit of 16384/);
  await assertError(await post(" ".repeat(3_000_000)), 413, "bad_request", /limit of 16384/);
  assert.match(await (await server.fetch("/metrics")).text(), /^tileturn_rooms_created_total 0$/m);
  assert.equal((await post()).status, 201);
});

test("wrong addresses, methods and requests are refused, and the server carries on", async (t) => {
  const server = await Server.start(t);
  await assertError(await server.fetch("/api/rooms/ZZZZZZ/log.csv"), 404, "no_such_room", /no room/);
  await assertError(await server.fetch("/api/rooms/"), 404, "no_such_room", /no room/);
  await assertError(await server.fetch("/assets/missing.js"), 404, "not_found", /missing\.js/);
  await assertError(await server.fetch("/api/rooms"), 405, "bad_request", /takes POST/);
  await assertError(await server.fetch("/healthz", { method: "DELETE" }), 405, "bad_request", /takes GET/);
  await assertError(await server.fetch("/ws/ZZZZZZ"), 426, "bad_request", /WebSocket/);
  await assertError(
    await server.fetch("/", { headers: { padding: "x".repeat(20_000) } }),
    431,
    "bad_request",
    /headers/,
  );
  assert.match(await sendRaw(server, "hello there\r\n\r\n"), /^HTTP\/1.1 400 .*not a valid HTTP request/s);
  assert.deepEqual(await (await server.fetch("/healthz")).json(), { status: "ok" });
});

test("an invitation is the public address when there is one", async (t) => {
  const describe = async (flags, headers) => {
    const server = await Server.start(t, flags);
    const { code } = await server.createRoom();
    const { invitation, localOnly } = await (await server.fetch(`/api/rooms/${code}`, { headers })).json();
    return [invitation?.replace(code, "CODE"), localOnly];
  };
  assert.deepEqual(await describe([]), [undefined, true]);
  assert.deepEqual(await describe([], { referer: "https://example.org/tiles/" }), [undefined, false]);
  assert.deepEqual(await describe([], { "x-forwarded-host": "example.org" }), [undefined, false]);
  assert.deepEqual(await describe(["--public-url", "https://example.org/tiles/"]), [
    "https://example.org/tiles/r/CODE",
    false,
  ]);
});

test("a QR code is drawn for the room's own invitation only", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom();
  const qr = (link) => server.fetch(`/api/rooms/${room.code}/qr.svg?link=${encodeURIComponent(link)}`);
  assert.match(await (await qr(room.url)).text(), /^<svg .*<path d="M4 4h1v1h-1z/);
  await assertError(await qr("https://example.org/"), 400, "bad_request", /ending in \/r\//);
});

test("logs download for every started round, with names as plain text", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop", turnLength: 1 });
  const host = await Member.host(room, "=1+1");
  const guest = await Member.player(room, '\u001b[31m"Zoë", 😀');
  await host.do("start");
  await host.do("slide", { tile: 5 });
  await guest.do("hint");
  await host.do("newPuzzle", { settings: { puzzle: "longer" } });
  await host.do("start");
  await host.do("slide", { direction: "left" });
  await host.do("newPuzzle");

  const download = (file) => server.fetch(`/api/rooms/${room.code}/${file}`);
  assert.equal(
    (await (await download("log.csv")).text()).replace(/\d+$/gm, "MS"),
    `round,move,kind,tile,direction,player,helper,elapsed_ms
1,1,slide,5,up,'=1+1,,MS
1,2,hint,8,left,"\uFFFD[31m""Zoë"", 😀",,MS
2,1,slide,5,left,'=1+1,,MS
`,
  );
  assert.equal(
    Buffer.from(await (await download("log.csv?bom=1")).arrayBuffer()).toString("hex", 0, 3),
    "efbbbf",
  );
  const { rounds } = await (await download("log.json")).json();
  assert.deepEqual(
    rounds.map(({ start, outcome, moves }) => [start.join(""), outcome, moves.length]),
    [
      ["123406758", "solved", 2],
      ["236105478", "stopped", 1],
    ],
  );
  const metrics = await (await server.fetch("/metrics")).text();
  assert.match(metrics, /^tileturn_moves_total 3$/m);
  assert.match(metrics, /^tileturn_connections 2$/m);
  assert.match(server.output, /p2 joined/);
  assert.ok(![room.hostToken, host.token, "\u001b"].some((secret) => server.output.includes(secret)));
});

test("a bare code, or an invitation at the end of a sentence, leads to the room, and a browser gets no JSON", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const asBrowser = { headers: { accept: "text/html,application/xhtml+xml" } };
  for (const path of [
    code.toLowerCase(),
    `${code}/`,
    `${code}.`,
    `r/${code}.`,
    `r/${code}).`,
    `r/${code}%E3%80%82`,
  ])
    assert.equal((await server.fetch(`/${path}?lang=de`, asBrowser)).url, `${server.url}/r/${code}?lang=de`);
  for (const [path, status, text] of [
    ["/no/<b>&", 404, /href="\.\/\.\.\/".*nothing at "\/no\/%3Cb%3E&amp;"/],
    [`/api/rooms/${code}/people.csv`, 401, />That needs the host token/],
  ]) {
    const response = await server.fetch(path, asBrowser);
    assert.deepEqual(
      [response.status, response.headers.get("content-type")],
      [status, "text/html; charset=utf-8"],
    );
    assert.match(await response.text(), text);
  }
  const headers = { ...asBrowser.headers, "accept-language": "uk, de-CH;q=0.8, en;q=0.5" };
  assert.match(await (await server.fetch("/nirgendwo", { headers })).text(), /lang="de".*gibt es nichts/);
});
