#include "tests/sim/eavesdropper.hpp"

#include <algorithm>

#include "protocol/codec.hpp"

namespace tileturn::sim {

void Eavesdropper::hear(std::string_view text, Millis now) {
  auto message = protocol::decodeServerMessage(text, welcome_.state);
  require(static_cast<bool>(message), "every message decodes");
  require(text.find(hostToken_) == std::string_view::npos, "the host token is never sent");

  if (auto* welcome = std::get_if<protocol::Welcome>(&*message)) {
    welcome_ = std::move(*welcome);
    ledger_ = &disk_.rooms.at(welcome_.room);
    welcomedAt_ = now;
    checkState();
    heard_ = ledger_->at(welcome_.state.version)->roundStart;
    follow(welcome_.log);
    require(welcome_.lastId <= ledger_->room().lastIdOf(welcome_.you), "a welcome's last id is stored");
  } else if (auto* update = std::get_if<protocol::Update>(&*message)) {
    require(ledger_ != nullptr, "no update comes before the welcome");
    require(update->can != welcome_.can, "`can` is sent only when it has changed");
    welcome_.state = std::move(update->state);
    welcome_.can = update->can.value_or(welcome_.can);
    checkState();
    follow(update->events);
    require(!update->cause || ledger_->hasAccepted(*update->cause), "an acknowledged command is stored");
  } else if (const auto* reply = std::get_if<protocol::Reply>(&*message)) {
    require(welcome_.host || !(reply->key || reply->preview || reply->token || reply->code),
            "secrets go to the host alone");
  } else if (const auto* error = std::get_if<protocol::Error>(&*message); error != nullptr && error->id) {
    const auto doubt = disk_.doubted.find({welcome_.room, welcome_.you, *error->id});
    require(doubt == disk_.doubted.end() || doubt->second <= welcomedAt_,
            "what may be stored is not said to be refused");
  }
}

void Eavesdropper::follow(const protocol::Events& events) {
  const protocol::Events& history = ledger_->history();
  require(heard_ + events.size() <= history.size(), "nothing unstored is published");
  require(std::equal(events.begin(), events.end(), history.begin() + static_cast<std::ptrdiff_t>(heard_)),
          "each stored event is published once, in order");
  heard_ += events.size();
}

void Eavesdropper::checkState() const {
  const protocol::State& state = welcome_.state;
  const Ledger::Moment* stored = ledger_->at(state.version);
  require(stored != nullptr, "nothing unstored is published");
  const bool waits = state.phase == protocol::Phase::lobby;
  require(waits ? !state.board && !state.start : state.board == stored->board,
          "the board is hidden in the lobby, and otherwise as stored");
  require(state.phase == protocol::Phase::ended || (!state.walk && !state.result),
          "no route is out before the end");
  const auto canMove = [&](Tile tile) { return state.board && !state.board->lineTo(tile).empty(); };
  for (const auto& [player, tiles] : state.suggestions)
    require(tiles.size() == 1 ? canMove(tiles.front()) : afterSlides(state.board.value(), tiles).has_value(),
            "a plan can be played from the board");
  for (const auto& [tile, count] : state.votes)
    require(canMove(tile) && count > 0, "a vote is for the present board");
  const bool isPlaying = state.phase == protocol::Phase::playing && state.turn;
  const bool mayMove = isPlaying && (welcome_.host || state.turn->player == welcome_.you);
  require(welcome_.can.has<protocol::Slide>() ? isPlaying : !mayMove, "`can` keeps up with the state");
}

}  // namespace tileturn::sim
