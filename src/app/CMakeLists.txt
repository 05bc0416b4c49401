find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(oddword_app STATIC ${sources})
target_link_libraries(oddword_app PUBLIC oddword_api Threads::Threads)
oddword_strict(oddword_app)
