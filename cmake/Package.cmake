# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
# The components are `program` and `library`; Library.cmake installs the libraries themselves.

include(CMakePackageConfigHelpers)

if(ODDWORD_SERVER)
  install(TARGETS oddword COMPONENT program)
  install(FILES deploy/oddword.service DESTINATION lib/systemd/system COMPONENT program)
  # So that building this one target, as scripts/run does, leaves everything ready to install.
  add_dependencies(oddword liboddword_shared)

  # The man page comes from running the program, which a cross build cannot do.
  if(NOT CMAKE_CROSSCOMPILING)
    set(template "${PROJECT_SOURCE_DIR}/deploy/oddword.1.in")
    set(script "${CMAKE_CURRENT_LIST_DIR}/Manual.cmake")
    set(manual "${PROJECT_BINARY_DIR}/oddword.1")
    set_property(TARGET oddword APPEND PROPERTY LINK_DEPENDS "${template}" "${script}")
    add_custom_command(
      TARGET oddword POST_BUILD
      COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:oddword>" "-DVERSION=${PROJECT_VERSION}"
              "-DTEMPLATE=${template}" "-DOUTPUT=${manual}" -P "${script}"
      BYPRODUCTS "${manual}"
      VERBATIM)
    install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
  endif()
endif()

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
  set(CPACK_PACKAGE_DESCRIPTION "The program, its systemd unit, and the C library with its headers.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # which also has the package run ldconfig
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  include(CPack)
endif()
