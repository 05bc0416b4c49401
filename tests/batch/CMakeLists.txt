include(../support/allocations.cmake)

oddword_test(batch_splitter SOURCES test_splitter.c streams.c LIBRARIES oddword_batch)

oddword_test(batch_pipe SOURCES test_pipe.c streams.c LIBRARIES oddword_api)
target_compile_definitions(test_batch_pipe PRIVATE ODDWORD_PROGRAM="$<TARGET_FILE:oddword>")
add_dependencies(test_batch_pipe oddword)

oddword_test(batch_workers SOURCES test_workers.c streams.c LIBRARIES oddword_batch test_allocations)
target_link_options(test_batch_workers PRIVATE LINKER:--wrap=api_handle,--wrap=word_lists_load)
