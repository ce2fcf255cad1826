# The Rust library, as the imported target fmirror::c, and the archive that released link lines name.
set(FMIRROR_SONAME libfmirror.so.1)
set(FMIRROR_SHARED "${PROJECT_BINARY_DIR}/lib/${FMIRROR_SONAME}")

if(FMIRROR_LIBRARY)
  set(built "${FMIRROR_LIBRARY}")
  set(build_step "")
else()
  find_program(FMIRROR_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
  if(NOT FMIRROR_CARGO)
    message(FATAL_ERROR "fmirror needs Rust's cargo to build (https://rustup.rs). The binary package needs no Rust.")
  endif()
  set(offline "")
  if(EXISTS "${PROJECT_SOURCE_DIR}/vendor/config.toml")
    set(offline --offline --config vendor/config.toml)
  endif()
  set(built "${FMIRROR_CARGO_TARGET_DIR}/release/libfmirror.so")
  set(build_step COMMAND "${FMIRROR_CARGO}" build --quiet --release --locked ${offline}
                         --target-dir "${FMIRROR_CARGO_TARGET_DIR}")
endif()

add_custom_target(fmirror_cargo ALL ${build_step}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/lib"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}" "${FMIRROR_SHARED}"
  BYPRODUCTS "${FMIRROR_SHARED}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)

add_library(fmirror::c SHARED IMPORTED GLOBAL)
set_target_properties(fmirror::c PROPERTIES IMPORTED_LOCATION "${FMIRROR_SHARED}" IMPORTED_SONAME ${FMIRROR_SONAME}
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
add_dependencies(fmirror::c fmirror_cargo)

# FREES comes last, so that the linker prefers the other objects to its wrappers of the same names.
set(objects "")
foreach(family GCC_OPENACC GCC_DATA GCC_TARGET LLVM NVIDIA_OPENACC NVIDIA_OPENMP FREES)
  set(source "${PROJECT_BINARY_DIR}/wrappers/${family}.c")
  file(CONFIGURE OUTPUT "${source}" CONTENT "#define ${family}\n#include \"${PROJECT_SOURCE_DIR}/wrappers/wrappers.c\"\n")
  list(APPEND objects "${source}")
endforeach()
add_library(fmirror_wrappers STATIC ${objects})
set_target_properties(fmirror_wrappers PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF C_STANDARD 11)
# The linker cannot wrap symbols for code that it has yet to compile.
target_compile_options(fmirror_wrappers PRIVATE -O2 $<$<C_COMPILER_ID:GNU,Clang>:-fno-lto -fno-plt>)
