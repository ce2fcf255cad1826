# shellcheck shell=bash
# `need TOOL...` installs what is missing on Debian and Ubuntu, and names it elsewhere.
# Sourced from the repository's root. Tools that are not system packages go under .tools/.
export PATH="$PWD/.tools/bin:$PWD/.tools/python/bin:$PATH"

has_apt() { command -v apt-get >/dev/null; }

refuse() {
  echo "Please install $*, then run this again." >&2
  exit 1
}

apt_update() {
  [[ -n ${apt_updated-} ]] || as_root apt-get update -qq
  apt_updated=yes
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

apt_install() {
  has_apt || refuse "$* (as Debian names them)"
  apt_update
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

pip_install() {
  if [[ ! -x .tools/python/bin/pip ]]; then
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3 python3-venv
    python3 -m venv .tools/python
  fi
  .tools/python/bin/pip install --quiet --disable-pip-version-check "$@"
}

# unpack_debian FOLDER SUITE ARCHITECTURE PACKAGE...: for packages that would replace the system's own.
unpack_debian() {
  local folder=$1 suite=$2 architecture=$3 security="" work package
  [[ $suite != *-security ]] || security=yes
  shift 3
  work=$(mktemp -d)
  mkdir -p "$folder" "$work/lists/partial"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian${security:+-security} $suite main" >"$work/list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists"
    -o Dir::State::Status=/dev/null -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o "APT::Sandbox::User=$(id -un)"
    -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture")
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" download "$@")
  for package in "$work"/*.deb; do dpkg -x "$package" "$folder"; done
  rm -rf "$work"
}
gcc_runtime=(libc6 libgcc-s1 libgfortran5 libgomp1 libgomp-plugin-nvptx1)

has_offload() { [[ -d $(dirname "$(gfortran -print-libgcc-file-name)")/accel/nvptx-none ]]; }

# LLVM's flang is optional where the distribution does not have this version.
need_flang() {
  local packages=(flang-22 clang-22 clang-tools-22 lld-22 llvm-22 liboffload-22-dev libomp-22-dev)
  has_apt && ! dpkg -s "${packages[@]}" &>/dev/null || return 0
  apt_update
  if apt-cache show flang-22 &>/dev/null; then apt_install "${packages[@]}"; fi
}

# Intel's compiler from conda-forge, and its offload runtime from Intel's own packages. It is optional without micromamba.
need_ifx() {
  local home=$PWD/.tools/ifx
  if ! command -v ifx >/dev/null && [[ ! -f $home/pypi/lib/libomptarget.so ]]; then
    [[ $(uname -m) == x86_64 ]] && command -v micromamba >/dev/null || return 0
    micromamba create --quiet --yes --prefix "$home" --channel conda-forge ifx_impl_linux-64=2026.2
    pip_install --ignore-installed --prefix "$home/pypi" intel-openmp==2026.2.* intel-cmplr-lib-ur==2026.2.*
  fi
}

# Runs a command where ifx and its libraries are found. The other tools of its folder must not shadow the system's.
with_ifx() {
  local home=$PWD/.tools/ifx
  if [[ -d $home ]]; then
    PATH=$PATH:$home/bin LDFLAGS=-L$home/pypi/lib LD_LIBRARY_PATH=$home/pypi/lib:$home/lib "$@"
  else
    "$@"
  fi
}

# The compiler from conda-forge, whose libgomp cannot offload. So its programs run on the libgomp of Debian's testing
# suite, with that suite's C library. It is optional without micromamba and apt.
need_gfortran16() {
  local home=$PWD/.tools/gcc16 tool
  [[ ! -x $home/gfortran && $(uname -m) == x86_64 ]] && has_apt && command -v micromamba >/dev/null || return 0
  micromamba create --quiet --yes --prefix "$home/conda" --channel conda-forge {gfortran,gcc}_impl_linux-64=16
  unpack_debian "$home/debian" testing amd64 "${gcc_runtime[@]}"
  local libraries=$home/debian/usr/lib/x86_64-linux-gnu
  for tool in gcc gfortran; do
    printf '#!/bin/sh\nexec "%s" -Wl,--dynamic-linker,"%s",-rpath,"%s",--allow-shlib-undefined "$@"\n' \
      "$home/conda/bin/x86_64-conda-linux-gnu-$tool" "$libraries/ld-linux-x86-64.so.2" "$libraries" >"$home/$tool"
    chmod +x "$home/$tool"
  done
}

# The Rust that Cargo.toml names as the oldest, from conda-forge. It is optional without micromamba.
oldest_rust=$PWD/.tools/rust-$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
need_oldest_rust() {
  [[ ! -x $oldest_rust/bin/cargo ]] && command -v micromamba >/dev/null || return 0
  micromamba create --quiet --yes --prefix "$oldest_rust" --channel conda-forge {rust,rust-std-aarch64-unknown-linux-gnu}="${oldest_rust##*-}"
}

# Cross compilers, qemu, and the libraries that their programs run on. Debian 12's libgomp for Arm has no plugin for NVIDIA.
need_aarch64() {
  local packages=(qemu-user-static {gfortran,g++}-aarch64-linux-gnu libc6-dev-arm64-cross)
  dpkg -s "${packages[@]}" &>/dev/null || apt_install "${packages[@]}"
  [[ ! -L .tools/aarch64/lib ]] || return 0
  unpack_debian .tools/aarch64 trixie arm64 "${gcc_runtime[@]}" libstdc++6 libjemalloc2
  ln -s usr/lib .tools/aarch64/lib
}

# flang compiles for any processor, but has only the host's runtime libraries.
need_aarch64_flang() {
  [[ ! -d .tools/aarch64/flang ]] && command -v flang-22 >/dev/null && grep -q bookworm /etc/os-release || return 0
  unpack_debian .tools/unpacked bookworm-security arm64 libflang-22-dev libclang-rt-22-dev
  mv .tools/unpacked/usr/lib/llvm-22/lib/clang/22 .tools/aarch64/flang
  rm -rf .tools/unpacked
}

need() {
  local tool
  for tool; do
    case $tool in
      aarch64) need_aarch64; need_aarch64_flang ;;
      cargo) command -v cargo >/dev/null || refuse "Rust (https://rustup.rs)" ;;
      cbindgen) [[ $(cbindgen --version 2>/dev/null) == *" 0.29."* ]] ||
        cargo install --quiet --locked --debug --root .tools cbindgen@0.29.4 ;;
      clippy | rustfmt) cargo "${tool#rust}" --version &>/dev/null || rustup component add "$tool" ;;
      fortitude) [[ $(fortitude --version 2>/dev/null) == *" 0.10."* ]] || pip_install fortitude-lint==0.10.0 ;;
      fpm) command -v fpm >/dev/null || pip_install fpm ;;
      flang) need_flang ;;
      ifx) need_ifx ;;
      gfortran16) need_gfortran16 ;;
      h5dump) command -v h5dump >/dev/null || apt_install hdf5-tools ;;
      h5py) .tools/python/bin/python -c 'import h5py' 2>/dev/null || pip_install h5py ;;
      hip) [[ -d .tools/hip ]] || ! has_apt || unpack_debian .tools/hip bookworm amd64 libamdhip64-dev ;;
      jemalloc) [[ -f $(gcc -print-file-name=libjemalloc_pic.a) ]] || apt_install libjemalloc-dev ;;
      lld) command -v ld.lld >/dev/null || apt_install lld ;;
      mpi) command -v mpifort >/dev/null || apt_install openmpi-bin libopenmpi-dev ;;
      ninja) command -v ninja >/dev/null || apt_install ninja-build ;;
      numpy) .tools/python/bin/python -c 'import numpy' 2>/dev/null || { apt_install python3-dev && pip_install numpy; } ;;
      oldest-rust) need_oldest_rust ;;
      rattler-build) command -v rattler-build >/dev/null || { micromamba create --quiet --yes --prefix "$PWD/.tools/rattler" \
        --channel conda-forge rattler-build patchelf && PATH=$PATH:$PWD/.tools/rattler/bin; } ;;
      offload) has_offload || apt_install "gcc-$(gfortran -dumpversion)-offload-nvptx" libgomp-plugin-nvptx1 ;;
      *) command -v "$tool" >/dev/null || apt_install "$tool" ;;
    esac
  done
}
