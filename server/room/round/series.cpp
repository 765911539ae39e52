#include "server/room/round/series.hpp"

namespace tileturn::room {
namespace {

// Gives `visit` a function for each, which picks it out of the settings or a change to them.
void forEachLasting(auto visit) {
  visit([](auto& settings) -> auto& { return settings.title; });
  visit([](auto& settings) -> auto& { return settings.picture; });
  visit([](auto& settings) -> auto& { return settings.seats; });
  visit([](auto& settings) -> auto& { return settings.grace; });
  visit([](auto& settings) -> auto& { return settings.privateLogs; });
  visit([](auto& settings) -> auto& { return settings.signals; });
  visit([](auto& settings) -> auto& { return settings.votes; });
}

Result<Setup, Refusal> soundSetup(const Setup& base, const protocol::SettingsChange& change, Venue venue) {
  auto setup = changeSetup(base, change);
  if (setup && venue.isWorkshop && setup->settings.startOn != protocol::StartOn::host)
    return refuse(ErrorCode::badSettings, "refusal.settings.startOn");
  if (setup && !venue.hasPhoto && setup->settings.picture == protocol::Picture::own)
    return refuse(ErrorCode::badSettings, "refusal.photo.none");
  return setup;
}

protocol::SettingsChange changeNaming(const Setup& setup) {
  protocol::SettingsChange change = protocol::changeNaming(setup.settings);
  change.puzzle = setup.puzzle;
  if (setup.settings.picture == protocol::Picture::own) change.picture.emplace();
  return change;
}

}  // namespace

std::optional<protocol::SeriesPlace> Preparation::place() const {
  return series.empty() ? std::nullopt
                        : std::optional(protocol::SeriesPlace{1, static_cast<int>(series.size())});
}

Result<Preparation, Refusal> prepare(const Setup& present, const protocol::SettingsChange& change,
                                     Venue venue) {
  const auto base = soundSetup(present, change, venue);
  if (!base) return base.error();
  if (!change.series || !*change.series) return Preparation{*base};

  const std::vector<protocol::SettingsChange>& rounds = **change.series;
  if (rounds.empty() || rounds.size() > protocol::limits::roundsInSeries) {
    return refuse(ErrorCode::badSettings, "refusal.series.length",
                  {{"limit", protocol::limits::roundsInSeries}, {"length", rounds.size()}});
  }
  std::vector<Setup> series;
  for (const protocol::SettingsChange& round : rounds) {
    if (round.series) return refuse(ErrorCode::badSettings, "refusal.series.nested");
    const auto setup = soundSetup(*base, round, venue);
    if (!setup) {
      return refuse(setup.error().code, "refusal.series.round",
                    {{"round", series.size() + 1}, {"reason", setup.error().message}});
    }
    series.push_back(worthKeeping(*setup));
  }
  return Preparation{series.front(), series};
}

bool haveSameLasting(const protocol::Settings& one, const protocol::Settings& other) {
  bool same = true;
  forEachLasting([&](auto of) { same = same && of(one) == of(other); });
  return same;
}

void carryLasting(std::vector<Setup>& rounds, int played, const protocol::Settings& before,
                  const protocol::Settings& after) {
  for (Setup& round : rounds) {
    const int seats = round.settings.seats;
    forEachLasting([&](auto of) {
      if (of(before) != of(after)) of(round.settings) = of(after);
    });
    if (played-- > 0) round.settings.seats = seats;
  }
}

protocol::SettingsChange changeGiving(const std::vector<Setup>& rounds) {
  protocol::SettingsChange whole = changeNaming(rounds.at(0));
  if (rounds.size() == 1) return whole;
  std::vector<protocol::SettingsChange> series;
  for (const Setup& setup : rounds) {
    protocol::SettingsChange& round = series.emplace_back(changeNaming(setup));
    forEachLasting([&](auto of) {
      if (of(round) == of(whole)) of(round).reset();
    });
  }
  whole.series = std::move(series);
  return whole;
}

}  // namespace tileturn::room
