include(../support/allocations.cmake)

oddword_test(app_word_file SOURCES test_word_file.c LIBRARIES oddword_app)
oddword_test(app_word_lists SOURCES test_word_lists.c LIBRARIES server_test_support)
oddword_test(app_memory SOURCES test_memory.c LIBRARIES server_test_support test_allocations)
