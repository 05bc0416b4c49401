# Embeds the word list in liboddword, and sets ODDWORD_DICTIONARY_NOTICE to the copyright file that
# must ship with it (empty for a list of your own).

set(ODDWORD_DICTIONARY "" CACHE FILEPATH "Word list to embed instead of SCOWL, one word a line")

if(ODDWORD_DICTIONARY)
  get_filename_component(word_list "${ODDWORD_DICTIONARY}" ABSOLUTE)
  if(NOT EXISTS "${word_list}")
    message(FATAL_ERROR "ODDWORD_DICTIONARY names ${word_list}, which does not exist.")
  endif()
  set(ODDWORD_DICTIONARY_NOTICE "")
else()
  # SCOWL's sizes run from 10 (the commonest words) to 95; 60 is that of a spelling checker.
  file(GLOB parts /usr/share/dict/scowl/english-words.* /usr/share/dict/scowl/american-words.*)
  list(FILTER parts INCLUDE REGEX "\\.([1-5][0-9]|60)$")
  if(NOT parts)
    message(FATAL_ERROR "No word list: install the package scowl, or pass "
                        "-DODDWORD_DICTIONARY=FILE with one word a line.")
  endif()
  set(word_list "${PROJECT_BINARY_DIR}/words.txt")
  set(ODDWORD_DICTIONARY_NOTICE /usr/share/doc/scowl/copyright)
  # Lower case only, which leaves out names and abbreviations.
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C grep -hax "[a-z]*" ${parts}
                  OUTPUT_FILE "${word_list}.new" RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Could not read the SCOWL word lists: ${failed}")
  endif()
  configure_file("${word_list}.new" "${word_list}" COPYONLY)
endif()

oddword_embed(liboddword owi_word_list "${word_list}")
