#include "server/store/postgres/store.hpp"

#include "protocol/json/writer.hpp"
#include "server/store/postgres/register.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/source.hpp"

namespace tileturn::store {

// As the schema's `append_changes` gives them.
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
        const auto column = [&](std::string_view name, auto field) {
          json.key(name);
          json.array([&] {
            for (const Append::Entry& entry : append->entries) json.value(entry.*field);
          });
        };
        json.field("head", append->group);
        column("codes", &Append::Entry::room);
        column("places", &Append::Entry::position);
        column("bodies", &Append::Entry::body);
      });
    }
  });
  return json.take();
}

class PostgresStore final : public Store {
 public:
  PostgresStore(const PostgresUrl& url, engine::NodeAddress address, engine::RetentionPolicy policy,
                engine::Metrics& metrics)
      : url_(url),
        writer_(url, PostgresConnection::whileServing),
        node_(url, std::move(address), policy, metrics) {
    countRooms();
  }

  bool commit(std::vector<Write>& batch) override try {
    std::vector<Append*> appends;
    bool keepsUp = false;
    for (Write& write : batch) {
      if (auto* append = std::get_if<Append>(&write)) appends.push_back(append);
      if (auto* chore = std::get_if<Chore>(&write)) chore->perform(rooms_);
      keepsUp = keepsUp || !std::holds_alternative<Append>(write);
    }
    if (keepsUp && node_.uptime() >= nextCount_.load()) countRooms();
    const bool purgesOn = keepsUp && rooms_.purgeSome();
    // Last, since an error after them would report as lost what is stored.
    if (!appends.empty() || isInDoubt_) perform(appends);
    node_.noteCommit(true);
    return purgesOn;
  } catch (const StoreError&) {
    node_.noteCommit(false);
    throw;
  }

  std::unique_ptr<Source> openSource() override { return std::make_unique<ConfirmedSource>(url_); }
  void stopCounting() override { node_.stopCounting(); }
  room::Instant uptime() const override { return node_.uptime(); }
  std::int64_t roomCount() const override { return roomCount_; }
  bool wantsUpkeep(bool /*roomsInUse*/) const override { return node_.uptime() >= nextCount_.load(); }
  engine::Cluster* cluster() override { return &node_; }
  std::optional<std::string> failure() const override { return node_.failure(); }

 private:
  // Even with no appends, it waits for any earlier attempt that is still going on.
  void perform(const std::vector<Append*>& appends) {
    const std::string batch = batchOf(appends);
    const auto attempt = [&](const char* isRepeat) {
      return writer_.run("SELECT append_changes($1, $2, $3)", {std::to_string(node_.self()), isRepeat, batch})
          .firstColumn();
    };
    std::vector<std::string> outcomes;
    try {
      outcomes = attempt("false");
    } catch (const ConnectionLost&) {
      isInDoubt_ = true;
      try {
        outcomes = attempt("true");
      } catch (const StoreError& error) {
        throw FateUnknown(error);
      }
    }
    isInDoubt_ = false;
    for (std::size_t index = 0; Append * append : appends) {
      append->outcome = outcomeNamed(outcomes.at(index++));
      if (append->outcome != Append::Outcome::stored) continue;
      for (const Append::Entry& entry : append->entries) roomCount_ += entry.position == 0 ? 1 : 0;
    }
  }

  // Between counts, it knows only of the rooms that it has made and deleted itself.
  void countRooms() {
    roomCount_ = writer_.runRepeatable("SELECT count(*) FROM rooms WHERE NOT deleted").integer();
    nextCount_ = node_.uptime() + betweenCounts;
  }

  PostgresUrl url_;
  PostgresConnection writer_;
  PostgresNode node_;
  std::atomic<std::int64_t> roomCount_ = 0;
  PostgresRegister rooms_{writer_, node_, roomCount_};
  bool isInDoubt_ = false;
  std::atomic<room::Instant> nextCount_{room::Instant()};
};

}  // namespace

std::unique_ptr<Store> openPostgres(const PostgresUrl& url, engine::NodeAddress address,
                                    engine::RetentionPolicy policy, engine::Metrics& metrics) {
  migratePostgres(url);
  return std::make_unique<PostgresStore>(url, std::move(address), policy, metrics);
}

}  // namespace tileturn::store
