# The model test, with the wrappers and without. Its arguments are the first and the last seed.
set(sources world.F90 shadow.f90 steps.F90 main.f90 ${TEST_SUPPORT})
foreach(way wrapped unwrapped)
  string(REGEX MATCH unwrapped linking ${way})
  string(TOUPPER "${linking}" linking)
  if(DATA_DIRECTIVES_ONLY)
    fmirror_add_program(model_${way} ${linking} SOURCES ${sources} leftovers.f90 ${STUB_KERNELS} FLAGS ${DATA_DIRECTIVES_ONLY}
      DEFINES KERNELS_ON_DEVICE)
  else()
    fmirror_add_program(model_${way} ${linking} SOURCES ${sources})
  endif()
  # It drops results on purpose.
  add_stub_test(model.${way} COMMAND model_${way} ${way} 1 150 ENV FMIRROR_WARNINGS=off)
  add_stub_test(model.${way}.uncached COMMAND model_${way} ${way} 151 200 ENV FMIRROR_WARNINGS=off FMIRROR_CACHE=0)
  if(FMIRROR_OPENACC_FLAGS)
    fmirror_add_program(model_${way}_openacc ${linking} SOURCES ${sources} leftovers.f90 FLAGS ${FMIRROR_OPENACC_FLAGS}
      DEFINES KERNELS_ON_DEVICE)
    add_gpu_test(model.${way} COMMAND model_${way}_openacc ${way} 1 20 ENV FMIRROR_WARNINGS=off)
  endif()
endforeach()
