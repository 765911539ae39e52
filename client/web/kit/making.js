/** @import { Answer } from "../types.js" */
/** @import { Contents } from "./sources.js" */

import { slidysimBoard } from "../board/notation.js";
import { resolve } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { shareAddress } from "../browser/api.js";
import { copyUnseen } from "../browser/clipboard.js";
import { find, onClick, setText } from "../browser/dom.js";
import { seriesInFragment } from "../series/link.js";
import { isolated } from "../words/names.js";
import { prose, say } from "../words/say.js";
import { fillForm, form, keyBox, pictures, readForm, watchForm } from "./form.js";
import { readLink, takeSeries, writeLink } from "./link.js";
import { offerPictureOf, readPicture, watchPicture } from "./picture.js";
import { showPreview } from "./preview.js";
import { offerStarts } from "./replay.js";
import { drawKit } from "./sheets/kit.js";
import { dealt, drawnNote, lackNote, lacksPassword, ofRoom, ofSeries, PRINTED } from "./sources.js";

const problem = find("#kit-problem");
const opened = readLink();
const fragment = takeSeries();
const series = fragment ? seriesInFragment(fragment) : undefined;
const REPLAY = "kit#replay";
/** It is printed, so it must work from other devices. */
let replayAddress = resolve(REPLAY);

/** What the preview shows, and so what is printed. @type {Contents | undefined} */
let contents;
/** The latest request for contents, and whether it got them. */
let loading = Promise.resolve(true);
/** @type {Awaited<ReturnType<typeof readPicture>>} */
let picture = {};
/** The latest request for it. */
let picturing = Promise.resolve();

/** Keeps the preview and the address in step with the form. */
export function mountMaking() {
  fillForm(opened, Boolean(fragment));
  if (series)
    setText(
      "#series-name",
      say("kit.form.series", { name: isolated(series.name), rounds: series.rounds.length }),
    );
  shareAddress(REPLAY).then((address) => {
    if (address === replayAddress) return;
    replayAddress = address;
    draw();
  });
  watchForm(
    () => load(request()),
    () => (keyBox.checked && lacksPassword(contents) ? load(request()) : draw()),
  );
  watchPicture(opened.picture, loadPicture);
  // Cleared now and not on the answer, which would move Print from under the finger that left the field.
  form.addEventListener("input", () => setText(problem, ""));
  onClick("#print", async () => {
    if (!(await loading)) load(request());
    if (!form.reportValidity() || !(await loading)) return;
    await picturing;
    print();
  });
  onClick("#copy", copyLink);
  // Going back returns to an address that may hold older choices.
  addEventListener("hashchange", keepChoices);
  keepChoices();
  load(firstRequest());
}

/** The address bar may hold an address that only this computer can reach, and never holds a series. */
async function copyLink() {
  const link = await shareAddress(`kit${location.search}${readForm().source === "series" ? fragment : ""}`);
  const copied = await copyUnseen(link, find("#copy"));
  remark(find("#copy-outcome"), copied ? say("link.copied") : say("review.copyByHand", { link }));
}

/** The link's own words go to the server, so that it can say what is wrong with them. */
function firstRequest() {
  const { board, size, withKey } = opened;
  if (readForm().source !== "chosen") return request();
  if (!board) return dealt({ size: Number(size) }, withKey);
  return history.state?.board === board
    ? { value: history.state.contents }
    : dealt({ puzzle: { board } }, withKey);
}

/** @returns {Answer<Contents> | Promise<Answer<Contents>> | undefined} Nothing while the choice is incomplete. */
function request() {
  const { source, settings, withKey, withSeries } = readForm();
  if (source === "printed") return { value: PRINTED };
  if (source === "room") return ofRoom(opened.room ?? "", withKey, withSeries);
  if (source === "series") return ofSeries(series);
  return form.checkValidity() ? dealt(settings, withKey) : undefined;
}

/** @param {ReturnType<typeof request>} asked */
function load(asked) {
  form.setAttribute("aria-busy", "true");
  /** @type {Promise<boolean>} */
  const attempt = Promise.resolve(asked).then((answer) => {
    if (attempt !== loading) return loading;
    form.removeAttribute("aria-busy");
    remark(problem, answer?.refusal?.message ?? answer?.value?.trouble ?? "");
    if (answer?.refusal && readForm().source === "room") keyBox.checked = false;
    if (answer?.value) {
      contents = answer.value;
      if (lacksPassword(contents)) keyBox.checked = false;
      offerStarts(contents.puzzles);
      offerPictureOf(contents.room);
      loadPicture();
    }
    draw();
    return Boolean(answer?.value);
  });
  loading = attempt;
}

function loadPicture() {
  /** @type {Promise<void>} */
  const attempt = readPicture().then((read) => {
    if (attempt !== picturing) return picturing;
    const isSame = read.address === picture.address && read.lack === picture.lack;
    picture = read;
    return isSame ? keepChoices() : draw();
  });
  picturing = attempt;
}

function draw() {
  const { source, paper, large, withKey } = readForm();
  const room = contents?.room;
  const sheets = contents
    ? drawKit({ ...contents, large, withKey, replayAddress, picture: picture.address })
    : [];
  document.documentElement.dataset.paper = paper;
  showPreview(sheets);
  setText("#copy-outcome", "");

  if (room) setText("#room-name", say("kit.form.roomNamed", room));
  find("#rounds-left").hidden = source !== "room" || !room?.hasRoundsLeft;
  setText("#drawn-note", contents ? drawnNote(contents) : "");
  keyBox.disabled = source === "room" && !room?.hosted;
  setText("#kit-note", prose(contents && lackNote(contents), picture.lack));
  setText("#print", contents ? say("kit.printPages", { pages: sheets.length }) : say("kit.print"));
  keepChoices();
}

function keepChoices() {
  const { paper, large, withKey } = readForm();
  const { room, size, board } = contents ? linkTo(contents) : opened;
  // A board dealt by distance comes with a shortest key, which the solver may not find from the board alone.
  const kept = contents ? { board, contents: board && contents } : history.state;
  writeLink(
    {
      room,
      size,
      board,
      paper,
      large,
      withKey: withKey || Boolean(room),
      picture: room || pictures.picture === "own" ? null : pictures.picture,
    },
    { ...kept, series: fragment },
  );
}

/** @param {Contents} shown */
function linkTo(shown) {
  const start = shown.room || shown === PRINTED || shown.puzzles[0].round ? null : shown.puzzles[0].start;
  return {
    room: shown.room?.code ?? null,
    size: start && String(shown.size),
    board: start && slidysimBoard(start),
  };
}
