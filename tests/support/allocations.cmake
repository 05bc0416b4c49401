# The library test_allocations: see allocations.h.
include_guard(GLOBAL)

add_library(test_allocations STATIC "${CMAKE_CURRENT_LIST_DIR}/allocations.c")
target_link_libraries(test_allocations PUBLIC test_support)
foreach(function IN ITEMS malloc calloc realloc aligned_alloc free)
  # Undefined from the start, so that it is linked whatever the order of the libraries.
  target_link_options(test_allocations INTERFACE
                      LINKER:--wrap=${function},--undefined=__wrap_${function})
endforeach()
