#include "client/terminal/commands/chapters.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

Usage::Command slideGoing(Direction direction) {
  return {spell(direction), Slide{{}, direction}};
}

// With no name, the one that this member already has is filled in as it is sent.
Reading readSit(std::string_view argument) {
  return Request{Sit{printable(argument)}};
}

Reading readSuggest(std::string_view argument) {
  if (const auto tile = readCount(argument)) return Request{Suggest{*tile}};
  return say("typed.suggest");
}

Reading readCoach(std::string_view argument) {
  const auto show = argument.empty() ? Coach::Show::goal : fromSpelling<Coach::Show>(lowerCase(argument));
  if (show) return Request{Coach{{}, *show}};
  return say("typed.coach");
}

// The server knows the rest of the grammar.
Usage::Command question(std::string_view word) {
  return {word, [word](std::string_view rest) -> Reading {
            return Request{Ask{printable(trim(std::string(word).append(" ").append(rest)))}};
          }};
}

}  // namespace

Chapter playChapter() {
  using enum Direction;
  Chapter chapter{"terminal.help.playing"};
  chapter.add("", say("terminal.help.tileForm"), "terminal.help.tile", {}, mayMove);
  chapter.add("←↑→↓", "up, down, left, right", "terminal.help.direction",
              {slideGoing(up), slideGoing(down), slideGoing(left), slideGoing(right)}, mayMove);
  chapter.add("u h p", "undo, hint, pass", "terminal.help.undo",
              {{"undo", Undo{}}, {"hint", Hint{}}, {"pass", Pass{}}}, mayMove);
  chapter.add("i", say("terminal.help.coachForm"), "terminal.help.coach", {{"coach", readCoach}}, mayMove);
  chapter.add("", "suggest N", "terminal.help.suggest", {{"suggest", readSuggest}}, isSeated);
  chapter.add("t l", "sit [NAME], leave", "terminal.help.sit",
              {{"sit", readSit}, {"leave", Leave{}}, {"watch", WatchRequest{}}},
              [](const Mirror& room) { return room.isSeated() || room.can<Sit>(); });
  chapter.add("r", "remove WHO", "terminal.help.free", {},
              [](const Mirror& room) { return !room.isHost() && room.can<Remove>(); });
  chapter.add("x", "stop", "terminal.help.stop", {},
              [](const Mirror& room) { return !room.isHost() && !room.isSeated() && room.can<Stop>(); });
  chapter.add("", "rename NAME", "terminal.help.rename", {}, isSeated);
  chapter.add(
      "!", "call, call off", "terminal.help.call",
      {{"call", forOneTable("call off", {Help{true}})}, {"call off", forOneTable("call off", {Help{false}})}},
      [](const Mirror& room) { return room.tableNumber() && room.can<Help>(); });
  return chapter;
}

Chapter generalChapter() {
  Chapter chapter{"terminal.help.anyTime"};
  chapter.add("", "board, status, invite", "terminal.help.status",
              {{"board", Topic::board}, {"status", Topic::status}, {"invite", Topic::invite}});
  chapter.add("=", "target", "terminal.help.target", {{"target", Topic::target}});
  chapter.add("", "row N, column N, where N", "terminal.help.row",
              {question("row"), question("column"), question("where")});
  chapter.add("", "turn, time, last, goal", "terminal.help.turn",
              {question("turn"), question("time"), question("last"), question("goal")});
  chapter.add("", "rounds", "terminal.help.rounds", {{"rounds", Topic::rounds}});
  chapter.add("", "share", "terminal.help.share", {{"share", Topic::share}});
  chapter.add("?", "help", "terminal.help.help", {{"help", Topic::help}, {"?", Topic::help}});
  chapter.add("q", "quit", "terminal.help.quit",
              {{"quit", QuitRequest{}}, {"q", QuitRequest{}}, {"exit", QuitRequest{}}});
  chapter.add("", "tables, table N", "terminal.help.watchTables", {},
              [](const Mirror& room) { return room.isWorkshop() && !room.isHost(); });
  return chapter;
}

}  // namespace tileturn::client
