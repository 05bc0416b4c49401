# Embeds the word lists and the offensive words in liboddword, and sets ODDWORD_DICTIONARY_NOTICE to
# the copyright file that must ship with the lists (empty for a list of your own). It runs no other
# program, so the locale makes no difference.

set(ODDWORD_DICTIONARY "" CACHE FILEPATH "Word list to embed instead of SCOWL, one word a line")

include("${CMAKE_CURRENT_LIST_DIR}/Secrets.cmake")

# Replaces each of the characters FROM, a list, with its counterpart in TO.
function(oddword_translate variable from to)
  foreach(old new IN ZIP_LISTS from to)
    string(REPLACE "${old}" "${new}" ${variable} "${${variable}}")
  endforeach()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()

# Writes the table that src/game/words/screen.c searches, and returns its words in plain lower case.
function(oddword_offensive_words result)
  set(source "${PROJECT_SOURCE_DIR}/src/game/words/offensive.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(STRINGS "${source}" lines REGEX "^[^#]")
  string(REGEX MATCHALL "[A-Z]+" words "${lines}")
  list(SORT words)

  set(table "${PROJECT_BINARY_DIR}/owi_offensive_words.c")
  list(JOIN words "\"},\n    {\"" rows)
  file(CONFIGURE OUTPUT "${table}" CONTENT [[
#include "game/words/screen.h"
const ow_word owi_offensive_words[] = {
    {"${rows}"},
};
const size_t owi_offensive_word_count = sizeof owi_offensive_words / sizeof(ow_word);
]])
  target_sources(liboddword PRIVATE "${table}")

  oddword_translate(words "N;O;P;Q;R;S;T;U;V;W;X;Y;Z;A;B;C;D;E;F;G;H;I;J;K;L;M"
                          "a;b;c;d;e;f;g;h;i;j;k;l;m;n;o;p;q;r;s;t;u;v;w;x;y;z")
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# Writes SCOWL's words of the given spellings and sizes, less those that follow as arguments.
function(oddword_scowl_list path spellings sizes)
  file(GLOB parts /usr/share/dict/scowl/*-words.*)
  list(FILTER parts INCLUDE REGEX "/(${spellings})-words\\.(${sizes})$")
  if(NOT parts)
    message(FATAL_ERROR "No word list: install the package scowl, or pass "
                        "-DODDWORD_DICTIONARY=FILE with one word a line.")
  endif()
  foreach(part IN LISTS parts)
    file(READ "${part}" text)
    string(APPEND words "${text}")
  endforeach()
  oddword_translate(words "à;â;ä;å;ç;è;é;ê;ï;ñ;ó;ö;û" "a;a;a;a;c;e;e;e;i;n;o;o;u")
  string(REPLACE "\n" ";" words "${words}")
  # Lower case only, which leaves out names, abbreviations and possessives.
  list(FILTER words INCLUDE REGEX "^[a-z]+$")
  list(FILTER words EXCLUDE REGEX ".............") # over 12 letters
  list(REMOVE_ITEM words "" ${ARGN})
  list(REMOVE_DUPLICATES words)
  list(JOIN words "\n" text)
  file(CONFIGURE OUTPUT "${path}" CONTENT "${text}\n")
endfunction()

oddword_offensive_words(offensive_words)
set(english_list "${PROJECT_BINARY_DIR}/english.txt")
set(common_list "${PROJECT_BINARY_DIR}/common.txt")
set(secrets_list "${PROJECT_BINARY_DIR}/secrets.txt")
if(ODDWORD_DICTIONARY)
  get_filename_component(own_list "${ODDWORD_DICTIONARY}" ABSOLUTE)
  if(NOT EXISTS "${own_list}")
    message(FATAL_ERROR "ODDWORD_DICTIONARY names ${own_list}, which does not exist.")
  endif()
  foreach(list IN ITEMS "${english_list}" "${common_list}" "${secrets_list}")
    configure_file("${own_list}" "${list}" COPYONLY)
  endforeach()
  target_compile_definitions(liboddword PUBLIC $<BUILD_INTERFACE:ODDWORD_OWN_LIST>)
  set(ODDWORD_DICTIONARY_NOTICE "")
else()
  # SCOWL's sizes run from 10 (the commonest words) to 95; 60 is that of a spelling checker.
  oddword_scowl_list("${english_list}" "english|american|british|variant_1" "10|20|35|40|50|55|60")
  # Links hold seeds that draw from `common`, so it must not change.
  oddword_scowl_list("${common_list}" "english|american" "10|20|35" ${offensive_words})
  oddword_secrets_list("${secrets_list}" "${common_list}" "${english_list}")
  set(ODDWORD_DICTIONARY_NOTICE /usr/share/doc/scowl/copyright)
endif()

oddword_embed(liboddword owi_word_lists "${english_list}" "${common_list}" "${secrets_list}")
