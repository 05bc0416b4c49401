# A project of its own, which tests/fuzz/run configures: all of its code needs clang's coverage
# counters, and none of it needs Check.
cmake_minimum_required(VERSION 3.18)
project(oddword_fuzz LANGUAGES C)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link -fno-omit-frame-pointer)
add_subdirectory(../.. oddword EXCLUDE_FROM_ALL)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(fuzz_api ${sources} ../support/contract.c ../support/games.c ../support/lists.c)
target_include_directories(fuzz_api PRIVATE ..)
target_link_libraries(fuzz_api PRIVATE oddword_app PkgConfig::CJSON PkgConfig::UTF8PROC)
target_link_options(fuzz_api PRIVATE ${sanitizers} -fsanitize=fuzzer)
