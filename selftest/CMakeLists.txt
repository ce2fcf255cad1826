fmirror_add_program(fmirror-selftest SOURCES selftest.F90 FLAGS ${FMIRROR_OPENACC_FLAGS})
file(RELATIVE_PATH to_library "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
set_target_properties(fmirror-selftest PROPERTIES INSTALL_RPATH "$ORIGIN/${to_library}")
