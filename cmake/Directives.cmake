# Compiler flags for this project's own programs.

function(fmirror_warn target)
  target_compile_options(${target} PRIVATE
    $<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-Wall> "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra>"
    "$<$<BOOL:${FMIRROR_WARNINGS_AS_ERRORS}>:$<IF:$<COMPILE_LANG_AND_ID:Fortran,IntelLLVM>,SHELL:-warn errors,-Werror>>")
endfunction()

# Each list is empty where the compiler cannot build such kernels for a device.
set(openacc "")
set(openmp "")
if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU")
  execute_process(COMMAND "${CMAKE_Fortran_COMPILER}" -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
  cmake_path(GET libgcc PARENT_PATH compiler_folder)
  if(IS_DIRECTORY "${compiler_folder}/accel/nvptx-none")
    # `class is` and extends_type_of call the device's own libgfortran.
    set(offload -foffload=nvptx-none -foffload-options=-lgfortran -fcf-protection=none -fno-stack-protector -no-pie)
    # GCC checks its PTX with any ptxas on the path, and CUDA 12's refuses the old processor that GCC 12 names.
    list(APPEND offload -foffload-options=-Wa,--no-verify)
    set(openacc -fopenacc ${offload})
    set(openmp -fopenmp ${offload})
  endif()
elseif(CMAKE_Fortran_COMPILER_ID STREQUAL "NVHPC")
  set(openacc -acc=gpu)
  set(openmp -mp=gpu)
endif()
set(FMIRROR_OPENACC_FLAGS "${openacc}" CACHE STRING "Flags that build OpenACC kernels for the GPU")
set(FMIRROR_OPENMP_FLAGS "${openmp}" CACHE STRING "Flags that build OpenMP target regions for the GPU")

# fmirror_add_program(name SOURCES ... [FLAGS ...] [DEFINES ...]): a Fortran program that uses the library.
function(fmirror_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FLAGS;DEFINES")
  add_executable(${name} ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE Fortran
    Fortran_MODULE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${name}.modules"
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:Fortran>:${arg_FLAGS}>")
  target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
  target_link_options(${name} PRIVATE ${arg_FLAGS})
  target_link_libraries(${name} PRIVATE fmirror::fmirror ${CMAKE_DL_LIBS})
  if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU")
    # GCC's offload table has no note on the stack, which makes the linker warn.
    target_link_options(${name} PRIVATE LINKER:-z,noexecstack)
  endif()
  fmirror_warn(${name})
endfunction()
