#include "server/room/rules.hpp"
#include "server/room/workshop/new_tables.hpp"

// What only a workshop or its tables have.
namespace tileturn::room {

Decision decide(const Request& /*request*/, const protocol::Help& help) {
  return accept(HelpSet{help.wanted});
}

// A workshop carries it out itself, since it takes two tables.
Decision decide(const Request& /*request*/, const protocol::MoveSeat& /*move*/) {
  return refuse(ErrorCode::notAllowed, "refusal.workshop.only");
}

Decision decide(const Request& /*request*/, const protocol::ShowTables& show) {
  return accept(TablesShown{show.shown});
}

// The workshop adds its tables' part to each of these two.
Decision decide(const Request& request, const protocol::AddTables& add) {
  return decideToAddTables(request, add.count);
}

Decision decide(const Request& /*request*/, const protocol::Mix& /*mix*/) {
  return replyWith({.unapplied = std::vector<protocol::Unapplied>()});
}

void Applier::operator()(const WorkshopFounded& event) {
  game_.workshop = {event.code, static_cast<int>(event.tables.size())};
  secrets_.tables = event.tables;
}

void Applier::operator()(const TablesAdded& event) {
  secrets_.tables.insert(secrets_.tables.end(), event.tables.begin(), event.tables.end());
  game_.workshop.value().tables = static_cast<int>(secrets_.tables.size());
}

void Applier::operator()(const TablePlaced& event) {
  game_.workshop = {event.workshop, event.tables, event.table};
}

void Applier::operator()(const TablesShown& event) {
  game_.workshop.value().shown = event.shown;
}

void Applier::operator()(const HelpSet& event) {
  game_.help = event.wanted;
}

}  // namespace tileturn::room
