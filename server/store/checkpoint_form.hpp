#pragma once

#include "server/room/history.hpp"
#include "server/store/stored_form.hpp"

namespace tileturn::store {

// The descriptions by which a whole room is written down. Only the program that wrote it reads it, so they
// can change freely, and borrow from the log's and the wire's. The simulator fails if a field is missing.
struct CheckpointForm {
  template <typename Struct>
    requires protocol::DescribedIn<Stored, Struct> || protocol::DescribedIn<protocol::Wire, Struct>
  static void describe(auto& form, Type<Struct> type) {
    std::conditional_t<protocol::DescribedIn<Stored, Struct>, Stored, protocol::Wire>::describe(form, type);
  }

  static void describe(auto& form, Type<room::History> /*type*/) {
    using room::History;
    form.required("room", &History::room);
    form.required("records", &History::records);
    form.required("lastChange", &History::lastChange);
    form.required("firstStoredUnixMs", &History::firstStoredUnixMs);
    form.required("lastStoredUnixMs", &History::lastStoredUnixMs);
  }

  static void describe(auto& form, Type<room::Room> /*type*/) {
    using room::Room;
    form.required("game", &Room::game);
    form.required("secrets", &Room::secrets);
  }

  static void describe(auto& form, Type<room::Game> /*type*/) {
    using room::Game;
    form.required("settings", &Game::settings);
    form.required("version", &Game::version);
    form.required("labelHolders", &Game::labelHolders);
    form.required("members", &Game::members);
    form.required("seating", &Game::seating);
    form.required("locked", &Game::locked);
    form.required("round", &Game::round);
    form.required("hasStarted", &Game::hasStarted);
    form.required("lastRoundPlayed", &Game::lastRoundPlayed);
    form.required("earlierMoves", &Game::earlierMoves);
    form.required("pastRounds", &Game::pastRounds);
    form.required("pastTotals", &Game::pastTotals);
    form.required("workshop", &Game::workshop);
    form.required("help", &Game::help);
    form.required("workshopRound", &Game::workshopRound);
    form.required("solvedWorkshopPuzzle", &Game::solvedWorkshopPuzzle);
    form.required("series", &Game::series);
    form.required("photo", &Game::photo);
    form.required("photosStored", &Game::photosStored);
    form.required("earlierRounds", &Game::earlierRounds);
  }

  static void describe(auto& form, Type<room::Secrets> /*type*/) {
    using room::Secrets;
    form.required("hostTokenHash", &Secrets::hostTokenHash);
    form.required("members", &Secrets::members);
    form.required("lastIds", &Secrets::lastIds);
    form.required("movedTo", &Secrets::movedTo);
    form.required("tables", &Secrets::tables);
    form.required("puzzleChoice", &Secrets::puzzleChoice);
    form.required("puzzle", &Secrets::puzzle);
    form.required("prepared", &Secrets::prepared);
    form.required("watchCode", &Secrets::watchCode);
    form.required("photo", &Secrets::photo);
    form.required("hintRoute", &Secrets::hintRoute);
    form.required("hintRun", &Secrets::hintRun);
  }

  static void describe(auto& form, Type<room::Round> /*type*/) {
    using room::Round;
    form.required("number", &Round::number);
    form.required("phase", &Round::phase);
    form.required("outcome", &Round::outcome);
    form.required("ownPuzzle", &Round::ownPuzzle);
    form.required("start", &Round::start);
    form.required("board", &Round::board);
    form.required("clock", &Round::clock);
    form.required("played", &Round::played);
    form.required("lastMoveAt", &Round::lastMoveAt);
    form.required("moves", &Round::moves);
    form.required("hints", &Round::hints);
    form.required("keyBounds", &Round::keyBounds);
    form.required("entry", &Round::entry);
    form.required("lastMover", &Round::lastMover);
    form.required("players", &Round::players);
    form.required("standing", &Round::standing);
    form.required("shares", &Round::shares);
    form.required("parts", &Round::parts);
    form.required("plans", &Round::plans);
    form.required("coach", &Round::coach);
    form.required("log", &Round::log);
    form.required("revealed", &Round::revealed);
    form.required("walk", &Round::walk);
    form.required("walkSteppedAt", &Round::walkSteppedAt);
    form.required("haltedAt", &Round::haltedAt);
  }

  static void describe(auto& form, Type<room::Member> /*type*/) {
    using room::Member;
    form.required("name", &Member::name);
    form.required("namesake", &Member::namesake);
    form.required("hasSat", &Member::hasSat);
    form.required("hasMoved", &Member::hasMoved);
    form.required("isOnRecord", &Member::isOnRecord);
    form.required("namedByHost", &Member::namedByHost);
    form.required("lastRound", &Member::lastRound);
    form.required("person", &Member::person);
  }

  static void describe(auto& form, Type<room::Seat> /*type*/) {
    using room::Seat;
    form.required("player", &Seat::player);
    form.required("device", &Seat::device);
    form.required("byInvitation", &Seat::byInvitation);
    form.required("passedOver", &Seat::passedOver);
  }

  static void describe(auto& form, Type<room::StandingSlide> /*type*/) {
    using room::StandingSlide;
    form.required("player", &StandingSlide::player);
    form.required("tiles", &StandingSlide::tiles);
  }

  static void describe(auto& form, Type<protocol::RoundSummary> /*type*/) {
    using protocol::RoundSummary;
    form.required("round", &RoundSummary::round);
    form.required("playerIds", &RoundSummary::playerIds);
    form.required("start", &RoundSummary::start);
    form.required("phase", &RoundSummary::phase);
    form.required("outcome", &RoundSummary::outcome);
    form.required("result", &RoundSummary::result);
    form.required("workshopRound", &RoundSummary::workshopRound);
    form.required("extra", &RoundSummary::extra);
    form.required("parts", &RoundSummary::parts);
  }
};

}  // namespace tileturn::store
