#pragma once

#include "server/app/options.hpp"

namespace tileturn::app {

// To standard error.
void startLogging(const Options& options);

}  // namespace tileturn::app
