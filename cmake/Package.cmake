# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
# The components are `program` and `library`.

include(CMakePackageConfigHelpers)

if(ODDWORD_SERVER)
  install(TARGETS oddword COMPONENT program)
endif()

install(TARGETS liboddword EXPORT oddword COMPONENT library)
install(DIRECTORY include/oddword TYPE INCLUDE COMPONENT library)

# Both components embed the word list, so its notice goes with either.
if(ODDWORD_DICTIONARY_NOTICE)
  foreach(component program library)
    install(FILES "${ODDWORD_DICTIONARY_NOTICE}" TYPE DOC RENAME copyright
            COMPONENT ${component})
  endforeach()
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/oddword")
install(EXPORT oddword NAMESPACE oddword:: FILE oddword-config.cmake
        DESTINATION "${package_folder}" COMPONENT library)
write_basic_package_version_file(oddword-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/oddword-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)

# Paths relative to the file itself stay right under `--prefix` and in the package.
set(pc_folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pc_to_headers "${pc_folder}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/oddword.pc.in oddword.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/oddword.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
        COMPONENT library)

# A parent project that adds this one as a subdirectory does its own packaging.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CPACK_PACKAGE_CONTACT "oddword" CACHE STRING "The Debian package's Maintainer field")
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_DESCRIPTION "The program, and the C library with its headers.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
