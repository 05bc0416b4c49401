cmake_minimum_required(VERSION 3.18)
project(oddword VERSION 1.2.0 LANGUAGES C
        DESCRIPTION "Solver and HTTP service for the parity word-guessing game")

option(ODDWORD_SERVER "Build the program (needs libmicrohttpd, cJSON and utf8proc)" ON)
option(ODDWORD_TESTS "Build the tests (needs Check)" OFF)
option(ODDWORD_BENCH "Build the benchmarks" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Compiler)
include(Embed)
find_package(PkgConfig)

include(Library)
include(Dictionary)
add_subdirectory(src/base)
add_subdirectory(src/game)
add_subdirectory(src/puzzles)

# The program: main -> server, batch -> app -> api -> liboddword.
if(ODDWORD_SERVER)
  add_subdirectory(src/api)
  add_subdirectory(src/app)
  add_subdirectory(src/batch)
  add_subdirectory(src/server)
  add_executable(oddword src/main.c)
  target_link_libraries(oddword PRIVATE oddword_batch oddword_server)
  oddword_strict(oddword)
endif()

if(ODDWORD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(ODDWORD_BENCH)
  add_subdirectory(bench)
endif()

include(Package)
