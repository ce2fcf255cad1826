find_package(Threads REQUIRED)
add_library(stub_driver SHARED stub/driver.c)
set_target_properties(stub_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY "${STUB_FOLDER}")
target_link_libraries(stub_driver PRIVATE Threads::Threads)
fmirror_warn(stub_driver)

set(TEST_SUPPORT "${CMAKE_CURRENT_SOURCE_DIR}/support/checks.F90" "${CMAKE_CURRENT_SOURCE_DIR}/support/probes.c")
add_subdirectory(suite)
