/** @import { Direction, Seat, SettingsChange } from "../types.js" */
/** @import { Arrival } from "./entry.js" */
/** @import { Game } from "./way-back.js" */
import { Board } from "../board/board.js";
import { watchArrowKeys } from "../board/keys.js";
import { afterSlide, isSolved, slidesWithin, tileGoing } from "../board/puzzle.js";
import { codeInText, resolve, tokensInLink } from "../browser/address.js";
import { announce, remark } from "../browser/announcer.js";
import { fetchRoom } from "../browser/api.js";
import { find, make, onClick, onSubmit, showScreen } from "../browser/dom.js";
import { recallHosted, recallUnsentSlides } from "../browser/storage.js";
import { SIZES } from "../settings/levels.js";
import { noteSize, usualSize } from "../settings/usual-size.js";
import { factsText } from "../words/figures.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { foundRoom, foundSoloRoom } from "./create.js";
import { roomForm, tabletForm } from "./room-forms.js";
import { gamesInProgress, isAlone } from "./way-back.js";

const DAILY_GREETING = say("home.dailyGreeting");
const FAULTS_OF_A_LINK = ["bad_board", "unsolvable", "bad_settings"];

/** @param {(code: string, arrival: Arrival) => void} visit */
export function showHome(visit) {
  const problem = find("#home-problem");

  /** @param {SettingsChange} settings @param {Seat} seat @param {string[]} [guests] */
  async function host(settings, seat, guests) {
    const { value, refusal } = await foundRoom(settings, seat);
    if (refusal) return refusal;
    noteSize(settings);
    visit(value.code, { guests });
    return null;
  }

  /** @param {SettingsChange} settings @param {string} [greeting] */
  async function playAlone(settings, greeting) {
    const { value, refusal } = await foundSoloRoom(settings);
    if (refusal) remark(problem, refusal.message);
    else visit(value.code, { greeting });
  }

  const size = usualSize();
  for (const note of document.querySelectorAll(".usual-size")) note.textContent = `${size}×${size}`;
  onSubmit(find("#play-alone", HTMLFormElement), () => playAlone({ size }));
  onSubmit(find("#play-daily", HTMLFormElement), () => playAlone({ size, puzzle: "daily" }, DAILY_GREETING));
  onClick("#start-room", roomForm(host));
  onClick("#share-tablet", tabletForm(host));

  onSubmit(find("#join-by-code", HTMLFormElement), async () => {
    const text = find("#code", HTMLInputElement).value;
    const code = codeInText(text);
    if (!code) return remark(problem, say("home.badCode"));
    const { refusal } = await fetchRoom(code);
    if (!refusal) return visit(code, { link: tokensInLink(text) });
    const unknown = refusal.code === "no_such_room";
    remark(problem, unknown ? say("home.unknownCode", { code }) : refusal.message);
  });

  mountPractice();
  mountMyRooms();
  showScreen("home");

  const query = new URLSearchParams(location.search);
  const [board, daily] = [query.get("board"), query.get("daily")];
  if (!board && daily === null) {
    showGames();
    return;
  }
  const settings = board
    ? { puzzle: { board } }
    : { size: SIZES[Number(daily)]?.size ?? size, puzzle: /** @type {const} */ ("daily") };
  playLinked(settings, (code) =>
    visit(code, { greeting: board ? say("home.boardFromLink") : DAILY_GREETING }),
  );
}

/** The link stays in the address until its game has begun, so a reload tries again too. @param {SettingsChange} settings @param {(code: string) => void} enter */
function playLinked(settings, enter) {
  const form = find("#linked-game", HTMLFormElement);
  const retry = find("button", HTMLElement, form);
  onSubmit(form, async () => {
    const { value, refusal } = await foundSoloRoom(settings);
    // A board that the server finds fault with will be no better next time.
    const isFinal = !refusal || FAULTS_OF_A_LINK.includes(refusal.code);
    // Otherwise going back would deal it again.
    if (isFinal) history.replaceState(null, "", location.pathname);
    form.hidden = isFinal;
    find("#home").classList.toggle("returning", !isFinal);
    if (!refusal) enter(value.code);
    else if (isFinal) remark(find("#home-problem"), refusal.message);
    else remark(find("p", HTMLElement, form), say("home.linkWaits", { reason: refusal.message }));
  });
  retry.click();
}

/** A host finds it at the top. For anyone else it is a quiet way in, for a saved file. */
function mountMyRooms() {
  if (!recallHosted().some(({ kind }) => kind)) return;
  find("#how-to").before(find("#my-rooms"));
  find("#my-rooms").dataset.with = "home";
}

async function showGames() {
  const games = await gamesInProgress();
  find("#games").replaceChildren(...games.map((game) => make("li", "", gameLink(game))));
  find("#home").classList.toggle("returning", games.length > 0);
  const unsent = recallUnsentSlides()[0];
  if (unsent) remark(find("#unsent"), say("unsent.notSent", { slides: unsent.slides }));
}

/** @param {Game} game */
function gameLink({ code, page, summary }) {
  const alone = summary && isAlone(summary);
  const title =
    page === "w" || summary?.workshop ? "home.backToWorkshop" : alone ? "home.backToGame" : "home.backToRoom";
  const facts = summary
    ? [
        say("home.phase", { phase: summary.phase }),
        `${summary.settings.size}×${summary.settings.size}`,
        alone ? "" : say("home.players", { eachName: summary.players.map(isolated) }),
      ]
    : [code];
  const text = make(
    "span",
    "",
    summary?.settings.title ? say("home.backTo", { title: isolated(summary.settings.title) }) : say(title),
    " ",
    make("small", "", factsText(facts)),
  );
  return Object.assign(make("a", "button icon-play", text), { href: resolve(`${page}/${code}`) });
}

const TWO_MOVES_FROM_SOLVED = [1, 2, 3, 4, 0, 6, 7, 5, 8];

/** The first screen's board, which teaches the game by touch and needs no server. */
function mountPractice() {
  const element = find("#practice-board");
  const caption = find("#practice-caption");
  const board = new Board(element, push);
  let position = TWO_MOVES_FROM_SOLVED;
  const offers = () => slidesWithin(position, Infinity);

  /** @param {number} tile @param {Direction} [flick] */
  function push(tile, flick) {
    const slide = offers().get(tile);
    if (!slide || (flick && flick !== slide.direction)) return board.nudge(tile);
    position = afterSlide(position, tile, slide);
    draw();
    announce(say("news.slid", { you: true, tiles: [tile], direction: slide.direction }));
    if (isSolved(position)) remark(caption, say("home.practiceDone"));
    else caption.textContent = say("home.practiceGoal");
  }

  function draw() {
    board.show({ position, offers: offers(), brisk: true });
    element.classList.toggle("solved", isSolved(position));
  }

  watchArrowKeys(element, (direction) => {
    const tile = tileGoing(position, direction);
    if (tile) push(tile);
  });
  draw();
}
