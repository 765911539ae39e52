/** @import { Room } from "../room/room.js" */
/** @import { Overview } from "../workshop/tables/overview.js" */

import { Board } from "../board/board.js";
import { tilesHome } from "../board/puzzle.js";
import { announce } from "../browser/announcer.js";
import { find, setText } from "../browser/dom.js";
import { walkPicture } from "../walk/walk.js";
import { say } from "../words/say.js";
import { SeatList } from "../workshop/tables/seat-list.js";
import { headline } from "./headline.js";

/** More tables than this need the whole width. */
const MAX_TABLES_BESIDE_BOARD = 8;

/** The headline, the large board and a room's players. @param {Room} room @param {Overview} overview */
export function mountExhibit(room, overview) {
  const boardElement = find("#board");
  const board = new Board(boardElement);
  const seats = new SeatList();
  let spoken = "";
  seats.element.id = "players";
  seats.element.setAttribute("aria-label", say("people.atTable"));
  if (!room.isWorkshop) find("#puzzle").after(seats.element);

  function draw() {
    const { phase, outcome, board: position, walk, players, turn, workshop } = room.state;
    const { title, detail, caption = "" } = headline(room, overview);
    setText(find("#headline"), title);
    setText(find("#detail"), detail);
    setText(find("#caption"), caption);
    const news = say("projector.spoken", { title, detail });
    if (news !== spoken) announce(news);
    spoken = news;

    const crowdedOut =
      room.isWorkshop && (workshop?.shown || overview.occupied.length > MAX_TABLES_BESIDE_BOARD);
    const picture = walk
      ? walkPicture(walk)
      : !crowdedOut && position && { position, home: tilesHome(position) };
    find("#puzzle").hidden = !picture;
    if (picture) board.show(picture);
    boardElement.classList.toggle("solved", outcome === "solved" && !walk);
    seats.show(players, phase === "playing" ? turn?.player : null);
  }

  room.watch(draw);
  overview.watch(draw);
}
