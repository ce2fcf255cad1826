# Ways to run a test. GPU tests are also listed in gpu-tests.txt, which scripts/bundle packs.
set(CMAKE_C_STANDARD 11)
set(STUB_FOLDER "${PROJECT_BINARY_DIR}/stub-driver")
set(GPU_TEST_LIST "${PROJECT_BINARY_DIR}/gpu-tests.txt")
file(WRITE "${GPU_TEST_LIST}" "")
if(CMAKE_Fortran_COMPILER_ID STREQUAL "GNU")
  set(DATA_DIRECTIVES_ONLY -fopenacc -foffload=disable)
endif()

# add_stub_test(name COMMAND ... [ENV ...]): the cuda device, over the stub driver.
function(add_stub_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;ENV")
  add_test(NAME ${name} COMMAND ${arg_COMMAND})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT "FMIRROR_DEVICE=cuda;${arg_ENV}"
    ENVIRONMENT_MODIFICATION "LD_LIBRARY_PATH=path_list_prepend:${STUB_FOLDER}")
endfunction()

# add_gpu_test(name COMMAND program arguments... [ENV ...] [RANKS n]): skipped where there is no GPU.
function(add_gpu_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "RANKS" "COMMAND;ENV")
  list(POP_FRONT arg_COMMAND program)
  set(launcher "")
  if(arg_RANKS)
    set(launcher mpirun ${MPI_TEST_FLAGS} -n ${arg_RANKS})
  endif()
  add_test(NAME gpu.${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/on-gpu" ${launcher} $<TARGET_FILE:${program}> ${arg_COMMAND})
  set_tests_properties(gpu.${name} PROPERTIES LABELS gpu SKIP_RETURN_CODE 77 ENVIRONMENT "${arg_ENV}")
  string(JOIN " " line ${name} ${arg_ENV} ${launcher} bin/${program} ${arg_COMMAND})
  file(APPEND "${GPU_TEST_LIST}" "${line}\n")
endfunction()

# add_host_plugin_program(name ...): its target regions run on the CPU, on separate memory.
if(CMAKE_Fortran_COMPILER_ID STREQUAL "LLVMFlang")
  add_library(host_plugin_entry OBJECT tests/support/host_plugin_entry.c)
  set_target_properties(host_plugin_entry PROPERTIES POSITION_INDEPENDENT_CODE ON)
  function(add_host_plugin_program name)
    fmirror_add_program(${name} ${ARGN} FLAGS -fopenmp -fopenmp-targets=x86_64-pc-linux-gnu)
    add_dependencies(${name} host_plugin_entry)
    target_link_options(${name} PRIVATE "SHELL:-Xoffload-linker $<TARGET_OBJECTS:host_plugin_entry>")
    file(REAL_PATH "${CMAKE_Fortran_COMPILER}" compiler)
    cmake_path(GET compiler PARENT_PATH compiler_folder)
    set_target_properties(${name} PROPERTIES BUILD_RPATH "${compiler_folder}/../lib")
  endfunction()
elseif(CMAKE_Fortran_COMPILER_ID STREQUAL "IntelLLVM")
  function(add_host_plugin_program name)
    fmirror_add_program(${name} ${ARGN} FLAGS -fiopenmp -fopenmp-targets=x86_64)
  endfunction()
endif()

find_package(MPI QUIET COMPONENTS C Fortran)
set(MPI_TEST_FLAGS --allow-run-as-root --oversubscribe --bind-to none --mca btl ^tcp,openib,ofi --mca pml ob1
  --mca oob_tcp_if_include lo)
