# The double of NVIDIA's runtime. tests/suite runs against it too.
function(add_nvidia_library name source)
  add_library(${name} SHARED ${source} ../support/probes.c)
  target_link_libraries(${name} PRIVATE ${ARGN} Threads::Threads ${CMAKE_DL_LIBS})
  fmirror_warn(${name})
endfunction()

add_nvidia_library(accdevice accdevice.c)
add_nvidia_library(accdevaux129 accdevaux.c accdevice)
add_nvidia_library(acchost acchost.c accdevice)
add_nvidia_library(nvf nvf.c)

# What a program links to have its directives compiled as by nvfortran.
add_library(nvidia_compiler INTERFACE)
target_sources(nvidia_compiler INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/compiler.c")
target_link_libraries(nvidia_compiler INTERFACE -Wl,--no-as-needed acchost accdevaux129 accdevice)
foreach(name parallel_keyed data_start data_end update enter_data exit_data)
  target_link_options(nvidia_compiler INTERFACE LINKER:--wrap=GOACC_${name})
endforeach()

add_executable(nvidia_entry_points entry_points.c)
target_link_libraries(nvidia_entry_points PRIVATE fmirror::c -Wl,--no-as-needed acchost accdevaux129 accdevice nvf)
fmirror_warn(nvidia_entry_points)
add_stub_test(nvidia.entry-points COMMAND nvidia_entry_points ENV FMIRROR_DEVICE=auto)
set_tests_properties(nvidia.entry-points PROPERTIES
  PASS_REGULAR_EXPRESSION "^fmirror: warning: record: a directive names it in a form that fmirror cannot read[^\n]*\nall held\n$")
