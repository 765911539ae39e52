#include "server/store/sqlite/file_lock.hpp"

#include <fcntl.h>
#include <stdexcept>
#include <sys/file.h>
#include <system_error>
#include <unistd.h>

namespace tileturn::store {

// A new file is for its owner alone: it will hold people's names.
FileLock::FileLock(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) throw std::runtime_error(std::generic_category().message(errno));
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    throw std::runtime_error("another Tileturn server is using it");
  }
}

FileLock::~FileLock() {
  close(descriptor_);
}

}  // namespace tileturn::store
