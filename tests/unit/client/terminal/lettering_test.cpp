#include "client/terminal/lettering.hpp"

#include <clocale>
#include <gmock/gmock.h>

namespace tileturn::client {
namespace {

TEST(Wrapping, LosesNothingOfASentenceWithNoSpacesAndBeginsNoLineWithItsStop) {
  ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
  EXPECT_THAT(wrapped(10, "Ana 把方块移到。好"), testing::ElementsAre("Ana 把方块", "移到。好"));
  EXPECT_THAT(wrapped(8, "把方块移。好"), testing::ElementsAre("把方块", "移。好"));
}

}  // namespace
}  // namespace tileturn::client
