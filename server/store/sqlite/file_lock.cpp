#include "server/store/sqlite/file_lock.hpp"

#include <fcntl.h>
#include <stdexcept>
#include <system_error>
#include <unistd.h>

namespace tileturn::store {
namespace {

// SQLite locks these bytes, in a page where it stores nothing, and we lock the next. `flock` would cover them
// all wherever it is built on byte ranges, as on NFS.
constexpr off_t sqlitesFirstByte = 1 << 30;
constexpr off_t sqlitesBytes = 512;

struct flock lockOn(off_t first, off_t bytes) {
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = first;
  range.l_len = bytes;
  return range;
}

}  // namespace

// A new file is for its owner alone: it will hold people's names.
FileLock::FileLock(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) throw std::runtime_error(std::generic_category().message(errno));
  struct flock ours = lockOn(sqlitesFirstByte + sqlitesBytes, 1);
  if (fcntl(descriptor_, F_OFD_SETLK, &ours) != 0 && errno == EAGAIN) {
    close(descriptor_);
    throw std::runtime_error("another Tileturn server is using it");
  }
  struct flock sqlites = lockOn(sqlitesFirstByte, sqlitesBytes);
  wasOpen_ = fcntl(descriptor_, F_OFD_GETLK, &sqlites) == 0 && sqlites.l_type != F_UNLCK;
}

FileLock::~FileLock() {
  close(descriptor_);
}

void FileLock::requireSoleUse() const {
  if (wasOpen_) throw std::runtime_error("another program is using it, perhaps an older Tileturn server");
}

}  // namespace tileturn::store
