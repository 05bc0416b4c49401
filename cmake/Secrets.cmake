# Derives the list `secrets` from `common`: words that anyone would accept as the word of the day.
# Draws from it are a stored format, which tests/release pins: see docs/riddles.md before a change.

# Reads a file of src/game/words: words between spaces, and comment lines.
function(oddword_exceptions result name)
  set(source "${PROJECT_SOURCE_DIR}/src/game/words/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(STRINGS "${source}" lines REGEX "^[^#]")
  string(REGEX MATCHALL "[a-z]+" words "${lines}")
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# The words that would end in `ending` if they did not end in `other`: TALLER from TALLEST.
function(oddword_counterparts result words other ending)
  list(FILTER words INCLUDE REGEX "${other}$")
  list(TRANSFORM words REPLACE "${other}$" "${ending}")
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

function(oddword_secrets_list path common_path english_path)
  file(STRINGS "${common_path}" words)
  file(STRINGS "${english_path}" english)
  oddword_exceptions(not_secrets not_secrets.txt)
  oddword_exceptions(not_inflected not_inflected.txt)

  list(FILTER words INCLUDE REGEX "...")
  # CATS and SEEMS, but not GLASS or FAMOUS
  list(FILTER words EXCLUDE REGEX "([^su]|[^o]u)s$")
  # BAYOUS
  oddword_counterparts(plurals "${english}" ou ous)
  # BAKED
  list(FILTER words EXCLUDE REGEX "ed$")
  # BAKING, but not RING or STRING
  list(FILTER words EXCLUDE REGEX "[aeiouy].*ing$")
  # TALLER and TALLEST, but not BAKER or FOREST, which lack the other form
  oddword_counterparts(comparatives "${english}" est er)
  oddword_counterparts(superlatives "${english}" er est)
  list(REMOVE_ITEM words ${plurals} ${comparatives} ${superlatives} ${not_secrets})

  list(APPEND words ${not_inflected})
  list(JOIN words "\n" text)
  file(CONFIGURE OUTPUT "${path}" CONTENT "${text}\n")
endfunction()
