# A project of your own needs no more than this.
cmake_minimum_required(VERSION 3.21)
project(demo LANGUAGES Fortran)
find_package(fmirror REQUIRED)

add_executable(demo ../demo.f90)
target_link_libraries(demo PRIVATE fmirror::fmirror)

if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU")
  target_compile_options(demo PRIVATE -fopenacc -fcf-protection=none -fno-stack-protector)
  target_link_options(demo PRIVATE -fopenacc -fcf-protection=none -fno-stack-protector -no-pie LINKER:-z,noexecstack)
elseif(CMAKE_Fortran_COMPILER_ID STREQUAL "NVHPC")
  target_compile_options(demo PRIVATE -acc=gpu)
  target_link_options(demo PRIVATE -acc=gpu)
endif()
