#include "client/core/review_fetcher.hpp"

#include <fmt/core.h>

#include "protocol/codec.hpp"

namespace tileturn::client {
namespace {

// Escaping every byte is allowed, and leaves none to be mistaken for syntax.
std::string percentEncoded(std::string_view text) {
  std::string encoded;
  for (const char byte : text) encoded += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return encoded;
}

}  // namespace

void ReviewFetcher::ask(std::optional<int> round) {
  begin(round ? fmt::format("review.json?round={}", *round) : "review.json");
}

void ReviewFetcher::askAbout(int round, int step, std::string_view question) {
  begin(fmt::format("answer.json?round={}&step={}&question={}", round, step, percentEncoded(question)));
}

void ReviewFetcher::begin(std::string_view file) {
  HttpCall call{.path = fmt::format("/api/rooms/{}/{}", session_.mirror()->code(), file),
                .bearerToken = session_.hostToken().value_or(session_.token())};
  errand_ = std::make_shared<Errand>(Errand{std::move(call), session_.now()});
}

std::optional<Result<ReviewFetcher::Fetched, std::string>> ReviewFetcher::poll() {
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
  if (!standing) return say(standing.error().message);
  if (auto* review = std::get_if<protocol::Review>(&*standing)) return Fetched(std::move(*review));
  if (auto* answer = std::get_if<protocol::ReviewAnswer>(&*standing)) return Fetched(std::move(*answer));
  errand->progress = std::get<protocol::ReviewProgress>(*standing);
  errand->askAt = session_.now() + pollInterval;
  errand_ = std::move(errand);
  return std::nullopt;
}

}  // namespace tileturn::client
