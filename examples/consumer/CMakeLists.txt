# A project of your own needs no more than this.
cmake_minimum_required(VERSION 3.21)
project(demo LANGUAGES Fortran)
find_package(fmirror REQUIRED)

add_executable(demo ../demo.f90)
target_link_libraries(demo PRIVATE fmirror::fmirror)

if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU")
  target_compile_options(demo PRIVATE -fopenacc -fcf-protection=none -fno-stack-protector)
  target_link_options(demo PRIVATE -fopenacc -fcf-protection=none -fno-stack-protector -no-pie LINKER:-z,noexecstack)
  # GCC checks its PTX with any ptxas on the path, and CUDA 12's refuses the old processor that GCC 12 names.
  include(CheckLinkerFlag)
  set(unchecked_ptx -foffload-options=nvptx-none=-Wa,--no-verify)
  check_linker_flag(Fortran "-fopenacc;${unchecked_ptx}" CAN_SKIP_PTXAS)
  target_link_options(demo PRIVATE $<$<BOOL:${CAN_SKIP_PTXAS}>:${unchecked_ptx}>)
elseif(CMAKE_Fortran_COMPILER_ID STREQUAL "NVHPC")
  target_compile_options(demo PRIVATE -acc=gpu)
  target_link_options(demo PRIVATE -acc=gpu)
endif()
