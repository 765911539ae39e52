/** @import { Answer } from "../types.js" */
import { resolve } from "../browser/address.js";
import { shareAddress } from "../browser/api.js";
import { find, make, makeButton, makeField, makeInput } from "../browser/dom.js";
import { askToConfirm, makeForm, openForm } from "../dialogs/dialogs.js";
import { say } from "../words/say.js";
import { merge } from "./merging.js";
import { readCarried } from "./reading.js";

/** Far more than a list and a mail around it. */
const MOST_BYTES_READ = 5_000_000;

/** @param {string} text @returns {Promise<Answer<string>>} What came of it, in a sentence. */
export async function bringIn(text) {
  const { value: lists, refusal } = readCarried(text);
  if (refusal) return { refusal };
  const ours = [undefined, resolve("./"), await shareAddress("./")];
  const address = lists.find(({ server }) => !ours.includes(server))?.server;
  // Another server's tokens are no use here, and should not be sent here.
  const question = address && say("myRooms.bring.elsewhereText", { address });
  if (
    question &&
    !(await askToConfirm(say("myRooms.bring.elsewhere"), question, say("myRooms.bring.anyway")))
  )
    return { refusal: { code: "elsewhere", message: say("myRooms.bring.openThere", { address }) } };
  const added = { rooms: 0, lessons: 0 };
  for (const { rooms, lessons } of lists.map(merge)) {
    added.rooms += rooms;
    added.lessons += lessons;
  }
  if (added.lessons) return { value: say("myRooms.bring.addedBoth", added) };
  return { value: say("myRooms.bring.added", added) };
}

/** Unlike `Blob.text`, this follows a byte order mark. @param {File} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result ?? ""));
    reader.readAsText(file.slice(0, MOST_BYTES_READ));
  });

/** Asks for a saved file or link. @returns {Promise<string>} What came of it, or "" if nothing did. */
export async function askToBringIn() {
  const chooser = makeInput({ type: "file", hidden: true });
  const choose = makeButton("button primary icon-up", say("myRooms.bring.file"), () => chooser.click());
  // Masked, like every private link, for the sake of a shared screen.
  const pasted = makeInput({ className: "masked", autocomplete: "off", spellcheck: false });
  const about = make("p", "muted", say("myRooms.bring.about"));
  const dialog = makeForm(
    say("myRooms.bring.title"),
    say("myRooms.bring.add"),
    about,
    chooser,
    choose,
    makeField(say("myRooms.bring.paste"), pasted),
  );
  const submit = find("[type=submit]", HTMLElement, dialog);
  submit.classList.remove("primary");
  chooser.onchange = () => submit.click();
  let outcome = "";
  await openForm(dialog, async () => {
    const file = chooser.files?.[0];
    const text = file ? await textOf(file) : pasted.value;
    chooser.value = "";
    const { value = "", refusal = null } = await bringIn(text);
    outcome = value;
    return refusal;
  });
  return outcome;
}
