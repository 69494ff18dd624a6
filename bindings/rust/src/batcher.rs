//! The request batcher.
use crate::call::{self, Access, Models};
use crate::error::check;
use crate::{sys, ComputationGraph, Dim, Expression, Result};
use std::ffi::c_void;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{ptr, slice, thread};

/// The limits of a [`Batcher`].
#[derive(Clone, Copy, Debug)]
pub struct BatcherOptions {
    /// The maximum number of requests in a batch. The default is 32.
    pub max_batch_size: u32,
    /// The maximum time that a batch waits for more requests. The default is 2 ms.
    pub max_delay: Duration,
    /// The maximum number of waiting requests. The default is 1024.
    pub max_queue_size: u32,
    /// The maximum number of batches that run at once. The default, 0, means one per core.
    pub concurrency: u32,
}

impl Default for BatcherOptions {
    fn default() -> Self {
        Self { max_batch_size: 32, max_delay: Duration::from_millis(2), max_queue_size: 1024, concurrency: 0 }
    }
}

/// The value of a request's expression.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// The shape.
    pub dim: Dim,
    /// The elements in column-major order, with the batch axis outermost.
    pub values: Vec<f32>,
}

/// Evaluates the requests of concurrent threads together in one graph.
#[derive(Debug)]
pub struct Batcher {
    raw: *mut sys::dynetBatcher_t,
    idle_graphs: Mutex<Vec<ComputationGraph>>,
}

// The library synchronizes the queue.
unsafe impl Send for Batcher {}
unsafe impl Sync for Batcher {}

struct Request<'a> {
    batcher: &'a Batcher,
    build: &'a mut (dyn FnMut(&ComputationGraph) -> Result<Expression<'_>> + Send),
    /// Of the latest attempt. The outer error is a panic.
    outcome: Option<thread::Result<Result<Output>>>,
}

impl Batcher {
    /// Creates a batcher. It starts no threads.
    #[doc(alias = "dynetCreateBatcher")]
    pub fn new(options: BatcherOptions) -> Result<Self> {
        let max_delay_us = options.max_delay.as_micros().try_into().unwrap_or(u32::MAX);
        let BatcherOptions { max_batch_size, max_queue_size, concurrency, .. } = options;
        let raw = call::value(&Models::default(), Access::Read, |out| unsafe {
            sys::dynetCreateBatcher(max_batch_size, max_delay_us, max_queue_size, concurrency, out)
        })?;
        Ok(Self { raw, idle_graphs: Mutex::default() })
    }

    /// Returns the value of the expression that `build` adds to a graph in inference mode.
    ///
    /// `build` may run on the thread of any request in the batch, and runs again alone if the batch fails. An error or
    /// a panic is therefore always this request's own. A full queue is [`crate::ErrorKind::QueueFull`].
    #[doc(alias = "dynetRunBatcherRequest")]
    pub fn run(&self, mut build: impl FnMut(&ComputationGraph) -> Result<Expression<'_>> + Send) -> Result<Output> {
        // No lock is held while it waits, since the batch takes the locks that it needs.
        call::check_not_in_call()?;
        let mut request = Request { batcher: self, build: &mut build, outcome: None };
        let task = sys::dynetBatchTask_t { run: Some(run_batch), request: ptr::addr_of_mut!(request).cast() };
        check(unsafe { sys::dynetRunBatcherTask(self.raw, &task) })?;
        request.outcome.expect("a request that runs alone has an outcome").unwrap_or_else(|panic| resume_unwind(panic))
    }

    /// Returns the number of requests that are waiting for a batch to start.
    pub fn queue_size(&self) -> Result<usize> {
        call::value(&Models::default(), Access::Read, |out| unsafe { sys::dynetGetBatcherQueueSize(self.raw, out) })
    }

    /// Returns the number of requests that have succeeded.
    pub fn request_count(&self) -> Result<u64> {
        call::value(&Models::default(), Access::Read, |out| unsafe { sys::dynetGetBatcherRequestCount(self.raw, out) })
    }

    /// Returns the number of batches in which a request has succeeded.
    pub fn batch_count(&self) -> Result<u64> {
        call::value(&Models::default(), Access::Read, |out| unsafe { sys::dynetGetBatcherBatchCount(self.raw, out) })
    }

    fn take_graph(&self) -> Result<ComputationGraph> {
        let idle = self.idle_graphs.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let graph = idle.map_or_else(ComputationGraph::new, Ok)?;
        graph.set_inference(true)?;
        graph.set_immediate_compute(false)?;
        Ok(graph)
    }

    fn return_graph(&self, mut graph: ComputationGraph) {
        if graph.clear().is_ok() {
            self.idle_graphs.lock().unwrap_or_else(PoisonError::into_inner).push(graph);
        }
    }
}

impl Drop for Batcher {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteBatcher(self.raw) };
    }
}

fn read_output(output: Expression) -> Result<Output> {
    Ok(Output { dim: output.dim()?, values: output.value()?.floats()? })
}

fn evaluate_batch(graph: &ComputationGraph, requests: &mut [&mut Request]) {
    let mut built = Vec::with_capacity(requests.len());
    for request in requests {
        match catch_unwind(AssertUnwindSafe(|| (request.build)(graph))) {
            Ok(Ok(output)) => built.push((request, output)),
            Ok(Err(error)) => request.outcome = Some(Ok(Err(error))),
            Err(panic) => request.outcome = Some(Err(panic)),
        }
    }
    // The last output comes first, because its evaluation computes all earlier nodes in one pass.
    for (request, output) in built.into_iter().rev() {
        // The cause of an error may be in any earlier request.
        if let Ok(Err(_)) = request.outcome.insert(Ok(read_output(output))) {
            break;
        }
    }
}

/// The threads that own the requests are blocked until it returns.
unsafe extern "C" fn run_batch(pointers: *const *mut c_void, succeeded: *mut sys::DYNET_C_BOOL, count: usize) {
    let pointers = slice::from_raw_parts(pointers, count);
    let mut requests = Vec::from_iter(pointers.iter().map(|&pointer| &mut *pointer.cast::<Request>()));
    let batcher = requests[0].batcher;
    match batcher.take_graph() {
        Ok(graph) => {
            evaluate_batch(&graph, &mut requests);
            batcher.return_graph(graph);
        }
        Err(error) => requests[0].outcome = Some(Ok(Err(error))),
    }
    for (flag, request) in slice::from_raw_parts_mut(succeeded, count).iter_mut().zip(requests) {
        *flag = matches!(request.outcome, Some(Ok(Ok(_)))).into();
    }
}
