/** @import { HostedRoom } from "../types.js" */
import { resolve } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { labelled, make, makeButton, makeIconButton, setText } from "../browser/dom.js";
import { forgetSeat, unlistHosted } from "../browser/storage.js";
import { showMenu } from "../dialogs/menu.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { addressOf, erase, keepLonger, rename, runAgain } from "./actions.js";
import { fateOf, identityText, standingText, titleOf } from "./words.js";

/** One room in the list. Its elements last, and so does the focus, as news comes. */
export class RoomCard {
  #room;
  #onChange;
  #onRemoved;
  #title = make("bdi", "");
  #identity = make("p", "muted");
  #standing = make("p", "standing optional");
  #fate = make("p", "fate optional");
  #outcome = make("p", "outcome optional");
  #open = make("a", "button", say("myRooms.open"));
  #results = make("a", "button", say("myRooms.results"));
  #keep = makeButton("button keep", say("myRooms.keep"), () => this.#do(keepLonger));
  #more = makeIconButton("more", say("host.more"), () => this.#showMenu());
  #remove = makeButton("button", say("myRooms.remove"), () => this.#do(remove));
  element = make(
    "li",
    "card hosted",
    make(
      "div",
      "about",
      make("h2", "", this.#title),
      this.#identity,
      this.#standing,
      this.#fate,
      this.#outcome,
    ),
    make("div", "actions", this.#keep, this.#open, this.#results, this.#remove, this.#more),
  );

  /** @param {HostedRoom} room @param {() => void} onChange @param {(news: string) => void} onRemoved */
  constructor(room, onChange, onRemoved) {
    this.#onRemoved = onRemoved;
    this.#room = room;
    this.#onChange = onChange;
    this.#title.id = `title-${room.code}`;
    for (const control of [this.#open, this.#results, this.#keep, this.#remove])
      control.setAttribute("aria-describedby", this.#title.id);
    this.#more.setAttribute("aria-haspopup", "dialog");
  }

  /** @param {HostedRoom} room */
  show(room) {
    this.#room = room;
    const isLost = room.trouble === "gone" || room.trouble === "refused";
    const { text, isUrgent } = fateOf(room);
    setText(this.#title, titleOf(room));
    setText(this.#identity, identityText(room));
    setText(this.#standing, isLost ? "" : standingText(room));
    setText(this.#fate, text);
    this.#fate.classList.toggle("caution", isUrgent);
    this.element.classList.toggle("lost", isLost);
    this.#open.href = addressOf(room);
    this.#results.href = resolve(`results/${room.code}`);
    labelled(say("myRooms.moreFor", { title: isolated(titleOf(room)) }), this.#more);
    this.#open.hidden = this.#results.hidden = this.#more.hidden = isLost;
    this.#remove.hidden = !isLost;
    this.#keep.hidden = isLost || !isUrgent;
  }

  #showMenu() {
    const isForGood = this.#room.keptUntil === null;
    showMenu(
      titleOf(this.#room),
      [
        { text: say("myRooms.again"), icon: "plus", act: () => this.#do(runAgain) },
        { text: say("myRooms.rename"), icon: "edit", act: () => this.#do(rename) },
        { text: say("myRooms.keep"), icon: "clock", act: () => this.#do(keepLonger), hidden: isForGood },
      ],
      [{ text: say("myRooms.delete"), icon: "bin", act: () => this.#do(erase) }],
    );
  }

  /** @param {(room: HostedRoom) => string | Promise<string>} action */
  async #do(action) {
    this.#outcome.textContent = "";
    const news = await action(this.#room);
    this.#onChange();
    if (!this.element.isConnected) return this.#onRemoved(news);
    remark(this.#outcome, news);
    if (!document.activeElement?.closest(".hosted :not([hidden]).button"))
      (this.#more.hidden ? this.#remove : this.#more).focus();
  }
}

/** @param {HostedRoom} room */
function remove(room) {
  unlistHosted(room.code);
  if (room.trouble === "gone") forgetSeat(room.code);
  return say("myRooms.removed", { title: isolated(titleOf(room)) });
}
