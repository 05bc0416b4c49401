pkg_check_modules(MHD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd>=0.9.75)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(oddword_server STATIC ${sources})
target_link_libraries(oddword_server PUBLIC oddword_app PRIVATE PkgConfig::MHD)
oddword_strict(oddword_server)
