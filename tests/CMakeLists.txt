pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

add_library(test_support STATIC support/games.c support/main.c support/oracle.c)
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(test_support PUBLIC liboddword PkgConfig::CHECK)

# oddword_test(NAME SOURCES file... [LIBRARIES library...]): one Check program, run by CTest.
function(oddword_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_subdirectory(game)
add_subdirectory(puzzles)
if(ODDWORD_SERVER)
  add_subdirectory(api)
  add_subdirectory(server)
endif()
