#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

using namespace protocol;

Report peopleReport(const PeopleResults& results) {
  Report report{{say("terminal.people.title", {{"count", results.people.size()}})}};
  for (const PersonResults& person : results.people) {
    if (person.rounds.empty())
      report.sentences.push_back(say("terminal.people.notYet", {{"name", person.name}}));
    for (const PersonRound& round : person.rounds) {
      const Phrase place =
          phrase("terminal.people.place",
                 {{"round", round.round}, {"table", round.table.value_or(0)}, {"extra", round.extra}});
      const Phrase standing =
          phrase("terminal.table.standing",
                 {{"standing", round.outcome ? spell(*round.outcome) : spell(round.phase)}});
      report.sentences.push_back(say("terminal.people.round", {{"name", person.name},
                                                               {"place", place},
                                                               {"standing", standing},
                                                               {"moves", round.part.moves},
                                                               {"hints", round.part.hints},
                                                               {"taken", round.part.suggestionsTaken}}));
    }
  }
  return report;
}

}  // namespace tileturn::client
