#include "client/terminal/commands/chapters.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

template <typename TileAction>
Usage::Reader aboutTile(const char* complaint) {
  return [complaint](std::string_view argument) -> Reading {
    if (const auto tile = readCount(argument)) return Request{TileAction{*tile}};
    return say(complaint);
  };
}

Reading readReact(std::string_view argument) {
  if (const auto reaction = fromSpelling<Reaction>(lowerCase(argument))) return Request{React{*reaction}};
  return say("typed.react");
}

Usage::Command reacting(Reaction reaction) {
  return {spell(reaction), React{reaction}};
}

// Alone, the word turns it the other way.
Usage::Reader switching(bool Preferences::* which) {
  return [which](std::string_view argument) -> Reading {
    const std::string word = lowerCase(argument);
    if (word.empty()) return Request{PreferenceRequest{which}};
    if (word == "on" || word == "off") return Request{PreferenceRequest{which, word == "on"}};
    return say("typed.onOrOff");
  };
}

Reading readAllow(std::string_view argument) {
  const Words words(argument);
  const std::string state = lowerCase(words.rest);
  if (state.empty() || state == "on" || state == "off") {
    if (words.first == "signals") return Request{Adjust{.signals = state != "off"}};
    if (words.first == "votes") return Request{Adjust{.votes = state != "off"}};
  }
  return say("typed.allow");
}

}  // namespace

Chapter talkChapter() {
  using enum Reaction;
  const auto maySignal = [](const Mirror& room) { return room.can<React>() && !room.isWorkshop(); };
  const auto isHost = [](const Mirror& room) { return room.isHost(); };
  Chapter chapter{"terminal.help.talk"};
  chapter.add(".", "point N", "terminal.help.point", {{"point", aboutTile<protocol::Point>("typed.point")}},
              maySignal);
  chapter.add(".", "yes, no, idea, bravo", "terminal.help.react",
              {reacting(yes), reacting(no), reacting(idea), reacting(bravo)}, maySignal);
  chapter.add(".", "wait, react help", "terminal.help.nudge", {reacting(wait), {"react", readReact}},
              maySignal);
  chapter.add("", "vote N, votes", "terminal.help.vote",
              {{"vote", aboutTile<Vote>("typed.vote")}, {"votes", Ask{"votes"}}},
              [](const Mirror& room) { return room.state().settings.votes; });
  chapter.add("", "allow votes [off]", "terminal.help.allowVotes", {{"allow", readAllow}}, isHost);
  chapter.add("", "allow signals [off]", "terminal.help.allowSignals", {}, isHost);
  chapter.add("", "watchlink", "terminal.help.watchLink", {{"watchlink", WatchLink{}}}, isHost);
  return chapter;
}

Chapter terminalChapter() {
  const auto colours = switching(&Preferences::rowColours);
  Chapter chapter{"terminal.help.terminal"};
  chapter.add("", "bell [on|off]", "terminal.help.bell", {{"bell", switching(&Preferences::bell)}});
  chapter.add("", "mute, unmute", "terminal.help.mute",
              {{"mute", PreferenceRequest{&Preferences::muted, true}},
               {"unmute", PreferenceRequest{&Preferences::muted, false}}});
  chapter.add("", "colours [on|off]", "terminal.help.colours", {{"colours", colours}, {"colors", colours}});
  chapter.add("", "times, times clear", "terminal.help.times",
              {{"times", Topic::times}, {"times clear", ClearTimesRequest{}}});
  return chapter;
}

}  // namespace tileturn::client
