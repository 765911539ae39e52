#include "client/core/outbox.hpp"

#include <algorithm>
#include <concepts>

#include "common/base/overloaded.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

bool isPing(const Command& command) {
  return std::holds_alternative<Ping>(command.action);
}

bool isChainedSlide(const Command& command) {
  const auto* slide = std::get_if<Slide>(&command.action);
  return slide != nullptr && slide->at;
}

}  // namespace

const TurnAction* moveIn(const Action& action) {
  return std::visit(
      Overloaded{[](const std::derived_from<TurnAction> auto& move) -> const TurnAction* { return &move; },
                 [](const auto& /*other*/) -> const TurnAction* { return nullptr; }},
      action);
}

const Command& Outbox::sendNext() {
  unanswered_.push_back(std::move(unsent_.front()));
  unsent_.pop_front();
  return unanswered_.back();
}

std::optional<Command> Outbox::answered(CommandId id) {
  const auto found = std::find_if(unanswered_.begin(), unanswered_.end(),
                                  [&](const Command& command) { return command.id == id; });
  if (found == unanswered_.end()) return std::nullopt;
  Command command = std::move(*found);
  unanswered_.erase(found);
  return command;
}

void Outbox::dropAll() {
  unanswered_.clear();
  unsent_.clear();
}

int Outbox::dropMoves() {
  const auto isForOnePosition = [](const Command& command) {
    return moveIn(command.action) != nullptr && moveIn(command.action)->at;
  };
  return static_cast<int>(std::erase_if(unanswered_, isForOnePosition) +
                          std::erase_if(unsent_, isForOnePosition));
}

std::vector<const Command*> Outbox::pending() const {
  std::vector<const Command*> commands;
  for (const auto* queue : {&unanswered_, &unsent_}) {
    for (const Command& command : *queue) {
      if (!isPing(command)) commands.push_back(&command);
    }
  }
  return commands;
}

std::vector<Command> Outbox::restart(CommandId lastStored) {
  unsent_.insert(unsent_.begin(), unanswered_.begin(), unanswered_.end());
  unanswered_.clear();
  std::erase_if(unsent_, isPing);

  std::vector<Command> unconfirmed;
  for (; hasUnsent() && unsent_.front().id <= lastStored; unsent_.pop_front()) {
    if (unsent_.front().id < lastStored) {
      unconfirmed.push_back(std::move(unsent_.front()));
    } else if (isChainedSlide(unsent_.front())) {
      std::erase_if(unconfirmed, isChainedSlide);  // It was taken on the board that they led to.
    }
  }
  lastId_ = std::max(lastId_, lastStored);
  return unconfirmed;
}

}  // namespace tileturn::client
