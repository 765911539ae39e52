// Writes the C++ source that defines catalogues(), to the path given.
import { writeFileSync } from "node:fs";
import { catalogues } from "./catalogues.mjs";

const arrays = Object.values(catalogues).map((catalogue, index) => {
  const entries = Object.keys(catalogue)
    .sort()
    .map((key) => `  {"${key}"sv, ${JSON.stringify(catalogue[key])}sv},\n`);
  return `constexpr CatalogueEntry entries${index}[] = {\n${entries.join("")}};`;
});
const languages = Object.keys(catalogues).map((tag, index) => `{"${tag}", entries${index}}`);

writeFileSync(
  process.argv[2],
  `#include "common/words/catalogue.hpp"

namespace tileturn {
using namespace std::string_view_literals;

${arrays.join("\n")}

std::span<const Catalogue> catalogues() {
  static constexpr Catalogue all[] = {${languages.join(", ")}};
  return all;
}
}
`,
);
