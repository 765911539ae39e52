# cmake -DSOURCES=… -P this: writes rules_digest.cpp, for server/store/checkpoint.hpp.
foreach(source IN LISTS SOURCES)
  file(SHA1 ${source} part)
  string(SHA1 digest "${digest}${part}")
endforeach()
file(WRITE rules_digest.cpp "#include <string_view>
namespace tileturn::store { std::string_view rulesDigest() { return \"${digest}\"; } }\n")
