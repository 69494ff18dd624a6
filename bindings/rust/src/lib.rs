//! A neural network engine for graphs that change with every input.
//!
//! ```
//! use dynet::{ComputationGraph, DynetParams, ParameterCollection, Trainer};
//!
//! dynet::initialize(&mut DynetParams::new()?)?;
//! let model = ParameterCollection::new()?;
//! let weights = model.add_parameters([1, 2], None, None, None)?;
//! let mut trainer = Trainer::simple_sgd(&model, 0.05)?;
//! let mut error = f32::MAX;
//! for _ in 0..50 {
//!     let graph = ComputationGraph::new()?;
//!     let x = graph.input([2], &[1.0, 2.0], None)?;
//!     let loss = ((graph.parameter(&weights)? * x)? - 3.0)?.square()?;
//!     error = loss.value()?.scalar()?;
//!     graph.backward(loss)?;
//!     trainer.update()?;
//! }
//! assert!(error < 1e-6);
//! # Ok::<(), dynet::Error>(())
//! ```
//!
//! An expression borrows its graph, so the graph cannot be cleared or dropped under it:
//!
//! ```compile_fail,E0502
//! let mut graph = dynet::ComputationGraph::new()?;
//! let x = graph.ones([2])?;
//! graph.clear()?;
//! x.value()?;
//! # Ok::<(), dynet::Error>(())
//! ```
//!
//! A graph may move to another thread, but two threads cannot share it or its expressions:
//!
//! ```compile_fail,E0277
//! let graph = dynet::ComputationGraph::new()?;
//! let x = graph.ones([2])?;
//! std::thread::scope(|scope| drop(scope.spawn(move || x.is_stale())));
//! # Ok::<(), dynet::Error>(())
//! ```
//!
//! Threads may share a model. Each call locks the models that it reaches: readers run side by side, and a backward
//! pass, an update or a load waits until it is alone.
#![warn(missing_docs)]

mod batcher;
mod call;
mod custom;
mod dict;
mod dim;
mod error;
mod flags;
#[rustfmt::skip]
#[allow(clippy::too_many_arguments, clippy::should_implement_trait, clippy::wrong_self_convention)]
mod generated;
mod graph;
mod operators;
pub mod sys;

pub use batcher::{Batcher, BatcherOptions, Output};
pub use custom::{custom, CustomError, CustomOperation};
pub use dict::FrozenDict;
pub use dim::Dim;
pub use error::{Error, ErrorKind, Result};
pub use generated::*;
pub use graph::{ComputationGraph, Expression, InGraph, Tensor};

/// Where tensors are held and kernels run. It lasts as long as the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    raw: *mut sys::dynetDevice_t,
}

// A device's handle never ends, and its object is only read.
unsafe impl Send for Device {}
unsafe impl Sync for Device {}
