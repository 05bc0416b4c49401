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

# Each folder with a CMakeLists.txt is a suite, except fuzz, which is a project of its own.
if(ODDWORD_SERVER)
  file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
  list(TRANSFORM suites REPLACE "/.*" "")
  list(REMOVE_ITEM suites fuzz)
else()
  set(suites game puzzles)
endif()
foreach(suite IN LISTS suites)
  add_subdirectory(${suite})
endforeach()
