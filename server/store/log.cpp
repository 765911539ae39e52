#include "server/store/log.hpp"

#include <algorithm>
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

std::int64_t lastStoredUnixMs(const engine::StoredGroup& group) {
  std::int64_t last = 0;
  for (const auto& [code, history] : group.rooms)
    last = std::max(last, history ? history->lastStoredUnixMs : 0);
  return last;
}

}  // namespace

Log::Log(std::unique_ptr<Store> store, engine::RetentionPolicy policy, engine::Metrics& metrics)
    : store_(std::move(store)),
      policy_(policy),
      metrics_(metrics),
      writes_([this](std::vector<Write>& batch) { commit(batch); }),
      loads_(store_->openSource(), Priority::normal, std::bind_front(&Log::keepCheckpoint, this)),
      downloads_(store_->openSource(), Priority::low, std::bind_front(&Log::keepCheckpoint, this)) {}

Log::~Log() {
  if (store_->wantsUpkeep(true)) writes_.push({});
  writes_.finish();  // While the readers that it gives work to are there.
}

// The records are encoded by the caller's thread, which has them in its cache.
void Log::append(const engine::RoomCode& group, std::vector<engine::LogEntry> entries, Appended done) {
  Append append{.group = group.text(), .done = std::move(done)};
  for (auto& [room, position, record] : entries) {
    append.entries.push_back({room.text(), position, encodeRecord(record)});
    if (position >= RoomReading::recordsWorthSkipping &&
        room::firstOf<room::PuzzleDealt>(record.events) != nullptr)
      append.dealtAt.push_back(room);
  }
  std::sort(append.entries.begin(), append.entries.end(), [](const auto& one, const auto& other) {
    return std::tie(one.room, one.position) < std::tie(other.room, other.position);
  });
  writes_.push(std::move(append));
}

// Showing a group without a change that a crash could yet bring back would be saying that it was not made.
void Log::load(const engine::RoomCode& code, Loaded done) {
  std::unique_lock lock(doubtMutex_);
  const bool isInDoubt = inDoubt_.contains(code.text());
  lock.unlock();
  if (isInDoubt) return done(LogError{failure_.cause().value_or("it is not sure of its last change")});
  loads_.read(
      code, Reader::Want::group,
      [keptFor = policy_.keptFor, done = std::move(done)](Result<engine::StoredGroup, LogError> group) {
        if (group && keptFor) group->keptUntil = lastStoredUnixMs(*group) + keptFor->count();
        done(std::move(group));
      });
}

void Log::readMoves(const engine::RoomCode& code, Loaded done) {
  downloads_.read(code, Reader::Want::moves, std::move(done));
}

// One that is passed over is made at a later deal, or when its room is next loaded.
void Log::renewCheckpoint(const engine::RoomCode& code) {
  constexpr int mostWaiting = 200;
  if (checkpointsWaiting_ >= mostWaiting) return;
  ++checkpointsWaiting_;
  downloads_.read(code, Reader::Want::checkpoint,
                  [this](const auto& /*unwanted*/) { --checkpointsWaiting_; });
}

void Log::keepCheckpoint(const engine::RoomCode& code, std::string checkpoint) {
  writes_.push(Chore{[code, checkpoint = std::move(checkpoint)](Register& rooms) {
    rooms.keepCheckpoint(code.text(), checkpoint);
  }});
}

template <typename Value, typename Perform>
void Log::doChore(const Perform& perform, std::function<void(Result<Value, LogError>)> done) {
  const auto value = std::make_shared<Value>();
  writes_.push(Chore{[value, perform](Register& rooms) { *value = perform(rooms); },
                     [value, done = std::move(done)](const std::optional<LogError>& failure) {
                       failure ? done(*failure) : done(std::move(*value));
                     }});
}

void Log::reserve(const engine::RoomCode& watchCode, const engine::RoomCode& group, Confirmed done) {
  doChore([=](Register& rooms) { return rooms.reserve(watchCode.text(), group.text()); }, std::move(done));
}

void Log::hasHostLink(const engine::RoomCode& group, const room::TokenHash& token, Confirmed done) {
  doChore([=](Register& rooms) { return rooms.hasHostLink(group.text(), token.text()); }, std::move(done));
}

void Log::erase(const engine::RoomCode& group, Erased done) {
  doChore([group](Register& rooms) { return rooms.erase(group.text()); }, std::move(done));
}

void Log::sweep(std::function<void(Result<engine::Sweep, LogError>)> done) {
  doChore([age = policy_.keptFor.value()](Register& rooms) { return rooms.sweep(age); }, std::move(done));
}

void Log::findCandidates(int skipped, Erased done) {
  doChore([skipped](Register& rooms) { return rooms.candidates(skipped); }, std::move(done));
}

void Log::markWorthKeeping(const engine::RoomCode& group) {
  writes_.push(Chore{[group](Register& rooms) { rooms.markWorthKeeping(group.text()); }});
}

std::optional<std::int64_t> Log::keptUntil() const {
  if (!policy_.keptFor) return std::nullopt;
  return (std::chrono::system_clock::now().time_since_epoch() + *policy_.keptFor) / room::Millis(1);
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
  std::optional<LogError> failure;
  try {
    if (store_->commit(batch)) writes_.push({});
  } catch (const StoreError& error) {
    const bool isSure = dynamic_cast<const FateUnknown*>(&error) == nullptr;
    failure = {error.publicCause(), isSure ? LogError::Kind::failure : LogError::Kind::fateUnknown};
    if (failure->cause != failure_.cause())
      spdlog::error("cannot write to the database, so changes are being refused: {}", error.what());
  }
  metrics_.commitMicroseconds += (std::chrono::steady_clock::now() - began) / microseconds(1);
  ++(failure ? metrics_.failedCommits : metrics_.commits);
  if (failure_.note(failure ? std::optional(failure->cause) : std::nullopt) && !failure)
    spdlog::info("the database can be written again");
  noteDoubt(batch, failure);

  const Overloaded answer{
      [&](const Chore& chore) { chore.done(failure); },
      [&](const Append& append) {
        append.done(failure ? failure : errorOf(append.outcome));
        if (!failure) std::ranges::for_each(append.dealtAt, std::bind_front(&Log::renewCheckpoint, this));
      },
  };
  for (const Write& write : batch) std::visit(answer, write);
}

void Log::noteDoubt(const std::vector<Write>& batch, const std::optional<LogError>& failure) {
  const std::lock_guard lock(doubtMutex_);
  if (!failure) inDoubt_.clear();
  if (!failure || failure->kind != LogError::Kind::fateUnknown) return;
  for (const Write& write : batch) {
    if (const auto* append = std::get_if<Append>(&write)) inDoubt_.insert(append->group);
  }
}

}  // namespace tileturn::store
