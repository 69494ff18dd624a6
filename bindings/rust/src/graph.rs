//! Graphs, and what borrows them.
use crate::call::Models;
use crate::sys;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::ops::Deref;

/// Records operations, and runs them in batches when a value is needed.
#[derive(Debug)]
pub struct ComputationGraph {
    pub(crate) raw: *mut sys::dynetComputationGraph_t,
    /// The graph owns its expressions' handles, which lets an `Expression` be `Copy`.
    handles: RefCell<Vec<*mut sys::dynetExpression_t>>,
    /// Room for a call's list of operands.
    operands: RefCell<Vec<*const sys::dynetExpression_t>>,
    models: RefCell<Models>,
    pub(crate) is_immediate: Cell<bool>,
}

// Between uses a graph may move to another thread, and all that uses it borrows it.
unsafe impl Send for ComputationGraph {}

impl ComputationGraph {
    pub(crate) fn own(raw: *mut sys::dynetComputationGraph_t) -> Self {
        Self {
            raw,
            handles: RefCell::default(),
            operands: RefCell::default(),
            models: RefCell::default(),
            is_immediate: Cell::new(false),
        }
    }

    #[inline]
    pub(crate) fn keep(&self, raw: *mut sys::dynetExpression_t) -> Expression<'_> {
        self.handles.borrow_mut().push(raw);
        Expression { raw, graph: self }
    }

    #[inline]
    pub(crate) fn operands(&self, xs: &[Expression]) -> RefMut<'_, Vec<*const sys::dynetExpression_t>> {
        let mut operands = self.operands.borrow_mut();
        operands.clear();
        operands.extend(xs.iter().map(|x| x.raw.cast_const()));
        operands
    }

    /// From now on, every call on the graph locks these too.
    #[inline]
    pub(crate) fn adopt<'a>(&self, models: impl IntoIterator<Item = &'a Models>) {
        self.models.borrow_mut().add(models);
    }

    #[inline]
    pub(crate) fn models(&self) -> Ref<'_, Models> {
        self.models.borrow()
    }

    pub(crate) fn forget_all(&mut self) {
        for handle in self.handles.get_mut().drain(..) {
            unsafe { sys::dynetDeleteExpression(handle) };
        }
        self.models.take();
    }

    /// An expression that outlives its handle is harmless, since the library checks every handle.
    pub(crate) fn forget_stale(&self) {
        self.handles.borrow_mut().retain(|&handle| unsafe {
            let mut stale = 0;
            sys::dynetIsExpressionStale(handle, &mut stale);
            stale == 0 || sys::dynetDeleteExpression(handle) != sys::DYNET_C_OK
        });
    }
}

impl Drop for ComputationGraph {
    fn drop(&mut self) {
        self.forget_all();
        unsafe { sys::dynetDeleteComputationGraph(self.raw) };
    }
}

/// Names a node of a graph. `*` between two of them is the matrix product; each operator gives a `Result`.
#[derive(Clone, Copy)]
pub struct Expression<'g> {
    pub(crate) raw: *mut sys::dynetExpression_t,
    pub(crate) graph: &'g ComputationGraph,
}

impl<'g> Expression<'g> {
    /// The graph that it is in.
    pub fn graph(self) -> &'g ComputationGraph {
        self.graph
    }

    /// True if the node was removed by `revert` or `release_except`.
    #[doc(alias = "dynetIsExpressionStale")]
    pub fn is_stale(self) -> bool {
        // The call fails, and leaves this alone, if the graph has deleted the handle too.
        let mut stale = 1;
        unsafe { sys::dynetIsExpressionStale(self.raw, &mut stale) };
        stale != 0
    }
}

impl std::fmt::Debug for Expression<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.index(), self.dim()) {
            (Ok(index), Ok(dim)) => write!(f, "Expression({index}, {dim})"),
            _ => f.write_str("Expression(stale)"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Owner<'a> {
    Graph(&'a ComputationGraph),
    Models(&'a Models),
}

impl Owner<'_> {
    pub(crate) fn models(self) -> Models {
        match self {
            Owner::Graph(graph) => graph.models().clone(),
            Owner::Models(models) => models.clone(),
        }
    }
}

/// A live view of a value or a gradient. It borrows its graph or its parameter.
#[derive(Clone, Copy, Debug)]
pub struct Tensor<'a> {
    pub(crate) raw: *const sys::dynetTensor_t,
    pub(crate) owner: Owner<'a>,
}

/// A builder that `new_graph` has put into a graph. Only this has the methods that use the graph.
#[derive(Debug)]
pub struct InGraph<'b, 'g, Builder> {
    pub(crate) builder: &'b mut Builder,
    pub(crate) graph: &'g ComputationGraph,
}

impl<Builder> Deref for InGraph<'_, '_, Builder> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        self.builder
    }
}
