# Built as its author would: with the public headers alone, against either library.
foreach(kind static shared)
  add_executable(test_release_${kind} test_library.c test_layout.c)
  target_compile_options(test_release_${kind} PRIVATE -Wall -Wextra -Werror)
  target_link_libraries(test_release_${kind} PRIVATE oddword::${kind})
  add_test(NAME release_${kind} COMMAND test_release_${kind})
endforeach()
