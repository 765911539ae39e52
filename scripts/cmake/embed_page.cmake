# Writes OUTPUT, a source that defines pageFiles(): the pages in FOLDER, and the assets that they name. ESBUILD joins
# each script or style sheet with all that it imports, since on a slow link a hundred requests take seconds.
get_filename_component(scratch ${OUTPUT}.parts ABSOLUTE)
file(REMOVE_RECURSE ${scratch})
file(MAKE_DIRECTORY ${scratch})

function(string_view_of file result)
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

function(digest_of path result)
  file(SHA1 ${scratch}/${path} digest)
  string(SUBSTRING ${digest} 0 16 digest)
  set(${result} ${digest} PARENT_SCOPE)
endfunction()

function(add_entry path)
  execute_process(COMMAND gzip -9 -n INPUT_FILE ${scratch}/${path} OUTPUT_FILE ${scratch}/gzipped
                  COMMAND_ERROR_IS_FATAL ANY)
  string_view_of(${scratch}/${path} content)
  string_view_of(${scratch}/gzipped gzipped)
  digest_of(${path} digest)
  set(entries "${entries}      {\"${path}\", ${content}, ${gzipped}, \"${digest}\"},\n" PARENT_SCOPE)
endfunction()

function(make_asset path)
  if(path MATCHES "\\.(js|css)$")
    execute_process(COMMAND ${ESBUILD} ${path} --bundle --format=esm --charset=utf8 --log-level=warning
                            --outfile=${scratch}/assets/${path}
                    WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
  else()
    configure_file(${FOLDER}/${path} ${scratch}/assets/${path} COPYONLY)
  endif()
endfunction()

file(GLOB pages RELATIVE ${FOLDER} ${FOLDER}/*.html)
foreach(name IN LISTS pages)
  file(READ ${FOLDER}/${name} page)
  string(REGEX MATCHALL "assets/[^\"]+" assets "${page}")
  list(REMOVE_DUPLICATES assets)
  foreach(asset IN LISTS assets)
    if(NOT EXISTS ${scratch}/${asset})
      string(REGEX REPLACE "^assets/" "" path ${asset})
      make_asset(${path})
      add_entry(${asset})
    endif()
    # An address that changes with the content can be cached for good.
    digest_of(${asset} digest)
    string(REPLACE "\"${asset}\"" "\"${asset}?v=${digest}\"" page "${page}")
  endforeach()
  file(WRITE ${scratch}/${name} "${page}")
  add_entry(${name})

  # Again for one level down, as at /r/CODE. Addresses are relative so that they work under a proxy's sub-path,
  # which the server never sees.
  string(REPLACE [[<base href="./">]] [[<base href="../">]] page "${page}")
  file(WRITE ${scratch}/nested/${name} "${page}")
  add_entry(nested/${name})
endforeach()

file(WRITE ${OUTPUT} "#include \"server/net/page.hpp\"

std::span<const tileturn::net::PageFile> tileturn::net::pageFiles() {
  static const std::vector<PageFile> files{
${entries}  };
  return files;
}
")
