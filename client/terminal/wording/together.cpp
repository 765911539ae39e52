#include "client/terminal/wording/wording.hpp"

namespace tileturn::client {

using namespace protocol;

Sentences agreementSentences(const Mirror& room, const FitName& fit) {
  Sentences sentences;
  for (const Agreement& agreement : agreementsAmong(room.state().suggestions)) {
    std::vector<std::string> names;
    names.reserve(agreement.players.size());
    for (const MemberId& player : agreement.players) names.push_back(fit(room.nameOf(player)));
    sentences.push_back(say("terminal.plans.agree", {{"names", names}, {"eachTile", agreement.tiles}}));
  }
  return sentences;
}

Sentences planSentences(const Mirror& room) {
  Sentences sentences;
  for (const Suggestion& plan : room.state().suggestions)
    sentences.push_back(say("answer.plan", {{"name", room.nameOf(plan.player)}, {"eachTile", plan.tiles}}));
  for (std::string& sentence : agreementSentences(room)) sentences.push_back(std::move(sentence));
  return sentences;
}

std::string votesSentence(const State& state) {
  Fact::List counts;
  for (const VoteCount& vote : state.votes)
    counts.emplace_back(phrase("answer.votesFor", {{"tile", vote.tile}, {"count", vote.count}}));
  return counts.empty() ? "" : say("answer.votes", {{"eachCount", counts}});
}

// A host who has never sat down may have no name yet.
std::string senderOf(const Signal& signal, const Mirror& room) {
  return room.state().names.contains(signal.from) ? room.nameOf(signal.from) : say("terminal.signal.host");
}

std::string narrate(const Signal& signal, const Mirror& room) {
  const Argument name{"name", senderOf(signal, room)};
  if (signal.tile) return say("terminal.signal.points", {name, {"tile", *signal.tile}});
  if (!signal.reaction) return "";
  return say("terminal.signal.reacts",
             {name, {"reaction", phrase("reaction.name", {{"reaction", *signal.reaction}})}});
}

Sentences voiceNews(const Settings& before, const Settings& after) {
  Sentences news;
  if (before.signals != after.signals)
    news.push_back(say(after.signals ? "terminal.signal.allowed" : "refusal.signal.off"));
  if (before.votes != after.votes)
    news.push_back(say(after.votes ? "terminal.vote.open" : "terminal.vote.closed"));
  return news;
}

}  // namespace tileturn::client
