#include "client/core/review_fetcher.hpp"

#include <fmt/core.h>

namespace tileturn::client {

void ReviewFetcher::ask(std::optional<int> round) {
  HttpCall call{.path = fmt::format("/api/rooms/{}/review.json{}", session_.mirror()->code(),
                                    round ? fmt::format("?round={}", *round) : ""),
                .bearerToken = session_.hostToken().value_or(session_.token())};
  errand_ = std::make_shared<Errand>(Errand{std::move(call), session_.now()});
}

std::optional<Result<protocol::Review, std::string>> ReviewFetcher::poll() {
  if (!errand_) return std::nullopt;
  if (errand_->askAt && session_.now() >= *errand_->askAt) {
    errand_->askAt.reset();
    fetch_(errand_->call, [errand = errand_](HttpOutcome outcome) { errand->outcome = std::move(outcome); });
  }
  const auto outcome = std::exchange(errand_->outcome, std::nullopt);
  if (!outcome) return std::nullopt;

  auto errand = std::exchange(errand_, nullptr);
  if (!*outcome) return fmt::format("The review could not be fetched: {}.", outcome->error());
  auto standing = protocol::decodeReview((*outcome)->body);
  if (!standing) return standing.error().message;
  if (auto* review = std::get_if<protocol::Review>(&*standing)) return std::move(*review);
  errand->progress = std::get<protocol::ReviewProgress>(*standing);
  errand->askAt = session_.now() + pollInterval;
  errand_ = std::move(errand);
  return std::nullopt;
}

}  // namespace tileturn::client
