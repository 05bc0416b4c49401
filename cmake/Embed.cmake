# oddword_embed(TARGET SYMBOL FILE... [BASE FOLDER]) compiles the files into TARGET as the array
# SYMBOL of owi_embedded_file (src/base/embedded.h). A file under FOLDER is named by its path from
# there, and any other by its base name. This file is also the script that writes the array.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(oddword_embed target symbol)
    cmake_parse_arguments(PARSE_ARGV 2 embed "" BASE "")
    set(files ${embed_UNPARSED_ARGUMENTS})
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DFILES=${files}" "-DBASE=${embed_BASE}"
              "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endfunction()
  return()
endif()

file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n")
set(index 0)
foreach(path IN LISTS FILES)
  if(BASE)
    file(RELATIVE_PATH name "${BASE}" "${path}")
  endif()
  if(NOT BASE OR name MATCHES "^\\.\\./")
    get_filename_component(name "${path}" NAME)
  endif()
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND "${OUTPUT}" "static const char file_${index}[] = \"${escaped}\";\n")
  file(SHA256 "${path}" digest)
  string(SUBSTRING "${digest}" 0 32 digest)
  string(APPEND rows "    {.name = \"${name}\", .bytes = file_${index}, .size = ${size},"
                     " .digest = \"${digest}\"},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(APPEND "${OUTPUT}" "const owi_embedded_file ${SYMBOL}[] = {\n${rows}    {0},\n};\n")
