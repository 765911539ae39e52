#include "common/solver/fifteen/word_array.hpp"

#include <new>
#include <sys/mman.h>

namespace tileturn::solver {

WordArray::WordArray(std::size_t count)
    : count_(count), words_(nullptr, Unmap{count * sizeof(std::uint64_t)}) {
  const std::size_t bytes = words_.get_deleter().bytes;
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  words_.reset(static_cast<std::uint64_t*>(memory));
}

void WordArray::Unmap::operator()(std::uint64_t* words) const {
  munmap(words, bytes);
}

}  // namespace tileturn::solver
