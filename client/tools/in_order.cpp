#include "client/tools/in_order.hpp"

#include <chrono>
#include <cstdio>
#include <fmt/format.h>
#include <unistd.h>

#include "common/words/phrase.hpp"

namespace tileturn::tools {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds progressInterval{200};

// Unlike fmt::print, it leaves a failure in the stream for later.
void put(const std::string& text, FILE* stream) {
  std::fwrite(text.data(), 1, text.size(), stream);
}

// One line on standard error, rubbed out before anything else is printed. Quick work never shows it.
class Progress {
 public:
  void show(std::int64_t done, std::optional<std::int64_t> total) {
    if (!onTerminal_ || Clock::now() - shownAt_ < progressInterval) return;
    clear();
    shownAt_ = Clock::now();
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(shownAt_ - began_).count();
    const std::string line =
        total ? say("tool.progressOfTotal", {{"done", done}, {"total", *total}, {"seconds", seconds}})
              : say("tool.progress", {{"done", done}, {"seconds", seconds}});
    put(line, stderr);
    width_ = line.size();
  }

  void clear() {
    if (width_ > 0) put(fmt::format("\r{:{}}\r", "", width_), stderr);
    width_ = 0;
  }

 private:
  bool onTerminal_ = isatty(STDERR_FILENO) == 1;
  Clock::time_point began_ = Clock::now();
  Clock::time_point shownAt_ = began_;
  std::size_t width_ = 0;
};

}  // namespace

InOrder::InOrder(int threads) : threads_(threads), printer_([this] { print(); }) {}

InOrder::~InOrder() {
  const std::lock_guard lock(mutex_);
  hasAll_ = true;
  toWork_.notify_all();
  toPrint_.notify_one();
}

bool InOrder::add(std::function<Printout()> job) {
  if (workers_.size() < threads_) workers_.emplace_back([this] { work(); });
  std::unique_lock lock(mutex_);
  // Waking for each free place would cost more than most jobs do.
  if (unprinted_.size() >= mostUnprinted)
    toAdd_.wait(lock, [&] { return unprinted_.size() <= mostUnprinted / 2; });
  unbegun_.push_back(std::move(job));
  unprinted_.emplace_back();
  ++added_;
  toWork_.notify_one();
  return std::ferror(stdout) == 0;
}

void InOrder::work() {
  for (std::unique_lock lock(mutex_);;) {
    toWork_.wait(lock, [&] { return !unbegun_.empty() || hasAll_; });
    if (unbegun_.empty()) return;
    std::optional<Printout>& place = unprinted_[unprinted_.size() - unbegun_.size()];
    const auto job = std::move(unbegun_.front());
    unbegun_.pop_front();
    lock.unlock();
    Printout printout = std::ferror(stdout) == 0 ? job() : Printout{};
    lock.lock();
    place = std::move(printout);
    ++done_;
    if (&place == &unprinted_.front()) toPrint_.notify_one();
  }
}

void InOrder::print() {
  Progress progress;
  for (bool isOver = false; !isOver;) {
    std::unique_lock lock(mutex_);
    toPrint_.wait_for(lock, progressInterval,
                      [&] { return unprinted_.empty() ? hasAll_ : unprinted_.front().has_value(); });
    std::vector<Printout> ready;
    for (; !unprinted_.empty() && unprinted_.front(); unprinted_.pop_front())
      ready.push_back(std::move(*unprinted_.front()));
    const std::int64_t done = done_;
    const std::optional<std::int64_t> total = hasAll_ ? std::optional(added_) : std::nullopt;
    const bool isBusy = !unprinted_.empty();
    isOver = hasAll_ && !isBusy;
    if (unprinted_.size() <= mostUnprinted / 2) toAdd_.notify_one();
    lock.unlock();

    if (!ready.empty()) progress.clear();
    for (const auto& [output, error] : ready) {
      put(output, stdout);
      if (error.empty()) continue;
      std::fflush(stdout);
      put(error, stderr);
    }
    std::fflush(stdout);
    if (isBusy) progress.show(done, total);
  }
}

}  // namespace tileturn::tools
