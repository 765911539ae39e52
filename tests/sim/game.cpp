#include "tests/sim/game.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <list>

#include "server/engine/requests/creation.hpp"
#include "tests/sim/person.hpp"

namespace tileturn::sim {
namespace {

using namespace protocol;
using namespace std::chrono_literals;

constexpr Millis timeToFinish = 20min;

class Game {
 public:
  explicit Game(World& world) : world_(world), site_{world} {}

  void play() {
    open();
    world_.isCalm = false;
    const Millis calmAt = world_.now() + 10s + world_.upTo(40'000);
    runUntil([&] { return world_.now() >= calmAt; });
    world_.isCalm = true;
    runUntil([&] {
      require(world_.now() < calmAt + timeToFinish, "once the faults stop, everyone comes back and finishes");
      return isOver();
    });
    if (!site_.disk.isErased) checkThatAllAgree();
    for (const auto& [code, ledger] : site_.disk.rooms) {
      world_.tally.moves +=
          std::count_if(ledger.history().begin(), ledger.history().end(),
                        [](const Event& event) { return std::holds_alternative<MoveEvent>(event); });
    }
  }

 private:
  SettingsChange drawSettings(bool forWorkshop) {
    SettingsChange settings{.rules = world_.oneIn(2) ? RuleSet::tabletop : RuleSet::classic};
    settings.size = world_.oneIn(8) ? 4 + world_.random.below(2) : 3;
    settings.puzzle = AtDistance{2 + world_.random.below(settings.size == 3 ? 16 : 4)};
    settings.turnLength = world_.oneIn(4) ? 1 + world_.random.below(5) : 3;
    settings.grace = Seconds(1 + world_.random.below(15));
    settings.timeLimit = world_.oneIn(2) ? std::optional(Seconds(2 + world_.random.below(30))) : std::nullopt;
    settings.votes = world_.oneIn(2);
    settings.seats = world_.oneIn(3) ? 1 + world_.random.below(3) : 4;
    if (world_.oneIn(3)) settings.series = std::vector<SettingsChange>{{}, {.turnLength = 2}, {.seats = 4}};
    if (!forWorkshop && world_.oneIn(4)) settings.startOn = StartOn::firstMove;
    return settings;
  }

  void open() {
    world_.isCalm = true;
    site_.nodes.resize(world_.oneIn(3) ? 3 : 1);
    world_.tally.clusters += isCluster() ? 1 : 0;
    for (auto& node : site_.nodes) start(node);
    const bool isWorkshop = world_.oneIn(3);
    world_.tally.workshops += isWorkshop ? 1 : 0;
    const engine::RoomMade made = [this](const auto& room) { site_.room = *room; };
    isWorkshop ? engine::makeWorkshop(site_.nodes[0]->ports(), {drawSettings(true), 2}, made)
               : engine::makeRoom(site_.nodes[0]->ports(), drawSettings(false), made);
    while (site_.room.code.empty()) world_.step();

    const Role hostsRole = !isWorkshop && world_.oneIn(2) ? Role::player : Role::spectator;
    arrive({.role = hostsRole, .name = "Hana", .hostToken = site_.room.hostToken});
    for (int count = 1 + world_.random.below(5); count > 0; --count)
      arrive({.name = fmt::format("Player {}", count)});
    if (world_.oneIn(2)) arrive({.role = Role::spectator, .name = "Watcher"});
    tamper();
  }

  void arrive(Join join) {
    Person& person = people_.emplace_back(site_, std::move(join));
    world_.after(world_.upTo(3000), [this, &person] { live(person); });
  }

  void live(Person& person) {
    person.tick();
    world_.isCalm ? person.helpToFinish() : person.actOnAWhim();
    world_.after(world_.upTo(world_.isCalm ? 400 : 2000), [this, &person] { live(person); });
  }

  void tamper() {
    const auto owner = site_.owner();
    if (owner && world_.strikes(Fault::crashAtRest, 60)) owner->hasCrashed = true;
    if (owner && isCluster() && world_.strikes(Fault::lostLease, 15)) owner->loseLease();
    if (owner && world_.strikes(Fault::deletion, 1000)) owner->deleteRoom();
    if (!world_.isCalm || world_.now() < 1s) world_.after(1s, [this] { tamper(); });
  }

  bool isCluster() const { return site_.nodes.size() > 1; }

  void start(std::shared_ptr<Node>& node) { node = std::make_shared<Node>(world_, site_.disk, isCluster()); }

  template <typename Condition>
  void runUntil(const Condition& isDone) {
    while (!isDone()) {
      world_.step();
      for (auto& node : site_.nodes) {
        if (!node || !node->hasCrashed) continue;
        world_.after(isCluster() ? world_.upTo(4000) : 0ms,
                     [this, id = node->id()] { site_.disk.leases.erase(id); });
        node.reset();
        world_.after(world_.upTo(4000), [this, &node] { start(node); });
      }
      if (const auto owner = site_.owner(); owner && owner->isAtRest()) checkLiveRooms(*owner);
    }
  }

  void checkLiveRooms(Node& owner) const {
    for (const auto& [code, ledger] : site_.disk.rooms) {
      if (const engine::LiveRoom* live = owner.engine().find(RoomCode::parse(code).value()))
        require(live->room() == ledger.room(), "replaying the log gives the live room");
    }
  }

  // A workshop's table with nobody seated has nobody to finish it.
  bool isOver() const {
    if (site_.disk.isErased)
      return std::all_of(people_.begin(), people_.end(), std::mem_fn(&Person::knowsRoomIsGone));
    // Some may still be at a node that has yet to find that the room is no longer its own.
    const auto isDeposed = [&](const auto& node) { return node && !site_.disk.leases.contains(node->id()); };
    const auto owner = site_.owner();
    if (!owner || !owner->isAtRest() || std::any_of(site_.nodes.begin(), site_.nodes.end(), isDeposed))
      return false;
    return std::all_of(people_.begin(), people_.end(), [&](const Person& person) {
      if (!person.isAtRest()) return false;
      const client::Mirror& mirror = person.mirror();
      // One that is about to reload may yet find that it stored what it reported lost.
      if (owner->engine().find(RoomCode::parse(mirror.code()).value()) == nullptr) return false;
      return mirror.state().phase == Phase::ended || (mirror.state().workshop && !mirror.isSeated());
    });
  }

  void checkThatAllAgree() const {
    for (const Person& person : people_) {
      const State& seen = person.mirror().state();
      const room::Game& stored = site_.disk.rooms.at(person.mirror().code()).room().game;
      require(person.mirror().log() == stored.round.log, "everyone ends with the stored log");
      const auto sameSeat = [](const Player& player, const room::Seat& seat) {
        return player.id == seat.player;
      };
      const auto& seats = stored.seating.seats();
      require(seen.version == stored.version && seen.board == stored.round.board &&
                  seen.phase == stored.round.phase && seen.moves == stored.round.moves &&
                  seen.names == stored.names() && seen.walk == stored.round.walk &&
                  std::equal(seen.players.begin(), seen.players.end(), seats.begin(), seats.end(), sameSeat),
              "everyone ends with the stored state");
    }
  }

  World& world_;
  Site site_;
  std::list<Person> people_;
};

}  // namespace

std::optional<std::string> playGame(std::uint64_t seed, Tally& tally, bool traces) {
  World world(seed, tally, traces);
  try {
    Game(world).play();
    return std::nullopt;
  } catch (const Violation& violation) {
    return fmt::format("at {} ms, this did not hold: {}", world.now().count(), violation.what());
  } catch (const std::exception& error) {
    return fmt::format("at {} ms, something threw: {}", world.now().count(), error.what());
  }
}

}  // namespace tileturn::sim
