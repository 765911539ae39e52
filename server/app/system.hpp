#pragma once

#include <cstdint>
#include <string>

#include "server/engine/ports.hpp"

// What the server takes from the operating system.
namespace tileturn::app {

class SystemEntropy : public engine::Entropy {
 public:
  std::string bytes(std::size_t count) override;
};

// Each connection is a file, and the usual soft limit is 1,024. Gives the limit now in force.
std::int64_t raiseOpenFileLimit();

// Left alone, glibc learns to keep them, and each thread then holds the memory of its largest search.
void returnLargeBlocksWhenFreed();

// Lets `systemctl start` return, if systemd is waiting to hear.
void tellSystemdReady();

}  // namespace tileturn::app
