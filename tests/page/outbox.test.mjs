import assert from "node:assert/strict";
import test from "node:test";
import { stopTime } from "./fixtures.mjs";

const { Outbox } = await import("../../client/web/session/outbox.js");

function openOutbox() {
  const link = { online: true, sent: [] };
  const outbox = new Outbox((command) => link.online && link.sent.push(command.id) > 0);
  const hold = (type, fields) => outbox.hold({ type, id: outbox.nextId(), ...fields });
  return { outbox, link, hold };
}

test("a backlog goes out in order, 150 at first and the rest only two seconds after answers", (t) => {
  const wait = stopTime(t);
  const { outbox, link, hold } = openOutbox();
  for (let at = 0; at < 160; at++) hold("slide", { at });
  for (const id of [1, 2]) outbox.settle(id, { value: {} });
  wait(1_999);
  assert.equal(link.sent.length, 150);
  wait(1);
  assert.deepEqual(link.sent.slice(-3), [150, 151, 152]);
});

test("a second press shares the first one's answer, unless it could mean something else", () => {
  const { outbox, hold } = openOutbox();
  const answer = hold("skip", { table: 1 });
  assert.equal(outbox.answerToRepeat("skip", 1), answer);
  assert.equal(outbox.answerToRepeat("skip", 2), undefined);
  hold("hint");
  assert.equal(outbox.answerToRepeat("hint", undefined), undefined);
});

test("after a welcome a stored command has succeeded, but a question or an unstored one has failed", async () => {
  const { outbox, hold } = openOutbox();
  const answers = ["pause", "key", "resume"].map((type) => hold(type));
  outbox.resume(2, []);
  const codes = (await Promise.all(answers)).map(({ refusal }) => refusal?.code);
  assert.deepEqual(codes, [undefined, "disconnected", "disconnected"]);
});

test("moves left by another tab are sent, and later ids follow theirs", () => {
  const { outbox, link, hold } = openOutbox();
  outbox.resume(6, [{ type: "slide", id: 7, at: 0 }]);
  hold("pass");
  assert.deepEqual(link.sent, [7, 8]);
});

test("it is full at 5,000 unanswered commands", () => {
  const { outbox, link, hold } = openOutbox();
  link.online = false;
  for (let at = 0; at < 4_999; at++) hold("slide", { at });
  assert.equal(outbox.full, false);
  hold("slide", { at: 4_999 });
  assert.equal(outbox.full, true);
});
