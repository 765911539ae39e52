#pragma once

#include <cstdint>
#include <random>

namespace tileturn {

// Seeded draws that repeat on every platform, which the standard distributions do not promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // The remainder's bias is under one in 2^32.
  int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

 private:
  std::mt19937_64 engine_;
};

}  // namespace tileturn
