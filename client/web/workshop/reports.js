/** @import { Room } from "../room/room.js" */
/** @import { Answer, CommandType, Reply } from "../types.js" */
/** @import { Workshop } from "./console.js" */
import { announce, remark } from "../browser/announcer.js";
import { find } from "../browser/dom.js";
import { setTabTitle } from "../room/title.js";
import { say } from "../words/say.js";
import { unappliedText } from "./words.js";

const line = find("#report");

/** @param {string} text @param {"news" | "caution" | "warning"} tone */
function show(text, tone) {
  line.dataset.tone = tone;
  remark(line, text);
}

/**
 * Reports a command that was taken, with any tables that it could not apply to.
 * @param {string} done
 * @param {Answer<Reply>} answer
 * @returns The refusal, for the caller to show.
 */
export function tell(done, { value, refusal }) {
  if (refusal) return refusal;
  const exceptions = unappliedText(value.unapplied ?? []);
  show(`${done}\n${exceptions}`.trim(), exceptions ? "caution" : "news");
  return null;
}

/**
 * Sends a command to every table, and reports what came of it.
 * @param {Room} room
 * @param {string | (() => string)} done A function, if the words depend on what the answer has changed.
 * @param {CommandType} type
 * @param {Record<string, unknown>} [fields]
 * @returns Whether it was taken.
 */
export async function command(room, done, type, fields) {
  const answer = await room.ask(type, fields);
  // A table that had nothing to stop is no exception.
  if (type === "stop" && answer.value)
    answer.value.unapplied = answer.value.unapplied?.filter(({ code }) => code !== "wrong_phase");
  const refusal = tell(typeof done === "string" ? done : done(), answer);
  if (refusal) show(refusal.message, "warning");
  return !refusal;
}

/** What must reach a host who is not watching the grid: the connection, and calls for help. @param {Workshop} workshop */
export function mountReports({ room, overview }) {
  let status = room.session.status;
  let phase = room.state.phase;
  /** @type {number[]} */
  let calling = [];

  function drawTab() {
    const { turnedAway: people, settings } = room.state;
    setTabTitle(
      people > 0 && say("workshop.tab.full", { people }),
      calling.length > 0 && say("workshop.tab.calls", { calls: calling.length }),
      settings.title ?? say("invitation.workshop", { code: room.code }),
    );
  }

  room.watch(drawTab);
  room.watch(() => {
    // "Resumed." must not outlive time-up, or a pause from the host's other device.
    if (room.state.phase !== phase) show("", "news");
    phase = room.state.phase;
    if (room.session.status === status) return;
    status = room.session.status;
    find("#reconnecting").hidden = status === "online";
    announce(status === "online" ? say("offline.back") : say("connection.reconnecting"));
  });

  overview.watch(() => {
    const before = calling;
    calling = overview.all.filter(({ help }) => help).map(({ table }) => table);
    for (const table of calling)
      if (!before.includes(table)) announce(say("workshop.table.calls", { table }));
    drawTab();
  });
}
