/** @import { Refusal, Seat } from "../types.js" */
/** @import { Founding } from "../picture/pictures.js" */

import { CHOICES } from "../../../protocol/generated/choices.js";
import { make, makeCheck, makeField, makeInput, needed } from "../browser/dom.js";
import { makeForm, openForm } from "../dialogs/dialogs.js";
import { keepName, makeNameInput } from "../dialogs/name-field.js";
import { PictureChooser } from "../picture/chooser.js";
import { SettingsFields } from "../settings/fields.js";
import { makeSeatsSelect, makeTitleInput, titleIn } from "../settings/room-fields.js";
import { usualSize } from "../settings/usual-size.js";
import { say } from "../words/say.js";

/** @typedef {(settings: Founding, seat: Seat, guests?: string[]) => Promise<Refusal | null>} Host Makes the room, and goes in. */

const NOBODY = { code: "no_players", message: say("tablet.nobody") };

/** The host's name, and whether they take a seat. */
export function hostFields() {
  const name = makeNameInput();
  const plays = makeInput({ type: "checkbox", checked: true });
  plays.onchange = () => needed(name, plays.checked);
  return {
    name,
    element: make(
      "div",
      "",
      makeField(say("people.yourName"), name),
      makeCheck(say("home.playingToo"), plays),
    ),
    /** @returns {Seat} */
    read: () => ({ role: plays.checked ? "player" : "spectator", name: name.value.trim() || undefined }),
  };
}

/** For a group on their own devices. Gives what opens the form, which keeps what was typed. @param {Host} host */
export function roomForm(host) {
  const you = hostFields();
  const [title, seats] = [makeTitleInput(), makeSeatsSelect(false)];
  const settings = new SettingsFields("classic");
  const pictures = new PictureChooser();
  settings.offer(pictures.element);
  settings.fill({ size: usualSize(), puzzle: "shuffle" });
  settings.foldAway(makeField(say("settings.title"), title), makeField(say("settings.seats"), seats));
  const form = makeForm(say("home.startRoom"), say("home.openRoom"), you.element, settings.element);

  return () => {
    keepName(you.name);
    openForm(form, async () => {
      const { value: picture, refusal } = await pictures.read();
      const own = { ...picture, title: titleIn(title), seats: Number(seats.value) };
      return refusal ?? host({ ...settings.read(), ...own }, you.read());
    });
    you.name.focus();
  };
}

/** For people round one device, whose holder moves for them all. @param {Host} host */
export function tabletForm(host) {
  const [helper, ...players] = Array.from({ length: CHOICES.seats + 1 }, () =>
    makeInput({ maxLength: CHOICES.nameCharacters, dir: "auto", autocomplete: "off" }),
  );
  const settings = new SettingsFields("tabletop");
  const form = makeForm(
    say("home.shareTablet"),
    say("tablet.takeSeats"),
    make("p", "muted", say("tablet.about")),
    make(
      "div",
      "field-grid",
      ...players.map((name, seat) => makeField(say("tablet.player", { number: seat + 1 }), name)),
    ),
    makeField(say("tablet.helper"), helper),
    settings.element,
  );
  const title = makeTitleInput();
  const pictures = new PictureChooser();
  settings.offer(pictures.element);
  settings.foldRules();
  settings.foldAway(makeField(say("settings.title"), title));
  for (const [seat, name] of players.entries()) {
    // A tablet's keyboard has no Tab, and its Enter would seat a table of one.
    name.enterKeyHint = "next";
    name.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      (players[seat + 1] ?? helper).focus();
    };
  }

  return () => {
    keepName(helper);
    openForm(form, async () => {
      const guests = players.map(({ value }) => value.trim()).filter(Boolean);
      if (guests.length === 0) return NOBODY;
      const { value: picture, refusal } = await pictures.read();
      if (refusal) return refusal;
      return host(
        { ...settings.read(), ...picture, title: titleIn(title) },
        { role: "spectator", name: helper.value.trim() || undefined },
        guests,
      );
    });
    players[0].focus();
  };
}
