# Writes OUTPUT, a source that defines pageFiles() with the content of FILES, named by their paths under FOLDER.
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path ${FOLDER} ${file})
  file(SIZE ${file} size)
  file(SHA1 ${file} digest)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${path}\", {\"${escaped}\", ${size}}, \"${digest}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"server/net/page.hpp\"

std::span<const tileturn::net::PageFile> tileturn::net::pageFiles() {
  static const std::vector<PageFile> files{
${entries}  };
  return files;
}
")
