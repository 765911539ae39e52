#include "tests/sim/person.hpp"

namespace tileturn::sim {

using namespace protocol;

Person::Person(Site& site, Join join)
    : site_(site), world_(site.world), join_(std::move(join)), wire_(site, join_.name.value()) {
  wire_.code = site.room.code;
  join_.joinKey = "the key that is only " + *join_.name + "'s";
}

void Person::tick() {
  if (knowsRoomIsGone_) return;
  if (!session_)
    session_.emplace(
        wire_, std::vector{join_}, [this] { return client::Instant(world_.now()); },
        world_.random.below(1000));
  session_->tick();
  session_->watchInstead();
  if (session_->mirror()) {
    join_.token = session_->token();
    require(!hasBeenAtATable_ || !mirror().isWorkshop(), "whoever has had a table comes back to one");
    hasBeenAtATable_ = mirror().tableNumber().has_value();
  }
  for (const client::Notice& notice : session_->takeNotices()) {
    const auto* failed = std::get_if<client::Failed>(&notice);
    if (failed == nullptr) continue;
    knowsRoomIsGone_ = failed->message == say(engine::roomDeleted().message) ||
                       failed->message == say(engine::noSuchRoom().message);
    require(!knowsRoomIsGone_ || site_.disk.isErased, "a stored room is never said to be gone");
    require(failed->message.find("token") == std::string::npos, "a token that was given out stays good");
    return session_.reset();
  }
}

void Person::actOnAWhim() {
  if (!session_ || !session_->mirror()) return;
  if (mirror().isHost() && (mirror().isWorkshop() || world_.oneIn(3))) return hostsWhim();
  if (!mirror().isMover() && !world_.oneIn(3)) return;
  for (int count = 1 + world_.random.below(3); count > 0; --count) session_->submit(playersWhim());
}

Action Person::playersWhim() {
  const State& state = mirror().state();
  const TurnAction turn{world_.oneIn(2) ? std::optional(state.version) : std::nullopt,
                        world_.oneIn(mirror().isHost() ? 2 : 20),
                        world_.oneIn(4) ? std::optional(world_.upTo(20'000)) : std::nullopt};
  const Tiles movable = state.board ? state.board->movableTiles(Board::maxSize) : Tiles{1};
  const Tile tile = movable.at(world_.random.below(static_cast<int>(movable.size())));
  Tiles plan;
  for (Board copy = state.board.value_or(Board()); !world_.oneIn(5);) {
    if (const auto next = copy.slide(directions.at(world_.random.below(4)))) plan.push_back(*next);
  }
  const Tile planned = state.suggestions.empty() ? tile : state.suggestions.front().tiles.front();
  const MemberId other("p" + std::to_string(1 + world_.random.below(4)));
  const std::array<Action, 22> whims{Suggest{plan, turn.at},
                                     Suggest{plan},
                                     Slide{turn, planned},
                                     world_.oneIn(2) ? Action(Point{tile}) : Action(React{}),
                                     Vote{tile},
                                     world_.oneIn(4) ? Action(Stop{}) : Action(Remove{other}),
                                     Slide{turn, tile},
                                     Slide{turn, tile},
                                     Slide{turn, tile},
                                     Slide{turn, tile},
                                     Slide{turn, directions.at(world_.random.below(4))},
                                     Slide{turn, directions.at(world_.random.below(4))},
                                     Undo{turn},
                                     Hint{turn},
                                     Hint{turn},
                                     Coach{turn, Coach::Show::play},
                                     Pass{turn},
                                     Suggest{tile},
                                     Sit{mirror().isHost() || world_.oneIn(2) ? *join_.name : "Another"},
                                     world_.oneIn(5) ? Action(Leave{}) : Action(Coach{turn}),
                                     world_.oneIn(2) ? Action(Key{}) : Action(Preview{}),
                                     world_.oneIn(2) ? Action(Reveal{}) : Action(Start{})};
  return whims.at(world_.random.below(whims.size()));
}

void Person::hostsWhim() {
  const State& state = mirror().state();
  const MemberId player("p" + std::to_string(1 + world_.random.below(4)));
  const int table = 1 + world_.random.below(2);
  if (state.phase == Phase::lobby && !world_.oneIn(3)) return session_->submit(Start{});
  if (state.phase == Phase::paused && !world_.oneIn(3)) return session_->submit(Resume{});
  if (state.phase == Phase::ended && world_.oneIn(3))
    return session_->submit(NewPuzzle{.again = world_.oneIn(3)});
  if (world_.oneIn(2)) {
    const std::array<Action, 10> whims{Start{},
                                       Pause{},
                                       Extend{Seconds(5)},
                                       Extend{Seconds(20)},
                                       Key{},
                                       Reveal{},
                                       Walk{.play = true},
                                       Walk{0, WalkRoute::finish},
                                       Lock{false},
                                       world_.oneIn(2) ? Action(Stop{}) : Action(NewPuzzle{})};
    return session_->submit(whims.at(world_.random.below(whims.size())));
  }
  if (mirror().isWorkshop() && world_.oneIn(2)) {
    const auto swap = world_.oneIn(3) ? std::optional<MemberId>("p1") : std::nullopt;
    if (world_.oneIn(6)) return session_->submit(AddTables{1});
    if (world_.oneIn(4)) return session_->submit(Mix{});
    if (world_.oneIn(6)) return session_->submit(NewPuzzle{{.seats = 1 + world_.random.below(4)}});
    if (world_.oneIn(6)) return session_->submit(Rename{"Renamed", player}, table);
    if (world_.oneIn(6)) return session_->submit(NewPuzzle{}, table);
    return session_->submit(MoveSeat{player, 3 - table, swap}, table);
  }
  const std::array<Action, 7> whims{Adjust{.votes = !world_.oneIn(4)},
                                    WatchLink{},
                                    Skip{},
                                    Skip{},
                                    AddSeat{"Guest"},
                                    Remove{player},
                                    SeatLink{player}};
  session_->submit(whims.at(world_.random.below(whims.size())),
                   mirror().isWorkshop() ? std::optional(table) : std::nullopt);
}

void Person::helpToFinish() {
  if (!isAtRest()) return;
  const State& state = mirror().state();
  if (!mirror().isHost())
    return mirror().isMover() && state.phase == Phase::playing ? session_->submit(Hint{}) : void();
  if (mirror().isWorkshop()) {
    for (const auto& [number, table] : mirror().workshop().tables()) {
      if (table.phase == Phase::lobby) session_->submit(Start{}, number);
      if (table.phase == Phase::paused) session_->submit(Resume{}, number);
      for (const Player& player : table.players) {
        if (!player.device) session_->submit(Remove{player.id}, number);
      }
    }
    return;
  }
  if (state.phase == Phase::lobby) session_->submit(Start{});
  if (state.phase == Phase::paused) session_->submit(Resume{});
  if (state.phase != Phase::playing) return;
  if (!state.turn) session_->submit(AddSeat{"Guest"});
  if (mirror().isMover() || mirror().isHelper()) session_->submit(Hint{{.helper = true}});
}

}  // namespace tileturn::sim
