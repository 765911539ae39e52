# Writes OUTPUT, a source that defines pageFiles() with the content of FILES, named by their paths under FOLDER.
set(scratch ${OUTPUT}.parts)
file(MAKE_DIRECTORY ${scratch})

function(string_view_of file result)
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

function(add_entry path file)
  execute_process(COMMAND gzip -9 -n INPUT_FILE ${file} OUTPUT_FILE ${scratch}/gzipped COMMAND_ERROR_IS_FATAL ANY)
  string_view_of(${file} content)
  string_view_of(${scratch}/gzipped gzipped)
  file(SHA1 ${file} digest)
  set(entries "${entries}      {\"${path}\", ${content}, ${gzipped}, \"${digest}\"},\n" PARENT_SCOPE)
endfunction()

foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path ${FOLDER} ${file})
  add_entry(${path} ${file})
endforeach()

# Each page again, for one level down as at /r/CODE. Its addresses are relative so that they work under a proxy's
# sub-path, which the server never sees.
file(GLOB pages RELATIVE ${FOLDER} ${FOLDER}/*.html)
foreach(name IN LISTS pages)
  file(READ ${FOLDER}/${name} page)
  string(REPLACE [[<base href="./">]] [[<base href="../">]] page "${page}")
  file(WRITE ${scratch}/${name} "${page}")
  add_entry(nested/${name} ${scratch}/${name})
endforeach()

file(WRITE ${OUTPUT} "#include \"server/net/page.hpp\"

std::span<const tileturn::net::PageFile> tileturn::net::pageFiles() {
  static const std::vector<PageFile> files{
${entries}  };
  return files;
}
")
