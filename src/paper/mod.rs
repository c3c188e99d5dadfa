//! Worksheets, their answers and the exam's certificate, each as one HTML page to print.

mod answer;
mod certificate;
mod history;
mod question;
mod sheet;

pub(crate) use certificate::certificate;
pub(crate) use sheet::Sheet;
