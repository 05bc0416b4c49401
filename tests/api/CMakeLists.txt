include(../support/allocations.cmake)

add_library(api_client STATIC ../support/calls.c ../support/contract.c ../support/lists.c)
target_link_libraries(api_client PUBLIC oddword_api test_support PkgConfig::CJSON PkgConfig::UTF8PROC)

foreach(topic solve games play options alphabets lists setting steps puzzles json service stop memory)
  oddword_test(api_${topic} SOURCES test_${topic}.c LIBRARIES api_client)
endforeach()
target_compile_definitions(test_api_alphabets
  PRIVATE SPELLINGS="${PROJECT_SOURCE_DIR}/tests/support/spelling.json")
target_link_libraries(test_api_memory PRIVATE test_allocations)

# The fuzz target without the fuzzer: it replays the corpus, past findings included.
file(GLOB fuzz_target CONFIGURE_DEPENDS ../fuzz/*.c)
oddword_test(api_corpus SOURCES test_corpus.c ${fuzz_target} LIBRARIES api_client oddword_app)
target_compile_definitions(test_api_corpus PRIVATE CORPUS="${PROJECT_SOURCE_DIR}/tests/fuzz/corpus")
