/** @import { CommandType } from "../../types.js" */
/** @import { Room } from "../../room/room.js" */
/** @import { Workshop } from "../console.js" */

import { resolve } from "../../browser/address.js";
import { remarkOn } from "../../browser/announcer.js";
import { find, makeButton, onClick, setText } from "../../browser/dom.js";
import { showWatchLink } from "../../invite/watch-link.js";
import { askForPicture } from "../../picture/changing.js";
import { mountPicture } from "../../picture/showing.js";
import { askToDelete } from "../../room/host-dialogs.js";
import { offerToKeepRooms } from "../../rooms/offer.js";
import { showHostLink } from "../../secrets/private-link.js";
import { showKey, showPreview } from "../../secrets/spoilers.js";
import { keptSentence } from "../../words/figures.js";
import { say } from "../../words/say.js";

const problem = find("#tools-problem");

/** What a host needs now and then. @param {Workshop} workshop */
export function mountTools({ room, hostToken }) {
  const { code } = room;
  // On a phone they would push the tables out of sight.
  const wide = matchMedia("(min-width: 52rem)");
  const fold = () => find("#tools").toggleAttribute("open", wide.matches);
  wide.onchange = fold;
  fold();
  mountSwitch(room, "#lock", "lock", "locked", () => room.state.locked);
  mountSwitch(room, "#show-tables", "showTables", "shown", () => room.state.workshop?.shown === true);
  mountSwitch(room, "#signals", "adjust", "signals", () => room.state.settings.signals);
  mountSwitch(room, "#votes", "adjust", "votes", () => room.state.settings.votes);
  room.watch(() => setText("#kept-until", keptSentence(room.keptUntil)));
  find("#kit", HTMLAnchorElement).href = resolve(`kit?room=${code}`);
  mountPicture(room);
  find("#kit").before(
    makeButton("button quiet icon-photo", say("picture.change"), () => askForPicture(room)),
  );
  onClick("#preview", () => showPreview(() => room.ask("preview")));
  onClick("#key", () => showKey(() => room.ask("key")));
  onClick("#host-link", () => showHostLink(code, hostToken));
  onClick("#watch-link", () => remarkOn(problem, showWatchLink(room)));
  onClick("#delete", () => remarkOn(problem, askToDelete(room)));
  find("#results", HTMLAnchorElement).href = resolve(`results/${code}`);
  offerToKeepRooms(find("#keep-rooms"), room);
}

/**
 * A checkbox that goes back to what the server says, once that has answered.
 * @param {Room} room
 * @param {string} selector
 * @param {CommandType} type
 * @param {string} field The one that the command takes.
 * @param {() => boolean} isOn
 */
function mountSwitch(room, selector, type, field, isOn) {
  const box = find(selector, HTMLInputElement);
  let unanswered = 0;

  function draw() {
    if (unanswered === 0) box.checked = isOn();
  }

  box.onchange = async () => {
    unanswered++;
    await remarkOn(problem, room.send(type, { [field]: box.checked }));
    unanswered--;
    draw();
  };
  room.watch(draw);
}
