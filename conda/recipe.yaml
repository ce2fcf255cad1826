# rattler-build build --recipe conda -c conda-forge
package:
  name: fmirror
  version: 0.1.0

source:
  path: ..

build:
  script:
    - cmake -S . -B build -G Ninja ${CMAKE_ARGS} -DCMAKE_INSTALL_PREFIX="$PREFIX" -DFMIRROR_BUILD_TESTS=OFF
    - cmake --build build
    - cmake --install build

requirements:
  build:
    - ${{ compiler("c") }}
    - ${{ compiler("fortran") }}
    - ${{ stdlib("c") }}
    - rust >=1.89
    - cmake >=3.21
    - ninja

tests:
  - requirements:
      run:
        - ${{ compiler("c") }}
        - ${{ compiler("fortran") }}
        - cmake
        - ninja
    files:
      source:
        - examples/demo.f90
        - examples/consumer/
    script:
      - fmirror-selftest
      - cmake -S examples/consumer -B demo -G Ninja -DCMAKE_PREFIX_PATH="$PREFIX"
      - cmake --build demo
      - demo/demo

about:
  summary: Keeps GPU copies of Fortran derived types
  license: MIT
  license_file: LICENSE
