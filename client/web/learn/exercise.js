/** @import { Direction } from "../types.js" */
/** @import { Attempt, Lesson } from "./lessons.js" */
import { Board } from "../board/board.js";
import { afterSlide, isSolved, slideOf, slidesWithin, tileGoing } from "../board/puzzle.js";
import { announce } from "../browser/announcer.js";
import { find, make, makeButton, setText } from "../browser/dom.js";
import { prose, say } from "../words/say.js";

const STEP_MS = 900;
/** A longer route is there to be marvelled at: it plays briskly, and its steps are not spoken. */
const LONGEST_FOLLOWED = 12;
const BRISK_STEP_MS = 350;

/** A lesson's board, with its buttons and what it says. It needs no server. */
export class Exercise {
  #figure;
  #lesson;
  #frame = make("div", "board inviting");
  #board = new Board(this.#frame, (tile, flick) => this.#push(tile, flick), { scrolls: true });
  #figures = make("dl", "figures");
  #status = make("p", "status");
  #showMe = makeButton("button icon-play", say("learn.exercise.showMe"), () => this.#toggleShowing());
  /** @type {Attempt} */
  #attempt;
  /** Set while the route is playing. */
  #timer = 0;
  /** How much of the route has been pushed, or null once the reader has left it. @type {number | null} */
  #step = 0;

  /** @param {HTMLElement} figure Its caption names the board, and gives the goal. @param {Lesson} lesson */
  constructor(figure, lesson) {
    this.#figure = figure;
    this.#lesson = lesson;
    this.#attempt = { position: lesson.start, earlier: [], moves: 0 };
    const caption = find("figcaption", HTMLElement, figure);
    caption.id = `${figure.id}-goal`;
    this.#frame.tabIndex = 0;
    this.#frame.setAttribute("role", "group");
    this.#frame.setAttribute("aria-labelledby", caption.id);
    this.#frame.addEventListener("keydown", (event) => this.#onKey(event));
    const reset = makeButton("button icon-undo", say("builder.reset"), () => {
      this.#rewind();
      announce(prose(say("learn.exercise.rewound"), this.#draw()));
    });
    for (const button of [this.#showMe, reset]) button.setAttribute("aria-describedby", caption.id);
    const actions = make("div", "actions", this.#showMe, reset);
    figure.append(make("div", "board-space", this.#frame), this.#status, actions);
    if (lesson.figures) this.#status.before(this.#figures);
    this.#draw();
    for (const tile of lesson.finished ?? []) {
      find(`[data-tile="${tile}"]`, HTMLElement, figure).classList.add("finished");
    }
  }

  /** A slide stops short of any finished tile, since those lie only along the top and the left. */
  #offers() {
    const slides = slidesWithin(this.#attempt.position, Infinity);
    for (const tile of this.#lesson.finished ?? []) slides.delete(tile);
    return slides;
  }

  /** Only the focused board takes arrows, so that elsewhere they still scroll. @param {KeyboardEvent} event */
  #onKey(event) {
    if (!event.key.startsWith("Arrow") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const direction = /** @type {Direction} */ (event.key.slice("Arrow".length).toLowerCase());
    const tile = tileGoing(this.#attempt.position, direction);
    if (tile) this.#push(tile);
    else if (!event.repeat) announce(say("slide.noneThatWay", { direction }));
  }

  /** @param {number} tile @param {Direction} [flick] */
  #push(tile, flick) {
    this.#stop();
    const slide = this.#offers().get(tile);
    if (slide && (!flick || flick === slide.direction)) {
      return announce(prose(say("learn.exercise.youSlid", { slide: this.#slide(tile) }), this.#draw()));
    }
    const finished = this.#lesson.finished?.includes(tile) === true;
    const refusal = slide
      ? say("slide.wrongWay", { tile, direction: slide.direction })
      : say("learn.exercise.stuck", { tile, finished });
    this.#board.nudge(tile);
    announce(this.#draw(refusal));
  }

  /** Gives the slide in words. @param {number} tile */
  #slide(tile) {
    const { position, earlier, moves } = this.#attempt;
    const slide = slideOf(position, tile);
    if (!slide) throw new Error(`${tile} cannot move`);
    this.#attempt = {
      position: afterSlide(position, tile, slide),
      earlier: [...earlier, position],
      moves: moves + slide.length,
    };
    this.#step = this.#step !== null && this.#lesson.route[this.#step] === tile ? this.#step + 1 : null;
    return say("learn.exercise.slide", { tile, ...slide });
  }

  #rewind() {
    this.#stop();
    this.#attempt = { position: this.#lesson.start, earlier: [], moves: 0 };
    this.#step = 0;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Goes on from here if that is on the route, and otherwise from the start. */
  #toggleShowing() {
    if (this.#timer) {
      this.#stop();
      return announce(prose(say("learn.exercise.paused"), this.#draw()));
    }
    if (this.#step === null || this.#step === this.#lesson.route.length) this.#rewind();
    this.#showFrom(this.#step ?? 0);
    announce(this.#step ? say("learn.exercise.showingRest") : say("learn.exercise.showingAll"));
  }

  /** @param {number} step */
  #showFrom(step) {
    const { route } = this.#lesson;
    const followed = route.length <= LONGEST_FOLLOWED;
    const advance = () => {
      const move = say("learn.exercise.shown", { slide: this.#slide(route[step]) });
      if (step + 1 < route.length) {
        this.#showFrom(step + 1);
        if (followed) announce(move);
      } else {
        this.#stop();
        announce(prose(move, this.#draw()));
      }
    };
    this.#timer = window.setTimeout(advance, followed ? STEP_MS : BRISK_STEP_MS);
    this.#draw();
  }

  /** Gives what is worth saying aloud about the board. @param {string} [refusal] */
  #draw(refusal) {
    const { position, moves } = this.#attempt;
    const { route, praise, note, figures } = this.#lesson;
    const showing = this.#timer !== 0;
    const offers = this.#offers();
    const tile = route[this.#step ?? 0];
    const slide = showing && offers.get(tile);
    const next = slide ? { tile, direction: slide.direction } : undefined;
    this.#board.show({ position, offers, next, brisk: !showing });
    this.#frame.classList.toggle("solved", isSolved(position));

    const kindWord = !showing && !refusal && praise(this.#attempt);
    const words = refusal || kindWord || note?.(this.#attempt) || "";
    this.#figure.classList.toggle("reached", Boolean(kindWord));
    setText(this.#status, words || say("review.moves", { count: moves }));
    setText(this.#showMe, showing ? say("host.pause") : say("learn.exercise.showMe"));
    this.#showMe.className = `button icon-${showing ? "pause" : "play"}`;
    const rows = Object.entries(figures?.(this.#attempt) ?? {});
    this.#figures.replaceChildren(
      ...rows.flatMap(([name, value]) => [make("dt", "", name), make("dd", "", value)]),
    );
    return words;
  }
}
