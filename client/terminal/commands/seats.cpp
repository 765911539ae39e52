#include "client/terminal/commands/chapters.hpp"
#include "client/terminal/commands/seat_finder.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

template <typename SeatAction>
Request forSeat(std::string_view who) {
  return {[who = printable(who)](const Mirror& room, std::optional<int> table) -> Composed {
    const auto seat = findSeat(seatsAt(room, table), who);
    if (!seat) return seat.error();
    return Batch{{SeatAction{seat->player.id}}, seat->table};
  }};
}

Reading readAdd(std::string_view argument) {
  std::vector<Action> seats;
  for (const std::string_view name : split(argument, ",")) {
    if (!trim(name).empty()) seats.emplace_back(AddSeat{printable(trim(name))});
  }
  if (!seats.empty()) return Request{forOneTable("add", seats)};
  return say("typed.add");
}

// The host moves, even for a player who has a device.
Reading readFor(std::string_view argument) {
  const std::string move = lowerCase(argument);
  const TurnAction helping{.helper = true};
  if (const auto tile = readCount(move)) return Request{Slide{helping, *tile}};
  if (const auto direction = fromSpelling<Direction>(move)) return Request{Slide{helping, *direction}};
  if (move == "undo") return Request{Undo{helping}};
  if (move == "hint") return Request{Hint{helping}};
  if (move == "pass") return Request{Pass{helping}};
  return say("typed.for");
}

Request renaming(const std::string& who, const std::string& name) {
  return {[=](const Mirror& room, std::optional<int> table) -> Composed {
    const std::vector<Seat> seats = seatsAt(room, table);
    const auto seat = findSeat(seats, who);
    if (seat) return Batch{{Rename{name, seat->player.id}}, seat->table};
    if (room.isWorkshop())
      return say("typed.renameLeaver",
                 {{"reason", seat.error()}, {"table", table ? std::to_string(*table) : "N"}});
    for (const auto& [id, known] : room.state().names) {
      if (lowerCase(known) == lowerCase(who)) return Batch{{Rename{name, id}}};
    }
    return seat.error();
  }};
}

Reading readRename(std::string_view argument) {
  constexpr std::string_view to = " to ";
  const std::string lower = lowerCase(argument);
  if (const auto end = lower.find(to); end != std::string::npos)
    return renaming(printable(trim(argument.substr(0, end))),
                    printable(trim(argument.substr(end + to.size()))));
  const Words words(argument);
  const bool isSeat = readCount(words.first.substr(words.first.starts_with('#') ? 1 : 0)).has_value();
  if (argument.empty() || (isSeat && (words.rest.empty() || lowerCase(words.rest) == "to")) ||
      lower.ends_with(" to"))
    return say("typed.rename");
  return isSeat ? renaming(words.first, printable(words.rest)) : Request{Rename{printable(argument)}};
}

// Those listed, between commas or spaces, and then the others as they sit.
Composed putFirst(const std::vector<Seat>& seats, std::string_view list) {
  const bool byCommas = list.find(',') != std::string_view::npos || !matching(seats, list).empty();
  std::vector<MemberId> order;
  const auto place = [&](const Seat& seat) {
    const bool isNew = std::ranges::find(order, seat.player.id) == order.end();
    if (isNew) order.push_back(seat.player.id);
    return isNew;
  };
  for (const std::string_view who : split(list, byCommas ? "," : " ")) {
    if (trim(who).empty()) continue;
    const auto seat = findSeat(seats, trim(who));
    if (!seat) return seat.error();
    if (!place(*seat)) return say("typed.listedTwice", {{"name", seat->player.shownName()}});
  }
  for (const Seat& seat : seats) place(seat);
  return Batch{{Reorder{order}}};
}

Reading readReorder(std::string_view argument) {
  if (argument.empty()) return say("typed.reorder");
  return Request{
      forOneTable("reorder", [list = printable(argument)](const Mirror& room, std::optional<int> table) {
        return putFirst(seatsAt(room, table), list);
      })};
}

Reading readRemove(std::string_view argument) {
  if (!argument.empty()) return forSeat<Remove>(argument);
  return say("typed.remove");
}

Reading readSeatLink(std::string_view argument) {
  if (!argument.empty()) return forSeat<SeatLink>(argument);
  return say("typed.seatLink");
}

}  // namespace

Chapter seatsChapter() {
  Chapter chapter{"terminal.help.seats"};
  chapter.add("a", "add NAME, NAME", "terminal.help.add", {{"add", readAdd}});
  chapter.add("", "for MOVE", "terminal.help.for", {{"for", readFor}});
  chapter.add("", "rename WHO to NAME", "terminal.help.renameOther", {{"rename", readRename}});
  chapter.add("", "reorder WHO, WHO", "terminal.help.reorder", {{"reorder", readReorder}});
  chapter.add("r", "remove WHO", "terminal.help.remove", {{"remove", readRemove}});
  chapter.add("o", "lock, unlock", "terminal.help.lock", {{"lock", Lock{true}}, {"unlock", Lock{false}}});
  chapter.add("", "seatlink WHO", "terminal.help.seatLink", {{"seatlink", readSeatLink}});
  return chapter;
}

}  // namespace tileturn::client
