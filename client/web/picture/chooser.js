/** @import { Answer, Picture } from "../types.js" */
/** @import { Choice } from "./pictures.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { remark } from "../browser/announcer.js";
import { labelled, make, makeButton, makeInput, makeRadios, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { Cropper } from "./cropper.js";
import { MOST_MEGABYTES, readPhoto } from "./photo.js";
import { drawingAddress, pictureName } from "./pictures.js";

/** @type {(Picture | null)[]} */
const PICTURES = [null, ...CHOICES.pictures, "own"];

/** Numbers, a drawing or a photo, as a field of a form. */
export class PictureChooser {
  #choices = makeRadios(PICTURES.map(() => ""));
  #own = this.#choices[PICTURES.indexOf("own")];
  #name = make("span", "muted");
  #cropper = new Cropper();
  #file = makeInput({ type: "file", accept: "image/*", hidden: true });
  #pick = makeButton("button icon-photo", "", () => this.#file.click());
  #problem = make("p", "caution optional");
  #photoFields = make("div", "photo-fields", this.#cropper.element, this.#problem, this.#pick, this.#file);
  /** Whether the room has a photo already, which can be chosen again without a file. */
  #isKept = false;
  #reading = Promise.resolve();
  element = make(
    "fieldset",
    "picture-chooser",
    make("legend", "", make("span", "", say("picture.title"), this.#name)),
    make("div", "picture-choices", ...this.#choices.map(({ label }) => label)),
    this.#photoFields,
  );

  /** @param {{isShared?: boolean}} [use] Whether a photo goes to a room. */
  constructor({ isShared = true } = {}) {
    this.#photoFields.append(make("p", "muted", say("picture.private", { isShared })));
    for (const [index, picture] of PICTURES.entries()) {
      const { radio, label } = this.#choices[index];
      labelled(pictureName(picture), radio);
      label.title = pictureName(picture);
      // A background is fetched only once it is on the screen.
      if (picture && picture !== "own") label.style.backgroundImage = `url("${drawingAddress(picture)}")`;
    }
    this.#choices[0].label.prepend("1 2 3");
    this.#choices[0].label.dir = "ltr";
    this.#name.setAttribute("aria-hidden", "true");
    // Arrow keys click too, but only pass by.
    this.#own.radio.onclick = ({ detail }) => {
      if (detail > 0 && !this.#hasPhoto) this.#file.click();
    };
    this.#file.onchange = () => {
      const file = this.#file.files?.[0];
      if (file) this.#reading = this.#reading.then(() => this.#take(file));
    };
    this.element.addEventListener("change", () => this.#draw());
    this.fill(null);
  }

  /** For a page that shows its form at once, and should fetch no drawing unasked. */
  folded() {
    const summary = make("summary", "", say("picture.title"), this.#name);
    this.element.querySelector("legend")?.classList.add("unseen");
    return make("details", "picture-fold", summary, this.element);
  }

  /** @param {Picture | null} picture @param {Promise<string | undefined>} [kept] The room's photo, if it has one. */
  fill(picture, kept) {
    const { label } = this.#own;
    this.#choices[PICTURES.indexOf(picture)].radio.checked = true;
    this.#isKept = Boolean(kept);
    this.#cropper.show(undefined);
    this.#problem.textContent = label.style.backgroundImage = "";
    label.className = "icon-photo";
    kept?.then((address) => {
      if (!address) return;
      label.style.backgroundImage = `url("${address}")`;
      label.className = "";
    });
    this.#draw();
  }

  get picture() {
    return PICTURES[this.#choices.findIndex(({ radio }) => radio.checked)];
  }

  /** @returns {Promise<Answer<Choice>>} */
  async read() {
    await this.#reading;
    const { picture } = this;
    if (picture !== "own" || (this.#isKept && !this.#cropper.photo)) return { value: { picture } };
    const photo = await this.#cropper.read();
    if (photo) return { value: { picture: null, photo } };
    return { refusal: { code: "bad_settings", message: say("picture.noPhoto") } };
  }

  get #hasPhoto() {
    return this.#isKept || Boolean(this.#cropper.photo);
  }

  /** A file that will not do leaves the photo before it in place. @param {File} file */
  async #take(file) {
    const isHuge = file.size > MOST_MEGABYTES * 1e6;
    const photo = isHuge ? undefined : await readPhoto(file);
    // Or choosing the same file again would not count as a change.
    this.#file.value = "";
    if (photo) this.#cropper.show(photo);
    const problem = isHuge ? say("picture.tooBig", { megabytes: MOST_MEGABYTES }) : say("picture.unreadable");
    remark(this.#problem, photo ? "" : problem);
    this.#draw();
    this.#photoFields.scrollIntoView({ block: "center" });
  }

  #draw() {
    this.#photoFields.hidden = this.picture !== "own";
    setText(this.#name, pictureName(this.picture));
    setText(this.#pick, say(this.#hasPhoto ? "picture.anotherPhoto" : "picture.choosePhoto"));
  }
}
