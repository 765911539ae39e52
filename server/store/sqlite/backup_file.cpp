#include "server/store/sqlite/backup_file.hpp"

#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <fmt/format.h>
#include <fstream>
#include <unistd.h>

#include "common/base/whole_number.hpp"
#include "server/store/source.hpp"

namespace tileturn::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view partialSuffix = ".partial-";
constexpr mode_t ownerOnly = 0600;

std::atomic<const char*> removedOnSignal = nullptr;

void removeAndDie(int signal) {
  if (const char* path = removedOnSignal) ::unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void removeOnSignals(const fs::path& path) {
  removedOnSignal = path.c_str();
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    if (std::signal(signal, removeAndDie) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
  }
}

StoreError nameIsTaken(const fs::path& path) {
  return StoreError{fmt::format("{} is there already", path.string())};
}

int orThrow(int result, const fs::path& path) {
  if (result >= 0) return result;
  if (errno == EEXIST) throw nameIsTaken(path);
  throw std::system_error(errno, std::generic_category(), path.string());
}

int createNew(const fs::path& path) {
  return orThrow(::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, ownerOnly), path);
}

fs::path folderOf(const fs::path& path) {
  return fs::absolute(path).parent_path();
}

// Tileturn's header, or none yet: SQLite writes the first page last.
bool beginsAsACopy(const fs::path& path) {
  constexpr std::size_t applicationIdAt = 68;
  std::array<char, applicationIdAt + 4> bytes{};
  std::ifstream file(path, std::ios::binary);
  file.read(bytes.data(), bytes.size());
  const std::string_view header(bytes.data(), bytes.size());
  return file.is_open() &&
         (header.ends_with("Tile") || header.find_first_not_of('\0') == std::string_view::npos);
}

// A lock is seen from other containers and machines too.
bool isLocked(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct flock lock{.l_type = F_WRLCK};
  const bool locked = ::fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  if (descriptor >= 0) ::close(descriptor);
  return locked;
}

bool isAbandonedCopy(const fs::directory_entry& entry) {
  const std::string suffix = entry.path().extension();
  if (!suffix.starts_with(partialSuffix)) return false;
  const auto process = readWholeNumber(suffix.substr(partialSuffix.size()), 1, INT_MAX);
  std::error_code error;
  if (!process || !fs::is_regular_file(entry.symlink_status(error))) return false;
  // A copy may be between two locks. But after this long, its number is another program's.
  const bool isRecent =
      fs::file_time_type::clock::now() - std::chrono::hours(1) < entry.last_write_time(error);
  const bool isRunning = *process != ::getpid() && (::kill(*process, 0) == 0 || errno == EPERM);
  return !(isRunning && isRecent) && !isLocked(entry.path()) && beginsAsACopy(entry.path());
}

}  // namespace

BackupFile::BackupFile(const fs::path& target) : target_(target) {
  if (fs::exists(fs::symlink_status(target))) throw nameIsTaken(target);
  const bool canBeLinked = ::access("/proc/self/fd", F_OK) == 0;
  descriptor_ =
      canBeLinked ? ::open(folderOf(target).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, ownerOnly) : -1;
  if (descriptor_ >= 0) return;
  orThrow(::access(folderOf(target).c_str(), W_OK), folderOf(target));
  partial_ = fmt::format("{}{}{}", target.string(), partialSuffix, ::getpid());
  descriptor_ = createNew(partial_);
  removeOnSignals(partial_);
  const struct flock lock{.l_type = F_WRLCK};
  ::fcntl(descriptor_, F_OFD_SETLK, &lock);
}

BackupFile::~BackupFile() {
  ::close(descriptor_);
  if (!partial_.empty()) ::unlink(partial_.c_str());
  removedOnSignal = nullptr;
}

void BackupFile::keep() {
  orThrow(::fsync(descriptor_), target_);
  if (partial_.empty()) {
    const std::string file = fmt::format("/proc/self/fd/{}", descriptor_);
    orThrow(::linkat(AT_FDCWD, file.c_str(), AT_FDCWD, target_.c_str(), AT_SYMLINK_FOLLOW), target_);
  } else {
    ::close(createNew(target_));  // A rename replaces what it finds, so that must be a file of our own.
    fs::rename(partial_, target_);
  }
  const int folder = orThrow(::open(folderOf(target_).c_str(), O_RDONLY | O_CLOEXEC), folderOf(target_));
  const int synced = ::fsync(folder);
  ::close(folder);
  orThrow(synced, target_);
}

void clearPartialCopies(const fs::path& folder, const fs::path& database) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
    std::error_code ignored;
    if (fs::equivalent(*entry, database, ignored) || !isAbandonedCopy(*entry)) continue;
    fs::remove(entry->path().string() + "-journal", ignored);
    fs::remove(*entry, ignored);
  }
}

}  // namespace tileturn::store
