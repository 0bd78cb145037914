//! Finds the communities of a small pollination web, over the raw C interface.
//!
//!     rustc --edition 2021 detect.rs -L "$(pkg-config --variable=libdir bicomm)"
//!     ./detect

use std::ffi::CStr;
use std::os::raw::{c_char, c_void};
use std::ptr::{null, null_mut};

#[repr(C)]
struct Graph([u8; 0]);

#[repr(C)]
struct Partition([u8; 0]);

#[repr(C)]
struct Error {
    message: [c_char; 512],
}

#[link(name = "bicomm")]
extern "C" {
    fn bicomm_graph_from_dense(
        out: *mut *mut Graph,
        context: *const c_void,
        rows: i64,
        columns: i64,
        cells: *const c_void,
        options: *const c_void,
        error: *mut Error,
    ) -> i32;
    fn bicomm_detect(
        out: *mut *mut Partition,
        score: *mut f64,
        graph: *const Graph,
        objective: *const c_void,
        optimizer: *const c_void,
        error: *mut Error,
    ) -> i32;
    fn bicomm_partition_copy_labels(
        labels: *mut i32,
        count: i64,
        partition: *const Partition,
        error: *mut Error,
    ) -> i32;
    fn bicomm_graph_free(graph: *mut Graph);
    fn bicomm_partition_free(partition: *mut Partition);
}

/// A handle and the function that frees it, which accepts null.
struct Owned<T>(*mut T, unsafe extern "C" fn(*mut T));

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: the handle is null or came from the library, and nothing else frees it.
        unsafe { self.1(self.0) }
    }
}

/// Turns a call's negative status into its message.
fn check(call: impl FnOnce(*mut Error) -> i32) -> Result<(), String> {
    let mut error = Error { message: [0; 512] };
    if call(&mut error) >= 0 {
        return Ok(());
    }
    // SAFETY: the library ends its messages with a NUL.
    let message = unsafe { CStr::from_ptr(error.message.as_ptr()) };
    Err(message.to_string_lossy().into_owned())
}

/// Barber's modularity, and a label for each row and then each column.
fn detect<const COLUMNS: usize>(matrix: &[[f64; COLUMNS]]) -> Result<(f64, Vec<i32>), String> {
    let mut graph = Owned(null_mut(), bicomm_graph_free);
    let mut found = Owned(null_mut(), bicomm_partition_free);
    let (rows, columns, cells) = (matrix.len() as i64, COLUMNS as i64, matrix.as_ptr().cast());
    let mut labels = vec![0; matrix.len() + COLUMNS];
    let mut score = 0.0;
    // SAFETY: each array has the length given with it, and null asks for a default.
    unsafe {
        check(|e| bicomm_graph_from_dense(&mut graph.0, null(), rows, columns, cells, null(), e))?;
        check(|e| bicomm_detect(&mut found.0, &mut score, graph.0, null(), null(), e))?;
        check(|e| bicomm_partition_copy_labels(labels.as_mut_ptr(), rows + columns, found.0, e))?;
    }
    Ok((score, labels))
}

fn main() -> Result<(), String> {
    let plants = ["clover", "vetch", "yarrow", "daisy"];
    let visitors = ["bumblebee", "honeybee", "hoverfly", "beetle"];
    let (score, labels) = detect(&[
        [1.0, 1.0, 0.0, 0.0],
        [1.0, 1.0, 1.0, 0.0],
        [0.0, 0.0, 1.0, 1.0],
        [0.0, 0.0, 1.0, 1.0],
    ])?;
    println!("Q_b = {score:.9}");
    for (name, label) in plants.iter().chain(&visitors).zip(labels) {
        println!("{name}\t{label}");
    }
    Ok(())
}
