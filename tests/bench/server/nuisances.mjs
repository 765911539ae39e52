// The loads of the scenario `neighbours`, in a process of their own. They speak raw TCP and parse next to nothing,
// since they share the cores with the server and with the process that measures.
import assert from "node:assert/strict";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const scratch = Buffer.alloc(256 * 1024);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Sends `text`, and passes each piece of the answer to `take` until that says that it is complete. */
function exchange(port, text, take, signal) {
  return new Promise((resolve, reject) => {
    const callback = (size) => {
      const result = take(scratch.subarray(0, size), socket);
      if (!result) return;
      socket.destroy();
      resolve(result);
    };
    const socket = connect({ port, host: "127.0.0.1", signal, onread: { buffer: scratch, callback } });
    socket.on("error", (error) => (signal?.aborted ? resolve() : reject(error)));
    socket.on("end", () => reject(new Error(`No whole answer to ${text.split("\r")[0]}`))).write(text);
  });
}

/** Gives the status, once the whole body has come. */
function ask(port, line, { body = "", token, signal } = {}) {
  let [status, left] = [0, 0];
  const take = (piece) => {
    if (status === 0) {
      const header = piece.toString("latin1", 0, piece.indexOf("\r\n\r\n") + 4);
      [status, left] = [
        Number(header.split(" ")[1]),
        header.length + Number(header.match(/Length: (\d+)/)[1]),
      ];
    }
    left -= piece.length;
    return left === 0 && status;
  };
  const authorization = token ? `Authorization: Bearer ${token}\r\n` : "";
  return exchange(
    port,
    `${line} HTTP/1.1\r\n${authorization}Content-Length: ${body.length}\r\n\r\n${body}`,
    take,
    signal,
  );
}

const UPGRADE = `Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==`;
const WATCH = Buffer.from('{"type":"join","protocol":1,"role":"spectator"}');
const WATCH_FRAME = Buffer.concat([Buffer.from([0x81, 0x80 + WATCH.length, 0, 0, 0, 0]), WATCH]);

/** Until the whole welcome has come. */
function watch(port, code) {
  let [isOpen, left] = [false, null];
  return exchange(
    port,
    `GET /ws/${code} HTTP/1.1\r\nHost: 127.0.0.1\r\n${UPGRADE}\r\n\r\n`,
    (piece, socket) => {
      if (!isOpen) {
        isOpen = true;
        socket.write(WATCH_FRAME);
        return false;
      }
      if (left === null && piece[0] === 0x89) return false; // A ping.
      if (left === null) {
        assert.match(piece.toString("latin1", 0, 40), /"welcome"/);
        left = piece[1] === 126 ? 4 + piece.readUInt16BE(2) : 10 + Number(piece.readBigUInt64BE(2));
      }
      left -= piece.length;
      return left <= 0;
    },
  );
}

const FAR = JSON.stringify({ size: 4, puzzle: { distance: 60 } });

/** Each gives how many of its askers had what they came for. */
const NUISANCES = {
  joins: async ({ port, count, code }) => (await times(count, () => watch(port, code))).length,
  async downloads({ port, count, code }) {
    const statuses = await times(count, () => ask(port, `GET /api/rooms/${code}/log.json`));
    return statuses.filter((status) => status === 200).length;
  },
  async puzzles({ port, count, patienceMs }) {
    const options = () => ({ body: FAR, signal: AbortSignal.timeout(patienceMs) });
    const statuses = await times(count, () => ask(port, "POST /api/puzzles", options()));
    return statuses.filter((status) => status === 200).length;
  },
  async reviews({ port, codes, token, patienceMs }) {
    const giveUpAt = performance.now() + patienceMs;
    const opened = await times(codes.length, async (table) => {
      while (performance.now() < giveUpAt) {
        const status = await ask(port, `GET /api/rooms/${codes[table]}/review.json`, { token });
        if (status !== 202) return status === 200;
        await sleep(500);
      }
      return false;
    });
    return opened.filter(Boolean).length;
  },
};

// In waves, until `lastingMs` is over. It reports on the worst wave.
process.once("message", async ({ name, lastingMs, pauseMs, ...settings }) => {
  const [served, seconds] = [[], []];
  const end = performance.now() + lastingMs;
  do {
    if (served.length > 0) await sleep(pauseMs);
    const began = performance.now();
    served.push(await NUISANCES[name](settings));
    seconds.push((performance.now() - began) / 1000);
  } while (performance.now() < end);
  process.send({ served: Math.min(...served), waveSeconds: Math.max(...seconds) }, () =>
    process.disconnect(),
  );
});
process.send("ready");
