// Generated from capi/spec by scripts/generate. Do not edit.
use crate::call::{self, Access, Models};
use crate::graph::Owner;
use crate::{sys, ComputationGraph, Device, Dim, Expression, InGraph, Result, Tensor};
use std::{path::Path, ptr::null_mut};

/// Windows stay within the input.
pub const PADDING_VALID: u32 = 0;

/// The minimum padding that yields ceil(size / stride) positions. The smaller half of it precedes the input.
pub const PADDING_SAME: u32 = 1;

/// Yields ceil(size / stride) positions, with the windows centered on the axis.
pub const PADDING_CENTERED: u32 = 2;

/// Yields ceil(size / stride) positions, with all padding first, so that position j reads no element after j * stride.
pub const PADDING_CAUSAL: u32 = 3;

/// The length of an array that describes a shape: the rank, the batch size and seven axis sizes.
pub const SHAPE_LENGTH: u32 = 9;

/// The element type of inputs, parameters and gradients.
pub const F32: i32 = 0;

/// Half precision: operations compute in float32 and round their results.
pub const F16: i32 = 1;

/// Indices, which can be rearranged but not computed with.
pub const U32: i32 = 2;

/// Bfloat16, a storage type of quantized parameters.
pub const BF16: i32 = 3;

/// Signed bytes with a float32 scale per row, a storage type of quantized parameters.
pub const I8: i32 = 4;

/// The trainer keeps no moving average.
pub const NO_AVERAGE: u32 = 0;

/// All averaged updates count equally.
pub const CUMULATIVE_AVERAGE: u32 = 1;

/// Earlier updates count less.
pub const EXPONENTIAL_AVERAGE: u32 = 2;

/// Writes checkpoints to one path.
#[derive(Debug)]
pub struct CheckpointSaver {
    pub(crate) raw: *mut sys::dynetCheckpointSaver_t,
}

unsafe impl Send for CheckpointSaver {}

impl Drop for CheckpointSaver {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteCheckpointSaver(self.raw) };
    }
}

/// An open checkpoint, or a plain weight file of another program.
#[derive(Debug)]
pub struct CheckpointLoader {
    pub(crate) raw: *mut sys::dynetCheckpointLoader_t,
}

unsafe impl Send for CheckpointLoader {}

impl Drop for CheckpointLoader {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteCheckpointLoader(self.raw) };
    }
}

/// A vocabulary, which assigns ids from 0 to words in order of first use.
#[derive(Debug)]
pub struct Dict {
    pub(crate) raw: *mut sys::dynetDict_t,
}

unsafe impl Send for Dict {}
unsafe impl Sync for Dict {}

impl Drop for Dict {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteDict(self.raw) };
    }
}

/// The settings of a graph: its device, batching, thread limit and seed.
#[derive(Debug)]
pub struct ExecutionContext {
    pub(crate) raw: *mut sys::dynetExecutionContext_t,
}

unsafe impl Send for ExecutionContext {}

impl Drop for ExecutionContext {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteExecutionContext(self.raw) };
    }
}

/// Settings for `dynetInitialize`.
#[derive(Debug)]
pub struct DynetParams {
    pub(crate) raw: *mut sys::dynetDynetParams_t,
}

unsafe impl Send for DynetParams {}

impl Drop for DynetParams {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteDynetParams(self.raw) };
    }
}

/// Writes records to one file.
#[derive(Debug)]
pub struct TextFileSaver {
    pub(crate) raw: *mut sys::dynetTextFileSaver_t,
}

unsafe impl Send for TextFileSaver {}

impl Drop for TextFileSaver {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteTextFileSaver(self.raw) };
    }
}

/// Reads records from one file.
#[derive(Debug)]
pub struct TextFileLoader {
    pub(crate) raw: *mut sys::dynetTextFileLoader_t,
}

unsafe impl Send for TextFileLoader {}

impl Drop for TextFileLoader {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteTextFileLoader(self.raw) };
    }
}

/// The new contents of a file, which replace the old ones atomically when they are committed.
#[derive(Debug)]
pub struct OutputFile {
    pub(crate) raw: *mut sys::dynetOutputFile_t,
}

unsafe impl Send for OutputFile {}

impl Drop for OutputFile {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteOutputFile(self.raw) };
    }
}

/// A trainable tensor.
#[derive(Debug)]
pub struct Parameter {
    pub(crate) raw: *mut sys::dynetParameter_t,
    pub(crate) models: Models,
}

unsafe impl Send for Parameter {}
unsafe impl Sync for Parameter {}

impl Drop for Parameter {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteParameter(self.raw) };
    }
}

/// A table of trainable rows, of which an update visits only those that were used.
#[derive(Debug)]
pub struct LookupParameter {
    pub(crate) raw: *mut sys::dynetLookupParameter_t,
    pub(crate) models: Models,
}

unsafe impl Send for LookupParameter {}
unsafe impl Sync for LookupParameter {}

impl Drop for LookupParameter {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteLookupParameter(self.raw) };
    }
}

/// Names parameters and keeps them in creation order.
#[derive(Debug)]
pub struct ParameterCollection {
    pub(crate) raw: *mut sys::dynetParameterCollection_t,
    pub(crate) models: Models,
}

unsafe impl Send for ParameterCollection {}
unsafe impl Sync for ParameterCollection {}

impl Drop for ParameterCollection {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteParameterCollection(self.raw) };
    }
}

/// An earlier state of a collection, to which a failed series of additions can be rolled back.
#[derive(Debug)]
pub struct Savepoint {
    pub(crate) raw: *mut sys::dynetSavepoint_t,
}

unsafe impl Send for Savepoint {}

impl Drop for Savepoint {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteSavepoint(self.raw) };
    }
}

/// An initializer, which computes a parameter's initial values.
#[derive(Debug)]
pub struct ParameterInit {
    pub(crate) raw: *mut sys::dynetParameterInit_t,
}

unsafe impl Send for ParameterInit {}
unsafe impl Sync for ParameterInit {}

impl Drop for ParameterInit {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteParameterInit(self.raw) };
    }
}

/// Owns the parameters of a recurrent network, and adds its steps to a graph.
#[derive(Debug)]
pub struct RNNBuilder {
    pub(crate) raw: *mut sys::dynetRNNBuilder_t,
    pub(crate) models: Models,
}

unsafe impl Send for RNNBuilder {}
unsafe impl Sync for RNNBuilder {}

impl Drop for RNNBuilder {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteRNNBuilder(self.raw) };
    }
}

/// Owns the parameters of an output layer, and adds its nodes to a graph.
#[derive(Debug)]
pub struct SoftmaxBuilder {
    pub(crate) raw: *mut sys::dynetSoftmaxBuilder_t,
    pub(crate) models: Models,
}

unsafe impl Send for SoftmaxBuilder {}
unsafe impl Sync for SoftmaxBuilder {}

impl Drop for SoftmaxBuilder {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteSoftmaxBuilder(self.raw) };
    }
}

/// Updates the parameters of a collection, those added later included. It keeps them alive.
#[derive(Debug)]
pub struct Trainer {
    pub(crate) raw: *mut sys::dynetTrainer_t,
    pub(crate) models: Models,
}

unsafe impl Send for Trainer {}

impl Drop for Trainer {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteTrainer(self.raw) };
    }
}

/// Owns the parameters of a transformer, and adds its nodes to any graph. Several threads may use it at once.
#[derive(Debug)]
pub struct TransformerBuilder {
    pub(crate) raw: *mut sys::dynetTransformerBuilder_t,
    pub(crate) models: Models,
}

unsafe impl Send for TransformerBuilder {}
unsafe impl Sync for TransformerBuilder {}

impl Drop for TransformerBuilder {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteTransformerBuilder(self.raw) };
    }
}

/// A decoder after some tokens. It is immutable, and its keys and values are nodes of one graph.
#[derive(Debug)]
pub struct TransformerState {
    pub(crate) raw: *mut sys::dynetTransformerState_t,
    pub(crate) models: Models,
}

unsafe impl Send for TransformerState {}
unsafe impl Sync for TransformerState {}

impl Drop for TransformerState {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteTransformerState(self.raw) };
    }
}

/// Returns the device with this name, such as "CPU". An empty name selects the default device.
#[doc(alias = "dynetGetGlobalDevice")]
pub fn global_device(name: Option<&str>) -> Result<Device> {
    let models = Models::default();
    let name = call::text(name.unwrap_or_default(), "name")?;
    let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetGlobalDevice(name.as_ptr(), out) })?;
    Ok(Device { raw: out })
}

/// Returns the number of devices, which is 0 before initialization.
#[doc(alias = "dynetGetNumDevices")]
pub fn num_devices() -> Result<u32> {
    let models = Models::default();
    call::value(&models, Access::Read, |out| unsafe { sys::dynetGetNumDevices(out) })
}

/// Returns the device at index `i`, which must be below the result of `dynetGetNumDevices`.
#[doc(alias = "dynetGetDevice")]
pub fn device_at(i: u32) -> Result<Device> {
    let models = Models::default();
    let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetDevice(i, out) })?;
    Ok(Device { raw: out })
}

/// Returns whether this library can use an NVIDIA GPU.
#[doc(alias = "dynetHasCuda")]
pub fn has_cuda() -> Result<bool> {
    let models = Models::default();
    let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetHasCuda(out) })?;
    Ok(out != 0)
}

/// Joins the group; call it after initialization. All ranks continue with the host generator of rank 0, while each draws its own dropout masks and noise. A second call does nothing.
#[doc(alias = "dynetJoinGroup")]
pub fn join_group() -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Read, || unsafe { sys::dynetJoinGroup() })
}

/// Leaves the group, and blocks until the other ranks have left. The C library's `exit` calls it, so only programs that terminate in another way, as Go programs do, must call it.
#[doc(alias = "dynetLeaveGroup")]
pub fn leave_group() -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Read, || unsafe { sys::dynetLeaveGroup() })
}

/// Returns the rank of this process, counted from 0.
#[doc(alias = "dynetGetGroupRank")]
pub fn group_rank() -> Result<u32> {
    let models = Models::default();
    call::value(&models, Access::Read, |out| unsafe { sys::dynetGetGroupRank(out) })
}

/// Returns the number of ranks.
#[doc(alias = "dynetGetGroupSize")]
pub fn group_size() -> Result<u32> {
    let models = Models::default();
    call::value(&models, Access::Read, |out| unsafe { sys::dynetGetGroupSize(out) })
}

/// Lets a rank that has no more data take part in the other ranks' updates, sums and checkpoints, contributing zeros, until all ranks have called this function. It adopts their learning rates.
#[doc(alias = "dynetFinishInGroup")]
pub fn finish_in_group(trainers: &[&Trainer]) -> Result<()> {
    let models = Models::default().with(trainers.iter().map(|item| &item.models));
    let trainers: Vec<_> = trainers.iter().map(|item| item.raw).collect();
    call::run(&models, Access::Write, || unsafe { sys::dynetFinishInGroup(trainers.as_ptr(), trainers.len()) })
}

/// Replaces each of at most 2^20 numbers by its sum over all ranks. The results are bitwise identical on all ranks.
#[doc(alias = "dynetSumOverGroup")]
pub fn sum_over_group(numbers: &mut [f64]) -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Read, || unsafe { sys::dynetSumOverGroup(numbers.as_mut_ptr(), numbers.len()) })
}

/// Returns the number of bytes that this rank has contributed to collective operations.
#[doc(alias = "dynetGetGroupBytesContributed")]
pub fn group_bytes_contributed() -> Result<u64> {
    let models = Models::default();
    call::value(&models, Access::Read, |out| unsafe { sys::dynetGetGroupBytesContributed(out) })
}

/// Returns the product of x and a sparse matrix of shape `s`, or its transpose. Column j of that matrix has `values[i]` in row `indices[i]`, for i from `offsets[j]` up to `offsets[j + 1]`. The indices and the offsets are of type u32, and are checked when the node is evaluated.
#[doc(alias = "dynetApplySparseMatmul")]
pub fn sparse_matmul<'g>(s: impl Into<Dim>, values: Expression<'g>, indices: Expression<'g>, offsets: Expression<'g>, x: Expression<'g>, sparse_on_left: bool, transpose_sparse: bool) -> Result<Expression<'g>> {
    let graph = values.graph;
    let s = s.into().handle()?;
    let out = call::record(graph, |out| unsafe { sys::dynetApplySparseMatmul(s.raw, values.raw, indices.raw, offsets.raw, x.raw, sparse_on_left.into(), transpose_sparse.into(), out) })?;
    Ok(graph.keep(out))
}

/// Concatenates along axis 1.
#[doc(alias = "dynetApplyConcatenateCols")]
pub fn concatenate_cols<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyConcatenateCols(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Concatenates along axis `d`. The other axes must agree.
#[doc(alias = "dynetApplyConcatenate")]
pub fn concatenate<'g>(xs: &[Expression<'g>], d: u32) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyConcatenate(xs.as_ptr(), xs.len(), d, out) })?;
    Ok(graph.keep(out))
}

/// Concatenates along the batch.
#[doc(alias = "dynetApplyConcatenateToBatch")]
pub fn concatenate_to_batch<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyConcatenateToBatch(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Returns the LSTM gates of the vectors `xs`, stacked.
#[doc(alias = "dynetApplyVanillaLstmGatesConcat")]
pub fn vanilla_lstm_gates_concat<'g>(xs: &[Expression<'g>], h: Expression<'g>, wx: Expression<'g>, wh: Expression<'g>, b: Expression<'g>, weightnoise_std: f32) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyVanillaLstmGatesConcat(xs.as_ptr(), xs.len(), h.raw, wx.raw, wh.raw, b.raw, weightnoise_std, out) })?;
    Ok(graph.keep(out))
}

/// Returns the LSTM gates of the stacked `xs` and of h, times their masks, which get no gradient.
#[doc(alias = "dynetApplyVanillaLstmGatesDropoutConcat")]
pub fn vanilla_lstm_gates_dropout_concat<'g>(xs: &[Expression<'g>], h: Expression<'g>, wx: Expression<'g>, wh: Expression<'g>, b: Expression<'g>, mask_x: Expression<'g>, mask_h: Expression<'g>, weightnoise_std: f32) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyVanillaLstmGatesDropoutConcat(xs.as_ptr(), xs.len(), h.raw, wx.raw, wh.raw, b.raw, mask_x.raw, mask_h.raw, weightnoise_std, out) })?;
    Ok(graph.keep(out))
}

/// Returns x + y, for a constant x.
#[doc(alias = "dynetApplyAddExpr")]
pub fn add_expr<'g>(x: f32, y: Expression<'g>) -> Result<Expression<'g>> {
    let graph = y.graph;
    let out = call::record(graph, |out| unsafe { sys::dynetApplyAddExpr(x, y.raw, out) })?;
    Ok(graph.keep(out))
}

/// Returns x - y, for a constant x.
#[doc(alias = "dynetApplySubtractExpr")]
pub fn subtract_expr<'g>(x: f32, y: Expression<'g>) -> Result<Expression<'g>> {
    let graph = y.graph;
    let out = call::record(graph, |out| unsafe { sys::dynetApplySubtractExpr(x, y.raw, out) })?;
    Ok(graph.keep(out))
}

/// Returns a constant x times y.
#[doc(alias = "dynetApplyMultiplyExpr")]
pub fn multiply_expr<'g>(x: f32, y: Expression<'g>) -> Result<Expression<'g>> {
    let graph = y.graph;
    let out = call::record(graph, |out| unsafe { sys::dynetApplyMultiplyExpr(x, y.raw, out) })?;
    Ok(graph.keep(out))
}

/// Returns b + W1 x1 + W2 x2 + ... for the list b, W1, x1, W2, x2, ... A b of one column is added to every column.
#[doc(alias = "dynetApplyAffineTransform")]
pub fn affine_transform<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyAffineTransform(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Returns the elementwise sum of a list.
#[doc(alias = "dynetApplySum")]
pub fn sum<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplySum(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Returns the elementwise mean of a list.
#[doc(alias = "dynetApplyAverage")]
pub fn average<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyAverage(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Returns the elementwise maximum of a list. On a tie, the latest operand gets the gradient.
#[doc(alias = "dynetApplyMax")]
pub fn max<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyMax(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Returns the elementwise logarithm of the sum of the exponentials of a list.
#[doc(alias = "dynetApplyLogsumexp")]
pub fn logsumexp<'g>(xs: &[Expression<'g>]) -> Result<Expression<'g>> {
    let graph = call::graph_of(xs, "xs")?;
    let xs = graph.operands(xs);
    let out = call::record(graph, |out| unsafe { sys::dynetApplyLogsumexp(xs.as_ptr(), xs.len(), out) })?;
    Ok(graph.keep(out))
}

/// Initializes the library, and writes the seed that it used into `params`. A second call prints a warning and changes nothing.
#[doc(alias = "dynetInitialize")]
pub fn initialize(params: &mut DynetParams) -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Library, || unsafe { sys::dynetInitialize(params.raw) })
}

/// Reseeds the random generators. Here 0 is an ordinary seed.
#[doc(alias = "dynetResetRng")]
pub fn reset_rng(seed: u32) -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Library, || unsafe { sys::dynetResetRng(seed) })
}

/// Returns whether `dynetInitialize` has succeeded.
#[doc(alias = "dynetIsInitialized")]
pub fn is_initialized() -> Result<bool> {
    let models = Models::default();
    let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsInitialized(out) })?;
    Ok(out != 0)
}

/// Returns the seed in use: that of `dynetInitialize` or of the latest `dynetResetRng`.
#[doc(alias = "dynetGetRandomSeed")]
pub fn random_seed() -> Result<u32> {
    let models = Models::default();
    call::value(&models, Access::Read, |out| unsafe { sys::dynetGetRandomSeed(out) })
}

/// Returns the library's version, as major.minor.patch.
#[doc(alias = "dynetGetVersion")]
pub fn version() -> Result<String> {
    let models = Models::default();
    let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetVersion(out, size) })?;
    Ok(call::string(out))
}

/// Sets the maximum number of threads for one large kernel. 0 means the number of cores that the process may use. Results do not depend on it.
#[doc(alias = "dynetSetNumThreads")]
pub fn set_num_threads(threads: u32) -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Read, || unsafe { sys::dynetSetNumThreads(threads) })
}

/// Returns the maximum number of threads for one large kernel.
#[doc(alias = "dynetGetNumThreads")]
pub fn num_threads() -> Result<u32> {
    let models = Models::default();
    call::value(&models, Access::Read, |out| unsafe { sys::dynetGetNumThreads(out) })
}

/// Sets whether large matmuls round their operands to bfloat16. Sums and results stay float32. It is off by default.
#[doc(alias = "dynetSetBfloat16Products")]
pub fn set_bfloat16_products(on: bool) -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Library, || unsafe { sys::dynetSetBfloat16Products(on.into()) })
}

/// Starts or stops the profiler. Call it while no other thread uses the library.
#[doc(alias = "dynetSetProfiling")]
pub fn set_profiling(on: bool) -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Library, || unsafe { sys::dynetSetProfiling(on.into()) })
}

/// Returns a table of time, calls and mean batch size per operation, over all threads since the latest reset.
#[doc(alias = "dynetGetProfileReport")]
pub fn profile_report() -> Result<String> {
    let models = Models::default();
    let out = call::array(&models, Access::Library, |out, size| unsafe { sys::dynetGetProfileReport(out, size) })?;
    Ok(call::string(out))
}

/// Writes the first million profiled events in Chrome's trace format, which Perfetto opens.
#[doc(alias = "dynetSaveProfileTrace")]
pub fn save_profile_trace(path: impl AsRef<Path>) -> Result<()> {
    let models = Models::default();
    let path = call::path(path.as_ref(), "path")?;
    call::run(&models, Access::Library, || unsafe { sys::dynetSaveProfileTrace(path.as_ptr()) })
}

/// Discards the profiler's measurements.
#[doc(alias = "dynetResetProfile")]
pub fn reset_profile() -> Result<()> {
    let models = Models::default();
    call::run(&models, Access::Library, || unsafe { sys::dynetResetProfile() })
}

/// Creates a bidirectional network from clones of existing builders: the forward and then the backward builder of each layer, bottom layer first. `model` is the collection that contains their parameters.
#[doc(alias = "dynetComposeBiRNNBuilder")]
pub fn compose_birnn(builders: &[&RNNBuilder], model: &ParameterCollection) -> Result<RNNBuilder> {
    let models = Models::default().with(builders.iter().map(|item| &item.models)).with([&model.models]);
    let builders: Vec<_> = builders.iter().map(|item| item.raw.cast_const()).collect();
    let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetComposeBiRNNBuilder(builders.as_ptr(), builders.len(), model.raw, out) })?;
    Ok(RNNBuilder { raw: out, models: models.clone() })
}

impl CheckpointSaver {
    /// Creates a saver, and checks that the file can be written.
    #[doc(alias = "dynetCreateCheckpointSaver")]
    pub fn new(filename: impl AsRef<Path>) -> Result<CheckpointSaver> {
        let models = Models::default();
        let filename = call::path(filename.as_ref(), "filename")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateCheckpointSaver(filename.as_ptr(), out) })?;
        Ok(CheckpointSaver { raw: out })
    }

    /// Makes every later save store `value` under `key`. Both are UTF-8, and the key cannot start with 'dynet.'.
    #[doc(alias = "dynetSetCheckpointSaverMetadata")]
    pub fn set_metadata(&mut self, key: &str, value: &str) -> Result<()> {
        let models = Models::default();
        let key = call::text(key, "key")?;
        let value = call::text(value, "value")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCheckpointSaverMetadata(self.raw, key.as_ptr(), value.as_ptr()) })
    }

    /// Saves the model, the trainers and the random generators, and replaces the file atomically. The trainers' parameters must belong to the model.
    #[doc(alias = "dynetSaveCheckpoint")]
    pub fn save(&self, model: &ParameterCollection, trainers: &[&Trainer]) -> Result<()> {
        let models = Models::default().with([&model.models]).with(trainers.iter().map(|item| &item.models));
        let trainers: Vec<_> = trainers.iter().map(|item| item.raw).collect();
        call::run(&models, Access::Write, || unsafe { sys::dynetSaveCheckpoint(self.raw, model.raw, trainers.as_ptr(), trainers.len()) })
    }

    /// Makes every later save store a copy of the dictionary's current state under `name`. Its words must be UTF-8.
    #[doc(alias = "dynetSetCheckpointSaverDict")]
    pub fn set_dict(&mut self, name: &str, dict: &Dict) -> Result<()> {
        let models = Models::default();
        let name = call::text(name, "name")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCheckpointSaverDict(self.raw, name.as_ptr(), dict.raw) })
    }

    /// Makes every later save store the builder's class, constructor arguments and parameter names under `name`. Its parameters must belong to the saved model.
    #[doc(alias = "dynetSetCheckpointSaverRNNBuilder")]
    pub fn set_rnn_builder(&mut self, name: &str, builder: &RNNBuilder) -> Result<()> {
        let models = Models::default().with([&builder.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCheckpointSaverRNNBuilder(self.raw, name.as_ptr(), builder.raw) })
    }

    /// Makes every later save store the builder's class, constructor arguments and parameter names under `name`. Its parameters must belong to the saved model.
    #[doc(alias = "dynetSetCheckpointSaverSoftmaxBuilder")]
    pub fn set_softmax_builder(&mut self, name: &str, builder: &SoftmaxBuilder) -> Result<()> {
        let models = Models::default().with([&builder.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCheckpointSaverSoftmaxBuilder(self.raw, name.as_ptr(), builder.raw) })
    }

    /// Makes every later save store the transformer's configuration and parameter names under `name`. Its parameters must belong to the saved model.
    #[doc(alias = "dynetSetCheckpointSaverTransformerBuilder")]
    pub fn set_transformer_builder(&mut self, name: &str, builder: &TransformerBuilder) -> Result<()> {
        let models = Models::default().with([&builder.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCheckpointSaverTransformerBuilder(self.raw, name.as_ptr(), builder.raw) })
    }
}

impl CheckpointLoader {
    /// Opens the file and reads its header. Later loads read this version of the file, even if a save has replaced it.
    #[doc(alias = "dynetCreateCheckpointLoader")]
    pub fn new(filename: impl AsRef<Path>) -> Result<CheckpointLoader> {
        let models = Models::default();
        let filename = call::path(filename.as_ref(), "filename")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateCheckpointLoader(filename.as_ptr(), out) })?;
        Ok(CheckpointLoader { raw: out })
    }

    /// Creates a loader for a copy of the bytes of a checkpoint or a safetensors file.
    #[doc(alias = "dynetCreateCheckpointLoaderFromMemory")]
    pub fn from_memory(bytes: &[u8]) -> Result<CheckpointLoader> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateCheckpointLoaderFromMemory(bytes.as_ptr(), bytes.len(), out) })?;
        Ok(CheckpointLoader { raw: out })
    }

    /// Restores the weights, the trainers and the random generators, so that training continues bit-exactly. The trainers must have the saved classes, in the saved order.
    #[doc(alias = "dynetResumeFromCheckpoint")]
    pub fn resume(&mut self, model: &ParameterCollection, trainers: &[&Trainer]) -> Result<()> {
        let models = Models::default().with([&model.models]).with(trainers.iter().map(|item| &item.models));
        let trainers: Vec<_> = trainers.iter().map(|item| item.raw).collect();
        call::run(&models, Access::Library, || unsafe { sys::dynetResumeFromCheckpoint(self.raw, model.raw, trainers.as_ptr(), trainers.len()) })
    }

    /// Assigns only the weights, by name. A non-empty `key` replaces the collection's name. The file must contain each of the collection's parameters, and no others under that name. In the file's names, '.' may replace '/', and the leading '/' may be missing.
    #[doc(alias = "dynetPopulateParameterCollectionFromCheckpoint")]
    pub fn populate_parameter_collection(&mut self, model: &ParameterCollection, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateParameterCollectionFromCheckpoint(self.raw, model.raw, key.as_ptr()) })
    }

    /// Assigns the tensor named `key`, or otherwise the one with the parameter's own name.
    #[doc(alias = "dynetPopulateParameterFromCheckpoint")]
    pub fn populate_parameter(&mut self, param: &Parameter, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateParameterFromCheckpoint(self.raw, param.raw, key.as_ptr()) })
    }

    /// Assigns to a table the tensor named `key`, or otherwise the one with the table's own name. The rows are along the tensor's first axis.
    #[doc(alias = "dynetPopulateLookupParameterFromCheckpoint")]
    pub fn populate_lookup_parameter(&mut self, param: &LookupParameter, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateLookupParameterFromCheckpoint(self.raw, param.raw, key.as_ptr()) })
    }

    /// Adds the tensor named `key` to `model`, under that name.
    #[doc(alias = "dynetLoadParameterFromCheckpoint")]
    pub fn load_parameter(&mut self, model: &ParameterCollection, key: &str) -> Result<Parameter> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadParameterFromCheckpoint(self.raw, model.raw, key.as_ptr(), out) })?;
        Ok(Parameter { raw: out, models: models.clone() })
    }

    /// Adds the tensor named `key` to `model` as a table, under that name. The rows are along the tensor's first axis.
    #[doc(alias = "dynetLoadLookupParameterFromCheckpoint")]
    pub fn load_lookup_parameter(&mut self, model: &ParameterCollection, key: &str) -> Result<LookupParameter> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadLookupParameterFromCheckpoint(self.raw, model.raw, key.as_ptr(), out) })?;
        Ok(LookupParameter { raw: out, models: models.clone() })
    }

    /// Returns the version of the file's format, or 0 for a plain weight file.
    #[doc(alias = "dynetGetCheckpointFormatVersion")]
    pub fn format_version(&self) -> Result<u32> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetCheckpointFormatVersion(self.raw, out) })
    }

    /// Returns the number of saved trainers.
    #[doc(alias = "dynetGetCheckpointNumTrainers")]
    pub fn num_trainers(&self) -> Result<usize> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetCheckpointNumTrainers(self.raw, out) })
    }

    /// Returns the number of weight tensors in the file.
    #[doc(alias = "dynetGetCheckpointNumEntries")]
    pub fn num_entries(&self) -> Result<usize> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetCheckpointNumEntries(self.raw, out) })
    }

    /// Returns the name of the weight tensor at `index`, in the file's order.
    #[doc(alias = "dynetGetCheckpointEntryName")]
    pub fn entry_name(&self, index: usize) -> Result<String> {
        let models = Models::default();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetCheckpointEntryName(self.raw, index, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the element type of the weight tensor at `index` as the file names it, such as 'F32'.
    #[doc(alias = "dynetGetCheckpointEntryType")]
    pub fn entry_type(&self, index: usize) -> Result<String> {
        let models = Models::default();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetCheckpointEntryType(self.raw, index, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the row-major shape of the weight tensor at `index`. A table's row count comes first.
    #[doc(alias = "dynetGetCheckpointEntryShape")]
    pub fn entry_shape(&self, index: usize) -> Result<Vec<u64>> {
        let models = Models::default();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetCheckpointEntryShape(self.raw, index, out, size) })
    }

    /// Returns the number of metadata entries that the file's writer stored.
    #[doc(alias = "dynetGetCheckpointNumMetadata")]
    pub fn num_metadata(&self) -> Result<usize> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetCheckpointNumMetadata(self.raw, out) })
    }

    /// Returns the metadata key at `index`, in sorted order.
    #[doc(alias = "dynetGetCheckpointMetadataKey")]
    pub fn metadata_key(&self, index: usize) -> Result<String> {
        let models = Models::default();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetCheckpointMetadataKey(self.raw, index, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the string that was stored under `key`. It is an error if there is none.
    #[doc(alias = "dynetGetCheckpointMetadata")]
    pub fn metadata(&self, key: &str) -> Result<String> {
        let models = Models::default();
        let key = call::text(key, "key")?;
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetCheckpointMetadata(self.raw, key.as_ptr(), out, size) })?;
        Ok(call::string(out))
    }

    /// Maps the file into memory. The matrices and tables that it loads keep their stored types, are frozen, and read the file's pages in place, which processes share.
    #[doc(alias = "dynetCreateMappedCheckpointLoader")]
    pub fn mapped(filename: impl AsRef<Path>) -> Result<CheckpointLoader> {
        let models = Models::default();
        let filename = call::path(filename.as_ref(), "filename")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateMappedCheckpointLoader(filename.as_ptr(), out) })?;
        Ok(CheckpointLoader { raw: out })
    }

    /// Sets whether the F16 and BF16 matrices and tables of a plain weight file are loaded as quantized parameters instead of being converted to float32.
    #[doc(alias = "dynetSetCheckpointLoaderPreserveTypes")]
    pub fn set_loader_preserve_types(&mut self, b: bool) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCheckpointLoaderPreserveTypes(self.raw, b.into()) })
    }

    /// Loads the dictionary that was saved under `name`, including its unknown word and whether it is frozen.
    #[doc(alias = "dynetLoadDictFromCheckpoint")]
    pub fn load_dict(&self, name: &str) -> Result<Dict> {
        let models = Models::default();
        let name = call::text(name, "name")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetLoadDictFromCheckpoint(self.raw, name.as_ptr(), out) })?;
        Ok(Dict { raw: out })
    }

    /// Creates the recurrent builder that was saved under `name`, and adds its parameters to `model`. `name` may also be the path of an `nn.LSTM` or `nn.GRU` in a PyTorch state dict.
    #[doc(alias = "dynetLoadRNNBuilderFromCheckpoint")]
    pub fn load_rnn_builder(&mut self, model: &ParameterCollection, name: &str) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let name = call::text(name, "name")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadRNNBuilderFromCheckpoint(self.raw, model.raw, name.as_ptr(), out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates the softmax builder that was saved under `name`, and adds its parameters to `model`.
    #[doc(alias = "dynetLoadSoftmaxBuilderFromCheckpoint")]
    pub fn load_softmax_builder(&mut self, model: &ParameterCollection, name: &str) -> Result<SoftmaxBuilder> {
        let models = Models::default().with([&model.models]);
        let name = call::text(name, "name")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadSoftmaxBuilderFromCheckpoint(self.raw, model.raw, name.as_ptr(), out) })?;
        Ok(SoftmaxBuilder { raw: out, models: models.clone() })
    }

    /// Assigns the weights of the builder or PyTorch module `name` to an existing builder of the same class and constructor arguments.
    #[doc(alias = "dynetPopulateRNNBuilderFromCheckpoint")]
    pub fn populate_rnn_builder(&mut self, builder: &mut RNNBuilder, name: &str) -> Result<()> {
        let models = Models::default().with([&builder.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateRNNBuilderFromCheckpoint(self.raw, builder.raw, name.as_ptr()) })
    }

    /// Assigns the weights of the builder `name` to an existing builder of the same class and constructor arguments.
    #[doc(alias = "dynetPopulateSoftmaxBuilderFromCheckpoint")]
    pub fn populate_softmax_builder(&mut self, builder: &mut SoftmaxBuilder, name: &str) -> Result<()> {
        let models = Models::default().with([&builder.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateSoftmaxBuilderFromCheckpoint(self.raw, builder.raw, name.as_ptr()) })
    }

    /// Returns the class and the constructor arguments of the builder or PyTorch module `name`, as a JSON object.
    #[doc(alias = "dynetGetCheckpointBuilderConfig")]
    pub fn builder_config(&self, name: &str) -> Result<String> {
        let models = Models::default();
        let name = call::text(name, "name")?;
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetCheckpointBuilderConfig(self.raw, name.as_ptr(), out, size) })?;
        Ok(call::string(out))
    }

    /// Creates the transformer that was saved under `name`, and adds its parameters to `model`.
    #[doc(alias = "dynetLoadTransformerBuilderFromCheckpoint")]
    pub fn load_transformer_builder(&mut self, model: &ParameterCollection, name: &str) -> Result<TransformerBuilder> {
        let models = Models::default().with([&model.models]);
        let name = call::text(name, "name")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadTransformerBuilderFromCheckpoint(self.raw, model.raw, name.as_ptr(), out) })?;
        Ok(TransformerBuilder { raw: out, models: models.clone() })
    }

    /// Assigns the weights of the transformer `name` to an existing one with the same configuration.
    #[doc(alias = "dynetPopulateTransformerBuilderFromCheckpoint")]
    pub fn populate_transformer_builder(&mut self, builder: &mut TransformerBuilder, name: &str) -> Result<()> {
        let models = Models::default().with([&builder.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateTransformerBuilderFromCheckpoint(self.raw, builder.raw, name.as_ptr()) })
    }
}

impl Device {
    /// Returns the device's name, such as "CPU".
    #[doc(alias = "dynetGetDeviceName")]
    pub fn name(self) -> Result<String> {
        let models = Models::default();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetDeviceName(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the index of the device among those of its type.
    #[doc(alias = "dynetGetDeviceId")]
    pub fn id(self) -> Result<i32> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetDeviceId(self.raw, out) })
    }
}

impl Dict {
    /// Creates an empty dictionary.
    #[doc(alias = "dynetCreateDict")]
    pub fn new() -> Result<Dict> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateDict(out) })?;
        Ok(Dict { raw: out })
    }

    /// Returns the number of words.
    #[doc(alias = "dynetGetDictSize")]
    pub fn size(&self) -> Result<u32> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetDictSize(self.raw, out) })
    }

    /// Returns whether the dictionary contains the word.
    #[doc(alias = "dynetHasDictWord")]
    pub fn has_word(&self, word: &str) -> Result<bool> {
        let models = Models::default();
        let word = call::text(word, "word")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetHasDictWord(self.raw, word.as_ptr(), out) })?;
        Ok(out != 0)
    }

    /// Returns the word's id, and adds a new word. A frozen dictionary returns the id of the unknown word instead, or fails if it has none.
    #[doc(alias = "dynetConvertDictWord")]
    pub fn convert_word(&mut self, word: &str) -> Result<i32> {
        let models = Models::default();
        let word = call::text(word, "word")?;
        call::value(&models, Access::Read, |out| unsafe { sys::dynetConvertDictWord(self.raw, word.as_ptr(), out) })
    }

    /// Returns the word that has this id.
    #[doc(alias = "dynetGetDictWord")]
    pub fn word(&self, id: i32) -> Result<String> {
        let models = Models::default();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetDictWord(self.raw, id, out, size) })?;
        Ok(call::string(out))
    }

    /// Stops new words from being added.
    #[doc(alias = "dynetFreezeDict")]
    pub fn freeze(&mut self) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetFreezeDict(self.raw) })
    }

    /// Adds the word that represents all unknown ones. Call it once, after freezing.
    #[doc(alias = "dynetSetDictUnknownWord")]
    pub fn set_unknown_word(&mut self, word: &str) -> Result<()> {
        let models = Models::default();
        let word = call::text(word, "word")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDictUnknownWord(self.raw, word.as_ptr()) })
    }

    /// Returns whether the dictionary is frozen.
    #[doc(alias = "dynetIsDictFrozen")]
    pub fn is_frozen(&self) -> Result<bool> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsDictFrozen(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Returns the id of the unknown word, or -1 if there is none.
    #[doc(alias = "dynetGetDictUnknownId")]
    pub fn unknown_id(&self) -> Result<i32> {
        let models = Models::default();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetDictUnknownId(self.raw, out) })
    }
}

impl ParameterCollection {
    /// Gives all ranks the weights of rank 0. The names and shapes must be the same on all.
    #[doc(alias = "dynetBroadcastParameterCollection")]
    pub fn broadcast(&self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetBroadcastParameterCollection(self.raw) })
    }

    /// Clears the gradients of `model`, runs a backward pass from `loss`, and returns whether every element agrees with a central difference. Verbosity 1 lists the mismatches on standard error, and 2 lists all elements.
    #[doc(alias = "dynetCheckGradients")]
    pub fn check_gradients<'g>(&self, loss: Expression<'g>, verbosity: i32) -> Result<bool> {
        let graph = loss.graph;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCheckGradients(self.raw, loss.raw, verbosity, out) })?;
        Ok(out != 0)
    }

    /// Creates an empty root collection, named "/".
    #[doc(alias = "dynetCreateParameterCollection")]
    pub fn new() -> Result<ParameterCollection> {
        let models = Models::fresh();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterCollection(out) })?;
        Ok(ParameterCollection { raw: out, models: models.clone() })
    }

    /// Returns the L2 norm of all gradients together.
    #[doc(alias = "dynetGetParameterCollectionGradientL2Norm")]
    pub fn gradient_l2_norm(&self) -> Result<f32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterCollectionGradientL2Norm(self.raw, out) })
    }

    /// Sets the weight decay lambda, in [0, 1). Each update ends by multiplying the weights by 1 - lambda.
    #[doc(alias = "dynetSetParameterCollectionWeightDecayLambda")]
    pub fn set_weight_decay_lambda(&self, lambda: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetParameterCollectionWeightDecayLambda(self.raw, lambda) })
    }

    /// Returns the collection's weight decay lambda, which it inherits from its parent until it is set.
    #[doc(alias = "dynetGetParameterCollectionWeightDecayLambda")]
    pub fn weight_decay_lambda(&self) -> Result<f32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterCollectionWeightDecayLambda(self.raw, out) })
    }

    /// Adds a parameter, by default with Glorot values. A name cannot contain '/'.
    #[doc(alias = "dynetAddParametersToParameterCollection")]
    pub fn add_parameters(&self, d: impl Into<Dim>, init: Option<&ParameterInit>, name: Option<&str>, device: Option<Device>) -> Result<Parameter> {
        let models = Models::default().with([&self.models]);
        let d = d.into().handle()?;
        let name = call::text(name.unwrap_or_default(), "name")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetAddParametersToParameterCollection(self.raw, d.raw, init.map_or(null_mut(), |given| given.raw), name.as_ptr(), device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(Parameter { raw: out, models: models.clone() })
    }

    /// Adds a table of `n` rows of shape `d`, by default with Glorot values.
    #[doc(alias = "dynetAddLookupParametersToParameterCollection")]
    pub fn add_lookup_parameters(&self, n: u32, d: impl Into<Dim>, init: Option<&ParameterInit>, name: Option<&str>, device: Option<Device>) -> Result<LookupParameter> {
        let models = Models::default().with([&self.models]);
        let d = d.into().handle()?;
        let name = call::text(name.unwrap_or_default(), "name")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetAddLookupParametersToParameterCollection(self.raw, n, d.raw, init.map_or(null_mut(), |given| given.raw), name.as_ptr(), device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(LookupParameter { raw: out, models: models.clone() })
    }

    /// Adds a sub-collection, whose parameters also belong to `pc`.
    #[doc(alias = "dynetAddSubcollectionToParameterCollection")]
    pub fn add_subcollection(&self, name: Option<&str>) -> Result<ParameterCollection> {
        let models = Models::default().with([&self.models]);
        let name = call::text(name.unwrap_or_default(), "name")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetAddSubcollectionToParameterCollection(self.raw, name.as_ptr(), out) })?;
        Ok(ParameterCollection { raw: out, models: models.clone() })
    }

    /// Returns the number of scalars, tables and sub-collections included.
    #[doc(alias = "dynetGetParameterCollectionParameterCount")]
    pub fn parameter_count(&self) -> Result<usize> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterCollectionParameterCount(self.raw, out) })
    }

    /// Returns the number of scalars that trainers update.
    #[doc(alias = "dynetGetParameterCollectionUpdatedParameterCount")]
    pub fn updated_parameter_count(&self) -> Result<usize> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterCollectionUpdatedParameterCount(self.raw, out) })
    }

    /// Returns the full name, such as "/" or "/encoder/".
    #[doc(alias = "dynetGetParameterCollectionName")]
    pub fn name(&self) -> Result<String> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetParameterCollectionName(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the dense parameters in creation order, those of sub-collections included. Delete each handle.
    #[doc(alias = "dynetGetParameterCollectionParameters")]
    pub fn parameters(&self) -> Result<Vec<Parameter>> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetParameterCollectionParameters(self.raw, out, size) })?;
        Ok(out.into_iter().map(|out| Parameter { raw: out, models: models.clone() }).collect())
    }

    /// Returns the tables in creation order, those of sub-collections included. Delete each handle.
    #[doc(alias = "dynetGetParameterCollectionLookupParameters")]
    pub fn lookup_parameters(&self) -> Result<Vec<LookupParameter>> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetParameterCollectionLookupParameters(self.raw, out, size) })?;
        Ok(out.into_iter().map(|out| LookupParameter { raw: out, models: models.clone() }).collect())
    }

    /// Zeroes all gradients.
    #[doc(alias = "dynetResetParameterCollectionGradient")]
    pub fn reset_gradient(&self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetResetParameterCollectionGradient(self.raw) })
    }

    /// Removes the parameters added since the savepoint of `pc`, and restores its name counters and the random generator. It is an error if a trainer has state for one of them, or if an ancestor of `pc` has gained a parameter after them.
    #[doc(alias = "dynetRollBackParameterCollection")]
    pub fn roll_back(&self, savepoint: &Savepoint) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Library, || unsafe { sys::dynetRollBackParameterCollection(self.raw, savepoint.raw) })
    }

    /// Stores the matrices and tables as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes them. Other parameters stay float32.
    #[doc(alias = "dynetQuantizeParameterCollection")]
    pub fn quantize(&self, element_type: i32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetQuantizeParameterCollection(self.raw, element_type) })
    }

    /// Sets whether parameters that are added later ignore their initializers and hold zeros, which takes no time and no resident memory.
    #[doc(alias = "dynetSetParameterCollectionSkipInitialization")]
    pub fn set_skip_initialization(&self, b: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetParameterCollectionSkipInitialization(self.raw, b.into()) })
    }
}

impl Trainer {
    /// Makes each later update first sum the gradients of all ranks, and makes saving the trainer's checkpoint a collective call. The weights, the settings and the state must be the same on all ranks.
    #[doc(alias = "dynetAttachTrainer")]
    pub fn attach(&mut self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetAttachTrainer(self.raw) })
    }

    /// Applies the gradients and clears them. If one is NaN or infinite, it clears them, changes nothing else and fails.
    #[doc(alias = "dynetUpdateTrainer")]
    pub fn update(&mut self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetUpdateTrainer(self.raw) })
    }

    /// Zeroes the state kept per parameter. The update count stays.
    #[doc(alias = "dynetRestartTrainer")]
    pub fn restart(&mut self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetRestartTrainer(self.raw) })
    }

    /// Zeroes the state kept per parameter, and sets the learning rate.
    #[doc(alias = "dynetRestartTrainerWithLearningRate")]
    pub fn restart_with_learning_rate(&mut self, lr: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetRestartTrainerWithLearningRate(self.raw, lr) })
    }

    /// Writes the learning rate, and the numbers of clipped and of all updates since the previous call, to standard error.
    #[doc(alias = "dynetPrintTrainerStatus")]
    pub fn print_status(&mut self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetPrintTrainerStatus(self.raw) })
    }

    /// Returns the learning rate.
    #[doc(alias = "dynetGetTrainerLearningRate")]
    pub fn learning_rate(&self) -> Result<f32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTrainerLearningRate(self.raw, out) })
    }

    /// Returns the gradient norm above which gradients are scaled down. The default is 5.
    #[doc(alias = "dynetGetTrainerClipThreshold")]
    pub fn clip_threshold(&self) -> Result<f32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTrainerClipThreshold(self.raw, out) })
    }

    /// Sets the gradient norm above which gradients are scaled down. A threshold of 0 or less turns clipping off.
    #[doc(alias = "dynetSetTrainerClipThreshold")]
    pub fn set_clip_threshold(&mut self, threshold: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetTrainerClipThreshold(self.raw, threshold) })
    }

    /// Sets the learning rate and keeps the state.
    #[doc(alias = "dynetSetTrainerLearningRate")]
    pub fn set_learning_rate(&mut self, lr: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetTrainerLearningRate(self.raw, lr) })
    }

    /// Sets whether an update visits only the table rows that were used. It is on by default.
    #[doc(alias = "dynetSetTrainerSparseUpdates")]
    pub fn set_sparse_updates(&mut self, b: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetTrainerSparseUpdates(self.raw, b.into()) })
    }

    /// Returns whether only the rows that were used are updated.
    #[doc(alias = "dynetGetTrainerSparseUpdates")]
    pub fn sparse_updates(&self) -> Result<bool> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTrainerSparseUpdates(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Returns the number of updates, those in a loaded state included.
    #[doc(alias = "dynetGetTrainerUpdateCount")]
    pub fn update_count(&self) -> Result<u64> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTrainerUpdateCount(self.raw, out) })
    }

    /// Returns the number of updates whose gradients were scaled down.
    #[doc(alias = "dynetGetTrainerClipCount")]
    pub fn clip_count(&self) -> Result<u64> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTrainerClipCount(self.raw, out) })
    }

    /// Saves the settings, the state and the moving average, and replaces the file atomically.
    #[doc(alias = "dynetSaveTrainer")]
    pub fn save(&mut self, filename: impl AsRef<Path>) -> Result<()> {
        let models = Models::default().with([&self.models]);
        let filename = call::path(filename.as_ref(), "filename")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetSaveTrainer(self.raw, filename.as_ptr()) })
    }

    /// Restores what a trainer of the same class saved. The parameters are loaded separately.
    #[doc(alias = "dynetPopulateTrainer")]
    pub fn populate(&mut self, filename: impl AsRef<Path>) -> Result<()> {
        let models = Models::default().with([&self.models]);
        let filename = call::path(filename.as_ref(), "filename")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateTrainer(self.raw, filename.as_ptr()) })
    }

    /// Averages the parameters at every `update_freq`-th update. Call it before the first.
    #[doc(alias = "dynetEnableTrainerExponentialMovingAverage")]
    pub fn enable_exponential_moving_average(&mut self, beta: f32, update_freq: u32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetEnableTrainerExponentialMovingAverage(self.raw, beta, update_freq) })
    }

    /// Averages the parameters at every `update_freq`-th update, with equal weights. Call it before the first.
    #[doc(alias = "dynetEnableTrainerCumulativeMovingAverage")]
    pub fn enable_cumulative_moving_average(&mut self, update_freq: u32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetEnableTrainerCumulativeMovingAverage(self.raw, update_freq) })
    }

    /// Returns the kind of moving average that the trainer keeps, such as `DYNET_C_EXPONENTIAL_AVERAGE`.
    #[doc(alias = "dynetGetTrainerMovingAverage")]
    pub fn moving_average(&self) -> Result<u32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTrainerMovingAverage(self.raw, out) })
    }

    /// Sets the parameters to their moving average. Without `save_weights` the weights are discarded, and later updates are errors.
    #[doc(alias = "dynetSwapTrainerParamsToMovingAverage")]
    pub fn swap_params_to_moving_average(&mut self, save_weights: bool, bias_correction: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSwapTrainerParamsToMovingAverage(self.raw, save_weights.into(), bias_correction.into()) })
    }

    /// Restores the weights, if the average is swapped in. An update does so automatically.
    #[doc(alias = "dynetSwapTrainerParamsToWeights")]
    pub fn swap_params_to_weights(&mut self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSwapTrainerParamsToWeights(self.raw) })
    }

    /// Creates a trainer for stochastic gradient descent (SGD).
    #[doc(alias = "dynetCreateSimpleSGDTrainer")]
    pub fn simple_sgd(m: &ParameterCollection, learning_rate: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateSimpleSGDTrainer(m.raw, learning_rate, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an SGD trainer whose learning rate rises for `step_size` updates and falls for as many. The amplitude is multiplied by `gamma` at each update.
    #[doc(alias = "dynetCreateCyclicalSGDTrainer")]
    pub fn cyclical_sgd(m: &ParameterCollection, learning_rate_min: f32, learning_rate_max: f32, step_size: f32, gamma: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateCyclicalSGDTrainer(m.raw, learning_rate_min, learning_rate_max, step_size, gamma, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates a trainer for SGD with momentum.
    #[doc(alias = "dynetCreateMomentumSGDTrainer")]
    pub fn momentum_sgd(m: &ParameterCollection, learning_rate: f32, mom: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateMomentumSGDTrainer(m.raw, learning_rate, mom, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an Adagrad trainer.
    #[doc(alias = "dynetCreateAdagradTrainer")]
    pub fn adagrad(m: &ParameterCollection, learning_rate: f32, eps: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateAdagradTrainer(m.raw, learning_rate, eps, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an Adadelta trainer, which has no learning rate.
    #[doc(alias = "dynetCreateAdadeltaTrainer")]
    pub fn adadelta(m: &ParameterCollection, eps: f32, rho: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateAdadeltaTrainer(m.raw, eps, rho, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an RMSProp trainer.
    #[doc(alias = "dynetCreateRMSPropTrainer")]
    pub fn rms_prop(m: &ParameterCollection, learning_rate: f32, eps: f32, rho: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateRMSPropTrainer(m.raw, learning_rate, eps, rho, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an Adam trainer.
    #[doc(alias = "dynetCreateAdamTrainer")]
    pub fn adam(m: &ParameterCollection, learning_rate: f32, beta_1: f32, beta_2: f32, eps: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateAdamTrainer(m.raw, learning_rate, beta_1, beta_2, eps, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an AMSGrad trainer.
    #[doc(alias = "dynetCreateAmsgradTrainer")]
    pub fn amsgrad(m: &ParameterCollection, learning_rate: f32, beta_1: f32, beta_2: f32, eps: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateAmsgradTrainer(m.raw, learning_rate, beta_1, beta_2, eps, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an AdamW trainer, whose update first multiplies the weights by 1 - `learning_rate` * `weight_decay`.
    #[doc(alias = "dynetCreateAdamWTrainer")]
    pub fn adamw(m: &ParameterCollection, learning_rate: f32, beta_1: f32, beta_2: f32, eps: f32, weight_decay: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateAdamWTrainer(m.raw, learning_rate, beta_1, beta_2, eps, weight_decay, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Creates an exponentiated gradient trainer, which keeps each parameter and each table row a probability distribution. No weight may be negative.
    #[doc(alias = "dynetCreateEGTrainer")]
    pub fn eg(m: &ParameterCollection, learning_rate: f32, mom: f32) -> Result<Trainer> {
        let models = Models::default().with([&m.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateEGTrainer(m.raw, learning_rate, mom, out) })?;
        Ok(Trainer { raw: out, models: models.clone() })
    }

    /// Makes the rate cycle like that of `dynetCreateCyclicalSGDTrainer`.
    #[doc(alias = "dynetEnableEGTrainerCyclicalLearningRate")]
    pub fn enable_eg_cyclical_learning_rate(&mut self, learning_rate_min: f32, learning_rate_max: f32, step_size: f32, gamma: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetEnableEGTrainerCyclicalLearningRate(self.raw, learning_rate_min, learning_rate_max, step_size, gamma) })
    }

    /// Multiplies the learning rate and the weight decay for one of the trainer's parameters. Clipping stays global. Files do not store the multipliers.
    #[doc(alias = "dynetSetTrainerParameterMultipliers")]
    pub fn set_parameter_multipliers(&mut self, parameter: &Parameter, learning_rate_multiplier: f32, weight_decay_multiplier: f32) -> Result<()> {
        let models = Models::default().with([&self.models]).with([&parameter.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetTrainerParameterMultipliers(self.raw, parameter.raw, learning_rate_multiplier, weight_decay_multiplier) })
    }

    /// Multiplies the learning rate and the weight decay for one of the trainer's tables. Clipping stays global. Files do not store the multipliers.
    #[doc(alias = "dynetSetTrainerLookupParameterMultipliers")]
    pub fn set_lookup_parameter_multipliers(&mut self, table: &LookupParameter, learning_rate_multiplier: f32, weight_decay_multiplier: f32) -> Result<()> {
        let models = Models::default().with([&self.models]).with([&table.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetTrainerLookupParameterMultipliers(self.raw, table.raw, learning_rate_multiplier, weight_decay_multiplier) })
    }

    /// Multiplies the learning rate and the weight decay for the current parameters and tables of a collection within the trainer's. Clipping stays global. Files do not store the multipliers.
    #[doc(alias = "dynetSetTrainerCollectionMultipliers")]
    pub fn set_collection_multipliers(&mut self, collection: &ParameterCollection, learning_rate_multiplier: f32, weight_decay_multiplier: f32) -> Result<()> {
        let models = Models::default().with([&self.models]).with([&collection.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetTrainerCollectionMultipliers(self.raw, collection.raw, learning_rate_multiplier, weight_decay_multiplier) })
    }
}

impl<'g> Expression<'g> {
    /// Returns the shape.
    #[doc(alias = "dynetGetExpressionDim")]
    pub fn dim(self) -> Result<Dim> {
        let graph = self.graph;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExpressionDim(self.raw, out) })?;
        Dim::read(out)
    }

    /// Returns the value, evaluated if necessary.
    #[doc(alias = "dynetGetExpressionValue")]
    pub fn value(self) -> Result<Tensor<'g>> {
        let graph = self.graph;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExpressionValue(self.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Graph(graph) })
    }

    /// Returns the gradient from the latest backward pass.
    #[doc(alias = "dynetGetExpressionGradient")]
    pub fn gradient(self) -> Result<Tensor<'g>> {
        let graph = self.graph;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExpressionGradient(self.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Graph(graph) })
    }

    /// Returns the node's index in its graph, as it appears in dumps and error messages.
    #[doc(alias = "dynetGetExpressionIndex")]
    pub fn index(self) -> Result<u32> {
        let graph = self.graph;
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExpressionIndex(self.raw, out) })
    }

    /// Returns the scaled dot-product attention of `queries` {d,n} over `keys` {d,m} and `values` {e,m}, giving {e,n}. Each head has a consecutive range of the rows. With `is_causal`, query i attends to the keys up to i + m - n. `dropout` applies to the attention weights.
    #[doc(alias = "dynetApplyAttention")]
    pub fn attention(self, keys: Expression<'g>, values: Expression<'g>, head_count: u32, is_causal: bool, dropout: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAttention(self.raw, keys.raw, values.raw, head_count, is_causal.into(), dropout, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the result of `dynetApplyAttention` with `bias` added to the scaled scores. Its shape is {m,n,head_count}, where the last two may be 1.
    #[doc(alias = "dynetApplyAttentionWithBias")]
    pub fn attention_with_bias(self, keys: Expression<'g>, values: Expression<'g>, bias: Expression<'g>, head_count: u32, is_causal: bool, dropout: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAttentionWithBias(self.raw, keys.raw, values.raw, bias.raw, head_count, is_causal.into(), dropout, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 where x < y, else 0. Its gradient is zero.
    #[doc(alias = "dynetApplyLess")]
    pub fn less(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLess(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 where x <= y, else 0. Its gradient is zero.
    #[doc(alias = "dynetApplyLessEqual")]
    pub fn less_equal(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLessEqual(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 where x > y, else 0. Its gradient is zero.
    #[doc(alias = "dynetApplyGreater")]
    pub fn greater(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyGreater(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 where x >= y, else 0. Its gradient is zero.
    #[doc(alias = "dynetApplyGreaterEqual")]
    pub fn greater_equal(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyGreaterEqual(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 where x == y, else 0. Its gradient is zero.
    #[doc(alias = "dynetApplyEqual")]
    pub fn equal(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyEqual(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 where x != y, or either is NaN, else 0. Its gradient is zero.
    #[doc(alias = "dynetApplyNotEqual")]
    pub fn not_equal(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyNotEqual(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Cross-correlates x {n1..nk,C} with f {w1..wk,C/groups,M}, giving {o1..ok,M}. The lists have an entry for each of the 1 to 5 sliding axes. Those of `padding` are `DYNET_C_PADDING_*`, and a null or empty `dilation` represents ones.
    #[doc(alias = "dynetApplyConvNd")]
    pub fn conv_nd(self, f: Expression<'g>, stride: &[u32], padding: &[u32], dilation: &[u32], groups: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyConvNd(self.raw, f.raw, stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the maximum of each window on the first axes of x, with the geometry of `dynetApplyConvNd`. Padding is left out.
    #[doc(alias = "dynetApplyMaxPoolingNd")]
    pub fn max_pooling_nd(self, window: &[u32], stride: &[u32], padding: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMaxPoolingNd(self.raw, window.as_ptr(), window.len(), stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the average of each window on the first axes of x, with the geometry of `dynetApplyConvNd`. Padding is left out.
    #[doc(alias = "dynetApplyAveragePoolingNd")]
    pub fn average_pooling_nd(self, window: &[u32], stride: &[u32], padding: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAveragePoolingNd(self.raw, window.as_ptr(), window.len(), stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Applies `dynetApplyConvNd` to each sequence separately, with time as the last sliding axis. The batch elements of x and of the result are the frames of all sequences, concatenated. `new_lengths` receives the result's lengths; it has as many entries as `lengths` and may be the same array.
    #[doc(alias = "dynetApplyConvSequences")]
    pub fn conv_sequences(self, lengths: &[u32], f: Expression<'g>, stride: &[u32], padding: &[u32], dilation: &[u32], groups: u32, new_lengths: &mut [u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyConvSequences(self.raw, lengths.as_ptr(), lengths.len(), f.raw, stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), groups, new_lengths.as_mut_ptr(), new_lengths.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Converts concatenated frames to a padded batch, with one batch element per sequence and a new last axis for time. Shorter sequences are padded with `fill`.
    #[doc(alias = "dynetApplyUnpackSequences")]
    pub fn unpack_sequences(self, lengths: &[u32], fill: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyUnpackSequences(self.raw, lengths.as_ptr(), lengths.len(), fill, out) })?;
        Ok(graph.keep(out))
    }

    /// Converts a padded batch, whose last axis is time, to the concatenated frames of its sequences without the padding.
    #[doc(alias = "dynetApplyPackSequences")]
    pub fn pack_sequences(self, lengths: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPackSequences(self.raw, lengths.as_ptr(), lengths.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Cross-correlates x {H,W,Ci} with f {kh,kw,Ci,Co}. Unless `is_valid` is set, x is padded so that a stride of 1 keeps its size.
    #[doc(alias = "dynetApplyConv2d")]
    pub fn conv2d(self, f: Expression<'g>, stride: &[u32], is_valid: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyConv2d(self.raw, f.raw, stride.as_ptr(), stride.len(), is_valid.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the result of `dynetApplyConv2d`, plus one element of `b` per output channel.
    #[doc(alias = "dynetApplyConv2dWithBias")]
    pub fn conv2d_with_bias(self, f: Expression<'g>, b: Expression<'g>, stride: &[u32], is_valid: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyConv2dWithBias(self.raw, f.raw, b.raw, stride.as_ptr(), stride.len(), is_valid.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the maximum of each window, with the geometry of `dynetApplyConv2d`.
    #[doc(alias = "dynetApplyMaxpooling2d")]
    pub fn maxpooling2d(self, ksize: &[u32], stride: &[u32], is_valid: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMaxpooling2d(self.raw, ksize.as_ptr(), ksize.len(), stride.as_ptr(), stride.len(), is_valid.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Slides each of the filters f {r,w,K} along the columns of x {r,c}, giving {K,c-w+1}.
    #[doc(alias = "dynetApplyFilter1dNarrow")]
    pub fn filter1d_narrow(self, f: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyFilter1dNarrow(self.raw, f.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Sums each window of `n` columns.
    #[doc(alias = "dynetApplyKmhNgram")]
    pub fn kmh_ngram(self, n: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyKmhNgram(self.raw, n, out) })?;
        Ok(graph.keep(out))
    }

    /// Sums each group of `nrows` consecutive rows.
    #[doc(alias = "dynetApplyFoldRows")]
    pub fn fold_rows(self, nrows: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyFoldRows(self.raw, nrows, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the circular convolution: element k is the sum over i of u[i] v[(k - i) mod n].
    #[doc(alias = "dynetApplyCircConv")]
    pub fn circ_conv(self, v: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCircConv(self.raw, v.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the circular correlation: element k is the sum over i of u[i] v[(k + i) mod n].
    #[doc(alias = "dynetApplyCircCorr")]
    pub fn circ_corr(self, v: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCircCorr(self.raw, v.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elements of x at `indices` along axis `d`. The indices are of type u32, and on each other axis have the size of x or 1. One that is out of range is an error when the node is evaluated.
    #[doc(alias = "dynetApplyGather")]
    pub fn gather(self, indices: Expression<'g>, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyGather(self.raw, indices.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Replaces the values of a dense input. If it has been evaluated, the change takes effect in the next full forward pass.
    #[doc(alias = "dynetSetExpressionInput")]
    pub fn set_input(self, data: &[f32]) -> Result<()> {
        let graph = self.graph;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetExpressionInput(self.raw, data.as_ptr(), data.len()) })
    }

    /// Replaces the indices of an index input, a lookup, a pick, a selection or a negative log-softmax by the same number of others. If the node has been evaluated, the change takes effect in the next full forward pass.
    #[doc(alias = "dynetSetExpressionIndices")]
    pub fn set_indices(self, indices: &[u32]) -> Result<()> {
        let graph = self.graph;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetExpressionIndices(self.raw, indices.as_ptr(), indices.len()) })
    }

    /// Returns the elements of x in the shape `d`, which has the total size of x or otherwise that of one batch element.
    #[doc(alias = "dynetApplyReshape")]
    pub fn reshape(self, d: impl Into<Dim>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyReshape(self.raw, d.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the half-open range from `s` to `e` along axis `d`.
    #[doc(alias = "dynetApplyPickRange")]
    pub fn pick_range(self, s: u32, e: u32, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPickRange(self.raw, s, e, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Permutes the axes: axis i of the result is axis `dims[i]` of x. Without `dims`, it swaps the first two axes.
    #[doc(alias = "dynetApplyTranspose")]
    pub fn transpose(self, dims: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyTranspose(self.raw, dims.as_ptr(), dims.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the slice at `v` along axis `d`, which is removed.
    #[doc(alias = "dynetApplyPickOne")]
    pub fn pick_one(self, v: u32, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPickOne(self.raw, v, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns one slice along axis `d` per batch element. x has a batch of 1 or of `n`.
    #[doc(alias = "dynetApplyPick")]
    pub fn pick(self, v: &[u32], d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPick(self.raw, v.as_ptr(), v.len(), d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the listed rows, which may repeat.
    #[doc(alias = "dynetApplySelectRows")]
    pub fn select_rows(self, rows: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySelectRows(self.raw, rows.as_ptr(), rows.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the listed columns, which may repeat.
    #[doc(alias = "dynetApplySelectCols")]
    pub fn select_cols(self, cols: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySelectCols(self.raw, cols.as_ptr(), cols.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns one batch element.
    #[doc(alias = "dynetApplyPickBatchElem")]
    pub fn pick_batch_elem(self, v: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPickBatchElem(self.raw, v, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the listed batch elements, which may repeat.
    #[doc(alias = "dynetApplyPickBatchElems")]
    pub fn pick_batch_elems(self, v: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPickBatchElems(self.raw, v.as_ptr(), v.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Selects a half-open range with a step on each axis. Missing entries select the whole axis, and the entry after the last axis applies to the batch.
    #[doc(alias = "dynetApplyStridedSelect")]
    pub fn strided_select(self, strides: &[i32], from: &[i32], to: &[i32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyStridedSelect(self.raw, strides.as_ptr(), strides.len(), from.as_ptr(), from.len(), to.as_ptr(), to.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum over the other classes j of max(0, x[j] - x[index] + m), for a vector with a batch of 1.
    #[doc(alias = "dynetApplyHingeOne")]
    pub fn hinge_one(self, index: u32, m: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyHingeOne(self.raw, index, m, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hinge loss with one class per batch element.
    #[doc(alias = "dynetApplyHinge")]
    pub fn hinge(self, indices: &[u32], m: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyHinge(self.raw, indices.as_ptr(), indices.len(), m, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hinge loss of each column (`d` = 0) or row (`d` = 1), with one list of classes for all batch elements.
    #[doc(alias = "dynetApplyHingeDimOne")]
    pub fn hinge_dim_one(self, indices: &[u32], d: u32, m: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyHingeDimOne(self.raw, indices.as_ptr(), indices.len(), d, m, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hinge loss of each column (`d` = 0) or row (`d` = 1), with the lists of classes of all batch elements concatenated.
    #[doc(alias = "dynetApplyHingeDim")]
    pub fn hinge_dim(self, indices: &[u32], d: u32, m: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyHingeDim(self.raw, indices.as_ptr(), indices.len(), d, m, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum of each batch element's absolute differences.
    #[doc(alias = "dynetApplyL1Distance")]
    pub fn l1_distance(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyL1Distance(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a distance that is quadratic for differences below `c` and linear above.
    #[doc(alias = "dynetApplyHuberDistance")]
    pub fn huber_distance(self, y: Expression<'g>, c: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyHuberDistance(self.raw, y.raw, c, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the cross-entropy of the probabilities x against the targets y, summed over each batch element.
    #[doc(alias = "dynetApplyBinaryLogLoss")]
    pub fn binary_log_loss(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyBinaryLogLoss(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the negative log-likelihood of the count y under the rate exp(x).
    #[doc(alias = "dynetApplyPoissonLoss")]
    pub fn poisson_loss(self, y: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPoissonLoss(self.raw, y, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the activated input, forget and output gates and the candidate, from Wx x + Wh h + b. The forget gate has a bias of 1. A positive `weightnoise_std` adds fresh normal noise to Wx, Wh and b.
    #[doc(alias = "dynetApplyVanillaLstmGates")]
    pub fn vanilla_lstm_gates(self, h: Expression<'g>, wx: Expression<'g>, wh: Expression<'g>, b: Expression<'g>, weightnoise_std: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyVanillaLstmGates(self.raw, h.raw, wx.raw, wh.raw, b.raw, weightnoise_std, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the LSTM gates of x and h times their masks, which get no gradient.
    #[doc(alias = "dynetApplyVanillaLstmGatesDropout")]
    pub fn vanilla_lstm_gates_dropout(self, h: Expression<'g>, wx: Expression<'g>, wh: Expression<'g>, b: Expression<'g>, mask_x: Expression<'g>, mask_h: Expression<'g>, weightnoise_std: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyVanillaLstmGatesDropout(self.raw, h.raw, wx.raw, wh.raw, b.raw, mask_x.raw, mask_h.raw, weightnoise_std, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the new cell: the input gate times the candidate, plus the forget gate times the old cell.
    #[doc(alias = "dynetApplyVanillaLstmC")]
    pub fn vanilla_lstm_c(self, gates: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyVanillaLstmC(self.raw, gates.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the new hidden state: the output gate times tanh(cell).
    #[doc(alias = "dynetApplyVanillaLstmH")]
    pub fn vanilla_lstm_h(self, gates: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyVanillaLstmH(self.raw, gates.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Adds normal noise.
    #[doc(alias = "dynetApplyNoise")]
    pub fn noise(self, stddev: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyNoise(self.raw, stddev, out) })?;
        Ok(graph.keep(out))
    }

    /// Zeroes each element with probability `p`, and scales the others by 1 / (1 - p). It is always active.
    #[doc(alias = "dynetApplyDropout")]
    pub fn dropout(self, p: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyDropout(self.raw, p, out) })?;
        Ok(graph.keep(out))
    }

    /// Applies dropout with a mask that is shared along axis `d`.
    #[doc(alias = "dynetApplyDropoutDim")]
    pub fn dropout_dim(self, d: u32, p: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyDropoutDim(self.raw, d, p, out) })?;
        Ok(graph.keep(out))
    }

    /// Applies dropout that keeps or zeroes each batch element as a whole.
    #[doc(alias = "dynetApplyDropoutBatch")]
    pub fn dropout_batch(self, p: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyDropoutBatch(self.raw, p, out) })?;
        Ok(graph.keep(out))
    }

    /// Applies dropout that keeps or zeroes the whole tensor.
    #[doc(alias = "dynetApplyBlockDropout")]
    pub fn block_dropout(self, p: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyBlockDropout(self.raw, p, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns -x.
    #[doc(alias = "dynetApplyNegative")]
    pub fn negative(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyNegative(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x + y.
    #[doc(alias = "dynetApplyAdd")]
    pub fn add(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAdd(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x + y, for a constant y.
    #[doc(alias = "dynetApplyAddConst")]
    pub fn add_const(self, y: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAddConst(self.raw, y, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x - y.
    #[doc(alias = "dynetApplySubtract")]
    pub fn subtract(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySubtract(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x - y, for a constant y.
    #[doc(alias = "dynetApplySubtractConst")]
    pub fn subtract_const(self, y: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySubtractConst(self.raw, y, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x times a constant y.
    #[doc(alias = "dynetApplyMultiplyConst")]
    pub fn multiply_const(self, y: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMultiplyConst(self.raw, y, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elementwise quotient.
    #[doc(alias = "dynetApplyDivide")]
    pub fn divide(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyDivide(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x times the reciprocal of a constant y.
    #[doc(alias = "dynetApplyDivideConst")]
    pub fn divide_const(self, y: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyDivideConst(self.raw, y, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elementwise product.
    #[doc(alias = "dynetApplyCmult")]
    pub fn cmult(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCmult(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elementwise quotient.
    #[doc(alias = "dynetApplyCdiv")]
    pub fn cdiv(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCdiv(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the square.
    #[doc(alias = "dynetApplySquare")]
    pub fn square(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySquare(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the square root.
    #[doc(alias = "dynetApplySqrt")]
    pub fn sqrt(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySqrt(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the exponential.
    #[doc(alias = "dynetApplyExp")]
    pub fn exp(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyExp(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the natural logarithm.
    #[doc(alias = "dynetApplyLog")]
    pub fn log(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLog(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hyperbolic tangent.
    #[doc(alias = "dynetApplyTanh")]
    pub fn tanh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyTanh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns 1 / (1 + exp(-x)).
    #[doc(alias = "dynetApplyLogistic")]
    pub fn logistic(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogistic(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns max(x, 0), with derivative 0 at 0.
    #[doc(alias = "dynetApplyRectify")]
    pub fn rectify(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRectify(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the absolute value, with derivative 0 at 0.
    #[doc(alias = "dynetApplyAbs")]
    pub fn abs(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAbs(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the cube.
    #[doc(alias = "dynetApplyCube")]
    pub fn cube(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCube(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the error function.
    #[doc(alias = "dynetApplyErf")]
    pub fn erf(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyErf(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sine.
    #[doc(alias = "dynetApplySin")]
    pub fn sin(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySin(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the cosine.
    #[doc(alias = "dynetApplyCos")]
    pub fn cos(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCos(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the tangent.
    #[doc(alias = "dynetApplyTan")]
    pub fn tan(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyTan(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse sine.
    #[doc(alias = "dynetApplyAsin")]
    pub fn asin(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAsin(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse cosine.
    #[doc(alias = "dynetApplyAcos")]
    pub fn acos(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAcos(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse tangent.
    #[doc(alias = "dynetApplyAtan")]
    pub fn atan(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAtan(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hyperbolic sine.
    #[doc(alias = "dynetApplySinh")]
    pub fn sinh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySinh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hyperbolic cosine.
    #[doc(alias = "dynetApplyCosh")]
    pub fn cosh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCosh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse hyperbolic sine.
    #[doc(alias = "dynetApplyAsinh")]
    pub fn asinh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAsinh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse hyperbolic cosine.
    #[doc(alias = "dynetApplyAcosh")]
    pub fn acosh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAcosh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse hyperbolic tangent.
    #[doc(alias = "dynetApplyAtanh")]
    pub fn atanh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAtanh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logarithm of the magnitude of the gamma function.
    #[doc(alias = "dynetApplyLgamma")]
    pub fn lgamma(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLgamma(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logarithm of the logistic function.
    #[doc(alias = "dynetApplyLogSigmoid")]
    pub fn log_sigmoid(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogSigmoid(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the exponential linear unit with the self-normalizing constants.
    #[doc(alias = "dynetApplySelu")]
    pub fn selu(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySelu(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x / (1 + abs(x)).
    #[doc(alias = "dynetApplySoftsign")]
    pub fn softsign(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySoftsign(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x if it is positive, else alpha (exp(x) - 1).
    #[doc(alias = "dynetApplyElu")]
    pub fn elu(self, alpha: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyElu(self.raw, alpha, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x times the logistic function of beta x.
    #[doc(alias = "dynetApplySilu")]
    pub fn silu(self, beta: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySilu(self.raw, beta, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x, and multiplies its gradient by `lambd`.
    #[doc(alias = "dynetApplyScaleGradient")]
    pub fn scale_gradient(self, lambd: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyScaleGradient(self.raw, lambd, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns max(0, m - x + y).
    #[doc(alias = "dynetApplyPairwiseRankLoss")]
    pub fn pairwise_rank_loss(self, y: Expression<'g>, m: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPairwiseRankLoss(self.raw, y.raw, m, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elementwise minimum. On a tie, y receives the gradient.
    #[doc(alias = "dynetApplyBmin")]
    pub fn bmin(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyBmin(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elementwise maximum. On a tie, y receives the gradient.
    #[doc(alias = "dynetApplyBmax")]
    pub fn bmax(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyBmax(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x to the power y, which is one number per batch element.
    #[doc(alias = "dynetApplyPow")]
    pub fn pow(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPow(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Adds a vector to each column of a matrix.
    #[doc(alias = "dynetApplyColwiseAdd")]
    pub fn colwise_add(self, bias: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyColwiseAdd(self.raw, bias.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x, and stops its gradient.
    #[doc(alias = "dynetApplyNobackprop")]
    pub fn nobackprop(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyNobackprop(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x, and negates its gradient.
    #[doc(alias = "dynetApplyFlipGradient")]
    pub fn flip_gradient(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyFlipGradient(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x on the given device.
    #[doc(alias = "dynetApplyToDevice")]
    pub fn to_device(self, device: Device) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyToDevice(self.raw, device.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Rounds halves away from zero, with a zero gradient.
    #[doc(alias = "dynetApplyRoundWithZeroGradientMode")]
    pub fn round_with_zero_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRoundWithZeroGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Rounds halves away from zero, with a straight-through gradient.
    #[doc(alias = "dynetApplyRoundWithStraightThroughGradientMode")]
    pub fn round_with_straight_through_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRoundWithStraightThroughGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Rounds up, with a zero gradient.
    #[doc(alias = "dynetApplyCeilWithZeroGradientMode")]
    pub fn ceil_with_zero_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCeilWithZeroGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Rounds up, with a straight-through gradient.
    #[doc(alias = "dynetApplyCeilWithStraightThroughGradientMode")]
    pub fn ceil_with_straight_through_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCeilWithStraightThroughGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Rounds down, with a zero gradient.
    #[doc(alias = "dynetApplyFloorWithZeroGradientMode")]
    pub fn floor_with_zero_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyFloorWithZeroGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Rounds down, with a straight-through gradient.
    #[doc(alias = "dynetApplyFloorWithStraightThroughGradientMode")]
    pub fn floor_with_straight_through_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyFloorWithStraightThroughGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x if it is positive, else alpha x.
    #[doc(alias = "dynetApplyLeakyRelu")]
    pub fn leaky_relu(self, alpha: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLeakyRelu(self.raw, alpha, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns x times the standard normal distribution function of x.
    #[doc(alias = "dynetApplyGelu")]
    pub fn gelu(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyGelu(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the approximation of GELU that GPT-2 uses: x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
    #[doc(alias = "dynetApplyGeluTanh")]
    pub fn gelu_tanh(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyGeluTanh(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns log(exp(x) + exp(y)), without overflow.
    #[doc(alias = "dynetApplyLogaddexp")]
    pub fn logaddexp(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogaddexp(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the matrix product.
    #[doc(alias = "dynetApplyMultiply")]
    pub fn multiply(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMultiply(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the matrix whose element (i,j) is the sum over k of x[i,j,k] y[k].
    #[doc(alias = "dynetApplyContract3d1d")]
    pub fn contract3d1d(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyContract3d1d(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the matrix whose element (i,j) is b[i,j] plus the sum over k of x[i,j,k] y[k].
    #[doc(alias = "dynetApplyContract3d1dWithBias")]
    pub fn contract3d1d_with_bias(self, y: Expression<'g>, b: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyContract3d1dWithBias(self.raw, y.raw, b.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the vector whose element i is the sum over j and k of x[i,j,k] y[k] z[j].
    #[doc(alias = "dynetApplyContract3d1d1d")]
    pub fn contract3d1d1d(self, y: Expression<'g>, z: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyContract3d1d1d(self.raw, y.raw, z.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the vector whose element i is b[i] plus the sum over j and k of x[i,j,k] y[k] z[j].
    #[doc(alias = "dynetApplyContract3d1d1dWithBias")]
    pub fn contract3d1d1d_with_bias(self, y: Expression<'g>, z: Expression<'g>, b: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyContract3d1d1dWithBias(self.raw, y.raw, z.raw, b.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the trace of x times the transpose of y.
    #[doc(alias = "dynetApplyTraceOfProduct")]
    pub fn trace_of_product(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyTraceOfProduct(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inverse of a square matrix.
    #[doc(alias = "dynetApplyInverse")]
    pub fn inverse(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyInverse(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logarithm of the determinant; NaN if that is negative.
    #[doc(alias = "dynetApplyLogdet")]
    pub fn logdet(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogdet(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum of each batch element's elements.
    #[doc(alias = "dynetApplySumElems")]
    pub fn sum_elems(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySumElems(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean of each batch element's elements.
    #[doc(alias = "dynetApplyMeanElems")]
    pub fn mean_elems(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMeanElems(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum over the batch.
    #[doc(alias = "dynetApplySumBatches")]
    pub fn sum_batches(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySumBatches(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum of each batch element's squares.
    #[doc(alias = "dynetApplySquaredNorm")]
    pub fn squared_norm(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySquaredNorm(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the Euclidean norm of each batch element, with gradient 0 at 0.
    #[doc(alias = "dynetApplyL2Norm")]
    pub fn l2_norm(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyL2Norm(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum of the elementwise product of each batch element.
    #[doc(alias = "dynetApplyDotProduct")]
    pub fn dot_product(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyDotProduct(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum of each batch element's squared differences.
    #[doc(alias = "dynetApplySquaredDistance")]
    pub fn squared_distance(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySquaredDistance(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns g (x - mean) / (std + 1e-8) + b, over all elements of a batch element.
    #[doc(alias = "dynetApplyLayerNorm")]
    pub fn layer_norm(self, g: Expression<'g>, b: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLayerNorm(self.raw, g.raw, b.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean of x to the power `r` over each batch element.
    #[doc(alias = "dynetApplyMomentElems")]
    pub fn moment_elems(self, r: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMomentElems(self.raw, r, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the standard deviation of each batch element, with the count as the divisor.
    #[doc(alias = "dynetApplyStdElems")]
    pub fn std_elems(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyStdElems(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean over the batch.
    #[doc(alias = "dynetApplyMeanBatches")]
    pub fn mean_batches(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMeanBatches(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean of x to the power `r` over the batch.
    #[doc(alias = "dynetApplyMomentBatches")]
    pub fn moment_batches(self, r: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMomentBatches(self.raw, r, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the standard deviation over the batch.
    #[doc(alias = "dynetApplyStdBatches")]
    pub fn std_batches(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyStdBatches(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum over the listed axes, which are removed, and over the batch if `b` is set.
    #[doc(alias = "dynetApplySumDim")]
    pub fn sum_dim(self, dims: &[u32], b: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySumDim(self.raw, dims.as_ptr(), dims.len(), b.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean over the listed axes, and the batch if `b` is set. Unless it is 0, `n` is the divisor.
    #[doc(alias = "dynetApplyMeanDim")]
    pub fn mean_dim(self, dims: &[u32], b: bool, n: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMeanDim(self.raw, dims.as_ptr(), dims.len(), b.into(), n, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean of x to the power `r`, with the arguments of `dynetApplyMeanDim`.
    #[doc(alias = "dynetApplyMomentDim")]
    pub fn moment_dim(self, dims: &[u32], r: u32, b: bool, n: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMomentDim(self.raw, dims.as_ptr(), dims.len(), r, b.into(), n, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the standard deviation, with the arguments of `dynetApplyMeanDim`.
    #[doc(alias = "dynetApplyStdDim")]
    pub fn std_dim(self, dims: &[u32], b: bool, n: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyStdDim(self.raw, dims.as_ptr(), dims.len(), b.into(), n, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum over axis 0.
    #[doc(alias = "dynetApplySumRows")]
    pub fn sum_rows(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySumRows(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sum over axis 1.
    #[doc(alias = "dynetApplySumCols")]
    pub fn sum_cols(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySumCols(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the mean over axis 1.
    #[doc(alias = "dynetApplyAverageCols")]
    pub fn average_cols(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyAverageCols(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the inclusive cumulative sums along axis `d`.
    #[doc(alias = "dynetApplyCumsum")]
    pub fn cumsum(self, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCumsum(self.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the maximum along axis `d`. On a tie, the first position gets the gradient.
    #[doc(alias = "dynetApplyMaxDim")]
    pub fn max_dim(self, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMaxDim(self.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the minimum along axis `d`. On a tie, the first position gets the gradient.
    #[doc(alias = "dynetApplyMinDim")]
    pub fn min_dim(self, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyMinDim(self.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the `k` largest along axis `d`, in their original order.
    #[doc(alias = "dynetApplyKmaxPooling")]
    pub fn kmax_pooling(self, k: u32, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyKmaxPooling(self.raw, k, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns w divided by its norm, times the number g.
    #[doc(alias = "dynetApplyWeightNorm")]
    pub fn weight_norm(self, g: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyWeightNorm(self.raw, g.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a one-hot vector for the first maximum, with a zero gradient.
    #[doc(alias = "dynetApplyArgmaxWithZeroGradientMode")]
    pub fn argmax_with_zero_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyArgmaxWithZeroGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a one-hot vector for the first maximum, with a straight-through gradient.
    #[doc(alias = "dynetApplyArgmaxWithStraightThroughGradientMode")]
    pub fn argmax_with_straight_through_gradient_mode(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyArgmaxWithStraightThroughGradientMode(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the variance over the listed axes, and the batch if `b` is set, with the count as the divisor.
    #[doc(alias = "dynetApplyVarDim")]
    pub fn var_dim(self, dims: &[u32], b: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyVarDim(self.raw, dims.as_ptr(), dims.len(), b.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the product over the listed axes, and the batch if `b` is set.
    #[doc(alias = "dynetApplyProdDim")]
    pub fn prod_dim(self, dims: &[u32], b: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyProdDim(self.raw, dims.as_ptr(), dims.len(), b.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns g (x - mean) / sqrt(variance + eps) + b, with the statistics taken along axis `d`. g and b are broadcast.
    #[doc(alias = "dynetApplyLayerNormDim")]
    pub fn layer_norm_dim(self, g: Expression<'g>, b: Expression<'g>, d: u32, eps: f32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLayerNormDim(self.raw, g.raw, b.raw, d, eps, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the indices, of type u32, of the `k` largest or smallest elements along axis `d`, best first. Of equal elements the earlier comes first, and NaN comes last.
    #[doc(alias = "dynetApplyTopkIndices")]
    pub fn topk_indices(self, k: u32, d: u32, descending: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyTopkIndices(self.raw, k, d, descending.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the elements at the indices that `dynetApplyTopkIndices` returns. To get both, gather at those indices.
    #[doc(alias = "dynetApplyTopkValues")]
    pub fn topk_values(self, k: u32, d: u32, descending: bool) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyTopkValues(self.raw, k, d, descending.into(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the negative log-probability of class `v` under the softmax of a vector with a batch of 1.
    #[doc(alias = "dynetApplyPickneglogsoftmaxOne")]
    pub fn pickneglogsoftmax_one(self, v: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPickneglogsoftmaxOne(self.raw, v, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the negative log-probability of one class per batch element.
    #[doc(alias = "dynetApplyPickneglogsoftmax")]
    pub fn pickneglogsoftmax(self, v: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyPickneglogsoftmax(self.raw, v.as_ptr(), v.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the softmax along axis `d`.
    #[doc(alias = "dynetApplySoftmax")]
    pub fn softmax(self, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySoftmax(self.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logarithm of the softmax along axis 0.
    #[doc(alias = "dynetApplyLogSoftmax")]
    pub fn log_softmax(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogSoftmax(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the log-softmax over the listed rows, and minus infinity elsewhere.
    #[doc(alias = "dynetApplyRestrictedLogSoftmax")]
    pub fn restricted_log_softmax(self, restriction: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRestrictedLogSoftmax(self.raw, restriction.as_ptr(), restriction.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logarithm of the sum of the exponentials along axis `d`.
    #[doc(alias = "dynetApplyLogsumexpDim")]
    pub fn logsumexp_dim(self, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogsumexpDim(self.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the Euclidean projection of a vector onto the probability simplex.
    #[doc(alias = "dynetApplySparsemax")]
    pub fn sparsemax(self) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySparsemax(self.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the sparsemax loss against the uniform distribution over the listed classes.
    #[doc(alias = "dynetApplySparsemaxLoss")]
    pub fn sparsemax_loss(self, target_support: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplySparsemaxLoss(self.raw, target_support.as_ptr(), target_support.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a softmax of x in which no probability exceeds its bound in y.
    #[doc(alias = "dynetApplyConstrainedSoftmax")]
    pub fn constrained_softmax(self, y: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyConstrainedSoftmax(self.raw, y.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logarithm of the softmax along axis `d`.
    #[doc(alias = "dynetApplyLogSoftmaxDim")]
    pub fn log_softmax_dim(self, d: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyLogSoftmaxDim(self.raw, d, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the element type, such as `DYNET_C_F32`.
    #[doc(alias = "dynetGetExpressionElementType")]
    pub fn element_type(self) -> Result<i32> {
        let graph = self.graph;
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExpressionElementType(self.raw, out) })
    }

    /// Returns whether the node's gradient can reach a parameter.
    #[doc(alias = "dynetDoesExpressionNeedGradient")]
    pub fn needs_gradient(self) -> Result<bool> {
        let graph = self.graph;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetDoesExpressionNeedGradient(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Converts to the element type `type`. Floats are rounded to the nearest. A u32 is made by truncation, saturating at both ends, with 0 for NaN. Gradients pass between float types only.
    #[doc(alias = "dynetApplyCast")]
    pub fn cast(self, element_type: i32) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyCast(self.raw, element_type, out) })?;
        Ok(graph.keep(out))
    }
}

impl ComputationGraph {
    /// Adds a scalar input.
    #[doc(alias = "dynetApplyInputScalar")]
    pub fn input_scalar(&self, s: f32, device: Option<Device>) -> Result<Expression<'_>> {
        let graph = self;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyInputScalar(self.raw, s, device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(graph.keep(out))
    }

    /// Adds an input with a copy of `data`, which has as many values as `d` has elements, in column-major order.
    #[doc(alias = "dynetApplyInput")]
    pub fn input(&self, d: impl Into<Dim>, data: &[f32], device: Option<Device>) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyInput(self.raw, d.raw, data.as_ptr(), data.len(), device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a copy of `indices` as a tensor of type u32.
    #[doc(alias = "dynetApplyInputIndices")]
    pub fn input_indices(&self, d: impl Into<Dim>, indices: &[u32], device: Option<Device>) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyInputIndices(self.raw, d.raw, indices.as_ptr(), indices.len(), device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(graph.keep(out))
    }

    /// Adds a parameter to the graph.
    #[doc(alias = "dynetApplyParameter")]
    pub fn parameter(&self, p: &Parameter) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyParameter(self.raw, p.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Adds a whole table to the graph, with the row index as the last axis.
    #[doc(alias = "dynetApplyLookupParameter")]
    pub fn lookup_parameter(&self, lp: &LookupParameter) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&lp.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyLookupParameter(self.raw, lp.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Adds a parameter to the graph as a constant, which receives no gradient.
    #[doc(alias = "dynetApplyConstParameter")]
    pub fn const_parameter(&self, p: &Parameter) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyConstParameter(self.raw, p.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Adds a whole table to the graph as a constant, which receives no gradient.
    #[doc(alias = "dynetApplyConstLookupParameter")]
    pub fn const_lookup_parameter(&self, p: &LookupParameter) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyConstLookupParameter(self.raw, p.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns one row of a table.
    #[doc(alias = "dynetApplyLookupOne")]
    pub fn lookup_one(&self, p: &LookupParameter, index: u32) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyLookupOne(self.raw, p.raw, index, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns rows of a table, one per batch element.
    #[doc(alias = "dynetApplyLookup")]
    pub fn lookup(&self, p: &LookupParameter, indices: &[u32]) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyLookup(self.raw, p.raw, indices.as_ptr(), indices.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns one row of a table, which gets no gradient.
    #[doc(alias = "dynetApplyConstLookupOne")]
    pub fn const_lookup_one(&self, p: &LookupParameter, index: u32) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyConstLookupOne(self.raw, p.raw, index, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns rows of a table, which gets no gradient.
    #[doc(alias = "dynetApplyConstLookup")]
    pub fn const_lookup(&self, p: &LookupParameter, indices: &[u32]) -> Result<Expression<'_>> {
        let graph = self;
        graph.adopt([&p.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplyConstLookup(self.raw, p.raw, indices.as_ptr(), indices.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a tensor of zeros.
    #[doc(alias = "dynetApplyZeros")]
    pub fn zeros(&self, d: impl Into<Dim>) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyZeros(self.raw, d.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a tensor of ones.
    #[doc(alias = "dynetApplyOnes")]
    pub fn ones(&self, d: impl Into<Dim>) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyOnes(self.raw, d.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a tensor in which every element is `val`.
    #[doc(alias = "dynetApplyConstant")]
    pub fn constant(&self, d: impl Into<Dim>, val: f32) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyConstant(self.raw, d.raw, val, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a tensor filled with `defdata`, except at the flat offsets in `ids`, which include the batch axis. If an offset repeats, its last value is used.
    #[doc(alias = "dynetApplyInputSparse")]
    pub fn input_sparse(&self, d: impl Into<Dim>, ids: &[u32], data: &[f32], defdata: f32, device: Option<Device>) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyInputSparse(self.raw, d.raw, ids.as_ptr(), ids.len(), data.as_ptr(), data.len(), defdata, device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a batch of vectors of `d` zeros, each with a one at its index.
    #[doc(alias = "dynetApplyOneHot")]
    pub fn one_hot(&self, d: u32, ids: &[u32], device: Option<Device>) -> Result<Expression<'_>> {
        let graph = self;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyOneHot(self.raw, d, ids.as_ptr(), ids.len(), device.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns samples from a normal distribution. Like every random node, it draws again in each full forward pass.
    #[doc(alias = "dynetApplyRandomNormal")]
    pub fn random_normal(&self, d: impl Into<Dim>, mean: f32, stddev: f32) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRandomNormal(self.raw, d.raw, mean, stddev, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns a tensor in which each element is `scale` with probability `p`, and otherwise 0.
    #[doc(alias = "dynetApplyRandomBernoulli")]
    pub fn random_bernoulli(&self, d: impl Into<Dim>, p: f32, scale: f32) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRandomBernoulli(self.raw, d.raw, p, scale, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns samples from a uniform distribution.
    #[doc(alias = "dynetApplyRandomUniform")]
    pub fn random_uniform(&self, d: impl Into<Dim>, left: f32, right: f32) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRandomUniform(self.raw, d.raw, left, right, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns samples from the Gumbel distribution with location `mu` and scale `beta`.
    #[doc(alias = "dynetApplyRandomGumbel")]
    pub fn random_gumbel(&self, d: impl Into<Dim>, mu: f32, beta: f32) -> Result<Expression<'_>> {
        let graph = self;
        let d = d.into().handle()?;
        let out = call::record(graph, |out| unsafe { sys::dynetApplyRandomGumbel(self.raw, d.raw, mu, beta, out) })?;
        Ok(graph.keep(out))
    }

    /// Creates an empty graph. Any number of graphs may exist at once.
    #[doc(alias = "dynetCreateComputationGraph")]
    pub fn new() -> Result<ComputationGraph> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateComputationGraph(out) })?;
        Ok(ComputationGraph::own(out))
    }

    /// Creates an empty graph with automatic batching on or off, whatever the start-up setting.
    #[doc(alias = "dynetCreateComputationGraphWithAutobatch")]
    pub fn with_autobatch(autobatch: bool) -> Result<ComputationGraph> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateComputationGraphWithAutobatch(autobatch.into(), out) })?;
        Ok(ComputationGraph::own(out))
    }

    /// Removes all nodes.
    #[doc(alias = "dynetClearComputationGraph")]
    pub fn clear(&mut self) -> Result<()> {
        let graph = &*self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetClearComputationGraph(self.raw) })?;
        drop(models);
        self.forget_all();
        Ok(())
    }

    /// Evaluates the graph and records its size for `dynetRevertComputationGraph`.
    #[doc(alias = "dynetSetComputationGraphCheckpoint")]
    pub fn set_checkpoint(&self) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetComputationGraphCheckpoint(self.raw) })
    }

    /// Removes the nodes added since the latest checkpoint, if there is one.
    #[doc(alias = "dynetRevertComputationGraph")]
    pub fn revert(&self) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetRevertComputationGraph(self.raw) })?;
        drop(models);
        self.forget_stale();
        Ok(())
    }

    /// Evaluates the kept expressions and removes every other node. Kept nodes become constants, except parameters. Tensor and shape handles borrowed from the graph become invalid.
    #[doc(alias = "dynetReleaseComputationGraphExcept")]
    pub fn release_except(&self, kept: &[Expression<'_>]) -> Result<()> {
        let graph = self;
        let models = graph.models();
        let kept = graph.operands(kept);
        call::run(&models, Access::Read, || unsafe { sys::dynetReleaseComputationGraphExcept(self.raw, kept.as_ptr(), kept.len()) })?;
        drop(models);
        self.forget_stale();
        Ok(())
    }

    /// Turns inference mode on or off. In that mode, evaluation retains nothing for a backward pass, and a backward pass is an error. It is off by default, and clearing the graph does not change it.
    #[doc(alias = "dynetSetComputationGraphInference")]
    pub fn set_inference(&self, on: bool) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetComputationGraphInference(self.raw, on.into()) })
    }

    /// Returns whether the graph is in inference mode.
    #[doc(alias = "dynetIsComputationGraphInference")]
    pub fn is_inference(&self) -> Result<bool> {
        let graph = self;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsComputationGraphInference(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Discards all results, evaluates every node up to `last` and returns its value.
    #[doc(alias = "dynetForwardExprOnComputationGraph")]
    pub fn forward(&self, last: Expression<'_>) -> Result<Tensor<'_>> {
        let graph = self;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetForwardExprOnComputationGraph(self.raw, last.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Graph(graph) })
    }

    /// Evaluates the nodes up to `last` that have no value yet, and returns its value.
    #[doc(alias = "dynetForwardExprIncrementallyOnComputationGraph")]
    pub fn incremental_forward(&self, last: Expression<'_>) -> Result<Tensor<'_>> {
        let graph = self;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetForwardExprIncrementallyOnComputationGraph(self.raw, last.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Graph(graph) })
    }

    /// Returns the value, evaluated if necessary.
    #[doc(alias = "dynetGetExprValueFromComputationGraph")]
    pub fn value(&self, expr: Expression<'_>) -> Result<Tensor<'_>> {
        let graph = self;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExprValueFromComputationGraph(self.raw, expr.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Graph(graph) })
    }

    /// Returns the gradient from the latest backward pass.
    #[doc(alias = "dynetGetExprGradientFromComputationGraph")]
    pub fn gradient(&self, expr: Expression<'_>) -> Result<Tensor<'_>> {
        let graph = self;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetExprGradientFromComputationGraph(self.raw, expr.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Graph(graph) })
    }

    /// Discards all values and node gradients.
    #[doc(alias = "dynetInvalidateComputationGraph")]
    pub fn invalidate(&self) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetInvalidateComputationGraph(self.raw) })
    }

    /// Adds the gradient of `last`, which must be a scalar, to the parameters' gradients.
    #[doc(alias = "dynetBackwardExprOnComputationGraph")]
    pub fn backward(&self, last: Expression<'_>) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Write, || unsafe { sys::dynetBackwardExprOnComputationGraph(self.raw, last.raw) })
    }

    /// Runs a backward pass that also computes gradients for nodes that depend on no parameter, such as inputs.
    #[doc(alias = "dynetBackwardExprFullyOnComputationGraph")]
    pub fn backward_fully(&self, last: Expression<'_>) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Write, || unsafe { sys::dynetBackwardExprFullyOnComputationGraph(self.raw, last.raw) })
    }

    /// Sets whether each node is evaluated as soon as it is added. It is off by default.
    #[doc(alias = "dynetSetComputationGraphImmediateCompute")]
    pub fn set_immediate_compute(&self, on: bool) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetComputationGraphImmediateCompute(self.raw, on.into()) })?;
        drop(models);
        self.is_immediate.set(on);
        Ok(())
    }

    /// Sets whether a NaN or an infinity is an error that names the operation that produced it. The check covers the loss and all gradients of a backward pass, and under immediate compute every new node. It is off by default.
    #[doc(alias = "dynetSetComputationGraphCheckValidity")]
    pub fn set_check_validity(&self, on: bool) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetComputationGraphCheckValidity(self.raw, on.into()) })
    }

    /// Returns an id that differs between graphs and changes when the graph is cleared.
    #[doc(alias = "dynetGetComputationGraphId")]
    pub fn id(&self) -> Result<u32> {
        let graph = self;
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetComputationGraphId(self.raw, out) })
    }

    /// Returns the number of nodes. An operation may add several.
    #[doc(alias = "dynetGetComputationGraphNodeCount")]
    pub fn node_count(&self) -> Result<usize> {
        let graph = self;
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetComputationGraphNodeCount(self.raw, out) })
    }

    /// Writes the graph to standard error in Graphviz's DOT language.
    #[doc(alias = "dynetPrintComputationGraphViz")]
    pub fn print_viz(&self) -> Result<()> {
        let graph = self;
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetPrintComputationGraphViz(self.raw) })
    }

    /// Evaluates the graph and lists its nodes in a file, or on standard output if `filename` is empty. With `nan_check_only`, it prints `valid` or `invalid` instead of the values.
    #[doc(alias = "dynetDumpComputationGraph")]
    pub fn dump(&self, filename: impl AsRef<Path>, show_values: bool, show_gradients: bool, nan_check_only: bool) -> Result<()> {
        let graph = self;
        let models = graph.models();
        let filename = call::path(filename.as_ref(), "filename")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetDumpComputationGraph(self.raw, filename.as_ptr(), show_values.into(), show_gradients.into(), nan_check_only.into()) })
    }

    /// Creates an empty graph with a copy of the context's settings.
    #[doc(alias = "dynetCreateComputationGraphWithContext")]
    pub fn with_context(context: &ExecutionContext) -> Result<ComputationGraph> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateComputationGraphWithContext(context.raw, out) })?;
        Ok(ComputationGraph::own(out))
    }

    /// Returns a listing of the instructions by which the graph's nodes have been evaluated.
    #[doc(alias = "dynetDescribeComputationGraphPlan")]
    pub fn describe_plan(&self) -> Result<String> {
        let graph = self;
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetDescribeComputationGraphPlan(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns a handle to the node with this index, as `dynetGetExpressionIndex` returns it.
    #[doc(alias = "dynetGetComputationGraphNode")]
    pub fn node(&self, index: u32) -> Result<Expression<'_>> {
        let graph = self;
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetComputationGraphNode(self.raw, index, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the graph in Graphviz's DOT language.
    #[doc(alias = "dynetRepresentComputationGraphAsString")]
    pub fn graphviz(&self) -> Result<String> {
        let graph = self;
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetRepresentComputationGraphAsString(self.raw, out, size) })?;
        Ok(call::string(out))
    }
}

impl ExecutionContext {
    /// Creates a context with the process-wide settings.
    #[doc(alias = "dynetCreateExecutionContext")]
    pub fn new() -> Result<ExecutionContext> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateExecutionContext(out) })?;
        Ok(ExecutionContext { raw: out })
    }

    /// Sets the device on which a graph runs. Null selects the default device. Parameters on other devices are transferred, and so are their gradients.
    #[doc(alias = "dynetSetExecutionContextDevice")]
    pub fn set_device(&mut self, device: Option<Device>) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetExecutionContextDevice(self.raw, device.map_or(null_mut(), |given| given.raw)) })
    }

    /// Sets whether a graph batches its operations automatically.
    #[doc(alias = "dynetSetExecutionContextAutobatch")]
    pub fn set_autobatch(&mut self, on: bool) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetExecutionContextAutobatch(self.raw, on.into()) })
    }

    /// Sets the maximum number of threads for a graph. It can only lower the limit of `dynetSetNumThreads`, and 0 keeps that limit.
    #[doc(alias = "dynetSetExecutionContextThreadLimit")]
    pub fn set_thread_limit(&mut self, thread_limit: u32) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetExecutionContextThreadLimit(self.raw, thread_limit) })
    }

    /// Gives a graph its own random generator with this seed, so that its draws do not depend on other graphs. 0 selects the process-wide generator.
    #[doc(alias = "dynetSetExecutionContextSeed")]
    pub fn set_seed(&mut self, seed: u64) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetExecutionContextSeed(self.raw, seed) })
    }
}

impl DynetParams {
    /// Creates the default settings: a seed from the system, no weight decay, automatic batching on.
    #[doc(alias = "dynetCreateDynetParams")]
    pub fn new() -> Result<DynetParams> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateDynetParams(out) })?;
        Ok(DynetParams { raw: out })
    }

    /// Sets the random seed. 0 requests a seed from the system.
    #[doc(alias = "dynetSetDynetParamsRandomSeed")]
    pub fn set_random_seed(&mut self, random_seed: u32) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsRandomSeed(self.raw, random_seed) })
    }

    /// Sets the memory size, as one number of megabytes or four separated by commas. It is only validated, because memory grows on demand.
    #[doc(alias = "dynetSetDynetParamsMemDescriptor")]
    pub fn set_mem_descriptor(&mut self, mem_descriptor: &str) -> Result<()> {
        let models = Models::default();
        let mem_descriptor = call::text(mem_descriptor, "mem_descriptor")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsMemDescriptor(self.raw, mem_descriptor.as_ptr()) })
    }

    /// Sets the weight decay, in [0, 1), of the collections that are created after initialization.
    #[doc(alias = "dynetSetDynetParamsWeightDecay")]
    pub fn set_weight_decay(&mut self, weight_decay: f32) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsWeightDecay(self.raw, weight_decay) })
    }

    /// Turns automatic batching off for 0, and on for any other value.
    #[doc(alias = "dynetSetDynetParamsAutobatch")]
    pub fn set_autobatch(&mut self, autobatch: i32) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsAutobatch(self.raw, autobatch) })
    }

    /// Turns the profiler on for any value other than 0. Its report is printed when the process exits.
    #[doc(alias = "dynetSetDynetParamsProfiling")]
    pub fn set_profiling(&mut self, profiling: i32) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsProfiling(self.raw, profiling) })
    }

    /// Sets whether forked processes share the weights and the trainer state that are on the CPU.
    #[doc(alias = "dynetSetDynetParamsSharedParameters")]
    pub fn set_shared_parameters(&mut self, shared_parameters: bool) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsSharedParameters(self.raw, shared_parameters.into()) })
    }

    /// Sets the number of GPUs to open. It has no effect without a GPU backend.
    #[doc(alias = "dynetSetDynetParamsRequestedGpus")]
    pub fn set_requested_gpus(&mut self, requested_gpus: i32) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsRequestedGpus(self.raw, requested_gpus) })
    }

    /// Requests GPU i for each non-zero entry i. Without a GPU backend, such a request makes `dynetInitialize` fail.
    #[doc(alias = "dynetSetDynetParamsGpuMask")]
    pub fn set_gpu_mask(&mut self, mask: &[i32]) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsGpuMask(self.raw, mask.as_ptr(), mask.len()) })
    }

    /// Requests the CPU, and cancels any request for GPUs.
    #[doc(alias = "dynetSetDynetParamsCpuOnly")]
    pub fn set_cpu_only(&mut self) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetDynetParamsCpuOnly(self.raw) })
    }
}

impl TextFileSaver {
    /// Creates a saver, and checks that the file can be written. Unless `append` is set, the first save replaces the file.
    #[doc(alias = "dynetCreateTextFileSaver")]
    pub fn new(filename: impl AsRef<Path>, append: bool) -> Result<TextFileSaver> {
        let models = Models::default();
        let filename = call::path(filename.as_ref(), "filename")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateTextFileSaver(filename.as_ptr(), append.into(), out) })?;
        Ok(TextFileSaver { raw: out })
    }

    /// Saves all parameters, then all tables. A key starts with '/' and replaces the collection's name.
    #[doc(alias = "dynetSaveParameterCollection")]
    pub fn save_parameter_collection(&mut self, model: &ParameterCollection, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSaveParameterCollection(self.raw, model.raw, key.as_ptr()) })
    }

    /// Saves one parameter under `key`, or otherwise its own name.
    #[doc(alias = "dynetSaveParameter")]
    pub fn save_parameter(&mut self, param: &Parameter, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSaveParameter(self.raw, param.raw, key.as_ptr()) })
    }

    /// Saves one table under `key`, or otherwise its own name.
    #[doc(alias = "dynetSaveLookupParameter")]
    pub fn save_lookup_parameter(&mut self, param: &LookupParameter, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetSaveLookupParameter(self.raw, param.raw, key.as_ptr()) })
    }
}

impl TextFileLoader {
    /// Creates a loader. Each call that loads opens the file.
    #[doc(alias = "dynetCreateTextFileLoader")]
    pub fn new(filename: impl AsRef<Path>) -> Result<TextFileLoader> {
        let models = Models::default();
        let filename = call::path(filename.as_ref(), "filename")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateTextFileLoader(filename.as_ptr(), out) })?;
        Ok(TextFileLoader { raw: out })
    }

    /// Assigns the records under `key`, or all records, by position. Counts and shapes must match.
    #[doc(alias = "dynetPopulateParameterCollection")]
    pub fn populate_parameter_collection(&mut self, model: &ParameterCollection, key: Option<&str>) -> Result<()> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key.unwrap_or_default(), "key")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateParameterCollection(self.raw, model.raw, key.as_ptr()) })
    }

    /// Assigns the first record named `key`.
    #[doc(alias = "dynetPopulateParameter")]
    pub fn populate_parameter(&mut self, param: &Parameter, key: &str) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let key = call::text(key, "key")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateParameter(self.raw, param.raw, key.as_ptr()) })
    }

    /// Assigns the first table record named `key`.
    #[doc(alias = "dynetPopulateLookupParameter")]
    pub fn populate_lookup_parameter(&mut self, param: &LookupParameter, key: &str) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let key = call::text(key, "key")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetPopulateLookupParameter(self.raw, param.raw, key.as_ptr()) })
    }

    /// Adds the file's record named `key` to `model`.
    #[doc(alias = "dynetLoadParameterFromParameterCollection")]
    pub fn load_parameter(&mut self, model: &ParameterCollection, key: &str) -> Result<Parameter> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadParameterFromParameterCollection(self.raw, model.raw, key.as_ptr(), out) })?;
        Ok(Parameter { raw: out, models: models.clone() })
    }

    /// Adds the file's table record named `key` to `model`.
    #[doc(alias = "dynetLoadLookupParameterFromParameterCollection")]
    pub fn load_lookup_parameter(&mut self, model: &ParameterCollection, key: &str) -> Result<LookupParameter> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadLookupParameterFromParameterCollection(self.raw, model.raw, key.as_ptr(), out) })?;
        Ok(LookupParameter { raw: out, models: models.clone() })
    }

    /// Adds a record named `key` to `model`. `occurrence` is the number of earlier parameter records with that name.
    #[doc(alias = "dynetLoadDuplicateParameter")]
    pub fn load_duplicate_parameter(&mut self, model: &ParameterCollection, key: &str, occurrence: u32) -> Result<Parameter> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadDuplicateParameter(self.raw, model.raw, key.as_ptr(), occurrence, out) })?;
        Ok(Parameter { raw: out, models: models.clone() })
    }

    /// Adds a table record named `key` to `model`. `occurrence` is the number of earlier table records with that name.
    #[doc(alias = "dynetLoadDuplicateLookupParameter")]
    pub fn load_duplicate_lookup_parameter(&mut self, model: &ParameterCollection, key: &str, occurrence: u32) -> Result<LookupParameter> {
        let models = Models::default().with([&model.models]);
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetLoadDuplicateLookupParameter(self.raw, model.raw, key.as_ptr(), occurrence, out) })?;
        Ok(LookupParameter { raw: out, models: models.clone() })
    }

    /// Returns whether the file has a record of either kind named `key`.
    #[doc(alias = "dynetHasTextFileLoaderRecord")]
    pub fn has_record(&self, key: &str) -> Result<bool> {
        let models = Models::default();
        let key = call::text(key, "key")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetHasTextFileLoaderRecord(self.raw, key.as_ptr(), out) })?;
        Ok(out != 0)
    }
}

impl OutputFile {
    /// Begins an atomic replacement of a file, for contents that take several calls to write.
    #[doc(alias = "dynetCreateOutputFile")]
    pub fn new(filename: impl AsRef<Path>) -> Result<OutputFile> {
        let models = Models::default();
        let filename = call::path(filename.as_ref(), "filename")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateOutputFile(filename.as_ptr(), out) })?;
        Ok(OutputFile { raw: out })
    }

    /// Appends bytes to the new contents. If writing fails, the file is closed.
    #[doc(alias = "dynetWriteOutputFileBytes")]
    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetWriteOutputFileBytes(self.raw, bytes.as_ptr(), bytes.len()) })
    }

    /// Appends the text record of a parameter, named `name`. If writing fails, the file is closed.
    #[doc(alias = "dynetWriteOutputFileParameter")]
    pub fn write_parameter(&mut self, param: &Parameter, name: &str) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetWriteOutputFileParameter(self.raw, param.raw, name.as_ptr()) })
    }

    /// Appends the text record of a table, named `name`. If writing fails, the file is closed.
    #[doc(alias = "dynetWriteOutputFileLookupParameter")]
    pub fn write_lookup_parameter(&mut self, param: &LookupParameter, name: &str) -> Result<()> {
        let models = Models::default().with([&param.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Read, || unsafe { sys::dynetWriteOutputFileLookupParameter(self.raw, param.raw, name.as_ptr()) })
    }

    /// Replaces the old contents, and closes the file even if that fails. The data is on disk when it returns.
    #[doc(alias = "dynetCommitOutputFile")]
    pub fn commit(&mut self) -> Result<()> {
        let models = Models::default();
        call::run(&models, Access::Read, || unsafe { sys::dynetCommitOutputFile(self.raw) })
    }
}

impl Parameter {
    /// Zeroes the values and the gradient.
    #[doc(alias = "dynetFillParameterWithZeros")]
    pub fn fill_with_zeros(&self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetFillParameterWithZeros(self.raw) })
    }

    /// Returns a copy of the shape.
    #[doc(alias = "dynetGetParameterDim")]
    pub fn dim(&self) -> Result<Dim> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterDim(self.raw, out) })?;
        Dim::take(out)
    }

    /// Returns a live view of the values.
    #[doc(alias = "dynetGetParameterValues")]
    pub fn values(&self) -> Result<Tensor<'_>> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterValues(self.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Models(&self.models) })
    }

    /// Returns a live view of the gradient.
    #[doc(alias = "dynetGetParameterGradients")]
    pub fn gradients(&self) -> Result<Tensor<'_>> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterGradients(self.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Models(&self.models) })
    }

    /// Sets whether trainers update the parameter.
    #[doc(alias = "dynetSetParameterUpdated")]
    pub fn set_updated(&self, b: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetParameterUpdated(self.raw, b.into()) })
    }

    /// Returns whether trainers update the parameter.
    #[doc(alias = "dynetIsParameterUpdated")]
    pub fn is_updated(&self) -> Result<bool> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsParameterUpdated(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Returns the full name, such as "/encoder/w".
    #[doc(alias = "dynetGetParameterName")]
    pub fn name(&self) -> Result<String> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetParameterName(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Replaces the full name of the parameter, which files store. It cannot be empty.
    #[doc(alias = "dynetSetParameterName")]
    pub fn set_name(&self, name: &str) -> Result<()> {
        let models = Models::default().with([&self.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetSetParameterName(self.raw, name.as_ptr()) })
    }

    /// Returns a number that identifies the parameter behind the handle, among all parameters and tables of the process.
    #[doc(alias = "dynetGetParameterId")]
    pub fn id(&self) -> Result<u64> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterId(self.raw, out) })
    }

    /// Replaces all values, in column-major order.
    #[doc(alias = "dynetSetParameterValues")]
    pub fn set_values(&self, values: &[f32]) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetParameterValues(self.raw, values.as_ptr(), values.len()) })
    }

    /// Multiplies the values.
    #[doc(alias = "dynetScaleParameter")]
    pub fn scale(&self, factor: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetScaleParameter(self.raw, factor) })
    }

    /// Multiplies the gradient.
    #[doc(alias = "dynetScaleParameterGradient")]
    pub fn scale_gradient(&self, factor: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetScaleParameterGradient(self.raw, factor) })
    }

    /// Clamps each value to [left, right].
    #[doc(alias = "dynetClipParameter")]
    pub fn clip(&self, left: f32, right: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetClipParameter(self.raw, left, right) })
    }

    /// Stores the matrix as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes it.
    #[doc(alias = "dynetQuantizeParameter")]
    pub fn quantize(&self, element_type: i32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetQuantizeParameter(self.raw, element_type) })
    }

    /// Sets whether `dynetQuantizeParameterCollection` converts the matrix. The default is true.
    #[doc(alias = "dynetSetParameterQuantizable")]
    pub fn set_quantizable(&self, b: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetParameterQuantizable(self.raw, b.into()) })
    }

    /// Returns whether `dynetQuantizeParameterCollection` converts the matrix.
    #[doc(alias = "dynetIsParameterQuantizable")]
    pub fn is_quantizable(&self) -> Result<bool> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsParameterQuantizable(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Returns the type in which the values are stored: `DYNET_C_F32`, `DYNET_C_F16`, `DYNET_C_BF16` or `DYNET_C_I8`.
    #[doc(alias = "dynetGetParameterElementType")]
    pub fn element_type(&self) -> Result<i32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetParameterElementType(self.raw, out) })
    }
}

impl LookupParameter {
    /// Sets one row.
    #[doc(alias = "dynetInitializeLookupParameter")]
    pub fn initialize(&self, index: u32, value: &[f32]) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetInitializeLookupParameter(self.raw, index, value.as_ptr(), value.len()) })
    }

    /// Zeroes the values and keeps the gradient.
    #[doc(alias = "dynetFillLookupParameterWithZeros")]
    pub fn fill_with_zeros(&self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetFillLookupParameterWithZeros(self.raw) })
    }

    /// Returns a copy of the shape of one row.
    #[doc(alias = "dynetGetLookupParameterDim")]
    pub fn dim(&self) -> Result<Dim> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetLookupParameterDim(self.raw, out) })?;
        Dim::take(out)
    }

    /// Sets whether trainers update the table.
    #[doc(alias = "dynetSetLookupParameterUpdated")]
    pub fn set_updated(&self, b: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetLookupParameterUpdated(self.raw, b.into()) })
    }

    /// Returns whether trainers update the table.
    #[doc(alias = "dynetIsLookupParameterUpdated")]
    pub fn is_updated(&self) -> Result<bool> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsLookupParameterUpdated(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Returns the full name, such as "/encoder/words".
    #[doc(alias = "dynetGetLookupParameterName")]
    pub fn name(&self) -> Result<String> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetLookupParameterName(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Replaces the full name of the table, which files store. It cannot be empty.
    #[doc(alias = "dynetSetLookupParameterName")]
    pub fn set_name(&self, name: &str) -> Result<()> {
        let models = Models::default().with([&self.models]);
        let name = call::text(name, "name")?;
        call::run(&models, Access::Write, || unsafe { sys::dynetSetLookupParameterName(self.raw, name.as_ptr()) })
    }

    /// Returns a number that identifies the table behind the handle, among all parameters and tables of the process.
    #[doc(alias = "dynetGetLookupParameterId")]
    pub fn id(&self) -> Result<u64> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetLookupParameterId(self.raw, out) })
    }

    /// Returns the number of rows.
    #[doc(alias = "dynetGetLookupParameterRowCount")]
    pub fn row_count(&self) -> Result<u32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetLookupParameterRowCount(self.raw, out) })
    }

    /// Returns a live view of the whole table, whose last axis is the row.
    #[doc(alias = "dynetGetLookupParameterAllValues")]
    pub fn all_values(&self) -> Result<Tensor<'_>> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetLookupParameterAllValues(self.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Models(&self.models) })
    }

    /// Returns a live view of the whole table's gradient.
    #[doc(alias = "dynetGetLookupParameterAllGradients")]
    pub fn all_gradients(&self) -> Result<Tensor<'_>> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetLookupParameterAllGradients(self.raw, out) })?;
        Ok(Tensor { raw: out, owner: Owner::Models(&self.models) })
    }

    /// Returns the listed rows, concatenated.
    #[doc(alias = "dynetGetLookupParameterRowValues")]
    pub fn row_values(&self, rows: &[u32]) -> Result<Vec<f32>> {
        let models = Models::default().with([&self.models]);
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetLookupParameterRowValues(self.raw, rows.as_ptr(), rows.len(), out, size) })
    }

    /// Returns the gradients of the listed rows, concatenated.
    #[doc(alias = "dynetGetLookupParameterRowGradients")]
    pub fn row_gradients(&self, rows: &[u32]) -> Result<Vec<f32>> {
        let models = Models::default().with([&self.models]);
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetLookupParameterRowGradients(self.raw, rows.as_ptr(), rows.len(), out, size) })
    }

    /// Sets consecutive rows, starting at `first`. The length of `values` determines their number.
    #[doc(alias = "dynetInitializeLookupParameterRows")]
    pub fn initialize_rows(&self, first: u32, values: &[f32]) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetInitializeLookupParameterRows(self.raw, first, values.as_ptr(), values.len()) })
    }

    /// Appends `count` rows, by default with Glorot values. The other rows keep their values, gradients and trainer state. A node of the whole table must be added again.
    #[doc(alias = "dynetAddLookupParameterRows")]
    pub fn add_rows(&self, count: u32, init: Option<&ParameterInit>) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetAddLookupParameterRows(self.raw, count, init.map_or(null_mut(), |given| given.raw)) })
    }

    /// Multiplies the values.
    #[doc(alias = "dynetScaleLookupParameter")]
    pub fn scale(&self, factor: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetScaleLookupParameter(self.raw, factor) })
    }

    /// Multiplies the gradient.
    #[doc(alias = "dynetScaleLookupParameterGradient")]
    pub fn scale_gradient(&self, factor: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetScaleLookupParameterGradient(self.raw, factor) })
    }

    /// Stores the table as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes it.
    #[doc(alias = "dynetQuantizeLookupParameter")]
    pub fn quantize(&self, element_type: i32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetQuantizeLookupParameter(self.raw, element_type) })
    }

    /// Sets whether `dynetQuantizeParameterCollection` converts the table. The default is true.
    #[doc(alias = "dynetSetLookupParameterQuantizable")]
    pub fn set_quantizable(&self, b: bool) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetLookupParameterQuantizable(self.raw, b.into()) })
    }

    /// Returns whether `dynetQuantizeParameterCollection` converts the table.
    #[doc(alias = "dynetIsLookupParameterQuantizable")]
    pub fn is_quantizable(&self) -> Result<bool> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetIsLookupParameterQuantizable(self.raw, out) })?;
        Ok(out != 0)
    }

    /// Returns the type in which the values are stored: `DYNET_C_F32`, `DYNET_C_F16`, `DYNET_C_BF16` or `DYNET_C_I8`.
    #[doc(alias = "dynetGetLookupParameterElementType")]
    pub fn element_type(&self) -> Result<i32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetLookupParameterElementType(self.raw, out) })
    }
}

impl Savepoint {
    /// Records which parameters and names `pc` has, and the state of the random generator that initializes parameters. It copies no values.
    #[doc(alias = "dynetCreateSavepoint")]
    pub fn new(pc: &ParameterCollection) -> Result<Savepoint> {
        let models = Models::default().with([&pc.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateSavepoint(pc.raw, out) })?;
        Ok(Savepoint { raw: out })
    }
}

impl ParameterInit {
    /// Creates an initializer that draws from the normal distribution with mean `m` and variance `v`.
    #[doc(alias = "dynetCreateParameterInitNormal")]
    pub fn normal(m: f32, v: f32) -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitNormal(m, v, out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates an initializer that draws uniformly between `l` and `r`, which must differ.
    #[doc(alias = "dynetCreateParameterInitUniform")]
    pub fn uniform(l: f32, r: f32) -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitUniform(l, r, out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates an initializer that sets every element to `c`.
    #[doc(alias = "dynetCreateParameterInitConst")]
    pub fn constant(c: f32) -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitConst(c, out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates an initializer that sets a square matrix to the identity.
    #[doc(alias = "dynetCreateParameterInitIdentity")]
    pub fn identity() -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitIdentity(out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates a Glorot initializer: uniform, scaled by the sum of the axis sizes. With `is_lookup`, that sum excludes the row count.
    #[doc(alias = "dynetCreateParameterInitGlorot")]
    pub fn glorot(is_lookup: bool, gain: f32) -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitGlorot(is_lookup.into(), gain, out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates an initializer that sets a square matrix to a random orthogonal matrix times `gain`.
    #[doc(alias = "dynetCreateParameterInitSaxe")]
    pub fn saxe(gain: f32) -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitSaxe(gain, out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates an initializer that reads whitespace-separated values in column-major order from the file `f`, when a parameter is created.
    #[doc(alias = "dynetCreateParameterInitFromFile")]
    pub fn from_file(f: impl AsRef<Path>) -> Result<ParameterInit> {
        let models = Models::default();
        let f = call::path(f.as_ref(), "f")?;
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitFromFile(f.as_ptr(), out) })?;
        Ok(ParameterInit { raw: out })
    }

    /// Creates an initializer that copies the given values, in column-major order.
    #[doc(alias = "dynetCreateParameterInitFromVector")]
    pub fn from_vector(v: &[f32]) -> Result<ParameterInit> {
        let models = Models::default();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCreateParameterInitFromVector(v.as_ptr(), v.len(), out) })?;
        Ok(ParameterInit { raw: out })
    }
}

impl<'g> InGraph<'_, 'g, RNNBuilder> {
    /// Returns the index of the current state, which is -1 at the start of a sequence.
    #[doc(alias = "dynetGetRNNBuilderStatePointer")]
    pub fn state_pointer(&self) -> Result<i32> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetRNNBuilderStatePointer(self.builder.raw, out) })
    }

    /// Adds the parameters to the builder's graph again, so that later steps read their current values, as constants unless `update` is set. States and dropout masks stay valid. Call it again if a revert removes the new nodes.
    #[doc(alias = "dynetReloadRNNBuilderParameters")]
    pub fn reload_parameters(&mut self, update: bool) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetReloadRNNBuilderParameters(self.builder.raw, update.into()) })
    }

    /// Starts a sequence from a full state, or from zeros if `n` is 0.
    #[doc(alias = "dynetStartRNNBuilderNewSequence")]
    pub fn start_new_sequence(&mut self, h_0: &[Expression<'g>]) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let h_0 = graph.operands(h_0);
        call::run(&models, Access::Read, || unsafe { sys::dynetStartRNNBuilderNewSequence(self.builder.raw, h_0.as_ptr(), h_0.len()) })
    }

    /// Appends a state with these hidden states and the cells of state `prev`.
    #[doc(alias = "dynetSetRNNBuilderHiddenState")]
    pub fn set_hidden_state(&mut self, prev: i32, h_new: &[Expression<'g>]) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let h_new = graph.operands(h_new);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetRNNBuilderHiddenState(self.builder.raw, prev, h_new.as_ptr(), h_new.len()) })
    }

    /// Appends a full state. Given cells alone, it keeps the hidden states of state `prev`.
    #[doc(alias = "dynetSetRNNBuilderCellState")]
    pub fn set_cell_state(&mut self, prev: i32, c_new: &[Expression<'g>]) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let c_new = graph.operands(c_new);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetRNNBuilderCellState(self.builder.raw, prev, c_new.as_ptr(), c_new.len()) })
    }

    /// Extends the current state and returns the top layer's output.
    #[doc(alias = "dynetAddRNNBuilderInput")]
    pub fn add_input(&mut self, x: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetAddRNNBuilderInput(self.builder.raw, x.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Extends state `prev` and returns the top layer's output.
    #[doc(alias = "dynetAddRNNBuilderInputToState")]
    pub fn add_input_to_state(&mut self, prev: i32, x: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        let out = call::record(graph, |out| unsafe { sys::dynetAddRNNBuilderInputToState(self.builder.raw, prev, x.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Extends state `prev` by a whole sequence, atomically, and returns each step's output. The new states have consecutive indices. A size query adds no nodes.
    #[doc(alias = "dynetAddRNNBuilderInputs")]
    pub fn add_inputs(&mut self, prev: i32, xs: &[Expression<'g>]) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let xs = graph.operands(xs);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetAddRNNBuilderInputs(self.builder.raw, prev, xs.as_ptr(), xs.len(), out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Makes the current state's parent current.
    #[doc(alias = "dynetRewindRNNBuilderOneStep")]
    pub fn rewind_one_step(&mut self) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetRewindRNNBuilderOneStep(self.builder.raw) })
    }

    /// Returns the state that state `p` extends.
    #[doc(alias = "dynetGetRNNBuilderParentStatePointer")]
    pub fn parent_state_pointer(&self, p: i32) -> Result<i32> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetRNNBuilderParentStatePointer(self.builder.raw, p, out) })
    }

    /// Sets every dropout rate of the builder.
    #[doc(alias = "dynetSetRNNBuilderDropout")]
    pub fn set_dropout(&mut self, d: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetRNNBuilderDropout(self.builder.raw, d) })
    }

    /// Sets every dropout rate to 0.
    #[doc(alias = "dynetDisableRNNBuilderDropout")]
    pub fn disable_dropout(&mut self) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetDisableRNNBuilderDropout(self.builder.raw) })
    }

    /// Returns the top layer's hidden state in the current state.
    #[doc(alias = "dynetGetRNNBuilderLastOutput")]
    pub fn last_output(&self) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetRNNBuilderLastOutput(self.builder.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the hidden states of the state created last.
    #[doc(alias = "dynetGetRNNBuilderFinalHiddenState")]
    pub fn final_hidden_state(&self) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderFinalHiddenState(self.builder.raw, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Returns the hidden states of state `i`.
    #[doc(alias = "dynetGetRNNBuilderHiddenState")]
    pub fn hidden_state(&self, i: i32) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderHiddenState(self.builder.raw, i, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Returns the full state created last.
    #[doc(alias = "dynetGetRNNBuilderFinalCellState")]
    pub fn final_cell_state(&self) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderFinalCellState(self.builder.raw, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Returns the full state `i`.
    #[doc(alias = "dynetGetRNNBuilderCellState")]
    pub fn cell_state(&self, i: i32) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderCellState(self.builder.raw, i, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Discards all states except the start, the current one, the most recent one and those in `keep`. State indices do not change. A tree builder keeps the most recent node and those whose ids are in `keep`.
    #[doc(alias = "dynetForgetRNNBuilderHistory")]
    pub fn forget_history(&mut self, keep: &[i32]) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetForgetRNNBuilderHistory(self.builder.raw, keep.as_ptr(), keep.len()) })
    }

    /// Returns the states, parameters and dropout masks that `dynetReleaseComputationGraphExcept` must keep for the builder to continue.
    #[doc(alias = "dynetGetRNNBuilderLiveExpressions")]
    pub fn live_expressions(&self) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderLiveExpressions(self.builder.raw, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Returns the nodes of one layer's parameters in the builder's graph.
    #[doc(alias = "dynetGetRNNBuilderParameterExpressions")]
    pub fn parameter_expressions(&self, layer: u32) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderParameterExpressions(self.builder.raw, layer, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Adds a step without dropout, in which every layer also adds a matrix times `aux`, a vector of the hidden size.
    #[doc(alias = "dynetAddSimpleRNNBuilderAuxiliaryInput")]
    pub fn add_simple_rnn_auxiliary_input(&mut self, x: Expression<'g>, aux: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetAddSimpleRNNBuilderAuxiliaryInput(self.builder.raw, x.raw, aux.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetSimpleRNNBuilderDropout")]
    pub fn set_simple_rnn_dropout(&mut self, d: f32, d_h: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetSimpleRNNBuilderDropout(self.builder.raw, d, d_h) })
    }

    /// Draws this sequence's masks now instead of at its first input.
    #[doc(alias = "dynetSetSimpleRNNBuilderDropoutMasks")]
    pub fn set_simple_rnn_dropout_masks(&mut self, batch_size: u32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetSimpleRNNBuilderDropoutMasks(self.builder.raw, batch_size) })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetVanillaLSTMBuilderDropout")]
    pub fn set_vanilla_lstm_dropout(&mut self, d: f32, d_r: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetVanillaLSTMBuilderDropout(self.builder.raw, d, d_r) })
    }

    /// Draws this sequence's masks now instead of at its first input.
    #[doc(alias = "dynetSetVanillaLSTMBuilderDropoutMasks")]
    pub fn set_vanilla_lstm_dropout_masks(&mut self, batch_size: u32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetVanillaLSTMBuilderDropoutMasks(self.builder.raw, batch_size) })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetCompactVanillaLSTMBuilderDropout")]
    pub fn set_compact_vanilla_lstm_dropout(&mut self, d: f32, d_r: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCompactVanillaLSTMBuilderDropout(self.builder.raw, d, d_r) })
    }

    /// Draws this sequence's masks now instead of at its first input.
    #[doc(alias = "dynetSetCompactVanillaLSTMBuilderDropoutMasks")]
    pub fn set_compact_vanilla_lstm_dropout_masks(&mut self, batch_size: u32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCompactVanillaLSTMBuilderDropoutMasks(self.builder.raw, batch_size) })
    }

    /// Makes every step add fresh normal noise of this standard deviation to the weights.
    #[doc(alias = "dynetSetCompactVanillaLSTMBuilderWeightnoise")]
    pub fn set_compact_vanilla_lstm_weightnoise(&mut self, std: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCompactVanillaLSTMBuilderWeightnoise(self.builder.raw, std) })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetSparseLSTMBuilderDropout")]
    pub fn set_sparse_lstm_dropout(&mut self, d: f32, d_r: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetSparseLSTMBuilderDropout(self.builder.raw, d, d_r) })
    }

    /// Draws this sequence's masks now instead of at its first input.
    #[doc(alias = "dynetSetSparseLSTMBuilderDropoutMasks")]
    pub fn set_sparse_lstm_dropout_masks(&mut self, batch_size: u32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetSparseLSTMBuilderDropoutMasks(self.builder.raw, batch_size) })
    }

    /// Masks this fraction of all matrix entries, those with the smallest magnitudes. It takes effect in the next graph.
    #[doc(alias = "dynetSetSparseLSTMBuilderSparsity")]
    pub fn set_sparse_lstm_sparsity(&mut self, fraction: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Write, || unsafe { sys::dynetSetSparseLSTMBuilderSparsity(self.builder.raw, fraction) })
    }

    /// Sets the dropout rates of each layer's input, hidden state and peepholes.
    #[doc(alias = "dynetSetCoupledLSTMBuilderDropout")]
    pub fn set_coupled_lstm_dropout(&mut self, d: f32, d_h: f32, d_c: f32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCoupledLSTMBuilderDropout(self.builder.raw, d, d_h, d_c) })
    }

    /// Draws this sequence's masks now instead of at its first input.
    #[doc(alias = "dynetSetCoupledLSTMBuilderDropoutMasks")]
    pub fn set_coupled_lstm_dropout_masks(&mut self, batch_size: u32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCoupledLSTMBuilderDropoutMasks(self.builder.raw, batch_size) })
    }

    /// Adds a node after its children and returns its output. Ids count up from 0 in each sequence. `children` is only read.
    #[doc(alias = "dynetAddTreeLSTMBuilderInput")]
    pub fn add_tree_lstm_input(&mut self, id: i32, children: &[i32], x: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetAddTreeLSTMBuilderInput(self.builder.raw, id, children.as_ptr().cast_mut(), children.len(), x.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Lets the current tree use the ids below `num`, in any order.
    #[doc(alias = "dynetSetTreeLSTMBuilderNumElements")]
    pub fn set_tree_lstm_num_elements(&mut self, num: i32) -> Result<()> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetSetTreeLSTMBuilderNumElements(self.builder.raw, num) })
    }
}

impl RNNBuilder {
    /// Binds the builder to a graph and adds its parameters, as constants unless `update` is set.
    #[doc(alias = "dynetResetRNNBuilderGraph")]
    pub fn new_graph<'g>(&mut self, cg: &'g ComputationGraph, update: bool) -> Result<InGraph<'_, 'g, Self>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetResetRNNBuilderGraph(self.raw, cg.raw, update.into()) })?;
        Ok(InGraph { builder: self, graph })
    }

    /// Sets every dropout rate of the builder.
    #[doc(alias = "dynetSetRNNBuilderDropout")]
    pub fn set_dropout(&mut self, d: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetRNNBuilderDropout(self.raw, d) })
    }

    /// Sets every dropout rate to 0.
    #[doc(alias = "dynetDisableRNNBuilderDropout")]
    pub fn disable_dropout(&mut self) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetDisableRNNBuilderDropout(self.raw) })
    }

    /// Returns the number of expressions in a full state.
    #[doc(alias = "dynetGetRNNBuilderNumH0Components")]
    pub fn num_h0_components(&self) -> Result<i32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetRNNBuilderNumH0Components(self.raw, out) })
    }

    /// Makes `builder` share the parameters of a builder of the same class and sizes.
    #[doc(alias = "dynetCopyRNNBuilderParameters")]
    pub fn copy_parameters(&mut self, params: &RNNBuilder) -> Result<()> {
        let models = Models::default().with([&self.models]).with([&params.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetCopyRNNBuilderParameters(self.raw, params.raw) })?;
        self.models = models;
        Ok(())
    }

    /// Creates a builder that shares the parameters and copies the settings, and is not bound to a graph. Each thread needs its own.
    #[doc(alias = "dynetCloneRNNBuilder")]
    pub fn try_clone(&self) -> Result<RNNBuilder> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCloneRNNBuilder(self.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates a handle to the builder's own sub-collection that may outlive the builder.
    #[doc(alias = "dynetCloneRNNBuilderParameterCollection")]
    pub fn parameter_collection(&mut self) -> Result<ParameterCollection> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCloneRNNBuilderParameterCollection(self.raw, out) })?;
        Ok(ParameterCollection { raw: out, models: models.clone() })
    }

    /// Returns the number of layers.
    #[doc(alias = "dynetGetRNNBuilderNumLayers")]
    pub fn num_layers(&self) -> Result<u32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetRNNBuilderNumLayers(self.raw, out) })
    }

    /// Returns one layer's dense parameters, without those of layer normalization.
    #[doc(alias = "dynetGetRNNBuilderParameters")]
    pub fn parameters(&self, layer: u32) -> Result<Vec<Parameter>> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderParameters(self.raw, layer, out, size) })?;
        Ok(out.into_iter().map(|out| Parameter { raw: out, models: models.clone() }).collect())
    }

    /// Returns the gains and biases of layer normalization of all layers, if there are any. They belong to the parent of the builder's collection. Delete each handle.
    #[doc(alias = "dynetGetRNNBuilderLayerNormParameters")]
    pub fn layer_norm_parameters(&self) -> Result<Vec<Parameter>> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetRNNBuilderLayerNormParameters(self.raw, out, size) })?;
        Ok(out.into_iter().map(|out| Parameter { raw: out, models: models.clone() }).collect())
    }

    /// Creates an Elman RNN, h = tanh(W x + U h + b). With `support_lags` it also accepts auxiliary inputs.
    #[doc(alias = "dynetCreateSimpleRNNBuilder")]
    pub fn simple_rnn(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection, support_lags: bool) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateSimpleRNNBuilder(layers, input_dim, hidden_dim, model.raw, support_lags.into(), out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetSimpleRNNBuilderDropout")]
    pub fn set_simple_rnn_dropout(&mut self, d: f32, d_h: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetSimpleRNNBuilderDropout(self.raw, d, d_h) })
    }

    /// Creates the gated recurrent unit. Its dropout draws a new mask at every step, on each layer's input and on the output.
    #[doc(alias = "dynetCreateGRUBuilder")]
    pub fn gru(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateGRUBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates the GRU of PyTorch and cuDNN, which applies the reset gate after the recurrent matmul.
    #[doc(alias = "dynetCreateResetAfterGRUBuilder")]
    pub fn reset_after_gru(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateResetAfterGRUBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates an LSTM without peepholes. With `ln_lstm`, it applies layer normalization to its matmul results and its cell.
    #[doc(alias = "dynetCreateVanillaLSTMBuilder")]
    pub fn vanilla_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection, ln_lstm: bool, forget_bias: f32) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateVanillaLSTMBuilder(layers, input_dim, hidden_dim, model.raw, ln_lstm.into(), forget_bias, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetVanillaLSTMBuilderDropout")]
    pub fn set_vanilla_lstm_dropout(&mut self, d: f32, d_r: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetVanillaLSTMBuilderDropout(self.raw, d, d_r) })
    }

    /// Creates the vanilla LSTM with a forget bias of 1 and optional noise on its weights.
    #[doc(alias = "dynetCreateCompactVanillaLSTMBuilder")]
    pub fn compact_vanilla_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateCompactVanillaLSTMBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetCompactVanillaLSTMBuilderDropout")]
    pub fn set_compact_vanilla_lstm_dropout(&mut self, d: f32, d_r: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCompactVanillaLSTMBuilderDropout(self.raw, d, d_r) })
    }

    /// Makes every step add fresh normal noise of this standard deviation to the weights.
    #[doc(alias = "dynetSetCompactVanillaLSTMBuilderWeightnoise")]
    pub fn set_compact_vanilla_lstm_weightnoise(&mut self, std: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCompactVanillaLSTMBuilderWeightnoise(self.raw, std) })
    }

    /// Creates the vanilla LSTM with a mask on each matrix, which starts as all ones.
    #[doc(alias = "dynetCreateSparseLSTMBuilder")]
    pub fn sparse_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection, ln_lstm: bool, forget_bias: f32) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateSparseLSTMBuilder(layers, input_dim, hidden_dim, model.raw, ln_lstm.into(), forget_bias, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Sets the dropout rates of each layer's input and hidden state.
    #[doc(alias = "dynetSetSparseLSTMBuilderDropout")]
    pub fn set_sparse_lstm_dropout(&mut self, d: f32, d_r: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetSparseLSTMBuilderDropout(self.raw, d, d_r) })
    }

    /// Masks this fraction of all matrix entries, those with the smallest magnitudes. It takes effect in the next graph.
    #[doc(alias = "dynetSetSparseLSTMBuilderSparsity")]
    pub fn set_sparse_lstm_sparsity(&mut self, fraction: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Write, || unsafe { sys::dynetSetSparseLSTMBuilderSparsity(self.raw, fraction) })
    }

    /// Creates the LSTM with peepholes, whose forget gate is 1 minus its input gate.
    #[doc(alias = "dynetCreateCoupledLSTMBuilder")]
    pub fn coupled_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateCoupledLSTMBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Sets the dropout rates of each layer's input, hidden state and peepholes.
    #[doc(alias = "dynetSetCoupledLSTMBuilderDropout")]
    pub fn set_coupled_lstm_dropout(&mut self, d: f32, d_h: f32, d_c: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetCoupledLSTMBuilderDropout(self.raw, d, d_h, d_c) })
    }

    /// Creates the coupled LSTM without peepholes. It ignores dropout.
    #[doc(alias = "dynetCreateFastLSTMBuilder")]
    pub fn fast_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateFastLSTMBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates the coupled LSTM whose layers all read the input, and whose output stacks all layers' hidden states. It ignores dropout.
    #[doc(alias = "dynetCreateDeepLSTMBuilder")]
    pub fn deep_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateDeepLSTMBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates a bidirectional network. Each layer is a forward and a backward builder of the class `cell_class`, such as 'GRUBuilder' (by default 'VanillaLSTMBuilder'), and `hidden_dim` is the size of their concatenated outputs. It accepts only whole sequences, through `dynetAddRNNBuilderInputs` with `prev` -1.
    #[doc(alias = "dynetCreateBiRNNBuilder")]
    pub fn birnn(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection, cell_class: Option<&str>) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let cell_class = call::text(cell_class.unwrap_or_default(), "cell_class")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateBiRNNBuilder(layers, input_dim, hidden_dim, model.raw, cell_class.as_ptr(), out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates the tree LSTM with weights for each of `N` child positions; later children share the last.
    #[doc(alias = "dynetCreateNaryTreeLSTMBuilder")]
    pub fn nary_tree_lstm(n: u32, layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateNaryTreeLSTMBuilder(n, layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates a tree LSTM in which a node's output is the last output of an LSTM that reads the node's input and then its children's outputs. The two sizes must be equal.
    #[doc(alias = "dynetCreateUnidirectionalTreeLSTMBuilder")]
    pub fn unidirectional_tree_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateUnidirectionalTreeLSTMBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }

    /// Creates a tree LSTM in which a node's output concatenates those of two LSTMs of half the size, which read its children in opposite orders. The two sizes must be equal and even.
    #[doc(alias = "dynetCreateBidirectionalTreeLSTMBuilder")]
    pub fn bidirectional_tree_lstm(layers: u32, input_dim: u32, hidden_dim: u32, model: &ParameterCollection) -> Result<RNNBuilder> {
        let models = Models::default().with([&model.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateBidirectionalTreeLSTMBuilder(layers, input_dim, hidden_dim, model.raw, out) })?;
        Ok(RNNBuilder { raw: out, models: models.clone() })
    }
}

impl SoftmaxBuilder {
    /// Binds the builder to a graph and adds its parameters, as constants unless `update` is set.
    #[doc(alias = "dynetResetSoftmaxBuilderGraph")]
    pub fn new_graph<'g>(&mut self, cg: &'g ComputationGraph, update: bool) -> Result<InGraph<'_, 'g, Self>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        call::run(&models, Access::Read, || unsafe { sys::dynetResetSoftmaxBuilderGraph(self.raw, cg.raw, update.into()) })?;
        Ok(InGraph { builder: self, graph })
    }

    /// Creates a builder that shares the parameters and is not bound to a graph. Each thread needs its own.
    #[doc(alias = "dynetCloneSoftmaxBuilder")]
    pub fn try_clone(&self) -> Result<SoftmaxBuilder> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCloneSoftmaxBuilder(self.raw, out) })?;
        Ok(SoftmaxBuilder { raw: out, models: models.clone() })
    }

    /// Creates a handle to the builder's collection that may outlive the builder.
    #[doc(alias = "dynetCloneSoftmaxBuilderParameterCollection")]
    pub fn parameter_collection(&mut self) -> Result<ParameterCollection> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCloneSoftmaxBuilderParameterCollection(self.raw, out) })?;
        Ok(ParameterCollection { raw: out, models: models.clone() })
    }

    /// Creates an output layer that computes softmax(W rep + b).
    #[doc(alias = "dynetCreateStandardSoftmaxBuilder")]
    pub fn standard(rep_dim: u32, num_classes: u32, pc: &ParameterCollection, bias: bool) -> Result<SoftmaxBuilder> {
        let models = Models::default().with([&pc.models]);
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateStandardSoftmaxBuilder(rep_dim, num_classes, pc.raw, bias.into(), out) })?;
        Ok(SoftmaxBuilder { raw: out, models: models.clone() })
    }

    /// Creates an output layer that computes softmax(W rep + b) with existing parameters.
    #[doc(alias = "dynetCreateStandardSoftmaxBuilderFromParameters")]
    pub fn standard_from_parameters(p_w: &Parameter, p_b: Option<&Parameter>) -> Result<SoftmaxBuilder> {
        let models = Models::default().with([&p_w.models]).with(p_b.map(|given| &given.models));
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateStandardSoftmaxBuilderFromParameters(p_w.raw, p_b.map_or(null_mut(), |given| given.raw), out) })?;
        Ok(SoftmaxBuilder { raw: out, models: models.clone() })
    }

    /// Creates an output layer with p(word) = p(class) p(word | class). Each line of the file is a class and a word. New words are added to `words`, whose ids are the builder's outputs.
    #[doc(alias = "dynetCreateClassFactoredSoftmaxBuilder")]
    pub fn class_factored(rep_dim: u32, cluster_file: impl AsRef<Path>, words: &mut Dict, pc: &ParameterCollection, bias: bool) -> Result<SoftmaxBuilder> {
        let models = Models::default().with([&pc.models]);
        let cluster_file = call::path(cluster_file.as_ref(), "cluster_file")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateClassFactoredSoftmaxBuilder(rep_dim, cluster_file.as_ptr(), words.raw, pc.raw, bias.into(), out) })?;
        Ok(SoftmaxBuilder { raw: out, models: models.clone() })
    }

    /// Creates an output layer in which p(word) is the product of the probabilities along the word's path in a tree. Each line of the file is the path's symbols, separated by spaces, then a tab and the word. New words are added to `words`, whose ids are the builder's outputs.
    #[doc(alias = "dynetCreateHierarchicalSoftmaxBuilder")]
    pub fn hierarchical(rep_dim: u32, cluster_file: impl AsRef<Path>, words: &mut Dict, pc: &ParameterCollection) -> Result<SoftmaxBuilder> {
        let models = Models::default().with([&pc.models]);
        let cluster_file = call::path(cluster_file.as_ref(), "cluster_file")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateHierarchicalSoftmaxBuilder(rep_dim, cluster_file.as_ptr(), words.raw, pc.raw, out) })?;
        Ok(SoftmaxBuilder { raw: out, models: models.clone() })
    }
}

impl<'g> InGraph<'_, 'g, SoftmaxBuilder> {
    /// Returns the negative log-probability of a class.
    #[doc(alias = "dynetApplySoftmaxBuilderNegLogSoftmaxOne")]
    pub fn neg_log_softmax_one(&mut self, rep: Expression<'g>, classidx: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplySoftmaxBuilderNegLogSoftmaxOne(self.builder.raw, rep.raw, classidx, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the negative log-probability of one class per batch element.
    #[doc(alias = "dynetApplySoftmaxBuilderNegLogSoftmax")]
    pub fn neg_log_softmax(&mut self, rep: Expression<'g>, classidxs: &[u32]) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetApplySoftmaxBuilderNegLogSoftmax(self.builder.raw, rep.raw, classidxs.as_ptr(), classidxs.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Evaluates the graph and draws a class from the global generator.
    #[doc(alias = "dynetSampleFromSoftmaxBuilder")]
    pub fn sample(&mut self, rep: Expression<'g>) -> Result<u32> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetSampleFromSoftmaxBuilder(self.builder.raw, rep.raw, out) })
    }

    /// Returns the log-probability of every class.
    #[doc(alias = "dynetGetSoftmaxBuilderFullLogDistribution")]
    pub fn full_log_distribution(&mut self, rep: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetSoftmaxBuilderFullLogDistribution(self.builder.raw, rep.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the logits, whose softmax is the distribution.
    #[doc(alias = "dynetGetSoftmaxBuilderFullLogits")]
    pub fn full_logits(&mut self, rep: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetSoftmaxBuilderFullLogits(self.builder.raw, rep.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the nodes that `dynetReleaseComputationGraphExcept` must keep for the builder to continue.
    #[doc(alias = "dynetGetSoftmaxBuilderLiveExpressions")]
    pub fn live_expressions(&self) -> Result<Vec<Expression<'g>>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetSoftmaxBuilderLiveExpressions(self.builder.raw, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }

    /// Returns the scores of the classes, in order of first appearance.
    #[doc(alias = "dynetGetClassFactoredSoftmaxBuilderClassLogits")]
    pub fn class_factored_class_logits(&mut self, rep: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetClassFactoredSoftmaxBuilderClassLogits(self.builder.raw, rep.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the scores of the words within one class, in the file's order.
    #[doc(alias = "dynetGetClassFactoredSoftmaxBuilderSubclassLogits")]
    pub fn class_factored_subclass_logits(&mut self, rep: Expression<'g>, classidx: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetClassFactoredSoftmaxBuilderSubclassLogits(self.builder.raw, rep.raw, classidx, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the log-probabilities of the classes, in order of first appearance.
    #[doc(alias = "dynetGetClassFactoredSoftmaxBuilderClassLogDistribution")]
    pub fn class_factored_class_log_distribution(&mut self, rep: Expression<'g>) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(self.builder.raw, rep.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the log-probabilities of the words within one class, in the file's order.
    #[doc(alias = "dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution")]
    pub fn class_factored_subclass_log_distribution(&mut self, rep: Expression<'g>, classidx: u32) -> Result<Expression<'g>> {
        let graph = self.graph;
        graph.adopt([&self.builder.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(self.builder.raw, rep.raw, classidx, out) })?;
        Ok(graph.keep(out))
    }
}

impl Tensor<'_> {
    /// Returns a copy of the shape.
    #[doc(alias = "dynetGetTensorDim")]
    pub fn dim(&self) -> Result<Dim> {
        let models = self.owner.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTensorDim(self.raw, out) })?;
        Dim::take(out)
    }

    /// Returns the only element. A tensor of any other size is an error.
    #[doc(alias = "dynetEvaluateTensorAsScalar")]
    pub fn scalar(&self) -> Result<f32> {
        let models = self.owner.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetEvaluateTensorAsScalar(self.raw, out) })
    }

    /// Returns the elements in column-major order, with the batch axis outermost.
    #[doc(alias = "dynetEvaluateTensorAsArray")]
    pub fn floats(&self) -> Result<Vec<f32>> {
        let models = self.owner.models();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetEvaluateTensorAsArray(self.raw, out, size) })
    }

    /// Returns the element type, such as `DYNET_C_F32`.
    #[doc(alias = "dynetGetTensorElementType")]
    pub fn element_type(&self) -> Result<i32> {
        let models = self.owner.models();
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTensorElementType(self.raw, out) })
    }

    /// Returns the elements of a tensor of type u32. The other readers round them to floats.
    #[doc(alias = "dynetEvaluateTensorAsIndexArray")]
    pub fn indices(&self) -> Result<Vec<u32>> {
        let models = self.owner.models();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetEvaluateTensorAsIndexArray(self.raw, out, size) })
    }

    /// Formats the tensor as a matrix, with one line per row.
    #[doc(alias = "dynetRepresentTensorAsString")]
    pub fn text(&self) -> Result<String> {
        let models = self.owner.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetRepresentTensorAsString(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the elements and the shape in one call. `shape` must have `DYNET_C_SHAPE_LENGTH` entries. It receives the rank, the batch size and the axis sizes, also in a size query.
    #[doc(alias = "dynetEvaluateTensorAsDoubleArray")]
    pub fn doubles(&self, shape: &mut [u32]) -> Result<Vec<f64>> {
        let models = self.owner.models();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetEvaluateTensorAsDoubleArray(self.raw, shape.as_mut_ptr(), shape.len(), out, size) })
    }

    /// Returns the indices of the `num` largest elements along axis `dim`, largest first. The result has the tensor's layout, with `num` as the size of that axis.
    #[doc(alias = "dynetEvaluateTensorArgmax")]
    pub fn argmax(&self, dim: u32, num: u32) -> Result<Vec<u32>> {
        let models = self.owner.models();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetEvaluateTensorArgmax(self.raw, dim, num, out, size) })
    }

    /// Returns the elements at the indices that `dynetEvaluateTensorArgmax` returns.
    #[doc(alias = "dynetEvaluateTensorTopk")]
    pub fn topk(&self, dim: u32, num: u32) -> Result<Vec<f32>> {
        let models = self.owner.models();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetEvaluateTensorTopk(self.raw, dim, num, out, size) })
    }

    /// Returns `num` independent samples from the softmax along axis `dim`, in the layout of `dynetEvaluateTensorArgmax`. A size query draws nothing.
    #[doc(alias = "dynetSampleTensorCategoricalLogProb")]
    pub fn sample_categorical_log_prob(&self, dim: u32, num: u32) -> Result<Vec<u32>> {
        let models = self.owner.models();
        call::array(&models, Access::Read, |out, size| unsafe { sys::dynetSampleTensorCategoricalLogProb(self.raw, dim, num, out, size) })
    }
}

impl TransformerBuilder {
    /// Creates a transformer with random weights. `config` is JSON, with the keys of a Hugging Face config.json or those of the model_type generic.
    #[doc(alias = "dynetCreateTransformerBuilder")]
    pub fn new(config: &str, model: &ParameterCollection) -> Result<TransformerBuilder> {
        let models = Models::default().with([&model.models]);
        let config = call::text(config, "config")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateTransformerBuilder(config.as_ptr(), model.raw, out) })?;
        Ok(TransformerBuilder { raw: out, models: models.clone() })
    }

    /// Loads a Hugging Face directory: config.json, and model.safetensors or the shards that its index lists. The model_type is bert, distilbert, roberta, xlm-roberta, gpt2 or marian.
    #[doc(alias = "dynetCreateTransformerBuilderFromPretrained")]
    pub fn from_pretrained(path: impl AsRef<Path>, model: &ParameterCollection) -> Result<TransformerBuilder> {
        let models = Models::default().with([&model.models]);
        let path = call::path(path.as_ref(), "path")?;
        let out = call::value(&models, Access::Write, |out| unsafe { sys::dynetCreateTransformerBuilderFromPretrained(path.as_ptr(), model.raw, out) })?;
        Ok(TransformerBuilder { raw: out, models: models.clone() })
    }

    /// Returns a builder with the same parameters and its own dropout settings.
    #[doc(alias = "dynetCloneTransformerBuilder")]
    pub fn try_clone(&self) -> Result<TransformerBuilder> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCloneTransformerBuilder(self.raw, out) })?;
        Ok(TransformerBuilder { raw: out, models: models.clone() })
    }

    /// Returns the encoder's final hidden states, {hidden size, length}. If `type_ids` is null or empty, all tokens have type 0.
    #[doc(alias = "dynetEncodeOnTransformerBuilder")]
    pub fn encode<'g>(&self, cg: &'g ComputationGraph, token_ids: &[u32], type_ids: &[u32]) -> Result<Expression<'g>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetEncodeOnTransformerBuilder(self.raw, cg.raw, token_ids.as_ptr(), token_ids.len(), type_ids.as_ptr(), type_ids.len(), out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the state of a decoder-only model before its first token.
    #[doc(alias = "dynetGetTransformerBuilderInitialState")]
    pub fn initial_state(&self, cg: & ComputationGraph) -> Result<TransformerState> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerBuilderInitialState(self.raw, cg.raw, out) })?;
        Ok(TransformerState { raw: out, models: models.clone() })
    }

    /// Returns the state of an encoder-decoder before its first token. `encoded` is the encoder's output for the source.
    #[doc(alias = "dynetGetTransformerBuilderInitialStateWithSource")]
    pub fn initial_state_with_source<'g>(&self, cg: &'g ComputationGraph, encoded: Expression<'g>) -> Result<TransformerState> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerBuilderInitialStateWithSource(self.raw, cg.raw, encoded.raw, out) })?;
        Ok(TransformerState { raw: out, models: models.clone() })
    }

    /// Sets the dropout probabilities of hidden states and of attention weights. Both are 0 at first, and in inference mode.
    #[doc(alias = "dynetSetTransformerBuilderDropout")]
    pub fn set_dropout(&mut self, hidden_dropout: f32, attention_dropout: f32) -> Result<()> {
        let models = Models::default().with([&self.models]);
        call::run(&models, Access::Read, || unsafe { sys::dynetSetTransformerBuilderDropout(self.raw, hidden_dropout, attention_dropout) })
    }

    /// Returns the JSON that the builder was created from.
    #[doc(alias = "dynetGetTransformerBuilderConfig")]
    pub fn config(&self) -> Result<String> {
        let models = Models::default().with([&self.models]);
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetTransformerBuilderConfig(self.raw, out, size) })?;
        Ok(call::string(out))
    }

    /// Returns the number of rows of a hidden state.
    #[doc(alias = "dynetGetTransformerBuilderHiddenSize")]
    pub fn hidden_size(&self) -> Result<u32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerBuilderHiddenSize(self.raw, out) })
    }

    /// Returns the limit on the tokens of a sequence.
    #[doc(alias = "dynetGetTransformerBuilderMaxLength")]
    pub fn max_length(&self) -> Result<u32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerBuilderMaxLength(self.raw, out) })
    }

    /// Returns the table with a row for each token id.
    #[doc(alias = "dynetGetTransformerBuilderTokenEmbeddings")]
    pub fn token_embeddings(&self) -> Result<LookupParameter> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerBuilderTokenEmbeddings(self.raw, out) })?;
        Ok(LookupParameter { raw: out, models: models.clone() })
    }

    /// Returns the sub-collection that holds the builder's parameters.
    #[doc(alias = "dynetCloneTransformerBuilderParameterCollection")]
    pub fn parameter_collection(&self) -> Result<ParameterCollection> {
        let models = Models::default().with([&self.models]);
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetCloneTransformerBuilderParameterCollection(self.raw, out) })?;
        Ok(ParameterCollection { raw: out, models: models.clone() })
    }
}

impl TransformerState {
    /// Returns the state after these further tokens. It shares the keys and values of `state`, which can be extended again.
    #[doc(alias = "dynetAddTransformerStateTokens")]
    pub fn add_tokens(&self, cg: & ComputationGraph, token_ids: &[u32]) -> Result<TransformerState> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetAddTransformerStateTokens(self.raw, cg.raw, token_ids.as_ptr(), token_ids.len(), out) })?;
        Ok(TransformerState { raw: out, models: models.clone() })
    }

    /// Returns the scores of the next token, {vocabulary size}.
    #[doc(alias = "dynetGetTransformerStateLogits")]
    pub fn logits<'g>(&self, cg: &'g ComputationGraph) -> Result<Expression<'g>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerStateLogits(self.raw, cg.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the scores of the successor of each token that was added last, {vocabulary size, count}.
    #[doc(alias = "dynetGetTransformerStateAllLogits")]
    pub fn all_logits<'g>(&self, cg: &'g ComputationGraph) -> Result<Expression<'g>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerStateAllLogits(self.raw, cg.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the final hidden states of the tokens that were added last, {hidden size, count}.
    #[doc(alias = "dynetGetTransformerStateOutput")]
    pub fn output<'g>(&self, cg: &'g ComputationGraph) -> Result<Expression<'g>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerStateOutput(self.raw, cg.raw, out) })?;
        Ok(graph.keep(out))
    }

    /// Returns the number of tokens so far.
    #[doc(alias = "dynetGetTransformerStateLength")]
    pub fn length(&self) -> Result<u32> {
        let models = Models::default().with([&self.models]);
        call::value(&models, Access::Read, |out| unsafe { sys::dynetGetTransformerStateLength(self.raw, out) })
    }

    /// Returns the expressions that the state needs after its graph has released the rest.
    #[doc(alias = "dynetGetTransformerStateLiveExpressions")]
    pub fn live_expressions<'g>(&self, cg: &'g ComputationGraph) -> Result<Vec<Expression<'g>>> {
        let graph = cg;
        graph.adopt([&self.models]);
        let models = graph.models();
        let out = call::array(&models, Access::Read, |out, size| unsafe { sys::dynetGetTransformerStateLiveExpressions(self.raw, cg.raw, out, size) })?;
        Ok(out.into_iter().map(|out| graph.keep(out)).collect())
    }
}
