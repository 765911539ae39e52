#include "server/store/postgres/store.hpp"

#include "protocol/json_writer.hpp"
#include "server/store/postgres/node.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/source.hpp"

namespace tileturn::store {

// As the schema's `append` gives them.
constexpr auto spellings(Append::Outcome) {
  return spelled("stored", "positionTaken", "roomDeleted", "leaseLapsed", "notOwner");
}

namespace {

constexpr std::chrono::seconds betweenCounts{30};

Append::Outcome outcomeNamed(std::string_view name) {
  if (const auto outcome = fromSpelling<Append::Outcome>(name)) return *outcome;
  throw StoreError("it gave an answer that this version does not know");
}

std::string batchOf(const std::vector<Append*>& appends) {
  protocol::JsonWriter json;
  json.array([&] {
    for (const Append* append : appends) {
      json.object([&] {
        json.field("room", append->room);
        json.field("first", append->position);
        json.field("kept_with", append->keptWith);
        json.field("bodies", append->bodies);
      });
    }
  });
  return json.take();
}

class PostgresStore final : public Store {
 public:
  PostgresStore(const PostgresUrl& url, engine::NodeAddress address, engine::Metrics& metrics)
      : writer_(url, PostgresConnection::whileServing),
        reader_(url, PostgresConnection::whileServing),
        node_(url, std::move(address), metrics) {
    countRooms();
  }

  bool commit(std::vector<Write>& batch) override try {
    std::vector<Append*> appends;
    bool keepsUp = false;
    for (Write& write : batch) {
      if (auto* append = std::get_if<Append>(&write)) appends.push_back(append);
      if (auto* erase = std::get_if<Erase>(&write)) perform(*erase);
      keepsUp = keepsUp || !std::holds_alternative<Append>(write);
    }
    if (keepsUp && node_.uptime() >= nextCount_.load()) countRooms();
    const bool purgesOn = keepsUp && purgeSome();
    // Last, since an error after them would report as lost what is stored.
    if (!appends.empty()) perform(appends);
    node_.noteCommit(true);
    return purgesOn;
  } catch (const StoreError&) {
    node_.noteCommit(false);
    throw;
  }

  Source& source() override { return source_; }
  room::Instant uptime() const override { return node_.uptime(); }
  std::int64_t roomCount() const override { return roomCount_; }
  bool wantsUpkeep(bool /*roomsInUse*/) const override { return node_.uptime() >= nextCount_.load(); }
  engine::Cluster* cluster() override { return &node_; }
  std::optional<std::string> failure() const override { return node_.failure(); }

 private:
  std::string self() const { return std::to_string(node_.self()); }

  void perform(const std::vector<Append*>& appends) {
    const std::string batch = batchOf(appends);
    const auto attempt = [&](const char* isRepeat) {
      return writer_.run("SELECT append($1, $2, $3)", {self(), isRepeat, batch}).firstColumn();
    };
    std::vector<std::string> outcomes;
    try {
      outcomes = attempt("false");
    } catch (const ConnectionLost&) {
      outcomes = attempt("true");
    }
    for (std::size_t index = 0; Append * append : appends) {
      append->outcome = outcomeNamed(outcomes.at(index++));
      if (append->position == 0 && append->outcome == Append::Outcome::stored) ++roomCount_;
    }
  }

  void perform(Erase& erase) {
    const auto* age = std::get_if<room::Millis>(&erase.roomOrAge);
    const std::string heads = age != nullptr ? unusedFor(*age, erase.erasure.more)
                                             : "{" + std::get<std::string>(erase.roomOrAge) + "}";
    const PostgresRows marked = writer_.runRepeatable(
        "UPDATE rooms SET deleted = true WHERE kept_with = ANY ($1) AND NOT deleted RETURNING code", {heads});
    roomCount_ -= marked.size();
    for (const std::string& code : marked.firstColumn()) {
      if (const auto room = engine::RoomCode::parse(code)) erase.erasure.rooms.push_back(*room);
    }
  }

  // Only a room's owner may find it unused, since nobody else knows that no move is on its way. A move leaves
  // `used_unix_ms` alone, and it is brought up to date here. Gives an array of codes.
  std::string unusedFor(room::Millis age, bool& mayBeMore) {
    const std::string ageMs = std::to_string(age.count());
    const PostgresRows suspects = writer_.runRepeatable(
        "SELECT coalesce(array_agg(code), '{}'), count(*) FROM ("
        "  SELECT code FROM rooms WHERE code = kept_with AND NOT deleted AND used_unix_ms < unix_ms() - $2"
        "  AND (owner = $1 OR NOT EXISTS (SELECT FROM nodes WHERE id = owner)) LIMIT $3) AS suspects",
        {self(), ageMs, std::to_string(roomsSweptAtOnce)});
    const std::string codes(suspects.text(0));
    mayBeMore = suspects.integer(0, 1) == roomsSweptAtOnce;
    writer_.run("SELECT claim($1, $2)", {self(), codes});
    const PostgresRows unused = writer_.run(
        "WITH refreshed AS (UPDATE rooms AS head SET used_unix_ms = ("
        "    SELECT coalesce(max((SELECT stored_unix_ms FROM records WHERE room = part.code"
        "                         ORDER BY position DESC LIMIT 1)), 0)"
        "    FROM rooms AS part WHERE part.kept_with = head.code)"
        "  WHERE code = ANY ($3) AND owner = $1 RETURNING code, used_unix_ms) "
        "SELECT coalesce(array_agg(code), '{}') FROM refreshed WHERE used_unix_ms < unix_ms() - $2",
        {self(), ageMs, codes});
    return std::string(unused.text(0));
  }

  // True while there may be more.
  bool purgeSome() {
    const PostgresRows doomed = writer_.runRepeatable(
        "WITH doomed AS (SELECT code FROM rooms WHERE deleted LIMIT $1 FOR UPDATE SKIP LOCKED),"
        "  purged AS (DELETE FROM records WHERE ctid = ANY (ARRAY("
        "    SELECT ctid FROM records WHERE room = ANY (ARRAY(SELECT code FROM doomed)) LIMIT $2)) RETURNING "
        "1),"
        "  struck AS (DELETE FROM rooms WHERE code IN (SELECT code FROM doomed) AND (SELECT count(*) FROM "
        "purged) < $2) "
        "SELECT count(*) FROM doomed",
        {std::to_string(roomsSweptAtOnce), std::to_string(recordsPurgedAtOnce)});
    return doomed.integer() > 0;
  }

  // Between counts, it knows only of the rooms that it has made and deleted itself.
  void countRooms() {
    roomCount_ = writer_.runRepeatable("SELECT count(*) FROM rooms WHERE NOT deleted").integer();
    nextCount_ = node_.uptime() + betweenCounts;
  }

  PostgresConnection writer_;
  PostgresConnection reader_;
  ConfirmedSource source_{reader_};
  PostgresNode node_;
  std::atomic<std::int64_t> roomCount_ = 0;
  std::atomic<room::Instant> nextCount_{room::Instant()};
};

}  // namespace

std::unique_ptr<Store> openPostgres(const PostgresUrl& url, engine::NodeAddress address,
                                    engine::Metrics& metrics) {
  migratePostgres(url);
  return std::make_unique<PostgresStore>(url, std::move(address), metrics);
}

}  // namespace tileturn::store
