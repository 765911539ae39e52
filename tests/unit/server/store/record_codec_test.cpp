#include <gtest/gtest.h>
#include <set>

#include "tests/unit/server/store/samples.hpp"

namespace tileturn::store {
namespace {

TEST(StoredForm, CoversEveryEventAndReadsBackTheSame) {
  std::set<std::size_t> kinds;
  engine::Records records = sampleRecords();
  for (std::size_t index = 0; index < records.size(); ++index) {
    EXPECT_EQ(encodeRecord(records[index]), storedRecords.at(index));
    for (const room::Event& event : records[index].events) kinds.insert(event.index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<room::Event>);
}

}  // namespace
}  // namespace tileturn::store
