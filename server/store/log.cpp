#include "server/store/log.hpp"

#include <spdlog/spdlog.h>

#include "common/base/overloaded.hpp"
#include "server/store/record_codec.hpp"

namespace tileturn::store {
namespace {

using engine::LogError;
using std::chrono::microseconds;

std::optional<LogError> errorOf(Append::Outcome outcome) {
  using Outcome = Append::Outcome;
  using Kind = LogError::Kind;
  switch (outcome) {
    case Outcome::stored: break;
    case Outcome::positionTaken: return LogError{"that is not the room's next record", Kind::positionTaken};
    case Outcome::roomDeleted: return LogError{"the room has been deleted", Kind::roomDeleted};
    case Outcome::leaseLapsed: return LogError{"this node has been out of touch with it"};
    case Outcome::notOwner: return LogError{"another node may have this room now", Kind::notOwner};
  }
  return std::nullopt;
}

}  // namespace

Log::Log(std::unique_ptr<Store> store, engine::Metrics& metrics)
    : store_(std::move(store)),
      metrics_(metrics),
      writes_([this](std::vector<Write>& batch) { commit(batch); }),
      loads_([this](std::vector<Load>& batch) {
        for (const Load& load : batch) load.done(readRecords(store_->source(), load.room));
      }) {}

Log::~Log() {
  if (store_->wantsUpkeep(true)) writes_.push({});
}

// The records are encoded by the caller's thread, which has them in its cache.
void Log::append(const engine::RoomCode& code, std::int64_t position, engine::Records records,
                 Appended done) {
  Append append{.room = code.text(), .position = position, .done = std::move(done)};
  if (position == 0) append.keptWith = keptWith(append.room, records.at(0));
  for (room::Record& record : records) append.bodies.push_back(encodeRecord(record));
  writes_.push(std::move(append));
}

void Log::load(const engine::RoomCode& code, Loaded done) {
  loads_.push({code.text(), std::move(done)});
}

void Log::erase(const engine::RoomCode& code, Erased done) {
  writes_.push(Erase{code.text(), std::move(done)});
}

void Log::eraseUnusedFor(room::Millis age, Erased done) {
  writes_.push(Erase{age, std::move(done)});
}

void Log::keepUp(bool roomsInUse) {
  if (store_->wantsUpkeep(roomsInUse) || failure_.cause()) writes_.push({});
}

std::optional<std::string> Log::failure() const {
  auto cause = store_->failure();
  return cause ? cause : failure_.cause();
}

void Log::commit(std::vector<Write>& batch) {
  const auto began = std::chrono::steady_clock::now();
  std::optional<std::string> failure;
  try {
    if (store_->commit(batch)) writes_.push({});
  } catch (const StoreError& error) {
    failure = error.publicCause();
    if (failure != failure_.cause())
      spdlog::error("cannot write to the database, so changes are being refused: {}", error.what());
  }
  metrics_.commitMicroseconds += (std::chrono::steady_clock::now() - began) / microseconds(1);
  ++(failure ? metrics_.failedCommits : metrics_.commits);
  if (failure_.note(failure) && !failure) spdlog::info("the database can be written again");
  const Overloaded answer{
      [](std::monostate /*upkeep*/) {},
      [&](const Append& append) { append.done(failure ? LogError{*failure} : errorOf(append.outcome)); },
      [&](const Erase& erase) { failure ? erase.done(LogError{*failure}) : erase.done(erase.erasure); },
  };
  for (const Write& write : batch) std::visit(answer, write);
  std::this_thread::sleep_until(began + pace_.intervalAfter(batch.size(), began));
}

}  // namespace tileturn::store
