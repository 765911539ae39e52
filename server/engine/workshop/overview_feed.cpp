#include "server/engine/workshop/overview_feed.hpp"

#include <algorithm>

namespace tileturn::engine {
namespace {

protocol::TableSummary publicPartOf(const protocol::TableSummary& summary) {
  return {summary.table,   summary.round,  summary.phase,      summary.outcome,
          summary.players, summary.solved, summary.solvedAfter};
}

}  // namespace

bool OverviewFeed::Entry::needsMeasuring() const {
  if (!report || !report->summary.progress->board) return false;
  return !measured || measured->round != report->summary.round || measured->tilesMoved != report->tilesMoved;
}

// Until the solver catches up, each move since may have gone either way.
std::optional<protocol::Bounds> OverviewFeed::Entry::distance() const {
  const auto& board = report->summary.progress->board;
  if (board && board->isSolved()) return protocol::Bounds{};
  if (!board || !measured || measured->round != report->summary.round) return std::nullopt;
  const int since = report->tilesMoved - measured->tilesMoved;
  return protocol::Bounds{std::max(board->manhattanDistance(), measured->bounds.atLeast - since),
                          measured->bounds.atMost + since};
}

OverviewFeed::OverviewFeed(Ports ports, const RoomCode& code, const room::Room& workshop,
                           Publisher& publisher)
    : ports_(ports),
      code_(code),
      workshop_(workshop),
      publisher_(publisher),
      entries_(workshop.secrets.tables.size()),
      alarm_(ports.loop.makeAlarm([this] {
        flushPending_ = false;
        flush();
        measureNext();
      })) {}

void OverviewFeed::take(const room::TableReport& report) {
  Entry& entry = entries_.at(report.summary.table - 1);
  const bool keepsLock = entry.report && entry.report->locked == report.locked;
  if (keepsLock && entry.report->summary == report.summary) return;
  if (!keepsLock || publicPartOf(entry.report->summary) != publicPartOf(report.summary))
    entry.changedInPublic = true;
  if (!entry.report || entry.report->summary.care->can != report.summary.care->can)
    permissionsChanged_ = true;
  entry.report = report;
  noteChange(entry);
  measureNext();
}

void OverviewFeed::followWorkshop() {
  permissionsChanged_ = false;
  const bool shown = workshop_.game.workshop.value().shown;
  if (shown_ == shown && locked_ == workshop_.game.locked) return;
  shown_ = shown;
  locked_ = workshop_.game.locked;
  for (Entry& entry : entries_) entry.changed = entry.changedInPublic = entry.report.has_value();
  flushSoon();
}

protocol::CommandSet OverviewFeed::permittedAtAnyTable() const {
  protocol::CommandSet can;
  for (const Entry& entry : entries_) {
    if (entry.report) can.add(entry.report->summary.care.value().can);
  }
  return can;
}

protocol::Overview OverviewFeed::whole(bool forHost) const {
  protocol::Overview overview;
  for (const Entry& entry : entries_) {
    if (entry.report) overview.tables.push_back(summaryOf(entry, forHost));
  }
  return overview;
}

void OverviewFeed::flush() {
  protocol::Overview forHosts;
  protocol::Overview forOthers;
  for (Entry& entry : entries_) {
    if (std::exchange(entry.changed, false)) forHosts.tables.push_back(summaryOf(entry, true));
    if (std::exchange(entry.changedInPublic, false)) forOthers.tables.push_back(summaryOf(entry, false));
  }
  if (!forHosts.tables.empty()) publisher_.overview(forHosts, forOthers);
}

protocol::TableSummary OverviewFeed::summaryOf(const Entry& entry, bool forHost) const {
  const room::TableReport& report = *entry.report;
  protocol::TableSummary summary = forHost || shown_ ? report.summary : publicPartOf(report.summary);
  // While the workshop is open, anyone with its code hears this.
  if (!forHost && report.locked && !locked_) summary.players.clear();
  if (!summary.progress) return summary;
  protocol::TableProgress& progress = *summary.progress;
  progress.distance = entry.distance();
  if (progress.clock.running) {
    const Millis elapsed = progress.clock.elapsed + std::max(Millis::zero(), ports_.loop.now() - report.at);
    const Millis since = std::min(elapsed, progress.clock.limit.value_or(elapsed)) - progress.clock.elapsed;
    progress.clock.elapsed += since;
    summary.care->idle += since;
  }
  if (!forHost) summary.care.reset();
  return summary;
}

void OverviewFeed::noteChange(Entry& entry) {
  entry.changed = true;
  entry.changedInPublic = entry.changedInPublic || shown_;
  flushSoon();
}

void OverviewFeed::flushSoon() {
  if (!std::exchange(flushPending_, true)) alarm_->set(ports_.loop.now() + delay);
}

void OverviewFeed::measureNext() {
  for (std::size_t tried = 0; !measuring_ && tried < entries_.size(); ++tried) {
    Entry& entry = entries_[++lastMeasured_ % entries_.size()];
    if (!entry.needsMeasuring()) continue;
    const Board board = entry.report->summary.progress->board.value();
    const Measurement point{entry.report->summary.round, entry.report->tilesMoved};
    measuring_ = std::make_unique<SolverJob>(
        ports_, code_, room::RouteQuestion{board}, SolverJob::Urgency::background,
        [this, &entry, point, board](const SolverJob::Answer& answer) {
          measuring_.reset();
          // If the solver is busy, the alarm asks again.
          answer ? onMeasured(entry, point, board, std::get<Route>(*answer)) : flushSoon();
        });
  }
}

void OverviewFeed::onMeasured(Entry& asked, Measurement measurement, const Board& board, const Route& route) {
  measurement.bounds = {route.lowerBound, route.length()};
  asked.measured = measurement;
  noteChange(asked);

  // Every table begins on the same board, and one search does for all.
  for (Entry& entry : entries_) {
    if (!entry.needsMeasuring() || entry.report->summary.progress->board != board) continue;
    entry.measured = {entry.report->summary.round, entry.report->tilesMoved, measurement.bounds};
    noteChange(entry);
  }
  measureNext();
}

}  // namespace tileturn::engine
