add_library(server_test_support STATIC ../support/client.c ../support/local.c ../support/program.c
                                       ../support/scratch.c)
target_compile_definitions(server_test_support PRIVATE ODDWORD_PROGRAM="$<TARGET_FILE:oddword>")
target_link_libraries(server_test_support PUBLIC oddword_server test_support)
add_dependencies(server_test_support oddword)

foreach(name IN ITEMS connections cors cpus files framing io_slice jobs lanes log memory
                      network observability pool process routes settings)
  oddword_test(server_${name} SOURCES test_${name}.c LIBRARIES server_test_support)
endforeach()

# These put their own functions in the place of some that the server calls.
target_link_options(test_server_jobs PRIVATE
                    LINKER:--wrap=api_handle,--wrap=cpus_available,--wrap=clock_gettime)
target_link_options(test_server_network PRIVATE LINKER:--wrap=socket,--wrap=bind,--wrap=getaddrinfo)
foreach(function IN ITEMS fmemopen MHD_create_response_from_buffer MHD_add_response_header)
  target_link_options(test_server_memory PRIVATE LINKER:--wrap=${function})
endforeach()
include(../support/allocations.cmake)
target_link_libraries(test_server_memory PRIVATE test_allocations)
