# The installed package. Every path in it is relative, so it can be moved.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/fmirror")
set(FMIRROR_MODULE_FOLDER "${CMAKE_INSTALL_INCLUDEDIR}/fmirror")
set(FMIRROR_SOURCE_FOLDER "${CMAKE_INSTALL_DATADIR}/fmirror")
fmirror_required_flags(FMIRROR_FLAGS)
list(JOIN FMIRROR_FLAGS " " FMIRROR_PKG_CONFIG_FLAGS)
file(RELATIVE_PATH FMIRROR_PKG_CONFIG_TO_PREFIX "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")

configure_package_config_file(cmake/fmirrorConfig.cmake.in fmirrorConfig.cmake INSTALL_DESTINATION "${package_folder}"
  PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR FMIRROR_MODULE_FOLDER FMIRROR_SOURCE_FOLDER)
write_basic_package_version_file(fmirrorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/fmirror.pc.in fmirror.pc @ONLY)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
file(CREATE_LINK ${FMIRROR_SONAME} "${PROJECT_BINARY_DIR}/lib/libfmirror.so" SYMBOLIC)

# `portable` suits every compiler, and is all that the binary package holds.
install(PROGRAMS "${FMIRROR_SHARED}" "${PROJECT_BINARY_DIR}/lib/libfmirror.so" TYPE LIB COMPONENT portable)
install(TARGETS fmirror_wrappers COMPONENT portable)
install(FILES include/fmirror.h TYPE INCLUDE COMPONENT portable)
install(FILES LICENSE off/fmirror_off.F90 DESTINATION "${FMIRROR_SOURCE_FOLDER}" COMPONENT portable)
install(DIRECTORY fortran/ DESTINATION "${FMIRROR_SOURCE_FOLDER}/fortran" COMPONENT portable)
install(FILES selftest/selftest.F90 DESTINATION "${FMIRROR_SOURCE_FOLDER}" COMPONENT portable)
install(FILES "${PROJECT_BINARY_DIR}/fmirrorConfig.cmake" "${PROJECT_BINARY_DIR}/fmirrorConfigVersion.cmake"
  cmake/fmirrorModule.cmake cmake/fmirrorHeader.cmake DESTINATION "${package_folder}" COMPONENT portable)
install(PROGRAMS cmake/fmirror-header cmake/hide-modules DESTINATION "${package_folder}" COMPONENT portable)

install(TARGETS fmirror fmirror-selftest COMPONENT compiled)
install(PROGRAMS cmake/fmirror-header TYPE BIN COMPONENT compiled)
install(DIRECTORY "${PROJECT_BINARY_DIR}/modules/" DESTINATION "${FMIRROR_MODULE_FOLDER}" COMPONENT compiled)
install(FILES "${PROJECT_BINARY_DIR}/fmirror.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT compiled)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME "fmirror-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};fmirror;portable;/")
  include(CPack)
endif()
