#pragma once

#include <string>

namespace tileturn::store {

// Keeps a second server off a database: each would run the same rooms apart. Throws if the lock is taken or
// the file cannot be written. It must outlive SQLite's connections, because closing any descriptor of a file
// drops all of the process's POSIX locks on it.
class FileLock {
 public:
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  // Throws if any connection had the file open when it was locked, as a backup may have.
  void requireSoleUse() const;

 private:
  int descriptor_;
  bool wasOpen_ = false;
};

}  // namespace tileturn::store
