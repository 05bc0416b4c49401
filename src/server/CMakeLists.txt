pkg_check_modules(MHD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd>=0.9.75)
find_package(Threads REQUIRED)

add_library(
  oddword_server STATIC
  body.c cors.c cpus.c exchange.c head.c healthcheck.c job.c log.c log_line.c loop.c mailbox.c
  metrics.c network.c pool.c respond.c server.c settings.c word_list.c)
target_link_libraries(oddword_server PUBLIC oddword_api PRIVATE PkgConfig::MHD Threads::Threads)
oddword_strict(oddword_server)

add_executable(oddword ../main.c)
set_target_properties(oddword PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(oddword PRIVATE oddword_server)
oddword_strict(oddword)
