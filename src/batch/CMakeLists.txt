file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(oddword_batch STATIC ${sources})
target_link_libraries(oddword_batch PUBLIC oddword_app)
oddword_strict(oddword_batch)
