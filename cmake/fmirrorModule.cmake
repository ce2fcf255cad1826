# Builds the Fortran module, and says how programs are built with it. The installed package uses this too.
include("${CMAKE_CURRENT_LIST_DIR}/fmirrorHeader.cmake")

# What a program that uses the module must be compiled with: debug information describes its types.
function(fmirror_required_flags result)
  set(flags "")
  if(CMAKE_Fortran_COMPILER_ID MATCHES "GNU|Intel")
    set(flags -g)
  elseif(CMAKE_Fortran_COMPILER_ID MATCHES "NVHPC|PGI")
    set(flags -g -gopt)
    # It keeps sections from being copied, but some builds of the compiler lack it.
    include(CheckFortranCompilerFlag)
    check_fortran_compiler_flag(-Mnotarget_temps FMIRROR_HAS_NOTARGET_TEMPS)
    if(FMIRROR_HAS_NOTARGET_TEMPS)
      list(APPEND flags -Mnotarget_temps)
    endif()
  elseif(CMAKE_Fortran_COMPILER_ID MATCHES "Cray")
    message(FATAL_ERROR "fmirror does not support Cray's compiler. Use gfortran or flang, or link fmirror::off.")
  endif()
  set(${result} ${flags} PARENT_SCOPE)
endfunction()

function(fmirror_add_module target sources modules)
  set(files fmirror_c.f90 fmirror_constants.f90 fmirror_kinds.F90 fmirror_probe.F90 fmirror_support.F90 fmirror_whole.F90
            fmirror_specifics.F90 fmirror_calls.F90 fmirror_device_only.F90 fmirror_devices.F90 fmirror_header.f90 fmirror.f90)
  list(TRANSFORM files PREPEND "${sources}/")
  add_library(${target} STATIC ${files})
  # flang does not tell CMake what a file includes.
  file(GLOB included "${sources}/*.inc")
  set_source_files_properties(${files} PROPERTIES OBJECT_DEPENDS "${included}")
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME fmirror_fortran Fortran_MODULE_DIRECTORY "${modules}" POSITION_INDEPENDENT_CODE ON)
  fmirror_required_flags(flags)
  target_compile_options(${target} PUBLIC "$<$<COMPILE_LANGUAGE:Fortran>:${flags}>")
  # The address of a default logical is all that is taken, so its interoperability does not matter.
  target_compile_options(${target} PRIVATE $<$<Fortran_COMPILER_ID:LLVMFlang>:-Wno-interoperability>)
  # The specifics see their object as an address (dummies.inc says why), so they must not be inlined.
  target_compile_options(${target} PRIVATE $<$<Fortran_COMPILER_ID:GNU>:-fno-lto>)
  file(MAKE_DIRECTORY "${modules}")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${modules}>")
  target_link_libraries(${target} PUBLIC fmirror::c)
endfunction()

# Defines fmirror::off, the same module with no library behind it. It is compiled only if something links it.
function(fmirror_add_off source)
  set(modules "${CMAKE_CURRENT_BINARY_DIR}/fmirror-off-modules")
  file(MAKE_DIRECTORY "${modules}")
  add_library(fmirror_off STATIC EXCLUDE_FROM_ALL "${source}")
  set_target_properties(fmirror_off PROPERTIES Fortran_MODULE_DIRECTORY "${modules}" POSITION_INDEPENDENT_CODE ON)
  target_compile_options(fmirror_off PRIVATE $<$<Fortran_COMPILER_ID:LLVMFlang>:-Wno-interoperability>)
  target_include_directories(fmirror_off INTERFACE "$<BUILD_INTERFACE:${modules}>")
  add_library(fmirror::off ALIAS fmirror_off)
endfunction()
