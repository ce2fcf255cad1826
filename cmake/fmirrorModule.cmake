# Builds the Fortran module, and says how programs are built with it. The installed package uses this too.
include("${CMAKE_CURRENT_LIST_DIR}/fmirrorHeader.cmake")

# The linker flags that send a program's frees and directives through the archive libfmirror_wrappers.a.
set(FMIRROR_WRAP_FLAGS --wrap=free --wrap=realloc
  --wrap=GOACC_parallel_keyed --wrap=GOACC_data_start --wrap=GOACC_data_end --wrap=GOACC_update --wrap=GOACC_enter_data
  --wrap=GOACC_exit_data --wrap=GOMP_target_ext --wrap=GOMP_target_data_ext --wrap=GOMP_target_end_data
  --wrap=GOMP_target_update_ext --wrap=GOMP_target_enter_exit_data --wrap=__tgt_target_kernel
  --wrap=__tgt_target_data_begin_mapper --wrap=__tgt_target_data_begin_nowait_mapper --wrap=__tgt_target_data_end_mapper
  --wrap=__tgt_target_data_end_nowait_mapper --wrap=__tgt_target_data_update_mapper
  --wrap=__tgt_target_data_update_nowait_mapper --wrap=__tgt_register_lib --wrap=__tgt_unregister_lib
  --wrap=for_allocate --wrap=for_allocate_handle --wrap=for_alloc_allocatable --wrap=for_alloc_allocatable_handle
  --wrap=for_deallocate --wrap=for_deallocate_handle --wrap=for_dealloc_allocatable --wrap=for_dealloc_allocatable_handle
  --wrap=pgf90_dealloc03a_i8 --wrap=pgf90_dealloc_mbr03a_i8 --wrap=pgf90_dealloc_poly03_i8 --wrap=pgf90_dealloc_poly_mbr03_i8
  --wrap=pgf90_auto_dealloc_i8 --wrap=pgf90_dealloc03ma_i8 --wrap=pgf90_dealloc_mbr03ma_i8 --wrap=pgf90_man_dealloc03_i8
  --wrap=pgf90_man_dealloc_mbr03_i8 --wrap=pgf90_man_mod_dealloc03_i8 --wrap=pgf90_man_auto_dealloc_i8
  --wrap=pgf90_pinned_dealloc03_i8
  --wrap=__pgi_uacc_dataenterstart2 --wrap=__pgi_uacc_dataonb --wrap=__pgi_uacc_attach_asyncf --wrap=__pgi_uacc_dataenterdone
  --wrap=__pgi_uacc_dataexitstart2 --wrap=__pgi_uacc_dataoffb2 --wrap=__pgi_uacc_dataexitdone --wrap=__pgi_uacc_dataupa
  --wrap=__pgi_uacc_datadowna --wrap=__nvomp_dataenterstart --wrap=__nvomp_dataon --wrap=__nvomp_dataenterdone
  --wrap=__nvomp_dataexitstart --wrap=__nvomp_dataoff --wrap=__nvomp_dataexitdone --wrap=__nvomp_dataup --wrap=__nvomp_datadown)

# Has everything that links fmirror::c link the wrappers too. They call the library, so that is named again after them.
function(fmirror_link_wrappers wrappers)
  get_target_property(library fmirror::c IMPORTED_LOCATION)
  # Older versions of CMake cannot translate `LINKER:` for flang.
  list(TRANSFORM FMIRROR_WRAP_FLAGS REPLACE ".+" "$<HOST_LINK:-Wl$<COMMA>\\0>" OUTPUT_VARIABLE options)
  set_target_properties(fmirror::c PROPERTIES INTERFACE_LINK_LIBRARIES "${wrappers};${library}"
    INTERFACE_LINK_OPTIONS "${options}")
endfunction()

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
  endif()
  set(${result} ${flags} PARENT_SCOPE)
endfunction()

function(fmirror_add_module target sources modules)
  set(files generated/fmirror_c.f90 fmirror_constants.f90 fmirror_kinds.F90 fmirror_probe.F90 fmirror_support.F90
            generated/fmirror_specifics.F90 generated/fmirror_calls.F90 generated/fmirror_device_only.F90
            generated/fmirror_devices.F90 fmirror_header.f90 fmirror.f90)
  list(TRANSFORM files PREPEND "${sources}/")
  add_library(${target} STATIC ${files})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME fmirror_fortran Fortran_MODULE_DIRECTORY "${modules}" POSITION_INDEPENDENT_CODE ON)
  fmirror_required_flags(flags)
  target_compile_options(${target} PUBLIC "$<$<COMPILE_LANGUAGE:Fortran>:${flags}>")
  # The address of a default logical is all that is taken, so its interoperability does not matter.
  target_compile_options(${target} PRIVATE $<$<Fortran_COMPILER_ID:LLVMFlang>:-Wno-interoperability>)
  # The specifics see their object as an address (templates/calls.fypp says why), so they must not be inlined.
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
