#include "client/terminal/commands/seat_finder.hpp"

#include "common/base/text.hpp"

namespace tileturn::client {

std::vector<Seat> seatsAt(const Mirror& room, std::optional<int> table) {
  std::vector<Seat> seats;
  const auto add = [&](std::optional<int> at, const std::vector<protocol::Player>& players) {
    for (int number = 0; const protocol::Player& player : players) seats.push_back({at, ++number, player});
  };
  add(std::nullopt, room.state().players);
  for (const auto& [number, summary] : room.workshop().tables()) {
    if (table.value_or(number) == number) add(number, summary.players);
  }
  return seats;
}

std::vector<Seat> matching(const std::vector<Seat>& seats, std::string_view who) {
  std::vector<Seat> matches;
  // "#2" is a seat even beside a player of that name, so that every seat can be named somehow.
  std::ranges::copy_if(seats, std::back_inserter(matches),
                       [&](const Seat& seat) { return who == '#' + std::to_string(seat.number); });
  if (!matches.empty()) return matches;
  std::ranges::copy_if(seats, std::back_inserter(matches), [&](const Seat& seat) {
    return who == std::to_string(seat.number) || lowerCase(who) == lowerCase(seat.player.shownName());
  });
  return matches;
}

Result<Seat, std::string> findSeat(const std::vector<Seat>& seats, std::string_view who) {
  if (seats.empty()) return say("answer.noSeats");
  const std::vector<Seat> matches = matching(seats, who);
  if (matches.size() == 1) return matches.front();
  std::vector<int> tables;
  std::vector<Phrase> choices;
  for (const auto& [table, number, player] : matches.empty() ? seats : matches) {
    if (table && (tables.empty() || tables.back() != table)) tables.push_back(*table);
    choices.push_back(phrase(
        "typed.seatChoice", {{"number", number}, {"name", player.shownName()}, {"present", player.present}}));
  }
  return say(
      matches.empty() ? "typed.noSuchPlayer" : "typed.whichPlayer",
      {{"who", quote(who)}, {"manyTables", tables.size() > 1}, {"anyTable", tables}, {"anySeat", choices}});
}

}  // namespace tileturn::client
