#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tileturn::engine {

// Calls `ask(index, answer)` for each of `count` indexes, at least one, and then `done` with all the answers
// in that order. They must come on one thread.
template <typename Answer, typename Ask>
void gather(std::size_t count, const Ask& ask, std::function<void(std::vector<Answer>)> done) {
  struct Gathering {
    std::vector<std::optional<Answer>> answers;
    std::size_t awaited;
    std::function<void(std::vector<Answer>)> done;
  };
  const auto gathering = std::make_shared<Gathering>(
      Gathering{std::vector<std::optional<Answer>>(count), count, std::move(done)});
  for (std::size_t index = 0; index < count; ++index) {
    ask(index, [gathering, index](Answer answer) {
      gathering->answers[index] = std::move(answer);
      if (--gathering->awaited > 0) return;
      std::vector<Answer> all;
      for (auto& each : gathering->answers) all.push_back(std::move(*each));
      gathering->done(std::move(all));
    });
  }
}

}  // namespace tileturn::engine
