add_library(game_oracle STATIC oracle.c)
target_link_libraries(game_oracle PUBLIC test_support)

foreach(topic methods matches advice dictionary stop)
  oddword_test(game_${topic} SOURCES test_${topic}.c LIBRARIES game_oracle)
endforeach()
oddword_kernel(test_game_methods wide 512 -Wno-psabi)

add_executable(example "${PROJECT_SOURCE_DIR}/examples/example.c")
target_link_libraries(example PRIVATE oddword::oddword)
oddword_strict(example)
add_test(NAME example COMMAND example)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^SEE\n[A-Z]+ splits [0-9]+ words")
