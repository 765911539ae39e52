/** @import { Founding } from "../picture/pictures.js" */

import { CHOICES } from "../../../protocol/generated/choices.js";
import { resolve, roomAddress } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { post } from "../browser/api.js";
import { find, makeField, onSubmit, setText, showScreen } from "../browser/dom.js";
import { rememberHostToken, rememberPuzzle } from "../browser/storage.js";
import { keepName } from "../dialogs/name-field.js";
import { foundRoom, withPassword } from "../entrance/create.js";
import { hostFields } from "../entrance/room-forms.js";
import { gamesInProgress } from "../entrance/way-back.js";
import { PictureChooser } from "../picture/chooser.js";
import { withPhoto } from "../picture/pictures.js";
import { readySeries } from "../series/library.js";
import { namesSeries, seriesInFragment } from "../series/link.js";
import { Planner } from "../series/planner.js";
import { makeSeatsSelect, makeTitleInput, titleIn } from "../settings/room-fields.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";

/** Where the tab keeps the form, so that a reload, or a link opened over it, loses nothing. */
const KEPT = "tileturn.setup";

/** The form that makes a workshop, or one room with a series. @param {(code: string, hostToken: string) => void} enter */
export function showSetup(enter) {
  const form = find("#setup form", HTMLFormElement);
  const [ofClass, ofRoom] = ["#of-class", "#of-room"].map((id) => find(id, HTMLFieldSetElement));
  const [people, oneRoom] = ["#people", "#one-room"].map((id) => find(id, HTMLInputElement));
  const [tableSize, seats] = [makeSeatsSelect(true), makeSeatsSelect(false)];
  const title = makeTitleInput();
  const host = hostFields();
  const planner = new Planner({});
  const pictures = new PictureChooser();
  const typed = [title, people, tableSize, seats];
  const tables = () => Math.ceil(people.valueAsNumber / Number(tableSize.value));
  let isOpened = false;

  title.placeholder = say("workshop.setup.titleExample");
  ofClass.before(makeField(say("settings.title"), title));
  find("#table-count").before(makeField(say("settings.tableSize"), tableSize));
  ofRoom.append(host.element, makeField(say("settings.seats"), seats));
  ofRoom.after(planner.element, pictures.folded());

  function draw() {
    const isRoom = oneRoom.checked;
    ofClass.hidden = ofClass.disabled = isRoom;
    ofRoom.hidden = ofRoom.disabled = !isRoom;
    people.max = String(CHOICES.tables * Number(tableSize.value));
    setText("#setup-title", say(isRoom ? "home.startRoom" : "workshop.setup.title"));
    setText("#open", say(isRoom ? "home.openRoom" : "workshop.setup.open"));
    const count = people.validity.valid
      ? say("workshop.setup.tables", { tables: tables(), seats: Number(tableSize.value) })
      : say("workshop.setup.most", { people: Number(people.max), tables: CHOICES.tables });
    setText("#table-count", count);
  }

  /** @param {Founding} settings */
  async function openRoom(settings) {
    const { value, refusal } = await foundRoom({ ...settings, seats: Number(seats.value) }, host.read());
    if (value) location.assign(roomAddress(value.code));
    return refusal;
  }

  /** @param {Founding} settings */
  async function openWorkshop({ photo, ...settings }) {
    const body = { ...settings, seats: Number(tableSize.value), tables: tables() };
    const made = await withPassword((password) => post("api/workshops", body, password));
    const { value, refusal } = await withPhoto(made, photo);
    if (refusal) return refusal;
    rememberHostToken(value.code, value.hostToken);
    rememberPuzzle(value, settings.puzzle);
    enter(value.code, value.hostToken);
    return undefined;
  }

  onSubmit(form, async () => {
    const picture = await pictures.read();
    const settings = { ...planner.read(), ...picture.value, title: titleIn(title) };
    const refusal = picture.refusal ?? (await (oneRoom.checked ? openRoom : openWorkshop)(settings));
    remark(find(".sheet-foot .problem", HTMLElement, form), refusal?.message ?? "");
    isOpened = !refusal;
    keep();
  });

  function keep() {
    // The next class begins with a clean form, but series that were never saved are still on offer.
    const kept = isOpened
      ? { plan: { drafts: planner.plan.drafts, chosen: readySeries()[0] } }
      : {
          plan: planner.plan,
          values: typed.map(({ value }) => value),
          isRoom: oneRoom.checked,
          picture: pictures.picture,
        };
    try {
      sessionStorage.setItem(KEPT, JSON.stringify(kept));
    } catch {
      // With storage blocked, the form lasts as long as the page.
    }
  }

  try {
    const { plan, values = [], isRoom, picture } = JSON.parse(sessionStorage.getItem(KEPT) ?? "");
    planner.restore(plan);
    for (const [index, value] of values.entries()) typed[index].value = value;
    oneRoom.checked ||= isRoom;
    pictures.fill(picture ?? null);
  } catch {
    planner.open(readySeries()[0]);
  }
  oneRoom.checked ||= new URLSearchParams(location.search).has("room");
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  // Going back from a room may find the page as it was left.
  addEventListener("pageshow", () => {
    isOpened = false;
  });
  for (const type of ["input", "change"]) form.addEventListener(type, draw);

  keepName(host.name);
  draw();
  offerWayBack();
  showScreen("setup");
  openLink(planner);
}

/** Takes a series out of the address, where a projector would show it. @param {Planner} planner */
function openLink(planner) {
  const { hash, href } = location;
  if (!namesSeries(hash)) return;
  history.replaceState(null, "", href.split("#")[0]);
  const series = seriesInFragment(hash);
  if (series) planner.open(series);
  const news = series
    ? say("series.link.opened", { name: isolated(series.name) })
    : say("series.link.damaged");
  remark(find("#link-news"), news);
}

async function offerWayBack() {
  const workshop = (await gamesInProgress()).find(({ page }) => page === "w");
  if (!workshop) return;
  const link = find("#way-back", HTMLAnchorElement);
  link.href = resolve(`w/${workshop.code}`);
  link.hidden = false;
}
