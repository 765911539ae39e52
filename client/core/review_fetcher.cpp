#include "client/core/review_fetcher.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include "protocol/codec.hpp"

namespace tileturn::client {

void ReviewFetcher::ask(std::optional<int> round, std::optional<std::string> table) {
  table_ = std::move(table);
  begin(reviewedCode(), round ? fmt::format("review.json?round={}", *round) : "review.json");
}

void ReviewFetcher::askAbout(int round, int step, const std::string& question) {
  const std::unique_ptr<char, void (*)(void*)> escaped(curl_easy_escape(nullptr, question.c_str(), 0),
                                                       curl_free);
  begin(reviewedCode(), fmt::format("answer.json?round={}&step={}&question={}", round, step, escaped.get()));
}

void ReviewFetcher::askForPeople() {
  begin(session_.mirror()->code(), "people.json");
  pending_->isForPeople = true;
}

void ReviewFetcher::begin(const std::string& code, std::string_view file) {
  HttpCall call{.path = fmt::format("/api/rooms/{}/{}", code, file),
                .bearerToken = session_.hostToken().value_or(session_.token())};
  pending_ = std::make_shared<Pending>(Pending{std::move(call), session_.now()});
}

std::optional<Result<ReviewFetcher::Fetched, std::string>> ReviewFetcher::poll() {
  if (!pending_) return std::nullopt;
  if (pending_->askAt && session_.now() >= *pending_->askAt) {
    pending_->askAt.reset();
    fetch_(pending_->call,
           [pending = pending_](HttpOutcome outcome) { pending->outcome = std::move(outcome); });
  }
  const auto outcome = std::exchange(pending_->outcome, std::nullopt);
  if (!outcome) return std::nullopt;

  auto pending = std::exchange(pending_, nullptr);
  if (pending->isForPeople) {
    if (!*outcome) return say("connection.noPeople", {{"cause", outcome->error()}});
    auto people = protocol::decodePeople((*outcome)->body);
    if (!people) return say(people.error().message);
    return Fetched(std::move(*people));
  }
  if (!*outcome) return say("connection.noReview", {{"cause", outcome->error()}});
  auto standing = protocol::decodeReview((*outcome)->body);
  if (!standing) return say(standing.error().message);
  if (auto* review = std::get_if<protocol::Review>(&*standing)) return Fetched(std::move(*review));
  if (auto* answer = std::get_if<protocol::ReviewAnswer>(&*standing)) return Fetched(std::move(*answer));
  pending->progress = std::get<protocol::ReviewProgress>(*standing);
  pending->askAt = session_.now() + pollInterval;
  pending_ = std::move(pending);
  return std::nullopt;
}

}  // namespace tileturn::client
