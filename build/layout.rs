//! Has the linker put side by side the functions that a learner's run calls.
//!
//! Linux maps a program 64 kB at a time. Left scattered, a third of the code brings nearly all of it into memory.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// Written by `record-hot-functions`. A name that no longer exists does no harm.
const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");

/// These tables are always read, and would otherwise lie beyond a megabyte of dictionaries.
const HOT_TABLES: &str =
    "SECTIONS { .rodata.hot : { *sqlite3*:*(.rodata .rodata.*) *(.rodata.*unicode_width*) } } INSERT BEFORE .rodata;";

pub fn gather_hot_functions(out: &Path) -> io::Result<()> {
    if variable("CARGO_CFG_TARGET_OS") != "linux" || variable("PROFILE") != "release" {
        return Ok(());
    }
    let sections: String =
        HOT_FUNCTIONS.lines().map(|name| format!("*(.text.{name} .text.unlikely.{name})\n")).collect();
    let script = out.join("layout.ld");
    fs::write(&script, format!("SECTIONS {{ .text.hot : {{\n{sections}}} }} INSERT BEFORE .text;\n{HOT_TABLES}\n"))?;
    let argument = format!("-T{}", script.display());
    if linker_takes(&argument, out)? {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// lld and GNU ld read such a script. mold and gold do not, and must still build the program.
fn linker_takes(argument: &str, out: &Path) -> io::Result<bool> {
    fs::write(out.join("probe.rs"), "fn main() {}")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(out.join("probe.rs")).arg("--out-dir").arg(out).args(["--target", &variable("TARGET")]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
    Ok(rustc.arg(format!("-Clink-arg={argument}")).output().is_ok_and(|output| output.status.success()))
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
