# One suite, built once for each way of running kernels.
set(groups basics registration polymorphism parts selection aliases structure memcpy sync mistakes diagnostics
  threads frees orphans late columns)
list(TRANSFORM groups REPLACE ".+" "test_\\0.F90" OUTPUT_VARIABLE sources)
list(APPEND sources test_large.F90 test_device_arrays.F90 models.F90 main.F90 ${TEST_SUPPORT})
set(openacc_sources test_directives.F90 test_queues.F90 test_leftovers.F90 test_roots.F90)
set(openacc_groups directives queues)
if(FMIRROR_LINK_HOOKS)
  list(APPEND openacc_groups leftovers roots)
  set(target_groups target)
endif()
if(NOT FMIRROR_LINK_HOOKS)
  list(REMOVE_ITEM groups frees orphans late columns)
endif()
set(quick FMIRROR_TEST_QUICK=1)
# One test is about a temporary that is freed, and ifx would put it on the stack.
set_source_files_properties(test_frees.F90 PROPERTIES COMPILE_OPTIONS $<$<Fortran_COMPILER_ID:IntelLLVM>:-heap-arrays>)

if(DATA_DIRECTIVES_ONLY)
  # The real libgomp maps its data on the stub driver, and its OpenACC kernels run there.
  fmirror_add_program(suite_stub SOURCES ${sources} ${openacc_sources} ${STUB_KERNELS} FLAGS ${DATA_DIRECTIVES_ONLY}
    DEFINES KERNELS_ON_DEVICE)
  set_source_files_properties(test_threads.F90 PROPERTIES
    COMPILE_OPTIONS "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,suite_stub>:-fopenmp>")
  foreach(group ${openacc_groups})
    add_stub_test(suite.${group} COMMAND suite_stub ${group} ENV FMIRROR_WARNINGS=error)
    add_stub_test(suite.uncached.${group} COMMAND suite_stub ${group} ENV FMIRROR_CACHE=0)
  endforeach()
else()
  fmirror_add_program(suite_stub SOURCES ${sources})
endif()
find_program(VALGRIND valgrind)
foreach(group ${groups})
  add_stub_test(suite.${group} COMMAND suite_stub ${group})
  add_stub_test(suite.debug.${group} COMMAND suite_stub ${group} ENV FMIRROR_DEBUG=1 ${quick})
  add_stub_test(suite.uncached.${group} COMMAND suite_stub ${group} ENV FMIRROR_CACHE=0 ${quick})
  if(DATA_DIRECTIVES_ONLY)
    add_stub_test(suite.openmp-device.${group} COMMAND suite_stub ${group} ENV FMIRROR_DEVICE=openmp ${quick})
    add_stub_test(suite.standard-openacc.${group} COMMAND suite_stub ${group} ENV FMIRROR_RUNTIME=openacc ${quick})
  endif()
  if(VALGRIND AND DATA_DIRECTIVES_ONLY)
    add_stub_test(suite.valgrind.${group} ENV ${quick} COMMAND ${VALGRIND} --quiet --error-exitcode=9 --leak-check=full
      --show-leak-kinds=definite --errors-for-leak-kinds=definite --fair-sched=yes
      "--suppressions=${CMAKE_CURRENT_SOURCE_DIR}/libgomp.supp" $<TARGET_FILE:suite_stub> ${group})
  endif()
endforeach()
add_stub_test(suite.device_arrays COMMAND suite_stub device_arrays)
add_stub_test(suite.large COMMAND suite_stub large)
add_stub_test(suite.check-text COMMAND suite_stub diagnostics)
set_tests_properties(suite.check-text PROPERTIES PASS_REGULAR_EXPRESSION
  "model%work: its allocation changed since the last upload; call mirror_update_device
model%b\\(2\\)%k: host -5, device 2 \\(1 of 1 differ\\)
model%grid\\(4,0,3\\): host 0.5, device 71.0 \\(2 of 120 differ\\)")

if(TARGET acchost)
  fmirror_add_program(suite_nvidia SOURCES ${sources} ${openacc_sources} ../nvidia/compiler.c FLAGS ${DATA_DIRECTIVES_ONLY}
    DEFINES KERNELS_ON_DEVICE NVIDIA_RUNTIME)
  target_link_libraries(suite_nvidia PRIVATE -Wl,--no-as-needed acchost accdevaux129 accdevice)
  foreach(group ${groups} device_arrays directives queues leftovers)
    add_stub_test(suite.nvidia.${group} COMMAND suite_nvidia ${group} ENV FMIRROR_DEVICE=auto ${quick})
  endforeach()
endif()

if(FMIRROR_OPENACC_FLAGS)
  fmirror_add_program(suite_openacc SOURCES ${sources} ${openacc_sources} FLAGS ${FMIRROR_OPENACC_FLAGS}
    DEFINES KERNELS_ON_DEVICE REAL_GPU)
  foreach(group ${groups})
    add_gpu_test(openacc.${group} COMMAND suite_openacc ${group})
    add_gpu_test(standard-openacc.${group} COMMAND suite_openacc ${group} ENV FMIRROR_RUNTIME=openacc ${quick})
  endforeach()
  foreach(group ${openacc_groups})
    add_gpu_test(openacc.${group} COMMAND suite_openacc ${group})
  endforeach()
  add_gpu_test(standard-openacc.queues COMMAND suite_openacc queues ENV FMIRROR_RUNTIME=openacc)
  add_gpu_test(openacc.device_arrays COMMAND suite_openacc device_arrays)
  add_gpu_test(alone.large COMMAND suite_openacc large)
endif()

if(FMIRROR_OPENMP_FLAGS)
  fmirror_add_program(suite_openmp SOURCES ${sources} test_target.F90 FLAGS ${FMIRROR_OPENMP_FLAGS}
    DEFINES KERNELS_ON_DEVICE TARGET_DIRECTIVES)
  if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU" AND CMAKE_Fortran_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
    # It warns of every region that uses a polymorphic component, which is what one test is about.
    target_compile_options(suite_openmp PRIVATE $<$<COMPILE_LANGUAGE:Fortran>:-Wno-openmp>)
  endif()
  foreach(group ${groups} ${target_groups})
    add_gpu_test(openmp.${group} COMMAND suite_openmp ${group} ENV ${quick})
    add_gpu_test(openmp-device.${group} COMMAND suite_openmp ${group} ENV FMIRROR_DEVICE=openmp ${quick})
  endforeach()
endif()

if(COMMAND add_host_plugin_program)
  add_host_plugin_program(suite_host_plugin SOURCES ${sources} test_target.F90 DEFINES KERNELS_ON_DEVICE TARGET_DIRECTIVES)
  foreach(group ${groups} ${target_groups})
    add_test(NAME suite.host-plugin.${group} COMMAND suite_host_plugin ${group})
    set_tests_properties(suite.host-plugin.${group} PROPERTIES ENVIRONMENT "OMP_TARGET_OFFLOAD=mandatory;${quick}")
  endforeach()
endif()

if(CMAKE_Fortran_COMPILER_ID STREQUAL "LLVMFlang")
  add_host_plugin_program(unified SOURCES ../programs/unified.F90 ${TEST_SUPPORT})
  add_test(NAME host-plugin.unified COMMAND unified)
  set_tests_properties(host-plugin.unified PROPERTIES ENVIRONMENT OMP_TARGET_OFFLOAD=mandatory)
endif()
