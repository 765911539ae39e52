#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace tileturn::solver {

// Zeroed words straight from the system, on huge pages where it has them: look-ups land all over a table, and
// with small pages most would miss the TLB as well as the cache. Throws std::bad_alloc.
class WordArray {
 public:
  explicit WordArray(std::size_t count);

  std::span<std::uint64_t> words() { return {words_.get(), count_}; }
  std::span<const std::uint64_t> words() const { return {words_.get(), count_}; }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(std::uint64_t* words) const;
  };

  std::size_t count_;
  std::unique_ptr<std::uint64_t, Unmap> words_;
};

}  // namespace tileturn::solver
