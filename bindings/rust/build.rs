//! Finds libdynet_c through pkg-config.
use std::{env, process::Command};

fn main() {
    for variable in ["PKG_CONFIG", "PKG_CONFIG_PATH", "PKG_CONFIG_LIBDIR"] {
        println!("cargo:rerun-if-env-changed={variable}");
    }
    let program = env::var("PKG_CONFIG").unwrap_or_else(|_| "pkg-config".into());
    let package = format!("dynet_c >= {}", env!("CARGO_PKG_VERSION"));
    let found = Command::new(&program)
        .args(["--print-errors", "--variable=libdir", &package])
        .output()
        .unwrap_or_else(|cause| panic!("cannot run {program}: {cause}"));
    assert!(
        found.status.success(),
        "cannot find {package}; set PKG_CONFIG_PATH to the library's lib/pkgconfig\n{}",
        String::from_utf8_lossy(&found.stderr)
    );
    let directory = String::from_utf8_lossy(&found.stdout).trim().replace("\\ ", " ");
    println!("cargo:rustc-link-search=native={directory}");
    println!("cargo:rustc-link-lib=dylib=dynet_c");
    // A dependent's build script reads it as DEP_DYNET_C_LIBDIR.
    println!("cargo:libdir={directory}");
    if env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo:rustc-link-arg=-Wl,-rpath,{directory}");
    }
}
