#pragma once

#include "protocol/json/wire.hpp"
#include "server/room/events.hpp"

namespace tileturn::store {

using protocol::Type;

// The descriptions by which records are stored: an event's own, or one here for what it holds. None is shared
// with the wire, so that either can change alone. A field that is added after a release is `optional`.
struct Stored {
  template <typename Struct>
  static auto describe(auto& form, Type<Struct> /*type*/) -> decltype(Struct::store(form)) {
    Struct::store(form);
  }

  template <typename Struct>
    requires std::is_empty_v<Struct>
  static void describe(auto& /*form*/, Type<Struct> /*type*/) {}

  static void describe(auto& form, Type<protocol::Settings> /*type*/) {
    using protocol::Settings;
    form.required("rules", &Settings::rules);
    form.required("size", &Settings::size);
    form.required("slides", &Settings::slides);
    form.required("undo", &Settings::undo);
    form.optional("timeLimit", &Settings::timeLimit);
    form.required("turnLength", &Settings::turnLength);
    form.required("hints", &Settings::hints);
    form.required("grace", &Settings::grace);
    form.required("startOn", &Settings::startOn);
    form.required("privateLogs", &Settings::privateLogs);
    form.required("coach", &Settings::coach);
    form.optional("signals", &Settings::signals);
    form.optional("votes", &Settings::votes);
    form.optional("seats", &Settings::seats);
    form.optional("title", &Settings::title);
    form.optional("picture", &Settings::picture);
  }

  static void describe(auto& form, Type<protocol::SeriesPlace> /*type*/) {
    form.required("step", &protocol::SeriesPlace::step);
    form.required("of", &protocol::SeriesPlace::of);
  }

  static void describe(auto& form, Type<room::Setup> /*type*/) {
    form.required("settings", &room::Setup::settings);
    form.required("choice", &room::Setup::puzzle);
  }

  static void describe(auto& form, Type<room::Puzzle> /*type*/) {
    form.required("start", &room::Puzzle::start);
    form.optional("key", &room::Puzzle::key);
    form.optional("day", &room::Puzzle::day);
  }

  static void describe(auto& form, Type<protocol::AtDistance> /*type*/) {
    form.required("distance", &protocol::AtDistance::moves);
  }

  static void describe(auto& form, Type<protocol::SlidesFromTarget> /*type*/) {
    form.required("slides", &protocol::SlidesFromTarget::tiles);
  }

  static void describe(auto& form, Type<protocol::AnswerKey> /*type*/) {
    form.required("start", &protocol::AnswerKey::start);
    form.required("tiles", &protocol::AnswerKey::tiles);
    form.required("shortest", &protocol::AnswerKey::shortest);
  }

  static void describe(auto& form, Type<protocol::Cause> /*type*/) {
    form.required("by", &protocol::Cause::by);
    form.required("id", &protocol::Cause::id);
  }

  static void describe(auto& form, Type<Route> /*type*/) {
    form.required("tiles", &Route::tiles);
    form.required("lowerBound", &Route::lowerBound);
  }

  static void describe(auto& form, Type<Move> /*type*/) {
    form.required("tile", &Move::tile);
    form.required("direction", &Move::direction);
  }
};

}  // namespace tileturn::store
