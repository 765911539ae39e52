/** @import { Room } from "../../room/room.js" */
/** @import { Workshop } from "../console.js" */
import { CHOICES } from "../../../../protocol/generated/choices.js";
import { announceDone } from "../../browser/announcer.js";
import { makeInput, onClick, setText } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import { askText } from "../../dialogs/dialogs.js";
import { describeSeries } from "../../series/describe.js";
import { puzzleText, seriesText, settingsText } from "../../words/figures.js";
import { say } from "../../words/say.js";

/** Which class this is, which round it is on, and what its series has next. @param {Workshop} workshop */
export function mountOccasion({ room, hostToken }) {
  onClick("#rename-class", () => rename(room));

  room.watch(async () => {
    const { state } = room;
    const { round, settings, series } = state;
    const what = [
      say("workshop.code", { code: room.code }),
      seriesText(series) || say("workshop.round", { round }),
      puzzleText(recallPuzzle(room)),
    ];
    setText("#class-title", settings.title ?? "");
    setText("#round", `${what.filter(Boolean).join(" · ")}\n${settingsText(settings)}`);
    if (room.session.status !== "online") return;
    const { next } = await describeSeries(room, hostToken);
    if (room.state.series === series) setText("#next-round", next && say("workshop.upNext", { next }));
  });
}

/** @param {Room} room */
function rename(room) {
  const labels = {
    title: say("workshop.rename"),
    action: say("dialog.save"),
    label: say("myRooms.titleLabel"),
    value: room.state.settings.title ?? "",
  };
  askText(
    labels,
    (title) => announceDone(say("workshop.done.rename"), room.send("adjust", { title: title || null })),
    makeInput({ maxLength: CHOICES.titleCharacters, dir: "auto", autocomplete: "off" }),
  );
}
