#pragma once

#include "client/terminal/scene.hpp"

namespace tileturn::client {

// A smaller window gets smaller tiles, then loses the panel, then the title and the keys.
Picture layOut(const Scene& scene, Extent window, Charset charset);

}  // namespace tileturn::client
