#include <algorithm>

#include "client/terminal/arguments.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

constexpr std::string_view to = " to ";
constexpr std::string_view inPlaceOf = " for ";

Request forSeat(std::string_view who, Action action) {
  return Order{ForSeat{printable(trim(who)), std::move(action)}};
}

}  // namespace

Reading readAdd(std::string_view argument) {
  Newcomers newcomers;
  for (const std::string_view name : split(argument, ",")) {
    if (!trim(name).empty()) newcomers.names.push_back(printable(trim(name)));
  }
  if (!newcomers.names.empty()) return Request(Order{newcomers});
  return std::string("add takes the names of players with no device, as in: add Ana, Ben");
}

Reading readRename(std::string_view argument) {
  const std::string lower = lowerCase(argument);
  if (const auto end = lower.find(to); end != std::string::npos) {
    return forSeat(argument.substr(0, end), Rename{printable(trim(argument.substr(end + to.size())))});
  }
  const Words words(argument);
  const bool isSeat = readCount(words.first.substr(words.first.starts_with('#') ? 1 : 0)).has_value();
  if (argument.empty() || (isSeat && (words.rest.empty() || lowerCase(words.rest) == "to")) ||
      lower.ends_with(" to")) {
    return std::string("rename takes a name, as in: rename Ana. For another's seat: rename #2 to Ana");
  }
  return isSeat ? forSeat(words.first, Rename{printable(words.rest)}) : ordering(Rename{printable(argument)});
}

Reading readRemove(std::string_view argument) {
  if (!argument.empty()) return forSeat(argument, Remove{});
  return std::string("remove takes a player's name or seat, as in: remove Ana, or remove #2");
}

Reading readReorder(std::string_view argument) {
  if (!argument.empty()) return Request(Order{Reordering{printable(argument)}});
  return std::string("reorder takes the players to put first, as in: reorder Ben, Ana, or reorder 3 1 2");
}

Reading readSeatLink(std::string_view argument) {
  if (!argument.empty()) return forSeat(argument, SeatLink{});
  return std::string("seatlink takes a player's name or seat, as in: seatlink Ana, or seatlink #2");
}

Reading readMove(std::string_view argument) {
  if (const auto end = lowerCase(argument).rfind(to); end != std::string::npos) {
    const std::string_view destination = argument.substr(end + to.size());
    const auto swapAt = lowerCase(destination).find(inPlaceOf);
    const Words place(destination.substr(0, swapAt));
    const auto table = readCount(place.first == "table" ? place.rest : trim(destination.substr(0, swapAt)));
    const auto swap = swapAt == std::string::npos
                          ? std::nullopt
                          : std::optional(printable(trim(destination.substr(swapAt + inPlaceOf.size()))));
    if (table) return forSeat(argument.substr(0, end), MoveSeat{.to = *table, .swap = swap});
  }
  return std::string(
      "move takes a workshop's player and a table, as in: move Ana to 3, or move Ana to 3 for Ben. To slide "
      "a tile, give just its "
      "number.");
}

}  // namespace tileturn::client
