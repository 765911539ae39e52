#pragma once

#include <span>
#include <string_view>

namespace tileturn {

struct CatalogueEntry {
  std::string_view key;
  std::string_view message;
};

struct Catalogue {
  std::string_view language;
  std::span<const CatalogueEntry> entries;  // In the order of their keys.
};

// English first. scripts/words/embed.mjs writes the source that defines it.
std::span<const Catalogue> catalogues();

}  // namespace tileturn
