fn main() {
    // The number changes only if a released symbol does, which tests/scripts/interface.py forbids.
    println!("cargo:rustc-cdylib-link-arg=-Wl,-soname,libfmirror.so.1");
    // Worker threads outlive a dlclose, so the code must stay mapped.
    println!("cargo:rustc-cdylib-link-arg=-Wl,-z,nodelete");
    println!("cargo:rerun-if-changed=build.rs");
}
