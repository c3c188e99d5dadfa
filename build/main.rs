//! Embeds the lessons and locales, with indexes that spare the program from parsing them at
//! start-up.

mod course;
mod embed;
mod locales;
#[path = "../src/text/split.rs"]
mod split;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> embed::BuildResult<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=lessons");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out.join("locales.rs"), locales::index()?)?;
    fs::write(out.join("course.rs"), course::index()?)?;
    Ok(())
}
