#include "client/tools/in_order.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <fmt/core.h>
#include <map>
#include <mutex>
#include <thread>
#include <unistd.h>
#include <vector>

namespace tileturn::tools {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds progressInterval{200};

// One line on standard error, rubbed out before anything else is printed. Quick work never shows it.
class Progress {
 public:
  explicit Progress(std::size_t total) : total_(total) {}

  void show(std::size_t done) {
    if (!onTerminal_ || Clock::now() - shownAt_ < progressInterval) return;
    clear();
    shownAt_ = Clock::now();
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(shownAt_ - began_).count();
    const std::string line = fmt::format("Solved {} of {} in {} s", done, total_, seconds);
    fmt::print(stderr, "{}", line);
    width_ = line.size();
  }

  void clear() {
    if (width_ > 0) fmt::print(stderr, "\r{:{}}\r", "", width_);
    width_ = 0;
  }

 private:
  std::size_t total_;
  bool onTerminal_ = isatty(STDERR_FILENO) == 1;
  Clock::time_point began_ = Clock::now();
  Clock::time_point shownAt_ = began_;
  std::size_t width_ = 0;
};

}  // namespace

void printInOrder(std::size_t count, int threads, const std::function<Printout(std::size_t)>& work) {
  std::mutex mutex;
  std::condition_variable finished;
  std::map<std::size_t, Printout> unprinted;
  std::size_t taken = 0;
  const auto workThrough = [&](const std::stop_token& stop) {
    for (std::unique_lock lock(mutex); taken < count && !stop.stop_requested(); finished.notify_one()) {
      const std::size_t index = taken++;
      lock.unlock();
      Printout printout = work(index);
      lock.lock();
      unprinted.emplace(index, std::move(printout));
    }
  };
  std::vector<std::jthread> workers;
  while (std::ssize(workers) < threads && workers.size() < count) workers.emplace_back(workThrough);

  Progress progress(count);
  for (std::size_t printed = 0; printed < count;) {
    std::unique_lock lock(mutex);
    finished.wait_for(lock, progressInterval, [&] { return unprinted.contains(printed); });
    const std::size_t done = printed + unprinted.size();
    const auto next = unprinted.extract(printed);
    lock.unlock();
    if (next) {
      progress.clear();
      fmt::print("{}", next.mapped().output);
      std::fflush(stdout);
      fmt::print(stderr, "{}", next.mapped().error);
      ++printed;
    }
    progress.show(done);
  }
  progress.clear();
}

}  // namespace tileturn::tools
