// Generated from capi/spec by scripts/generate. Do not edit.
use super::*;

/// Collects concurrent requests into batches. Any number of threads may use it at once.
#[repr(C)]
pub struct dynetBatcher_t { _opaque: Opaque }

extern "C" {
    /// Creates a batcher. A batch has at most `max_batch_size` requests, and waits at most `max_delay_us` microseconds for them to arrive. At most `max_queue_size` requests may wait, and at most `concurrency` batches run at once; 0 means one per core.
    pub fn dynetCreateBatcher(max_batch_size: u32, max_delay_us: u32, max_queue_size: u32, concurrency: u32, newobj: *mut *mut dynetBatcher_t) -> DYNET_C_STATUS;
    /// Deletes the batcher and its graphs. It fails while a request is unfinished.
    pub fn dynetDeleteBatcher(batcher: *mut dynetBatcher_t) -> DYNET_C_STATUS;
    /// Runs the request in a batch with those of other threads, and blocks until it has finished. An error is always this request's own. If the queue is full, the call fails immediately with the error kind `DYNET_C_QUEUE_FULL`.
    pub fn dynetRunBatcherRequest(batcher: *mut dynetBatcher_t, request: *const dynetRequest_t) -> DYNET_C_STATUS;
    /// Returns the form of `dynetRunBatcherRequest` for language bindings, which create and evaluate the graph of a batch themselves. It blocks until the task has run, and succeeds whether or not the task did.
    pub fn dynetRunBatcherTask(batcher: *mut dynetBatcher_t, task: *const dynetBatchTask_t) -> DYNET_C_STATUS;
    /// Returns the number of requests that are waiting for a batch to start.
    pub fn dynetGetBatcherQueueSize(batcher: *const dynetBatcher_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Returns the number of requests that have succeeded.
    pub fn dynetGetBatcherRequestCount(batcher: *const dynetBatcher_t, retval: *mut u64) -> DYNET_C_STATUS;
    /// Returns the number of batches in which a request has succeeded. The request count divided by it is the mean batch size.
    pub fn dynetGetBatcherBatchCount(batcher: *const dynetBatcher_t, retval: *mut u64) -> DYNET_C_STATUS;
}

/// Writes checkpoints to one path.
#[repr(C)]
pub struct dynetCheckpointSaver_t { _opaque: Opaque }

/// An open checkpoint, or a plain weight file of another program.
#[repr(C)]
pub struct dynetCheckpointLoader_t { _opaque: Opaque }

extern "C" {
    /// Creates a saver, and checks that the file can be written.
    pub fn dynetCreateCheckpointSaver(filename: *const c_char, newobj: *mut *mut dynetCheckpointSaver_t) -> DYNET_C_STATUS;
    /// Deletes the saver. Completed saves are already on disk.
    pub fn dynetDeleteCheckpointSaver(saver: *mut dynetCheckpointSaver_t) -> DYNET_C_STATUS;
    /// Makes every later save store `value` under `key`. Both are UTF-8, and the key cannot start with 'dynet.'.
    pub fn dynetSetCheckpointSaverMetadata(saver: *mut dynetCheckpointSaver_t, key: *const c_char, value: *const c_char) -> DYNET_C_STATUS;
    /// Saves the model, the trainers and the random generators, and replaces the file atomically. The trainers' parameters must belong to the model.
    pub fn dynetSaveCheckpoint(saver: *const dynetCheckpointSaver_t, model: *const dynetParameterCollection_t, trainers: *const *mut dynetTrainer_t, n: usize) -> DYNET_C_STATUS;
    /// Opens the file and reads its header. Later loads read this version of the file, even if a save has replaced it.
    pub fn dynetCreateCheckpointLoader(filename: *const c_char, newobj: *mut *mut dynetCheckpointLoader_t) -> DYNET_C_STATUS;
    /// Creates a loader for a copy of the bytes of a checkpoint or a safetensors file.
    pub fn dynetCreateCheckpointLoaderFromMemory(bytes: *const u8, n: usize, newobj: *mut *mut dynetCheckpointLoader_t) -> DYNET_C_STATUS;
    /// Closes the file.
    pub fn dynetDeleteCheckpointLoader(loader: *mut dynetCheckpointLoader_t) -> DYNET_C_STATUS;
    /// Restores the weights, the trainers and the random generators, so that training continues bit-exactly. The trainers must have the saved classes, in the saved order.
    pub fn dynetResumeFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, trainers: *const *mut dynetTrainer_t, n: usize) -> DYNET_C_STATUS;
    /// Assigns only the weights, by name. A non-empty `key` replaces the collection's name. The file must contain each of the collection's parameters, and no others under that name. In the file's names, '.' may replace '/', and the leading '/' may be missing.
    pub fn dynetPopulateParameterCollectionFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Assigns the tensor named `key`, or otherwise the one with the parameter's own name.
    pub fn dynetPopulateParameterFromCheckpoint(loader: *mut dynetCheckpointLoader_t, param: *mut dynetParameter_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Assigns to a table the tensor named `key`, or otherwise the one with the table's own name. The rows are along the tensor's first axis.
    pub fn dynetPopulateLookupParameterFromCheckpoint(loader: *mut dynetCheckpointLoader_t, param: *mut dynetLookupParameter_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Adds the tensor named `key` to `model`, under that name.
    pub fn dynetLoadParameterFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char, newobj: *mut *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Adds the tensor named `key` to `model` as a table, under that name. The rows are along the tensor's first axis.
    pub fn dynetLoadLookupParameterFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char, newobj: *mut *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Returns the version of the file's format, or 0 for a plain weight file.
    pub fn dynetGetCheckpointFormatVersion(loader: *const dynetCheckpointLoader_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the number of saved trainers.
    pub fn dynetGetCheckpointNumTrainers(loader: *const dynetCheckpointLoader_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Returns the number of weight tensors in the file.
    pub fn dynetGetCheckpointNumEntries(loader: *const dynetCheckpointLoader_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Returns the name of the weight tensor at `index`, in the file's order.
    pub fn dynetGetCheckpointEntryName(loader: *const dynetCheckpointLoader_t, index: usize, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the element type of the weight tensor at `index` as the file names it, such as 'F32'.
    pub fn dynetGetCheckpointEntryType(loader: *const dynetCheckpointLoader_t, index: usize, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the row-major shape of the weight tensor at `index`. A table's row count comes first.
    pub fn dynetGetCheckpointEntryShape(loader: *const dynetCheckpointLoader_t, index: usize, retval: *mut u64, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the number of metadata entries that the file's writer stored.
    pub fn dynetGetCheckpointNumMetadata(loader: *const dynetCheckpointLoader_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Returns the metadata key at `index`, in sorted order.
    pub fn dynetGetCheckpointMetadataKey(loader: *const dynetCheckpointLoader_t, index: usize, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the string that was stored under `key`. It is an error if there is none.
    pub fn dynetGetCheckpointMetadata(loader: *const dynetCheckpointLoader_t, key: *const c_char, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Maps the file into memory. The matrices and tables that it loads keep their stored types, are frozen, and read the file's pages in place, which processes share.
    pub fn dynetCreateMappedCheckpointLoader(filename: *const c_char, newobj: *mut *mut dynetCheckpointLoader_t) -> DYNET_C_STATUS;
    /// Sets whether the F16 and BF16 matrices and tables of a plain weight file are loaded as quantized parameters instead of being converted to float32.
    pub fn dynetSetCheckpointLoaderPreserveTypes(loader: *mut dynetCheckpointLoader_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Makes every later save store a copy of the dictionary's current state under `name`. Its words must be UTF-8.
    pub fn dynetSetCheckpointSaverDict(saver: *mut dynetCheckpointSaver_t, name: *const c_char, dict: *const dynetDict_t) -> DYNET_C_STATUS;
    /// Makes every later save store the builder's class, constructor arguments and parameter names under `name`. Its parameters must belong to the saved model.
    pub fn dynetSetCheckpointSaverRNNBuilder(saver: *mut dynetCheckpointSaver_t, name: *const c_char, builder: *const dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Makes every later save store the builder's class, constructor arguments and parameter names under `name`. Its parameters must belong to the saved model.
    pub fn dynetSetCheckpointSaverSoftmaxBuilder(saver: *mut dynetCheckpointSaver_t, name: *const c_char, builder: *const dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Loads the dictionary that was saved under `name`, including its unknown word and whether it is frozen.
    pub fn dynetLoadDictFromCheckpoint(loader: *const dynetCheckpointLoader_t, name: *const c_char, newobj: *mut *mut dynetDict_t) -> DYNET_C_STATUS;
    /// Creates the recurrent builder that was saved under `name`, and adds its parameters to `model`. `name` may also be the path of an `nn.LSTM` or `nn.GRU` in a PyTorch state dict.
    pub fn dynetLoadRNNBuilderFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, name: *const c_char, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates the softmax builder that was saved under `name`, and adds its parameters to `model`.
    pub fn dynetLoadSoftmaxBuilderFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, name: *const c_char, newobj: *mut *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Assigns the weights of the builder or PyTorch module `name` to an existing builder of the same class and constructor arguments.
    pub fn dynetPopulateRNNBuilderFromCheckpoint(loader: *mut dynetCheckpointLoader_t, builder: *mut dynetRNNBuilder_t, name: *const c_char) -> DYNET_C_STATUS;
    /// Assigns the weights of the builder `name` to an existing builder of the same class and constructor arguments.
    pub fn dynetPopulateSoftmaxBuilderFromCheckpoint(loader: *mut dynetCheckpointLoader_t, builder: *mut dynetSoftmaxBuilder_t, name: *const c_char) -> DYNET_C_STATUS;
    /// Returns the class and the constructor arguments of the builder or PyTorch module `name`, as a JSON object.
    pub fn dynetGetCheckpointBuilderConfig(loader: *const dynetCheckpointLoader_t, name: *const c_char, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Makes every later save store the transformer's configuration and parameter names under `name`. Its parameters must belong to the saved model.
    pub fn dynetSetCheckpointSaverTransformerBuilder(saver: *mut dynetCheckpointSaver_t, name: *const c_char, builder: *const dynetTransformerBuilder_t) -> DYNET_C_STATUS;
    /// Creates the transformer that was saved under `name`, and adds its parameters to `model`.
    pub fn dynetLoadTransformerBuilderFromCheckpoint(loader: *mut dynetCheckpointLoader_t, model: *mut dynetParameterCollection_t, name: *const c_char, newobj: *mut *mut dynetTransformerBuilder_t) -> DYNET_C_STATUS;
    /// Assigns the weights of the transformer `name` to an existing one with the same configuration.
    pub fn dynetPopulateTransformerBuilderFromCheckpoint(loader: *mut dynetCheckpointLoader_t, builder: *mut dynetTransformerBuilder_t, name: *const c_char) -> DYNET_C_STATUS;
}

/// A CPU or GPU, which stores tensors and runs kernels. It lasts as long as the process.
#[repr(C)]
pub struct dynetDevice_t { _opaque: Opaque }

extern "C" {
    /// Returns the device with this name, such as "CPU". An empty name selects the default device.
    pub fn dynetGetGlobalDevice(name: *const c_char, newobj: *mut *mut dynetDevice_t) -> DYNET_C_STATUS;
    /// Returns the number of devices, which is 0 before initialization.
    pub fn dynetGetNumDevices(retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the device at index `i`, which must be below the result of `dynetGetNumDevices`.
    pub fn dynetGetDevice(i: u32, newobj: *mut *mut dynetDevice_t) -> DYNET_C_STATUS;
    /// Returns the device's name, such as "CPU".
    pub fn dynetGetDeviceName(device: *const dynetDevice_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the index of the device among those of its type.
    pub fn dynetGetDeviceId(device: *const dynetDevice_t, retval: *mut i32) -> DYNET_C_STATUS;
    /// Returns whether this library can use an NVIDIA GPU.
    pub fn dynetHasCuda(retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
}

/// A vocabulary, which assigns ids from 0 to words in order of first use.
#[repr(C)]
pub struct dynetDict_t { _opaque: Opaque }

extern "C" {
    /// Creates an empty dictionary.
    pub fn dynetCreateDict(newobj: *mut *mut dynetDict_t) -> DYNET_C_STATUS;
    /// Deletes the dictionary. Builders that were made from it do not need it.
    pub fn dynetDeleteDict(dict: *mut dynetDict_t) -> DYNET_C_STATUS;
    /// Returns the number of words.
    pub fn dynetGetDictSize(dict: *const dynetDict_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns whether the dictionary contains the word.
    pub fn dynetHasDictWord(dict: *const dynetDict_t, word: *const c_char, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the word's id, and adds a new word. A frozen dictionary returns the id of the unknown word instead, or fails if it has none.
    pub fn dynetConvertDictWord(dict: *mut dynetDict_t, word: *const c_char, retval: *mut i32) -> DYNET_C_STATUS;
    /// Returns the word that has this id.
    pub fn dynetGetDictWord(dict: *const dynetDict_t, id: i32, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Stops new words from being added.
    pub fn dynetFreezeDict(dict: *mut dynetDict_t) -> DYNET_C_STATUS;
    /// Adds the word that represents all unknown ones. Call it once, after freezing.
    pub fn dynetSetDictUnknownWord(dict: *mut dynetDict_t, word: *const c_char) -> DYNET_C_STATUS;
    /// Returns whether the dictionary is frozen.
    pub fn dynetIsDictFrozen(dict: *const dynetDict_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the id of the unknown word, or -1 if there is none.
    pub fn dynetGetDictUnknownId(dict: *const dynetDict_t, retval: *mut i32) -> DYNET_C_STATUS;
}

/// A shape: the sizes of up to seven axes, and a batch size.
#[repr(C)]
pub struct dynetDim_t { _opaque: Opaque }

extern "C" {
    /// Creates a shape of rank 0 and batch size 1, which has one element.
    pub fn dynetCreateDim(newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Creates a shape with at most 7 axes and batch size 1.
    pub fn dynetCreateDimWithDimensions(dims: *const u32, n: usize, newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Creates a shape with at most 7 axes and a batch size of at least 1.
    pub fn dynetCreateDimWithDimensionsAndBatch(dims: *const u32, n: usize, batch: u32, newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Creates a copy of the shape.
    pub fn dynetCloneDim(src: *const dynetDim_t, newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Deletes the shape.
    pub fn dynetDeleteDim(dim: *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Returns the number of elements, the batch included.
    pub fn dynetGetDimTotalSize(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the number of elements in one batch element.
    pub fn dynetGetDimBatchSize(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the sum of the axis sizes.
    pub fn dynetSumDimDimensions(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Creates a copy without trailing axes of size 1. At least one axis remains.
    pub fn dynetTruncateDim(dim: *const dynetDim_t, new_dim: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Sets the rank. New axes have size 1.
    pub fn dynetResizeDim(dim: *mut dynetDim_t, i: u32) -> DYNET_C_STATUS;
    /// Returns the rank.
    pub fn dynetGetDimNDimensions(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the size of axis 0.
    pub fn dynetGetDimRows(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the size of axis 1, or 1 if there is none.
    pub fn dynetGetDimCols(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the batch size.
    pub fn dynetGetDimBatchElems(dim: *const dynetDim_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the size of axis `i`, which is 1 beyond the rank.
    pub fn dynetGetDimDimensionSize(dim: *const dynetDim_t, i: u32, retval: *mut u32) -> DYNET_C_STATUS;
    /// Sets the size of an axis to a positive number. The rank does not change.
    pub fn dynetSetDimDimensionSize(dim: *mut dynetDim_t, i: u32, s: u32) -> DYNET_C_STATUS;
    /// Returns the shape of the transposed matrix; `{n}` returns `{1,n}`.
    pub fn dynetTransposeDim(dim: *const dynetDim_t, new_dim: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Returns whether the rank, the axis sizes and the batch size are equal, so `{3}` differs from `{3,1}`.
    pub fn dynetIsDimEqualTo(dim: *const dynetDim_t, other: *const dynetDim_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the opposite of `dynetIsDimEqualTo`.
    pub fn dynetIsNotDimEqualTo(dim: *const dynetDim_t, other: *const dynetDim_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Formats the shape as `{2,3}`, or as `{2,3X4}` with batch size 4.
    pub fn dynetRepresentDimAsString(dim: *const dynetDim_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
}

extern "C" {
    /// Joins the group; call it after initialization. All ranks continue with the host generator of rank 0, while each draws its own dropout masks and noise. A second call does nothing.
    pub fn dynetJoinGroup() -> DYNET_C_STATUS;
    /// Leaves the group, and blocks until the other ranks have left. The C library's `exit` calls it, so only programs that terminate in another way, as Go programs do, must call it.
    pub fn dynetLeaveGroup() -> DYNET_C_STATUS;
    /// Returns the rank of this process, counted from 0.
    pub fn dynetGetGroupRank(retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the number of ranks.
    pub fn dynetGetGroupSize(retval: *mut u32) -> DYNET_C_STATUS;
    /// Gives all ranks the weights of rank 0. The names and shapes must be the same on all.
    pub fn dynetBroadcastParameterCollection(model: *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Makes each later update first sum the gradients of all ranks, and makes saving the trainer's checkpoint a collective call. The weights, the settings and the state must be the same on all ranks.
    pub fn dynetAttachTrainer(trainer: *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Lets a rank that has no more data take part in the other ranks' updates, sums and checkpoints, contributing zeros, until all ranks have called this function. It adopts their learning rates.
    pub fn dynetFinishInGroup(trainers: *const *mut dynetTrainer_t, n: usize) -> DYNET_C_STATUS;
    /// Replaces each of at most 2^20 numbers by its sum over all ranks. The results are bitwise identical on all ranks.
    pub fn dynetSumOverGroup(numbers: *mut f64, n: usize) -> DYNET_C_STATUS;
    /// Returns the number of bytes that this rank has contributed to collective operations.
    pub fn dynetGetGroupBytesContributed(retval: *mut u64) -> DYNET_C_STATUS;
}

/// Windows stay within the input.
pub const DYNET_C_PADDING_VALID: u32 = 0;

/// The minimum padding that yields ceil(size / stride) positions. The smaller half of it precedes the input.
pub const DYNET_C_PADDING_SAME: u32 = 1;

/// Yields ceil(size / stride) positions, with the windows centered on the axis.
pub const DYNET_C_PADDING_CENTERED: u32 = 2;

/// Yields ceil(size / stride) positions, with all padding first, so that position j reads no element after j * stride.
pub const DYNET_C_PADDING_CAUSAL: u32 = 3;

extern "C" {
    /// Creates an empty handle, which refers to no node.
    pub fn dynetCreateExpression(newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Creates a second handle to the same node.
    pub fn dynetCloneExpression(src: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Deletes the handle, not the node. Its graph may have been deleted already.
    pub fn dynetDeleteExpression(expr: *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the shape.
    pub fn dynetGetExpressionDim(expr: *const dynetExpression_t, newobj: *mut *const dynetDim_t) -> DYNET_C_STATUS;
    /// Returns the value, evaluated if necessary.
    pub fn dynetGetExpressionValue(expr: *const dynetExpression_t, tensor: *mut *const dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns the gradient from the latest backward pass.
    pub fn dynetGetExpressionGradient(expr: *const dynetExpression_t, tensor: *mut *const dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns the node's index in its graph, as it appears in dumps and error messages.
    pub fn dynetGetExpressionIndex(expr: *const dynetExpression_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns whether the handle refers to no node: it is empty, or its graph was cleared, reverted or deleted.
    pub fn dynetIsExpressionStale(expr: *const dynetExpression_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Clears the gradients of `model`, runs a backward pass from `loss`, and returns whether every element agrees with a central difference. Verbosity 1 lists the mismatches on standard error, and 2 lists all elements.
    pub fn dynetCheckGradients(model: *mut dynetParameterCollection_t, loss: *const dynetExpression_t, verbosity: i32, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the scaled dot-product attention of `queries` {d,n} over `keys` {d,m} and `values` {e,m}, giving {e,n}. Each head has a consecutive range of the rows. With `is_causal`, query i attends to the keys up to i + m - n. `dropout` applies to the attention weights.
    pub fn dynetApplyAttention(queries: *const dynetExpression_t, keys: *const dynetExpression_t, values: *const dynetExpression_t, head_count: u32, is_causal: DYNET_C_BOOL, dropout: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the result of `dynetApplyAttention` with `bias` added to the scaled scores. Its shape is {m,n,head_count}, where the last two may be 1.
    pub fn dynetApplyAttentionWithBias(queries: *const dynetExpression_t, keys: *const dynetExpression_t, values: *const dynetExpression_t, bias: *const dynetExpression_t, head_count: u32, is_causal: DYNET_C_BOOL, dropout: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 where x < y, else 0. Its gradient is zero.
    pub fn dynetApplyLess(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 where x <= y, else 0. Its gradient is zero.
    pub fn dynetApplyLessEqual(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 where x > y, else 0. Its gradient is zero.
    pub fn dynetApplyGreater(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 where x >= y, else 0. Its gradient is zero.
    pub fn dynetApplyGreaterEqual(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 where x == y, else 0. Its gradient is zero.
    pub fn dynetApplyEqual(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 where x != y, or either is NaN, else 0. Its gradient is zero.
    pub fn dynetApplyNotEqual(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Cross-correlates x {n1..nk,C} with f {w1..wk,C/groups,M}, giving {o1..ok,M}. The lists have an entry for each of the 1 to 5 sliding axes. Those of `padding` are `DYNET_C_PADDING_*`, and a null or empty `dilation` represents ones.
    pub fn dynetApplyConvNd(x: *const dynetExpression_t, f: *const dynetExpression_t, stride: *const u32, n_stride: usize, padding: *const u32, n_padding: usize, dilation: *const u32, n_dilation: usize, groups: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the maximum of each window on the first axes of x, with the geometry of `dynetApplyConvNd`. Padding is left out.
    pub fn dynetApplyMaxPoolingNd(x: *const dynetExpression_t, window: *const u32, n_window: usize, stride: *const u32, n_stride: usize, padding: *const u32, n_padding: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the average of each window on the first axes of x, with the geometry of `dynetApplyConvNd`. Padding is left out.
    pub fn dynetApplyAveragePoolingNd(x: *const dynetExpression_t, window: *const u32, n_window: usize, stride: *const u32, n_stride: usize, padding: *const u32, n_padding: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Applies `dynetApplyConvNd` to each sequence separately, with time as the last sliding axis. The batch elements of x and of the result are the frames of all sequences, concatenated. `new_lengths` receives the result's lengths; it has as many entries as `lengths` and may be the same array.
    pub fn dynetApplyConvSequences(x: *const dynetExpression_t, lengths: *const u32, n_lengths: usize, f: *const dynetExpression_t, stride: *const u32, n_stride: usize, padding: *const u32, n_padding: usize, dilation: *const u32, n_dilation: usize, groups: u32, new_lengths: *mut u32, n_new_lengths: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Converts concatenated frames to a padded batch, with one batch element per sequence and a new last axis for time. Shorter sequences are padded with `fill`.
    pub fn dynetApplyUnpackSequences(x: *const dynetExpression_t, lengths: *const u32, n: usize, fill: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Converts a padded batch, whose last axis is time, to the concatenated frames of its sequences without the padding.
    pub fn dynetApplyPackSequences(x: *const dynetExpression_t, lengths: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Cross-correlates x {H,W,Ci} with f {kh,kw,Ci,Co}. Unless `is_valid` is set, x is padded so that a stride of 1 keeps its size.
    pub fn dynetApplyConv2d(x: *const dynetExpression_t, f: *const dynetExpression_t, stride: *const u32, n: usize, is_valid: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the result of `dynetApplyConv2d`, plus one element of `b` per output channel.
    pub fn dynetApplyConv2dWithBias(x: *const dynetExpression_t, f: *const dynetExpression_t, b: *const dynetExpression_t, stride: *const u32, n: usize, is_valid: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the maximum of each window, with the geometry of `dynetApplyConv2d`.
    pub fn dynetApplyMaxpooling2d(x: *const dynetExpression_t, ksize: *const u32, n_ksize: usize, stride: *const u32, n_stride: usize, is_valid: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Slides each of the filters f {r,w,K} along the columns of x {r,c}, giving {K,c-w+1}.
    pub fn dynetApplyFilter1dNarrow(x: *const dynetExpression_t, f: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Sums each window of `n` columns.
    pub fn dynetApplyKmhNgram(x: *const dynetExpression_t, n: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Sums each group of `nrows` consecutive rows.
    pub fn dynetApplyFoldRows(x: *const dynetExpression_t, nrows: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the circular convolution: element k is the sum over i of u[i] v[(k - i) mod n].
    pub fn dynetApplyCircConv(u: *const dynetExpression_t, v: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the circular correlation: element k is the sum over i of u[i] v[(k + i) mod n].
    pub fn dynetApplyCircCorr(u: *const dynetExpression_t, v: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Applies a user-defined operation to one or more operands, with a result of shape `d`. `callbacks` is copied, and error messages use `name`.
    pub fn dynetApplyCustom(name: *const c_char, callbacks: *const dynetCallbacks_t, d: *const dynetDim_t, xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elements of x at `indices` along axis `d`. The indices are of type u32, and on each other axis have the size of x or 1. One that is out of range is an error when the node is evaluated.
    pub fn dynetApplyGather(x: *const dynetExpression_t, indices: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the product of x and a sparse matrix of shape `s`, or its transpose. Column j of that matrix has `values[i]` in row `indices[i]`, for i from `offsets[j]` up to `offsets[j + 1]`. The indices and the offsets are of type u32, and are checked when the node is evaluated.
    pub fn dynetApplySparseMatmul(s: *const dynetDim_t, values: *const dynetExpression_t, indices: *const dynetExpression_t, offsets: *const dynetExpression_t, x: *const dynetExpression_t, sparse_on_left: DYNET_C_BOOL, transpose_sparse: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds a scalar input.
    pub fn dynetApplyInputScalar(g: *mut dynetComputationGraph_t, s: f32, device: *mut dynetDevice_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds an input with a copy of `data`, which has as many values as `d` has elements, in column-major order.
    pub fn dynetApplyInput(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, data: *const f32, n: usize, device: *mut dynetDevice_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a copy of `indices` as a tensor of type u32.
    pub fn dynetApplyInputIndices(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, indices: *const u32, n: usize, device: *mut dynetDevice_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds a parameter to the graph.
    pub fn dynetApplyParameter(g: *mut dynetComputationGraph_t, p: *mut dynetParameter_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds a whole table to the graph, with the row index as the last axis.
    pub fn dynetApplyLookupParameter(g: *mut dynetComputationGraph_t, lp: *mut dynetLookupParameter_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds a parameter to the graph as a constant, which receives no gradient.
    pub fn dynetApplyConstParameter(g: *mut dynetComputationGraph_t, p: *const dynetParameter_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds a whole table to the graph as a constant, which receives no gradient.
    pub fn dynetApplyConstLookupParameter(g: *mut dynetComputationGraph_t, p: *const dynetLookupParameter_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns one row of a table.
    pub fn dynetApplyLookupOne(g: *mut dynetComputationGraph_t, p: *mut dynetLookupParameter_t, index: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns rows of a table, one per batch element.
    pub fn dynetApplyLookup(g: *mut dynetComputationGraph_t, p: *mut dynetLookupParameter_t, indices: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns one row of a table, which gets no gradient.
    pub fn dynetApplyConstLookupOne(g: *mut dynetComputationGraph_t, p: *const dynetLookupParameter_t, index: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns rows of a table, which gets no gradient.
    pub fn dynetApplyConstLookup(g: *mut dynetComputationGraph_t, p: *const dynetLookupParameter_t, indices: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a tensor of zeros.
    pub fn dynetApplyZeros(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a tensor of ones.
    pub fn dynetApplyOnes(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a tensor in which every element is `val`.
    pub fn dynetApplyConstant(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, val: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a tensor filled with `defdata`, except at the flat offsets in `ids`, which include the batch axis. If an offset repeats, its last value is used.
    pub fn dynetApplyInputSparse(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, ids: *const u32, n_ids: usize, data: *const f32, n_data: usize, defdata: f32, device: *mut dynetDevice_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a batch of vectors of `d` zeros, each with a one at its index.
    pub fn dynetApplyOneHot(g: *mut dynetComputationGraph_t, d: u32, ids: *const u32, n: usize, device: *mut dynetDevice_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Replaces the values of a dense input. If it has been evaluated, the change takes effect in the next full forward pass.
    pub fn dynetSetExpressionInput(expr: *const dynetExpression_t, data: *const f32, n: usize) -> DYNET_C_STATUS;
    /// Replaces the indices of an index input, a lookup, a pick, a selection or a negative log-softmax by the same number of others. If the node has been evaluated, the change takes effect in the next full forward pass.
    pub fn dynetSetExpressionIndices(expr: *const dynetExpression_t, indices: *const u32, n: usize) -> DYNET_C_STATUS;
    /// Returns the elements of x in the shape `d`, which has the total size of x or otherwise that of one batch element.
    pub fn dynetApplyReshape(x: *const dynetExpression_t, d: *const dynetDim_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the half-open range from `s` to `e` along axis `d`.
    pub fn dynetApplyPickRange(x: *const dynetExpression_t, s: u32, e: u32, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Concatenates along axis 1.
    pub fn dynetApplyConcatenateCols(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Concatenates along axis `d`. The other axes must agree.
    pub fn dynetApplyConcatenate(xs: *const *const dynetExpression_t, n: usize, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Permutes the axes: axis i of the result is axis `dims[i]` of x. Without `dims`, it swaps the first two axes.
    pub fn dynetApplyTranspose(x: *const dynetExpression_t, dims: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Concatenates along the batch.
    pub fn dynetApplyConcatenateToBatch(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the slice at `v` along axis `d`, which is removed.
    pub fn dynetApplyPickOne(x: *const dynetExpression_t, v: u32, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns one slice along axis `d` per batch element. x has a batch of 1 or of `n`.
    pub fn dynetApplyPick(x: *const dynetExpression_t, v: *const u32, n: usize, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the listed rows, which may repeat.
    pub fn dynetApplySelectRows(x: *const dynetExpression_t, rows: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the listed columns, which may repeat.
    pub fn dynetApplySelectCols(x: *const dynetExpression_t, cols: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns one batch element.
    pub fn dynetApplyPickBatchElem(x: *const dynetExpression_t, v: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the listed batch elements, which may repeat.
    pub fn dynetApplyPickBatchElems(x: *const dynetExpression_t, v: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Selects a half-open range with a step on each axis. Missing entries select the whole axis, and the entry after the last axis applies to the batch.
    pub fn dynetApplyStridedSelect(x: *const dynetExpression_t, strides: *const i32, n_strides: usize, from: *const i32, n_from: usize, to: *const i32, n_to: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum over the other classes j of max(0, x[j] - x[index] + m), for a vector with a batch of 1.
    pub fn dynetApplyHingeOne(x: *const dynetExpression_t, index: u32, m: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hinge loss with one class per batch element.
    pub fn dynetApplyHinge(x: *const dynetExpression_t, indices: *const u32, n: usize, m: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hinge loss of each column (`d` = 0) or row (`d` = 1), with one list of classes for all batch elements.
    pub fn dynetApplyHingeDimOne(x: *const dynetExpression_t, indices: *const u32, n: usize, d: u32, m: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hinge loss of each column (`d` = 0) or row (`d` = 1), with the lists of classes of all batch elements concatenated.
    pub fn dynetApplyHingeDim(x: *const dynetExpression_t, indices: *const u32, n: usize, d: u32, m: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum of each batch element's absolute differences.
    pub fn dynetApplyL1Distance(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a distance that is quadratic for differences below `c` and linear above.
    pub fn dynetApplyHuberDistance(x: *const dynetExpression_t, y: *const dynetExpression_t, c: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the cross-entropy of the probabilities x against the targets y, summed over each batch element.
    pub fn dynetApplyBinaryLogLoss(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the negative log-likelihood of the count y under the rate exp(x).
    pub fn dynetApplyPoissonLoss(x: *const dynetExpression_t, y: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the activated input, forget and output gates and the candidate, from Wx x + Wh h + b. The forget gate has a bias of 1. A positive `weightnoise_std` adds fresh normal noise to Wx, Wh and b.
    pub fn dynetApplyVanillaLstmGates(x: *const dynetExpression_t, h: *const dynetExpression_t, wx: *const dynetExpression_t, wh: *const dynetExpression_t, b: *const dynetExpression_t, weightnoise_std: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the LSTM gates of the vectors `xs`, stacked.
    pub fn dynetApplyVanillaLstmGatesConcat(xs: *const *const dynetExpression_t, n: usize, h: *const dynetExpression_t, wx: *const dynetExpression_t, wh: *const dynetExpression_t, b: *const dynetExpression_t, weightnoise_std: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the LSTM gates of x and h times their masks, which get no gradient.
    pub fn dynetApplyVanillaLstmGatesDropout(x: *const dynetExpression_t, h: *const dynetExpression_t, wx: *const dynetExpression_t, wh: *const dynetExpression_t, b: *const dynetExpression_t, mask_x: *const dynetExpression_t, mask_h: *const dynetExpression_t, weightnoise_std: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the LSTM gates of the stacked `xs` and of h, times their masks, which get no gradient.
    pub fn dynetApplyVanillaLstmGatesDropoutConcat(xs: *const *const dynetExpression_t, n: usize, h: *const dynetExpression_t, wx: *const dynetExpression_t, wh: *const dynetExpression_t, b: *const dynetExpression_t, mask_x: *const dynetExpression_t, mask_h: *const dynetExpression_t, weightnoise_std: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the new cell: the input gate times the candidate, plus the forget gate times the old cell.
    pub fn dynetApplyVanillaLstmC(old_cell: *const dynetExpression_t, gates: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the new hidden state: the output gate times tanh(cell).
    pub fn dynetApplyVanillaLstmH(cell: *const dynetExpression_t, gates: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns samples from a normal distribution. Like every random node, it draws again in each full forward pass.
    pub fn dynetApplyRandomNormal(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, mean: f32, stddev: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a tensor in which each element is `scale` with probability `p`, and otherwise 0.
    pub fn dynetApplyRandomBernoulli(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, p: f32, scale: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns samples from a uniform distribution.
    pub fn dynetApplyRandomUniform(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, left: f32, right: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns samples from the Gumbel distribution with location `mu` and scale `beta`.
    pub fn dynetApplyRandomGumbel(g: *mut dynetComputationGraph_t, d: *const dynetDim_t, mu: f32, beta: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds normal noise.
    pub fn dynetApplyNoise(x: *const dynetExpression_t, stddev: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Zeroes each element with probability `p`, and scales the others by 1 / (1 - p). It is always active.
    pub fn dynetApplyDropout(x: *const dynetExpression_t, p: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Applies dropout with a mask that is shared along axis `d`.
    pub fn dynetApplyDropoutDim(x: *const dynetExpression_t, d: u32, p: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Applies dropout that keeps or zeroes each batch element as a whole.
    pub fn dynetApplyDropoutBatch(x: *const dynetExpression_t, p: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Applies dropout that keeps or zeroes the whole tensor.
    pub fn dynetApplyBlockDropout(x: *const dynetExpression_t, p: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns -x.
    pub fn dynetApplyNegative(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x + y.
    pub fn dynetApplyAdd(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x + y, for a constant y.
    pub fn dynetApplyAddConst(x: *const dynetExpression_t, y: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x + y, for a constant x.
    pub fn dynetApplyAddExpr(x: f32, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x - y.
    pub fn dynetApplySubtract(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x - y, for a constant y.
    pub fn dynetApplySubtractConst(x: *const dynetExpression_t, y: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x - y, for a constant x.
    pub fn dynetApplySubtractExpr(x: f32, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x times a constant y.
    pub fn dynetApplyMultiplyConst(x: *const dynetExpression_t, y: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a constant x times y.
    pub fn dynetApplyMultiplyExpr(x: f32, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise quotient.
    pub fn dynetApplyDivide(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x times the reciprocal of a constant y.
    pub fn dynetApplyDivideConst(x: *const dynetExpression_t, y: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise product.
    pub fn dynetApplyCmult(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise quotient.
    pub fn dynetApplyCdiv(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the square.
    pub fn dynetApplySquare(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the square root.
    pub fn dynetApplySqrt(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the exponential.
    pub fn dynetApplyExp(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the natural logarithm.
    pub fn dynetApplyLog(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hyperbolic tangent.
    pub fn dynetApplyTanh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns 1 / (1 + exp(-x)).
    pub fn dynetApplyLogistic(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns max(x, 0), with derivative 0 at 0.
    pub fn dynetApplyRectify(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the absolute value, with derivative 0 at 0.
    pub fn dynetApplyAbs(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the cube.
    pub fn dynetApplyCube(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the error function.
    pub fn dynetApplyErf(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sine.
    pub fn dynetApplySin(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the cosine.
    pub fn dynetApplyCos(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the tangent.
    pub fn dynetApplyTan(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse sine.
    pub fn dynetApplyAsin(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse cosine.
    pub fn dynetApplyAcos(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse tangent.
    pub fn dynetApplyAtan(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hyperbolic sine.
    pub fn dynetApplySinh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hyperbolic cosine.
    pub fn dynetApplyCosh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse hyperbolic sine.
    pub fn dynetApplyAsinh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse hyperbolic cosine.
    pub fn dynetApplyAcosh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse hyperbolic tangent.
    pub fn dynetApplyAtanh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logarithm of the magnitude of the gamma function.
    pub fn dynetApplyLgamma(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logarithm of the logistic function.
    pub fn dynetApplyLogSigmoid(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the exponential linear unit with the self-normalizing constants.
    pub fn dynetApplySelu(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x / (1 + abs(x)).
    pub fn dynetApplySoftsign(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x if it is positive, else alpha (exp(x) - 1).
    pub fn dynetApplyElu(x: *const dynetExpression_t, alpha: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x times the logistic function of beta x.
    pub fn dynetApplySilu(x: *const dynetExpression_t, beta: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x, and multiplies its gradient by `lambd`.
    pub fn dynetApplyScaleGradient(x: *const dynetExpression_t, lambd: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns max(0, m - x + y).
    pub fn dynetApplyPairwiseRankLoss(x: *const dynetExpression_t, y: *const dynetExpression_t, m: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise minimum. On a tie, y receives the gradient.
    pub fn dynetApplyBmin(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise maximum. On a tie, y receives the gradient.
    pub fn dynetApplyBmax(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x to the power y, which is one number per batch element.
    pub fn dynetApplyPow(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Adds a vector to each column of a matrix.
    pub fn dynetApplyColwiseAdd(x: *const dynetExpression_t, bias: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x, and stops its gradient.
    pub fn dynetApplyNobackprop(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x, and negates its gradient.
    pub fn dynetApplyFlipGradient(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x on the given device.
    pub fn dynetApplyToDevice(x: *const dynetExpression_t, device: *mut dynetDevice_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Rounds halves away from zero, with a zero gradient.
    pub fn dynetApplyRoundWithZeroGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Rounds halves away from zero, with a straight-through gradient.
    pub fn dynetApplyRoundWithStraightThroughGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Rounds up, with a zero gradient.
    pub fn dynetApplyCeilWithZeroGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Rounds up, with a straight-through gradient.
    pub fn dynetApplyCeilWithStraightThroughGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Rounds down, with a zero gradient.
    pub fn dynetApplyFloorWithZeroGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Rounds down, with a straight-through gradient.
    pub fn dynetApplyFloorWithStraightThroughGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x if it is positive, else alpha x.
    pub fn dynetApplyLeakyRelu(x: *const dynetExpression_t, alpha: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns x times the standard normal distribution function of x.
    pub fn dynetApplyGelu(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the approximation of GELU that GPT-2 uses: x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
    pub fn dynetApplyGeluTanh(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns log(exp(x) + exp(y)), without overflow.
    pub fn dynetApplyLogaddexp(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the matrix product.
    pub fn dynetApplyMultiply(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns b + W1 x1 + W2 x2 + ... for the list b, W1, x1, W2, x2, ... A b of one column is added to every column.
    pub fn dynetApplyAffineTransform(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the matrix whose element (i,j) is the sum over k of x[i,j,k] y[k].
    pub fn dynetApplyContract3d1d(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the matrix whose element (i,j) is b[i,j] plus the sum over k of x[i,j,k] y[k].
    pub fn dynetApplyContract3d1dWithBias(x: *const dynetExpression_t, y: *const dynetExpression_t, b: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the vector whose element i is the sum over j and k of x[i,j,k] y[k] z[j].
    pub fn dynetApplyContract3d1d1d(x: *const dynetExpression_t, y: *const dynetExpression_t, z: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the vector whose element i is b[i] plus the sum over j and k of x[i,j,k] y[k] z[j].
    pub fn dynetApplyContract3d1d1dWithBias(x: *const dynetExpression_t, y: *const dynetExpression_t, z: *const dynetExpression_t, b: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the trace of x times the transpose of y.
    pub fn dynetApplyTraceOfProduct(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inverse of a square matrix.
    pub fn dynetApplyInverse(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logarithm of the determinant; NaN if that is negative.
    pub fn dynetApplyLogdet(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise sum of a list.
    pub fn dynetApplySum(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise mean of a list.
    pub fn dynetApplyAverage(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum of each batch element's elements.
    pub fn dynetApplySumElems(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean of each batch element's elements.
    pub fn dynetApplyMeanElems(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum over the batch.
    pub fn dynetApplySumBatches(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum of each batch element's squares.
    pub fn dynetApplySquaredNorm(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the Euclidean norm of each batch element, with gradient 0 at 0.
    pub fn dynetApplyL2Norm(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum of the elementwise product of each batch element.
    pub fn dynetApplyDotProduct(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum of each batch element's squared differences.
    pub fn dynetApplySquaredDistance(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns g (x - mean) / (std + 1e-8) + b, over all elements of a batch element.
    pub fn dynetApplyLayerNorm(x: *const dynetExpression_t, g: *const dynetExpression_t, b: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise maximum of a list. On a tie, the latest operand gets the gradient.
    pub fn dynetApplyMax(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elementwise logarithm of the sum of the exponentials of a list.
    pub fn dynetApplyLogsumexp(xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean of x to the power `r` over each batch element.
    pub fn dynetApplyMomentElems(x: *const dynetExpression_t, r: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the standard deviation of each batch element, with the count as the divisor.
    pub fn dynetApplyStdElems(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean over the batch.
    pub fn dynetApplyMeanBatches(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean of x to the power `r` over the batch.
    pub fn dynetApplyMomentBatches(x: *const dynetExpression_t, r: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the standard deviation over the batch.
    pub fn dynetApplyStdBatches(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum over the listed axes, which are removed, and over the batch if `b` is set.
    pub fn dynetApplySumDim(x: *const dynetExpression_t, dims: *const u32, n_dims: usize, b: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean over the listed axes, and the batch if `b` is set. Unless it is 0, `n` is the divisor.
    pub fn dynetApplyMeanDim(x: *const dynetExpression_t, dims: *const u32, n_dims: usize, b: DYNET_C_BOOL, n: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean of x to the power `r`, with the arguments of `dynetApplyMeanDim`.
    pub fn dynetApplyMomentDim(x: *const dynetExpression_t, dims: *const u32, n_dims: usize, r: u32, b: DYNET_C_BOOL, n: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the standard deviation, with the arguments of `dynetApplyMeanDim`.
    pub fn dynetApplyStdDim(x: *const dynetExpression_t, dims: *const u32, n_dims: usize, b: DYNET_C_BOOL, n: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum over axis 0.
    pub fn dynetApplySumRows(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sum over axis 1.
    pub fn dynetApplySumCols(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the mean over axis 1.
    pub fn dynetApplyAverageCols(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the inclusive cumulative sums along axis `d`.
    pub fn dynetApplyCumsum(x: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the maximum along axis `d`. On a tie, the first position gets the gradient.
    pub fn dynetApplyMaxDim(x: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the minimum along axis `d`. On a tie, the first position gets the gradient.
    pub fn dynetApplyMinDim(x: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the `k` largest along axis `d`, in their original order.
    pub fn dynetApplyKmaxPooling(x: *const dynetExpression_t, k: u32, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns w divided by its norm, times the number g.
    pub fn dynetApplyWeightNorm(w: *const dynetExpression_t, g: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a one-hot vector for the first maximum, with a zero gradient.
    pub fn dynetApplyArgmaxWithZeroGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a one-hot vector for the first maximum, with a straight-through gradient.
    pub fn dynetApplyArgmaxWithStraightThroughGradientMode(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the variance over the listed axes, and the batch if `b` is set, with the count as the divisor.
    pub fn dynetApplyVarDim(x: *const dynetExpression_t, dims: *const u32, n_dims: usize, b: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the product over the listed axes, and the batch if `b` is set.
    pub fn dynetApplyProdDim(x: *const dynetExpression_t, dims: *const u32, n_dims: usize, b: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns g (x - mean) / sqrt(variance + eps) + b, with the statistics taken along axis `d`. g and b are broadcast.
    pub fn dynetApplyLayerNormDim(x: *const dynetExpression_t, g: *const dynetExpression_t, b: *const dynetExpression_t, d: u32, eps: f32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the indices, of type u32, of the `k` largest or smallest elements along axis `d`, best first. Of equal elements the earlier comes first, and NaN comes last.
    pub fn dynetApplyTopkIndices(x: *const dynetExpression_t, k: u32, d: u32, descending: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the elements at the indices that `dynetApplyTopkIndices` returns. To get both, gather at those indices.
    pub fn dynetApplyTopkValues(x: *const dynetExpression_t, k: u32, d: u32, descending: DYNET_C_BOOL, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the negative log-probability of class `v` under the softmax of a vector with a batch of 1.
    pub fn dynetApplyPickneglogsoftmaxOne(x: *const dynetExpression_t, v: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the negative log-probability of one class per batch element.
    pub fn dynetApplyPickneglogsoftmax(x: *const dynetExpression_t, v: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the softmax along axis `d`.
    pub fn dynetApplySoftmax(x: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logarithm of the softmax along axis 0.
    pub fn dynetApplyLogSoftmax(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the log-softmax over the listed rows, and minus infinity elsewhere.
    pub fn dynetApplyRestrictedLogSoftmax(x: *const dynetExpression_t, restriction: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logarithm of the sum of the exponentials along axis `d`.
    pub fn dynetApplyLogsumexpDim(x: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the Euclidean projection of a vector onto the probability simplex.
    pub fn dynetApplySparsemax(x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the sparsemax loss against the uniform distribution over the listed classes.
    pub fn dynetApplySparsemaxLoss(x: *const dynetExpression_t, target_support: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns a softmax of x in which no probability exceeds its bound in y.
    pub fn dynetApplyConstrainedSoftmax(x: *const dynetExpression_t, y: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logarithm of the softmax along axis `d`.
    pub fn dynetApplyLogSoftmaxDim(x: *const dynetExpression_t, d: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the element type, such as `DYNET_C_F32`.
    pub fn dynetGetExpressionElementType(expr: *const dynetExpression_t, retval: *mut i32) -> DYNET_C_STATUS;
    /// Returns whether the node's gradient can reach a parameter.
    pub fn dynetDoesExpressionNeedGradient(expr: *const dynetExpression_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Converts to the element type `type`. Floats are rounded to the nearest. A u32 is made by truncation, saturating at both ends, with 0 for NaN. Gradients pass between float types only.
    pub fn dynetApplyCast(x: *const dynetExpression_t, element_type: i32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
}

/// Records operations, and runs them in batches when a value is needed. One thread may use it at a time.
#[repr(C)]
pub struct dynetComputationGraph_t { _opaque: Opaque }

/// The settings of a graph: its device, batching, thread limit and seed.
#[repr(C)]
pub struct dynetExecutionContext_t { _opaque: Opaque }

/// A reference to a node of a graph.
#[repr(C)]
pub struct dynetExpression_t { _opaque: Opaque }

extern "C" {
    /// Creates an empty graph. Any number of graphs may exist at once.
    pub fn dynetCreateComputationGraph(newobj: *mut *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Creates an empty graph with automatic batching on or off, whatever the start-up setting.
    pub fn dynetCreateComputationGraphWithAutobatch(autobatch: DYNET_C_BOOL, newobj: *mut *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Deletes the graph and the expression handles that it owns. Other handles to its nodes become stale, and must still be deleted.
    pub fn dynetDeleteComputationGraph(cg: *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// While this is on, the graph owns every new handle to one of its nodes: the caller must not delete it. The graph deletes the handle when it removes the node. It is off by default, and clearing the graph does not change it.
    pub fn dynetSetComputationGraphOwnsExpressions(cg: *mut dynetComputationGraph_t, on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Removes all nodes.
    pub fn dynetClearComputationGraph(cg: *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Evaluates the graph and records its size for `dynetRevertComputationGraph`.
    pub fn dynetSetComputationGraphCheckpoint(cg: *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Removes the nodes added since the latest checkpoint, if there is one.
    pub fn dynetRevertComputationGraph(cg: *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Evaluates the kept expressions and removes every other node. Kept nodes become constants, except parameters. Tensor and shape handles borrowed from the graph become invalid.
    pub fn dynetReleaseComputationGraphExcept(cg: *mut dynetComputationGraph_t, kept: *const *const dynetExpression_t, n: usize) -> DYNET_C_STATUS;
    /// Turns inference mode on or off. In that mode, evaluation retains nothing for a backward pass, and a backward pass is an error. It is off by default, and clearing the graph does not change it.
    pub fn dynetSetComputationGraphInference(cg: *mut dynetComputationGraph_t, on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns whether the graph is in inference mode.
    pub fn dynetIsComputationGraphInference(cg: *const dynetComputationGraph_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Discards all results, evaluates every node up to `last` and returns its value.
    pub fn dynetForwardExprOnComputationGraph(cg: *mut dynetComputationGraph_t, last: *const dynetExpression_t, retval: *mut *const dynetTensor_t) -> DYNET_C_STATUS;
    /// Evaluates the nodes up to `last` that have no value yet, and returns its value.
    pub fn dynetForwardExprIncrementallyOnComputationGraph(cg: *mut dynetComputationGraph_t, last: *const dynetExpression_t, retval: *mut *const dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns the value, evaluated if necessary.
    pub fn dynetGetExprValueFromComputationGraph(cg: *mut dynetComputationGraph_t, expr: *const dynetExpression_t, retval: *mut *const dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns the gradient from the latest backward pass.
    pub fn dynetGetExprGradientFromComputationGraph(cg: *mut dynetComputationGraph_t, expr: *const dynetExpression_t, retval: *mut *const dynetTensor_t) -> DYNET_C_STATUS;
    /// Discards all values and node gradients.
    pub fn dynetInvalidateComputationGraph(cg: *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Adds the gradient of `last`, which must be a scalar, to the parameters' gradients.
    pub fn dynetBackwardExprOnComputationGraph(cg: *mut dynetComputationGraph_t, last: *const dynetExpression_t) -> DYNET_C_STATUS;
    /// Runs a backward pass that also computes gradients for nodes that depend on no parameter, such as inputs.
    pub fn dynetBackwardExprFullyOnComputationGraph(cg: *mut dynetComputationGraph_t, last: *const dynetExpression_t) -> DYNET_C_STATUS;
    /// Sets whether each node is evaluated as soon as it is added. It is off by default.
    pub fn dynetSetComputationGraphImmediateCompute(cg: *mut dynetComputationGraph_t, on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Sets whether a NaN or an infinity is an error that names the operation that produced it. The check covers the loss and all gradients of a backward pass, and under immediate compute every new node. It is off by default.
    pub fn dynetSetComputationGraphCheckValidity(cg: *mut dynetComputationGraph_t, on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns an id that differs between graphs and changes when the graph is cleared.
    pub fn dynetGetComputationGraphId(cg: *const dynetComputationGraph_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the number of nodes. An operation may add several.
    pub fn dynetGetComputationGraphNodeCount(cg: *const dynetComputationGraph_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Writes the graph to standard error in Graphviz's DOT language.
    pub fn dynetPrintComputationGraphViz(cg: *const dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Evaluates the graph and lists its nodes in a file, or on standard output if `filename` is empty. With `nan_check_only`, it prints `valid` or `invalid` instead of the values.
    pub fn dynetDumpComputationGraph(cg: *mut dynetComputationGraph_t, filename: *const c_char, show_values: DYNET_C_BOOL, show_gradients: DYNET_C_BOOL, nan_check_only: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Creates a context with the process-wide settings.
    pub fn dynetCreateExecutionContext(newobj: *mut *mut dynetExecutionContext_t) -> DYNET_C_STATUS;
    /// Deletes the context. Graphs that were created with it do not need it.
    pub fn dynetDeleteExecutionContext(context: *mut dynetExecutionContext_t) -> DYNET_C_STATUS;
    /// Sets the device on which a graph runs. Null selects the default device. Parameters on other devices are transferred, and so are their gradients.
    pub fn dynetSetExecutionContextDevice(context: *mut dynetExecutionContext_t, device: *mut dynetDevice_t) -> DYNET_C_STATUS;
    /// Sets whether a graph batches its operations automatically.
    pub fn dynetSetExecutionContextAutobatch(context: *mut dynetExecutionContext_t, on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Sets the maximum number of threads for a graph. It can only lower the limit of `dynetSetNumThreads`, and 0 keeps that limit.
    pub fn dynetSetExecutionContextThreadLimit(context: *mut dynetExecutionContext_t, thread_limit: u32) -> DYNET_C_STATUS;
    /// Gives a graph its own random generator with this seed, so that its draws do not depend on other graphs. 0 selects the process-wide generator.
    pub fn dynetSetExecutionContextSeed(context: *mut dynetExecutionContext_t, seed: u64) -> DYNET_C_STATUS;
    /// Creates an empty graph with a copy of the context's settings.
    pub fn dynetCreateComputationGraphWithContext(context: *const dynetExecutionContext_t, newobj: *mut *mut dynetComputationGraph_t) -> DYNET_C_STATUS;
    /// Returns a listing of the instructions by which the graph's nodes have been evaluated.
    pub fn dynetDescribeComputationGraphPlan(cg: *const dynetComputationGraph_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns a handle to the node with this index, as `dynetGetExpressionIndex` returns it.
    pub fn dynetGetComputationGraphNode(cg: *mut dynetComputationGraph_t, index: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the graph in Graphviz's DOT language.
    pub fn dynetRepresentComputationGraphAsString(cg: *const dynetComputationGraph_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
}

/// Settings for `dynetInitialize`.
#[repr(C)]
pub struct dynetDynetParams_t { _opaque: Opaque }

extern "C" {
    /// Creates the default settings: a seed from the system, no weight decay, automatic batching on.
    pub fn dynetCreateDynetParams(newobj: *mut *mut dynetDynetParams_t) -> DYNET_C_STATUS;
    /// Deletes the settings.
    pub fn dynetDeleteDynetParams(params: *mut dynetDynetParams_t) -> DYNET_C_STATUS;
    /// Sets the random seed. 0 requests a seed from the system.
    pub fn dynetSetDynetParamsRandomSeed(params: *mut dynetDynetParams_t, random_seed: u32) -> DYNET_C_STATUS;
    /// Sets the memory size, as one number of megabytes or four separated by commas. It is only validated, because memory grows on demand.
    pub fn dynetSetDynetParamsMemDescriptor(params: *mut dynetDynetParams_t, mem_descriptor: *const c_char) -> DYNET_C_STATUS;
    /// Sets the weight decay, in [0, 1), of the collections that are created after initialization.
    pub fn dynetSetDynetParamsWeightDecay(params: *mut dynetDynetParams_t, weight_decay: f32) -> DYNET_C_STATUS;
    /// Turns automatic batching off for 0, and on for any other value.
    pub fn dynetSetDynetParamsAutobatch(params: *mut dynetDynetParams_t, autobatch: i32) -> DYNET_C_STATUS;
    /// Turns the profiler on for any value other than 0. Its report is printed when the process exits.
    pub fn dynetSetDynetParamsProfiling(params: *mut dynetDynetParams_t, profiling: i32) -> DYNET_C_STATUS;
    /// Sets whether forked processes share the weights and the trainer state that are on the CPU.
    pub fn dynetSetDynetParamsSharedParameters(params: *mut dynetDynetParams_t, shared_parameters: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Sets the number of GPUs to open. It has no effect without a GPU backend.
    pub fn dynetSetDynetParamsRequestedGpus(params: *mut dynetDynetParams_t, requested_gpus: i32) -> DYNET_C_STATUS;
    /// Parses the `--dynet-*` flags and removes them from `argv`. If it removes any, a null pointer follows the remaining arguments.
    pub fn dynetExtractDynetParams(argc: i32, argv: *mut *mut c_char, shared_parameters: DYNET_C_BOOL, newobj: *mut *mut dynetDynetParams_t) -> DYNET_C_STATUS;
    /// Initializes the library, and writes the seed that it used into `params`. A second call prints a warning and changes nothing.
    pub fn dynetInitialize(params: *mut dynetDynetParams_t) -> DYNET_C_STATUS;
    /// Reseeds the random generators. Here 0 is an ordinary seed.
    pub fn dynetResetRng(seed: u32) -> DYNET_C_STATUS;
    /// Requests GPU i for each non-zero entry i. Without a GPU backend, such a request makes `dynetInitialize` fail.
    pub fn dynetSetDynetParamsGpuMask(params: *mut dynetDynetParams_t, mask: *const i32, n: usize) -> DYNET_C_STATUS;
    /// Requests the CPU, and cancels any request for GPUs.
    pub fn dynetSetDynetParamsCpuOnly(params: *mut dynetDynetParams_t) -> DYNET_C_STATUS;
    /// Returns whether `dynetInitialize` has succeeded.
    pub fn dynetIsInitialized(retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the seed in use: that of `dynetInitialize` or of the latest `dynetResetRng`.
    pub fn dynetGetRandomSeed(retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the library's version, as major.minor.patch.
    pub fn dynetGetVersion(retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Sets the maximum number of threads for one large kernel. 0 means the number of cores that the process may use. Results do not depend on it.
    pub fn dynetSetNumThreads(threads: u32) -> DYNET_C_STATUS;
    /// Returns the maximum number of threads for one large kernel.
    pub fn dynetGetNumThreads(retval: *mut u32) -> DYNET_C_STATUS;
    /// Sets whether large matmuls round their operands to bfloat16. Sums and results stay float32. It is off by default.
    pub fn dynetSetBfloat16Products(on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Starts or stops the profiler. Call it while no other thread uses the library.
    pub fn dynetSetProfiling(on: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns a table of time, calls and mean batch size per operation, over all threads since the latest reset.
    pub fn dynetGetProfileReport(retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Writes the first million profiled events in Chrome's trace format, which Perfetto opens.
    pub fn dynetSaveProfileTrace(path: *const c_char) -> DYNET_C_STATUS;
    /// Discards the profiler's measurements.
    pub fn dynetResetProfile() -> DYNET_C_STATUS;
}

/// Writes records to one file.
#[repr(C)]
pub struct dynetTextFileSaver_t { _opaque: Opaque }

/// Reads records from one file.
#[repr(C)]
pub struct dynetTextFileLoader_t { _opaque: Opaque }

/// The new contents of a file, which replace the old ones atomically when they are committed.
#[repr(C)]
pub struct dynetOutputFile_t { _opaque: Opaque }

extern "C" {
    /// Creates a saver, and checks that the file can be written. Unless `append` is set, the first save replaces the file.
    pub fn dynetCreateTextFileSaver(filename: *const c_char, append: DYNET_C_BOOL, newobj: *mut *mut dynetTextFileSaver_t) -> DYNET_C_STATUS;
    /// Deletes the saver. Completed saves are already on disk.
    pub fn dynetDeleteTextFileSaver(saver: *mut dynetTextFileSaver_t) -> DYNET_C_STATUS;
    /// Saves all parameters, then all tables. A key starts with '/' and replaces the collection's name.
    pub fn dynetSaveParameterCollection(saver: *mut dynetTextFileSaver_t, model: *const dynetParameterCollection_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Saves one parameter under `key`, or otherwise its own name.
    pub fn dynetSaveParameter(saver: *mut dynetTextFileSaver_t, param: *const dynetParameter_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Saves one table under `key`, or otherwise its own name.
    pub fn dynetSaveLookupParameter(saver: *mut dynetTextFileSaver_t, param: *const dynetLookupParameter_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Creates a loader. Each call that loads opens the file.
    pub fn dynetCreateTextFileLoader(filename: *const c_char, newobj: *mut *mut dynetTextFileLoader_t) -> DYNET_C_STATUS;
    /// Deletes the loader.
    pub fn dynetDeleteTextFileLoader(loader: *mut dynetTextFileLoader_t) -> DYNET_C_STATUS;
    /// Assigns the records under `key`, or all records, by position. Counts and shapes must match.
    pub fn dynetPopulateParameterCollection(loader: *mut dynetTextFileLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Assigns the first record named `key`.
    pub fn dynetPopulateParameter(loader: *mut dynetTextFileLoader_t, param: *mut dynetParameter_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Assigns the first table record named `key`.
    pub fn dynetPopulateLookupParameter(loader: *mut dynetTextFileLoader_t, param: *mut dynetLookupParameter_t, key: *const c_char) -> DYNET_C_STATUS;
    /// Adds the file's record named `key` to `model`.
    pub fn dynetLoadParameterFromParameterCollection(loader: *mut dynetTextFileLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char, param: *mut *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Adds the file's table record named `key` to `model`.
    pub fn dynetLoadLookupParameterFromParameterCollection(loader: *mut dynetTextFileLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char, param: *mut *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Adds a record named `key` to `model`. `occurrence` is the number of earlier parameter records with that name.
    pub fn dynetLoadDuplicateParameter(loader: *mut dynetTextFileLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char, occurrence: u32, param: *mut *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Adds a table record named `key` to `model`. `occurrence` is the number of earlier table records with that name.
    pub fn dynetLoadDuplicateLookupParameter(loader: *mut dynetTextFileLoader_t, model: *mut dynetParameterCollection_t, key: *const c_char, occurrence: u32, param: *mut *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Returns whether the file has a record of either kind named `key`.
    pub fn dynetHasTextFileLoaderRecord(loader: *const dynetTextFileLoader_t, key: *const c_char, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Begins an atomic replacement of a file, for contents that take several calls to write.
    pub fn dynetCreateOutputFile(filename: *const c_char, newobj: *mut *mut dynetOutputFile_t) -> DYNET_C_STATUS;
    /// Deletes the handle, and discards contents that were not committed.
    pub fn dynetDeleteOutputFile(file: *mut dynetOutputFile_t) -> DYNET_C_STATUS;
    /// Appends bytes to the new contents. If writing fails, the file is closed.
    pub fn dynetWriteOutputFileBytes(file: *mut dynetOutputFile_t, bytes: *const u8, n: usize) -> DYNET_C_STATUS;
    /// Appends the text record of a parameter, named `name`. If writing fails, the file is closed.
    pub fn dynetWriteOutputFileParameter(file: *mut dynetOutputFile_t, param: *const dynetParameter_t, name: *const c_char) -> DYNET_C_STATUS;
    /// Appends the text record of a table, named `name`. If writing fails, the file is closed.
    pub fn dynetWriteOutputFileLookupParameter(file: *mut dynetOutputFile_t, param: *const dynetLookupParameter_t, name: *const c_char) -> DYNET_C_STATUS;
    /// Replaces the old contents, and closes the file even if that fails. The data is on disk when it returns.
    pub fn dynetCommitOutputFile(file: *mut dynetOutputFile_t) -> DYNET_C_STATUS;
}

/// A trainable tensor.
#[repr(C)]
pub struct dynetParameter_t { _opaque: Opaque }

/// A table of trainable rows, of which an update visits only those that were used.
#[repr(C)]
pub struct dynetLookupParameter_t { _opaque: Opaque }

/// Names parameters and keeps them in creation order.
#[repr(C)]
pub struct dynetParameterCollection_t { _opaque: Opaque }

/// An earlier state of a collection, to which a failed series of additions can be rolled back.
#[repr(C)]
pub struct dynetSavepoint_t { _opaque: Opaque }

extern "C" {
    /// Creates an empty handle, which refers to no parameter.
    pub fn dynetCreateParameter(newobj: *mut *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Deletes the handle. The parameter stays in its collection.
    pub fn dynetDeleteParameter(param: *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Zeroes the values and the gradient.
    pub fn dynetFillParameterWithZeros(param: *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Returns a copy of the shape.
    pub fn dynetGetParameterDim(param: *const dynetParameter_t, newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Returns a live view of the values.
    pub fn dynetGetParameterValues(param: *mut dynetParameter_t, tensor: *mut *mut dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns a live view of the gradient.
    pub fn dynetGetParameterGradients(param: *mut dynetParameter_t, tensor: *mut *mut dynetTensor_t) -> DYNET_C_STATUS;
    /// Sets whether trainers update the parameter.
    pub fn dynetSetParameterUpdated(param: *mut dynetParameter_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns whether trainers update the parameter.
    pub fn dynetIsParameterUpdated(param: *const dynetParameter_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the full name, such as "/encoder/w".
    pub fn dynetGetParameterName(param: *const dynetParameter_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Replaces the full name of the parameter, which files store. It cannot be empty.
    pub fn dynetSetParameterName(param: *mut dynetParameter_t, name: *const c_char) -> DYNET_C_STATUS;
    /// Returns a number that identifies the parameter behind the handle, among all parameters and tables of the process.
    pub fn dynetGetParameterId(param: *const dynetParameter_t, retval: *mut u64) -> DYNET_C_STATUS;
    /// Replaces all values, in column-major order.
    pub fn dynetSetParameterValues(param: *mut dynetParameter_t, values: *const f32, n: usize) -> DYNET_C_STATUS;
    /// Multiplies the values.
    pub fn dynetScaleParameter(param: *mut dynetParameter_t, factor: f32) -> DYNET_C_STATUS;
    /// Multiplies the gradient.
    pub fn dynetScaleParameterGradient(param: *mut dynetParameter_t, factor: f32) -> DYNET_C_STATUS;
    /// Clamps each value to [left, right].
    pub fn dynetClipParameter(param: *mut dynetParameter_t, left: f32, right: f32) -> DYNET_C_STATUS;
    /// Creates an empty handle, which refers to no table.
    pub fn dynetCreateLookupParameter(newobj: *mut *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Deletes the handle. The table stays in its collection.
    pub fn dynetDeleteLookupParameter(param: *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Sets one row.
    pub fn dynetInitializeLookupParameter(param: *mut dynetLookupParameter_t, index: u32, value: *const f32, n: usize) -> DYNET_C_STATUS;
    /// Zeroes the values and keeps the gradient.
    pub fn dynetFillLookupParameterWithZeros(param: *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Returns a copy of the shape of one row.
    pub fn dynetGetLookupParameterDim(param: *const dynetLookupParameter_t, newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Returns a live view of each row. Delete each with `dynetDeleteTensor`.
    pub fn dynetGetLookupParameterValues(param: *mut dynetLookupParameter_t, tensors: *mut *mut dynetTensor_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Sets whether trainers update the table.
    pub fn dynetSetLookupParameterUpdated(param: *mut dynetLookupParameter_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns whether trainers update the table.
    pub fn dynetIsLookupParameterUpdated(param: *const dynetLookupParameter_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the full name, such as "/encoder/words".
    pub fn dynetGetLookupParameterName(param: *const dynetLookupParameter_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Replaces the full name of the table, which files store. It cannot be empty.
    pub fn dynetSetLookupParameterName(param: *mut dynetLookupParameter_t, name: *const c_char) -> DYNET_C_STATUS;
    /// Returns a number that identifies the table behind the handle, among all parameters and tables of the process.
    pub fn dynetGetLookupParameterId(param: *const dynetLookupParameter_t, retval: *mut u64) -> DYNET_C_STATUS;
    /// Returns the number of rows.
    pub fn dynetGetLookupParameterRowCount(param: *const dynetLookupParameter_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns a live view of the whole table, whose last axis is the row.
    pub fn dynetGetLookupParameterAllValues(param: *mut dynetLookupParameter_t, tensor: *mut *mut dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns a live view of the whole table's gradient.
    pub fn dynetGetLookupParameterAllGradients(param: *mut dynetLookupParameter_t, tensor: *mut *mut dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns the listed rows, concatenated.
    pub fn dynetGetLookupParameterRowValues(param: *const dynetLookupParameter_t, rows: *const u32, n: usize, retval: *mut f32, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the gradients of the listed rows, concatenated.
    pub fn dynetGetLookupParameterRowGradients(param: *const dynetLookupParameter_t, rows: *const u32, n: usize, retval: *mut f32, size: *mut usize) -> DYNET_C_STATUS;
    /// Sets consecutive rows, starting at `first`. The length of `values` determines their number.
    pub fn dynetInitializeLookupParameterRows(param: *mut dynetLookupParameter_t, first: u32, values: *const f32, n: usize) -> DYNET_C_STATUS;
    /// Appends `count` rows, by default with Glorot values. The other rows keep their values, gradients and trainer state. A node of the whole table must be added again.
    pub fn dynetAddLookupParameterRows(param: *mut dynetLookupParameter_t, count: u32, init: *const dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Multiplies the values.
    pub fn dynetScaleLookupParameter(param: *mut dynetLookupParameter_t, factor: f32) -> DYNET_C_STATUS;
    /// Multiplies the gradient.
    pub fn dynetScaleLookupParameterGradient(param: *mut dynetLookupParameter_t, factor: f32) -> DYNET_C_STATUS;
    /// Creates an empty root collection, named "/".
    pub fn dynetCreateParameterCollection(newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Deletes the handle. A parameter lives as long as any handle, graph, builder or trainer uses it.
    pub fn dynetDeleteParameterCollection(pc: *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Returns the L2 norm of all gradients together.
    pub fn dynetGetParameterCollectionGradientL2Norm(pc: *const dynetParameterCollection_t, retval: *mut f32) -> DYNET_C_STATUS;
    /// Sets the weight decay lambda, in [0, 1). Each update ends by multiplying the weights by 1 - lambda.
    pub fn dynetSetParameterCollectionWeightDecayLambda(pc: *mut dynetParameterCollection_t, lambda: f32) -> DYNET_C_STATUS;
    /// Returns the collection's weight decay lambda, which it inherits from its parent until it is set.
    pub fn dynetGetParameterCollectionWeightDecayLambda(pc: *const dynetParameterCollection_t, retval: *mut f32) -> DYNET_C_STATUS;
    /// Adds a parameter, by default with Glorot values. A name cannot contain '/'.
    pub fn dynetAddParametersToParameterCollection(pc: *mut dynetParameterCollection_t, d: *const dynetDim_t, init: *const dynetParameterInit_t, name: *const c_char, device: *mut dynetDevice_t, newobj: *mut *mut dynetParameter_t) -> DYNET_C_STATUS;
    /// Adds a table of `n` rows of shape `d`, by default with Glorot values.
    pub fn dynetAddLookupParametersToParameterCollection(pc: *mut dynetParameterCollection_t, n: u32, d: *const dynetDim_t, init: *const dynetParameterInit_t, name: *const c_char, device: *mut dynetDevice_t, newobj: *mut *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Adds a sub-collection, whose parameters also belong to `pc`.
    pub fn dynetAddSubcollectionToParameterCollection(pc: *mut dynetParameterCollection_t, name: *const c_char, newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Returns the number of scalars, tables and sub-collections included.
    pub fn dynetGetParameterCollectionParameterCount(pc: *const dynetParameterCollection_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Returns the number of scalars that trainers update.
    pub fn dynetGetParameterCollectionUpdatedParameterCount(pc: *const dynetParameterCollection_t, retval: *mut usize) -> DYNET_C_STATUS;
    /// Returns the full name, such as "/" or "/encoder/".
    pub fn dynetGetParameterCollectionName(pc: *const dynetParameterCollection_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the dense parameters in creation order, those of sub-collections included. Delete each handle.
    pub fn dynetGetParameterCollectionParameters(pc: *const dynetParameterCollection_t, params: *mut *mut dynetParameter_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the tables in creation order, those of sub-collections included. Delete each handle.
    pub fn dynetGetParameterCollectionLookupParameters(pc: *const dynetParameterCollection_t, params: *mut *mut dynetLookupParameter_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Zeroes all gradients.
    pub fn dynetResetParameterCollectionGradient(pc: *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Records which parameters and names `pc` has, and the state of the random generator that initializes parameters. It copies no values.
    pub fn dynetCreateSavepoint(pc: *const dynetParameterCollection_t, newobj: *mut *mut dynetSavepoint_t) -> DYNET_C_STATUS;
    /// Deletes the savepoint. The collection does not change.
    pub fn dynetDeleteSavepoint(savepoint: *mut dynetSavepoint_t) -> DYNET_C_STATUS;
    /// Removes the parameters added since the savepoint of `pc`, and restores its name counters and the random generator. It is an error if a trainer has state for one of them, or if an ancestor of `pc` has gained a parameter after them.
    pub fn dynetRollBackParameterCollection(pc: *mut dynetParameterCollection_t, savepoint: *const dynetSavepoint_t) -> DYNET_C_STATUS;
    /// Stores the matrices and tables as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes them. Other parameters stay float32.
    pub fn dynetQuantizeParameterCollection(pc: *mut dynetParameterCollection_t, element_type: i32) -> DYNET_C_STATUS;
    /// Sets whether parameters that are added later ignore their initializers and hold zeros, which takes no time and no resident memory.
    pub fn dynetSetParameterCollectionSkipInitialization(pc: *mut dynetParameterCollection_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Stores the matrix as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes it.
    pub fn dynetQuantizeParameter(param: *mut dynetParameter_t, element_type: i32) -> DYNET_C_STATUS;
    /// Sets whether `dynetQuantizeParameterCollection` converts the matrix. The default is true.
    pub fn dynetSetParameterQuantizable(param: *mut dynetParameter_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns whether `dynetQuantizeParameterCollection` converts the matrix.
    pub fn dynetIsParameterQuantizable(param: *const dynetParameter_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the type in which the values are stored: `DYNET_C_F32`, `DYNET_C_F16`, `DYNET_C_BF16` or `DYNET_C_I8`.
    pub fn dynetGetParameterElementType(param: *const dynetParameter_t, retval: *mut i32) -> DYNET_C_STATUS;
    /// Stores the table as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes it.
    pub fn dynetQuantizeLookupParameter(param: *mut dynetLookupParameter_t, element_type: i32) -> DYNET_C_STATUS;
    /// Sets whether `dynetQuantizeParameterCollection` converts the table. The default is true.
    pub fn dynetSetLookupParameterQuantizable(param: *mut dynetLookupParameter_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns whether `dynetQuantizeParameterCollection` converts the table.
    pub fn dynetIsLookupParameterQuantizable(param: *const dynetLookupParameter_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the type in which the values are stored: `DYNET_C_F32`, `DYNET_C_F16`, `DYNET_C_BF16` or `DYNET_C_I8`.
    pub fn dynetGetLookupParameterElementType(param: *const dynetLookupParameter_t, retval: *mut i32) -> DYNET_C_STATUS;
}

/// An initializer, which computes a parameter's initial values.
#[repr(C)]
pub struct dynetParameterInit_t { _opaque: Opaque }

extern "C" {
    /// Deletes the initializer.
    pub fn dynetDeleteParameterInit(init: *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that draws from the normal distribution with mean `m` and variance `v`.
    pub fn dynetCreateParameterInitNormal(m: f32, v: f32, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that draws uniformly between `l` and `r`, which must differ.
    pub fn dynetCreateParameterInitUniform(l: f32, r: f32, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that sets every element to `c`.
    pub fn dynetCreateParameterInitConst(c: f32, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that sets a square matrix to the identity.
    pub fn dynetCreateParameterInitIdentity(newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates a Glorot initializer: uniform, scaled by the sum of the axis sizes. With `is_lookup`, that sum excludes the row count.
    pub fn dynetCreateParameterInitGlorot(is_lookup: DYNET_C_BOOL, gain: f32, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that sets a square matrix to a random orthogonal matrix times `gain`.
    pub fn dynetCreateParameterInitSaxe(gain: f32, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that reads whitespace-separated values in column-major order from the file `f`, when a parameter is created.
    pub fn dynetCreateParameterInitFromFile(f: *const c_char, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
    /// Creates an initializer that copies the given values, in column-major order.
    pub fn dynetCreateParameterInitFromVector(v: *const f32, n: usize, newobj: *mut *mut dynetParameterInit_t) -> DYNET_C_STATUS;
}

/// Owns the parameters of a recurrent network, and adds its steps to a graph.
#[repr(C)]
pub struct dynetRNNBuilder_t { _opaque: Opaque }

extern "C" {
    /// Deletes the builder. Its parameters stay in their collection.
    pub fn dynetDeleteRNNBuilder(builder: *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Returns the index of the current state, which is -1 at the start of a sequence.
    pub fn dynetGetRNNBuilderStatePointer(builder: *const dynetRNNBuilder_t, retval: *mut i32) -> DYNET_C_STATUS;
    /// Binds the builder to a graph and adds its parameters, as constants unless `update` is set.
    pub fn dynetResetRNNBuilderGraph(builder: *mut dynetRNNBuilder_t, cg: *mut dynetComputationGraph_t, update: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Adds the parameters to the builder's graph again, so that later steps read their current values, as constants unless `update` is set. States and dropout masks stay valid. Call it again if a revert removes the new nodes.
    pub fn dynetReloadRNNBuilderParameters(builder: *mut dynetRNNBuilder_t, update: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Starts a sequence from a full state, or from zeros if `n` is 0.
    pub fn dynetStartRNNBuilderNewSequence(builder: *mut dynetRNNBuilder_t, h_0: *const *const dynetExpression_t, n: usize) -> DYNET_C_STATUS;
    /// Appends a state with these hidden states and the cells of state `prev`.
    pub fn dynetSetRNNBuilderHiddenState(builder: *mut dynetRNNBuilder_t, prev: i32, h_new: *const *const dynetExpression_t, n: usize) -> DYNET_C_STATUS;
    /// Appends a full state. Given cells alone, it keeps the hidden states of state `prev`.
    pub fn dynetSetRNNBuilderCellState(builder: *mut dynetRNNBuilder_t, prev: i32, c_new: *const *const dynetExpression_t, n: usize) -> DYNET_C_STATUS;
    /// Extends the current state and returns the top layer's output.
    pub fn dynetAddRNNBuilderInput(builder: *mut dynetRNNBuilder_t, x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Extends state `prev` and returns the top layer's output.
    pub fn dynetAddRNNBuilderInputToState(builder: *mut dynetRNNBuilder_t, prev: i32, x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Extends state `prev` by a whole sequence, atomically, and returns each step's output. The new states have consecutive indices. A size query adds no nodes.
    pub fn dynetAddRNNBuilderInputs(builder: *mut dynetRNNBuilder_t, prev: i32, xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Makes the current state's parent current.
    pub fn dynetRewindRNNBuilderOneStep(builder: *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Returns the state that state `p` extends.
    pub fn dynetGetRNNBuilderParentStatePointer(builder: *const dynetRNNBuilder_t, p: i32, retval: *mut i32) -> DYNET_C_STATUS;
    /// Sets every dropout rate of the builder.
    pub fn dynetSetRNNBuilderDropout(builder: *mut dynetRNNBuilder_t, d: f32) -> DYNET_C_STATUS;
    /// Sets every dropout rate to 0.
    pub fn dynetDisableRNNBuilderDropout(builder: *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Returns the top layer's hidden state in the current state.
    pub fn dynetGetRNNBuilderLastOutput(builder: *const dynetRNNBuilder_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the hidden states of the state created last.
    pub fn dynetGetRNNBuilderFinalHiddenState(builder: *const dynetRNNBuilder_t, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the hidden states of state `i`.
    pub fn dynetGetRNNBuilderHiddenState(builder: *const dynetRNNBuilder_t, i: i32, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the full state created last.
    pub fn dynetGetRNNBuilderFinalCellState(builder: *const dynetRNNBuilder_t, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the full state `i`.
    pub fn dynetGetRNNBuilderCellState(builder: *const dynetRNNBuilder_t, i: i32, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the number of expressions in a full state.
    pub fn dynetGetRNNBuilderNumH0Components(builder: *const dynetRNNBuilder_t, retval: *mut i32) -> DYNET_C_STATUS;
    /// Makes `builder` share the parameters of a builder of the same class and sizes.
    pub fn dynetCopyRNNBuilderParameters(builder: *mut dynetRNNBuilder_t, params: *const dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates a builder that shares the parameters and copies the settings, and is not bound to a graph. Each thread needs its own.
    pub fn dynetCloneRNNBuilder(builder: *const dynetRNNBuilder_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Discards all states except the start, the current one, the most recent one and those in `keep`. State indices do not change. A tree builder keeps the most recent node and those whose ids are in `keep`.
    pub fn dynetForgetRNNBuilderHistory(builder: *mut dynetRNNBuilder_t, keep: *const i32, n: usize) -> DYNET_C_STATUS;
    /// Returns the states, parameters and dropout masks that `dynetReleaseComputationGraphExcept` must keep for the builder to continue.
    pub fn dynetGetRNNBuilderLiveExpressions(builder: *const dynetRNNBuilder_t, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the builder's own sub-collection.
    pub fn dynetGetRNNBuilderParameterCollection(builder: *mut dynetRNNBuilder_t, newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Creates a handle to the builder's own sub-collection that may outlive the builder.
    pub fn dynetCloneRNNBuilderParameterCollection(builder: *mut dynetRNNBuilder_t, newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Returns the number of layers.
    pub fn dynetGetRNNBuilderNumLayers(builder: *const dynetRNNBuilder_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns one layer's dense parameters, without those of layer normalization.
    pub fn dynetGetRNNBuilderParameters(builder: *const dynetRNNBuilder_t, layer: u32, newobj: *mut *mut dynetParameter_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the gains and biases of layer normalization of all layers, if there are any. They belong to the parent of the builder's collection. Delete each handle.
    pub fn dynetGetRNNBuilderLayerNormParameters(builder: *const dynetRNNBuilder_t, newobj: *mut *mut dynetParameter_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the nodes of one layer's parameters in the builder's graph.
    pub fn dynetGetRNNBuilderParameterExpressions(builder: *const dynetRNNBuilder_t, layer: u32, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Creates an Elman RNN, h = tanh(W x + U h + b). With `support_lags` it also accepts auxiliary inputs.
    pub fn dynetCreateSimpleRNNBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, support_lags: DYNET_C_BOOL, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Adds a step without dropout, in which every layer also adds a matrix times `aux`, a vector of the hidden size.
    pub fn dynetAddSimpleRNNBuilderAuxiliaryInput(builder: *mut dynetRNNBuilder_t, x: *const dynetExpression_t, aux: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Sets the dropout rates of each layer's input and hidden state.
    pub fn dynetSetSimpleRNNBuilderDropout(builder: *mut dynetRNNBuilder_t, d: f32, d_h: f32) -> DYNET_C_STATUS;
    /// Draws this sequence's masks now instead of at its first input.
    pub fn dynetSetSimpleRNNBuilderDropoutMasks(builder: *mut dynetRNNBuilder_t, batch_size: u32) -> DYNET_C_STATUS;
    /// Creates the gated recurrent unit. Its dropout draws a new mask at every step, on each layer's input and on the output.
    pub fn dynetCreateGRUBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates the GRU of PyTorch and cuDNN, which applies the reset gate after the recurrent matmul.
    pub fn dynetCreateResetAfterGRUBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates an LSTM without peepholes. With `ln_lstm`, it applies layer normalization to its matmul results and its cell.
    pub fn dynetCreateVanillaLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, ln_lstm: DYNET_C_BOOL, forget_bias: f32, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Sets the dropout rates of each layer's input and hidden state.
    pub fn dynetSetVanillaLSTMBuilderDropout(builder: *mut dynetRNNBuilder_t, d: f32, d_r: f32) -> DYNET_C_STATUS;
    /// Draws this sequence's masks now instead of at its first input.
    pub fn dynetSetVanillaLSTMBuilderDropoutMasks(builder: *mut dynetRNNBuilder_t, batch_size: u32) -> DYNET_C_STATUS;
    /// Creates the vanilla LSTM with a forget bias of 1 and optional noise on its weights.
    pub fn dynetCreateCompactVanillaLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Sets the dropout rates of each layer's input and hidden state.
    pub fn dynetSetCompactVanillaLSTMBuilderDropout(builder: *mut dynetRNNBuilder_t, d: f32, d_r: f32) -> DYNET_C_STATUS;
    /// Draws this sequence's masks now instead of at its first input.
    pub fn dynetSetCompactVanillaLSTMBuilderDropoutMasks(builder: *mut dynetRNNBuilder_t, batch_size: u32) -> DYNET_C_STATUS;
    /// Makes every step add fresh normal noise of this standard deviation to the weights.
    pub fn dynetSetCompactVanillaLSTMBuilderWeightnoise(builder: *mut dynetRNNBuilder_t, std: f32) -> DYNET_C_STATUS;
    /// Creates the vanilla LSTM with a mask on each matrix, which starts as all ones.
    pub fn dynetCreateSparseLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, ln_lstm: DYNET_C_BOOL, forget_bias: f32, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Sets the dropout rates of each layer's input and hidden state.
    pub fn dynetSetSparseLSTMBuilderDropout(builder: *mut dynetRNNBuilder_t, d: f32, d_r: f32) -> DYNET_C_STATUS;
    /// Draws this sequence's masks now instead of at its first input.
    pub fn dynetSetSparseLSTMBuilderDropoutMasks(builder: *mut dynetRNNBuilder_t, batch_size: u32) -> DYNET_C_STATUS;
    /// Masks this fraction of all matrix entries, those with the smallest magnitudes. It takes effect in the next graph.
    pub fn dynetSetSparseLSTMBuilderSparsity(builder: *mut dynetRNNBuilder_t, fraction: f32) -> DYNET_C_STATUS;
    /// Creates the LSTM with peepholes, whose forget gate is 1 minus its input gate.
    pub fn dynetCreateCoupledLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Sets the dropout rates of each layer's input, hidden state and peepholes.
    pub fn dynetSetCoupledLSTMBuilderDropout(builder: *mut dynetRNNBuilder_t, d: f32, d_h: f32, d_c: f32) -> DYNET_C_STATUS;
    /// Draws this sequence's masks now instead of at its first input.
    pub fn dynetSetCoupledLSTMBuilderDropoutMasks(builder: *mut dynetRNNBuilder_t, batch_size: u32) -> DYNET_C_STATUS;
    /// Creates the coupled LSTM without peepholes. It ignores dropout.
    pub fn dynetCreateFastLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates the coupled LSTM whose layers all read the input, and whose output stacks all layers' hidden states. It ignores dropout.
    pub fn dynetCreateDeepLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates a bidirectional network. Each layer is a forward and a backward builder of the class `cell_class`, such as 'GRUBuilder' (by default 'VanillaLSTMBuilder'), and `hidden_dim` is the size of their concatenated outputs. It accepts only whole sequences, through `dynetAddRNNBuilderInputs` with `prev` -1.
    pub fn dynetCreateBiRNNBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, cell_class: *const c_char, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates a bidirectional network from clones of existing builders: the forward and then the backward builder of each layer, bottom layer first. `model` is the collection that contains their parameters.
    pub fn dynetComposeBiRNNBuilder(builders: *const *const dynetRNNBuilder_t, n: usize, model: *const dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Returns the outputs of a bidirectional network whose layers are the caller's own builders, in the order of `dynetComposeBiRNNBuilder`. Each must have started a sequence. A size query adds no nodes.
    pub fn dynetTransduceBidirectionally(builders: *const *mut dynetRNNBuilder_t, builder_count: usize, xs: *const *const dynetExpression_t, n: usize, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Creates the tree LSTM with weights for each of `N` child positions; later children share the last.
    pub fn dynetCreateNaryTreeLSTMBuilder(n: u32, layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates a tree LSTM in which a node's output is the last output of an LSTM that reads the node's input and then its children's outputs. The two sizes must be equal.
    pub fn dynetCreateUnidirectionalTreeLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Creates a tree LSTM in which a node's output concatenates those of two LSTMs of half the size, which read its children in opposite orders. The two sizes must be equal and even.
    pub fn dynetCreateBidirectionalTreeLSTMBuilder(layers: u32, input_dim: u32, hidden_dim: u32, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetRNNBuilder_t) -> DYNET_C_STATUS;
    /// Adds a node after its children and returns its output. Ids count up from 0 in each sequence. `children` is only read.
    pub fn dynetAddTreeLSTMBuilderInput(builder: *mut dynetRNNBuilder_t, id: i32, children: *mut i32, n: usize, x: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Lets the current tree use the ids below `num`, in any order.
    pub fn dynetSetTreeLSTMBuilderNumElements(builder: *mut dynetRNNBuilder_t, num: i32) -> DYNET_C_STATUS;
}

/// Owns the parameters of an output layer, and adds its nodes to a graph.
#[repr(C)]
pub struct dynetSoftmaxBuilder_t { _opaque: Opaque }

extern "C" {
    /// Deletes the builder. Its parameters stay in their collection.
    pub fn dynetDeleteSoftmaxBuilder(builder: *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Binds the builder to a graph and adds its parameters, as constants unless `update` is set.
    pub fn dynetResetSoftmaxBuilderGraph(builder: *mut dynetSoftmaxBuilder_t, cg: *mut dynetComputationGraph_t, update: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the negative log-probability of a class.
    pub fn dynetApplySoftmaxBuilderNegLogSoftmaxOne(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, classidx: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the negative log-probability of one class per batch element.
    pub fn dynetApplySoftmaxBuilderNegLogSoftmax(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, classidxs: *const u32, n: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Evaluates the graph and draws a class from the global generator.
    pub fn dynetSampleFromSoftmaxBuilder(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the log-probability of every class.
    pub fn dynetGetSoftmaxBuilderFullLogDistribution(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the logits, whose softmax is the distribution.
    pub fn dynetGetSoftmaxBuilderFullLogits(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Creates a builder that shares the parameters and is not bound to a graph. Each thread needs its own.
    pub fn dynetCloneSoftmaxBuilder(builder: *const dynetSoftmaxBuilder_t, newobj: *mut *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Returns the nodes that `dynetReleaseComputationGraphExcept` must keep for the builder to continue.
    pub fn dynetGetSoftmaxBuilderLiveExpressions(builder: *const dynetSoftmaxBuilder_t, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the collection that holds the builder's parameters.
    pub fn dynetGetSoftmaxBuilderParameterCollection(builder: *mut dynetSoftmaxBuilder_t, newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Creates a handle to the builder's collection that may outlive the builder.
    pub fn dynetCloneSoftmaxBuilderParameterCollection(builder: *mut dynetSoftmaxBuilder_t, newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Creates an output layer that computes softmax(W rep + b).
    pub fn dynetCreateStandardSoftmaxBuilder(rep_dim: u32, num_classes: u32, pc: *mut dynetParameterCollection_t, bias: DYNET_C_BOOL, newobj: *mut *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Creates an output layer that computes softmax(W rep + b) with existing parameters.
    pub fn dynetCreateStandardSoftmaxBuilderFromParameters(p_w: *mut dynetParameter_t, p_b: *mut dynetParameter_t, newobj: *mut *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Creates an output layer with p(word) = p(class) p(word | class). Each line of the file is a class and a word. New words are added to `words`, whose ids are the builder's outputs.
    pub fn dynetCreateClassFactoredSoftmaxBuilder(rep_dim: u32, cluster_file: *const c_char, words: *mut dynetDict_t, pc: *mut dynetParameterCollection_t, bias: DYNET_C_BOOL, newobj: *mut *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
    /// Returns the scores of the classes, in order of first appearance.
    pub fn dynetGetClassFactoredSoftmaxBuilderClassLogits(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the scores of the words within one class, in the file's order.
    pub fn dynetGetClassFactoredSoftmaxBuilderSubclassLogits(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, classidx: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the log-probabilities of the classes, in order of first appearance.
    pub fn dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the log-probabilities of the words within one class, in the file's order.
    pub fn dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(builder: *mut dynetSoftmaxBuilder_t, rep: *const dynetExpression_t, classidx: u32, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Creates an output layer in which p(word) is the product of the probabilities along the word's path in a tree. Each line of the file is the path's symbols, separated by spaces, then a tab and the word. New words are added to `words`, whose ids are the builder's outputs.
    pub fn dynetCreateHierarchicalSoftmaxBuilder(rep_dim: u32, cluster_file: *const c_char, words: *mut dynetDict_t, pc: *mut dynetParameterCollection_t, newobj: *mut *mut dynetSoftmaxBuilder_t) -> DYNET_C_STATUS;
}

/// No call has failed since the latest reset.
pub const DYNET_C_NO_ERROR: u32 = 0;

/// A bad handle, shape, index, rate or key.
pub const DYNET_C_INVALID_ARGUMENT: u32 = 1;

/// A bad file, name or gradient, a stale expression, or a call out of order.
pub const DYNET_C_RUNTIME_ERROR: u32 = 2;

/// Memory or the handle table is exhausted.
pub const DYNET_C_OUT_OF_MEMORY: u32 = 3;

/// A batcher rejected the request because its queue is full.
pub const DYNET_C_QUEUE_FULL: u32 = 4;

extern "C" {
    /// Resets the calling thread's message to "OK", and its error kind to `DYNET_C_NO_ERROR`.
    pub fn dynetResetStatus() -> DYNET_C_STATUS;
    /// Returns the calling thread's latest error, or "OK". It stays until the next error or reset.
    pub fn dynetGetMessage(retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the kind of the error that `dynetGetMessage` describes, such as `DYNET_C_INVALID_ARGUMENT`.
    pub fn dynetGetErrorKind(retval: *mut u32) -> DYNET_C_STATUS;
}

/// The length of an array that describes a shape: the rank, the batch size and seven axis sizes.
pub const DYNET_C_SHAPE_LENGTH: u32 = 9;

/// The element type of inputs, parameters and gradients.
pub const DYNET_C_F32: i32 = 0;

/// Half precision: operations compute in float32 and round their results.
pub const DYNET_C_F16: i32 = 1;

/// Indices, which can be rearranged but not computed with.
pub const DYNET_C_U32: i32 = 2;

/// Bfloat16, a storage type of quantized parameters.
pub const DYNET_C_BF16: i32 = 3;

/// Signed bytes with a float32 scale per row, a storage type of quantized parameters.
pub const DYNET_C_I8: i32 = 4;

/// A live view of a value or a gradient. Using it after its node or parameter is gone is an error.
#[repr(C)]
pub struct dynetTensor_t { _opaque: Opaque }

extern "C" {
    /// Deletes a handle from `dynetGetLookupParameterValues`. The values are not affected.
    pub fn dynetDeleteTensor(tensor: *mut dynetTensor_t) -> DYNET_C_STATUS;
    /// Returns a copy of the shape.
    pub fn dynetGetTensorDim(tensor: *const dynetTensor_t, newobj: *mut *mut dynetDim_t) -> DYNET_C_STATUS;
    /// Returns the only element. A tensor of any other size is an error.
    pub fn dynetEvaluateTensorAsScalar(tensor: *const dynetTensor_t, retval: *mut f32) -> DYNET_C_STATUS;
    /// Returns the elements in column-major order, with the batch axis outermost.
    pub fn dynetEvaluateTensorAsArray(tensor: *const dynetTensor_t, retval: *mut f32, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the element type, such as `DYNET_C_F32`.
    pub fn dynetGetTensorElementType(tensor: *const dynetTensor_t, retval: *mut i32) -> DYNET_C_STATUS;
    /// Returns the elements of a tensor of type u32. The other readers round them to floats.
    pub fn dynetEvaluateTensorAsIndexArray(tensor: *const dynetTensor_t, retval: *mut u32, size: *mut usize) -> DYNET_C_STATUS;
    /// Formats the tensor as a matrix, with one line per row.
    pub fn dynetRepresentTensorAsString(tensor: *const dynetTensor_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the elements and the shape in one call. `shape` must have `DYNET_C_SHAPE_LENGTH` entries. It receives the rank, the batch size and the axis sizes, also in a size query.
    pub fn dynetEvaluateTensorAsDoubleArray(tensor: *const dynetTensor_t, shape: *mut u32, n: usize, retval: *mut f64, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the indices of the `num` largest elements along axis `dim`, largest first. The result has the tensor's layout, with `num` as the size of that axis.
    pub fn dynetEvaluateTensorArgmax(tensor: *const dynetTensor_t, dim: u32, num: u32, retval: *mut u32, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the elements at the indices that `dynetEvaluateTensorArgmax` returns.
    pub fn dynetEvaluateTensorTopk(tensor: *const dynetTensor_t, dim: u32, num: u32, retval: *mut f32, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns `num` independent samples from the softmax along axis `dim`, in the layout of `dynetEvaluateTensorArgmax`. A size query draws nothing.
    pub fn dynetSampleTensorCategoricalLogProb(tensor: *const dynetTensor_t, dim: u32, num: u32, retval: *mut u32, size: *mut usize) -> DYNET_C_STATUS;
}

/// The trainer keeps no moving average.
pub const DYNET_C_NO_AVERAGE: u32 = 0;

/// All averaged updates count equally.
pub const DYNET_C_CUMULATIVE_AVERAGE: u32 = 1;

/// Earlier updates count less.
pub const DYNET_C_EXPONENTIAL_AVERAGE: u32 = 2;

/// Updates the parameters of a collection, those added later included. It keeps them alive.
#[repr(C)]
pub struct dynetTrainer_t { _opaque: Opaque }

extern "C" {
    /// Deletes the trainer and its state.
    pub fn dynetDeleteTrainer(trainer: *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Applies the gradients and clears them. If one is NaN or infinite, it clears them, changes nothing else and fails.
    pub fn dynetUpdateTrainer(trainer: *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Zeroes the state kept per parameter. The update count stays.
    pub fn dynetRestartTrainer(trainer: *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Zeroes the state kept per parameter, and sets the learning rate.
    pub fn dynetRestartTrainerWithLearningRate(trainer: *mut dynetTrainer_t, lr: f32) -> DYNET_C_STATUS;
    /// Writes the learning rate, and the numbers of clipped and of all updates since the previous call, to standard error.
    pub fn dynetPrintTrainerStatus(trainer: *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Returns the learning rate.
    pub fn dynetGetTrainerLearningRate(trainer: *const dynetTrainer_t, retval: *mut f32) -> DYNET_C_STATUS;
    /// Returns the gradient norm above which gradients are scaled down. The default is 5.
    pub fn dynetGetTrainerClipThreshold(trainer: *const dynetTrainer_t, retval: *mut f32) -> DYNET_C_STATUS;
    /// Sets the gradient norm above which gradients are scaled down. A threshold of 0 or less turns clipping off.
    pub fn dynetSetTrainerClipThreshold(trainer: *mut dynetTrainer_t, threshold: f32) -> DYNET_C_STATUS;
    /// Sets the learning rate and keeps the state.
    pub fn dynetSetTrainerLearningRate(trainer: *mut dynetTrainer_t, lr: f32) -> DYNET_C_STATUS;
    /// Sets whether an update visits only the table rows that were used. It is on by default.
    pub fn dynetSetTrainerSparseUpdates(trainer: *mut dynetTrainer_t, b: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns whether only the rows that were used are updated.
    pub fn dynetGetTrainerSparseUpdates(trainer: *const dynetTrainer_t, retval: *mut DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Returns the number of updates, those in a loaded state included.
    pub fn dynetGetTrainerUpdateCount(trainer: *const dynetTrainer_t, retval: *mut u64) -> DYNET_C_STATUS;
    /// Returns the number of updates whose gradients were scaled down.
    pub fn dynetGetTrainerClipCount(trainer: *const dynetTrainer_t, retval: *mut u64) -> DYNET_C_STATUS;
    /// Saves the settings, the state and the moving average, and replaces the file atomically.
    pub fn dynetSaveTrainer(trainer: *mut dynetTrainer_t, filename: *const c_char) -> DYNET_C_STATUS;
    /// Restores what a trainer of the same class saved. The parameters are loaded separately.
    pub fn dynetPopulateTrainer(trainer: *mut dynetTrainer_t, filename: *const c_char) -> DYNET_C_STATUS;
    /// Averages the parameters at every `update_freq`-th update. Call it before the first.
    pub fn dynetEnableTrainerExponentialMovingAverage(trainer: *mut dynetTrainer_t, beta: f32, update_freq: u32) -> DYNET_C_STATUS;
    /// Averages the parameters at every `update_freq`-th update, with equal weights. Call it before the first.
    pub fn dynetEnableTrainerCumulativeMovingAverage(trainer: *mut dynetTrainer_t, update_freq: u32) -> DYNET_C_STATUS;
    /// Returns the kind of moving average that the trainer keeps, such as `DYNET_C_EXPONENTIAL_AVERAGE`.
    pub fn dynetGetTrainerMovingAverage(trainer: *const dynetTrainer_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Sets the parameters to their moving average. Without `save_weights` the weights are discarded, and later updates are errors.
    pub fn dynetSwapTrainerParamsToMovingAverage(trainer: *mut dynetTrainer_t, save_weights: DYNET_C_BOOL, bias_correction: DYNET_C_BOOL) -> DYNET_C_STATUS;
    /// Restores the weights, if the average is swapped in. An update does so automatically.
    pub fn dynetSwapTrainerParamsToWeights(trainer: *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates a trainer for stochastic gradient descent (SGD).
    pub fn dynetCreateSimpleSGDTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an SGD trainer whose learning rate rises for `step_size` updates and falls for as many. The amplitude is multiplied by `gamma` at each update.
    pub fn dynetCreateCyclicalSGDTrainer(m: *mut dynetParameterCollection_t, learning_rate_min: f32, learning_rate_max: f32, step_size: f32, gamma: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates a trainer for SGD with momentum.
    pub fn dynetCreateMomentumSGDTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, mom: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an Adagrad trainer.
    pub fn dynetCreateAdagradTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, eps: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an Adadelta trainer, which has no learning rate.
    pub fn dynetCreateAdadeltaTrainer(m: *mut dynetParameterCollection_t, eps: f32, rho: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an RMSProp trainer.
    pub fn dynetCreateRMSPropTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, eps: f32, rho: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an Adam trainer.
    pub fn dynetCreateAdamTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, beta_1: f32, beta_2: f32, eps: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an AMSGrad trainer.
    pub fn dynetCreateAmsgradTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, beta_1: f32, beta_2: f32, eps: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an AdamW trainer, whose update first multiplies the weights by 1 - `learning_rate` * `weight_decay`.
    pub fn dynetCreateAdamWTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, beta_1: f32, beta_2: f32, eps: f32, weight_decay: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Creates an exponentiated gradient trainer, which keeps each parameter and each table row a probability distribution. No weight may be negative.
    pub fn dynetCreateEGTrainer(m: *mut dynetParameterCollection_t, learning_rate: f32, mom: f32, newobj: *mut *mut dynetTrainer_t) -> DYNET_C_STATUS;
    /// Makes the rate cycle like that of `dynetCreateCyclicalSGDTrainer`.
    pub fn dynetEnableEGTrainerCyclicalLearningRate(trainer: *mut dynetTrainer_t, learning_rate_min: f32, learning_rate_max: f32, step_size: f32, gamma: f32) -> DYNET_C_STATUS;
    /// Multiplies the learning rate and the weight decay for one of the trainer's parameters. Clipping stays global. Files do not store the multipliers.
    pub fn dynetSetTrainerParameterMultipliers(trainer: *mut dynetTrainer_t, parameter: *const dynetParameter_t, learning_rate_multiplier: f32, weight_decay_multiplier: f32) -> DYNET_C_STATUS;
    /// Multiplies the learning rate and the weight decay for one of the trainer's tables. Clipping stays global. Files do not store the multipliers.
    pub fn dynetSetTrainerLookupParameterMultipliers(trainer: *mut dynetTrainer_t, table: *const dynetLookupParameter_t, learning_rate_multiplier: f32, weight_decay_multiplier: f32) -> DYNET_C_STATUS;
    /// Multiplies the learning rate and the weight decay for the current parameters and tables of a collection within the trainer's. Clipping stays global. Files do not store the multipliers.
    pub fn dynetSetTrainerCollectionMultipliers(trainer: *mut dynetTrainer_t, collection: *const dynetParameterCollection_t, learning_rate_multiplier: f32, weight_decay_multiplier: f32) -> DYNET_C_STATUS;
}

/// Owns the parameters of a transformer, and adds its nodes to any graph. Several threads may use it at once.
#[repr(C)]
pub struct dynetTransformerBuilder_t { _opaque: Opaque }

/// A decoder after some tokens. It is immutable, and its keys and values are nodes of one graph.
#[repr(C)]
pub struct dynetTransformerState_t { _opaque: Opaque }

extern "C" {
    /// Creates a transformer with random weights. `config` is JSON, with the keys of a Hugging Face config.json or those of the model_type generic.
    pub fn dynetCreateTransformerBuilder(config: *const c_char, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetTransformerBuilder_t) -> DYNET_C_STATUS;
    /// Loads a Hugging Face directory: config.json, and model.safetensors or the shards that its index lists. The model_type is bert, distilbert, roberta, xlm-roberta, gpt2 or marian.
    pub fn dynetCreateTransformerBuilderFromPretrained(path: *const c_char, model: *mut dynetParameterCollection_t, newobj: *mut *mut dynetTransformerBuilder_t) -> DYNET_C_STATUS;
    /// Returns a builder with the same parameters and its own dropout settings.
    pub fn dynetCloneTransformerBuilder(builder: *const dynetTransformerBuilder_t, newobj: *mut *mut dynetTransformerBuilder_t) -> DYNET_C_STATUS;
    /// Deletes the builder. Its parameters stay in their collection, and its states stay valid.
    pub fn dynetDeleteTransformerBuilder(builder: *mut dynetTransformerBuilder_t) -> DYNET_C_STATUS;
    /// Returns the encoder's final hidden states, {hidden size, length}. If `type_ids` is null or empty, all tokens have type 0.
    pub fn dynetEncodeOnTransformerBuilder(builder: *const dynetTransformerBuilder_t, cg: *mut dynetComputationGraph_t, token_ids: *const u32, n_token_ids: usize, type_ids: *const u32, n_type_ids: usize, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the state of a decoder-only model before its first token.
    pub fn dynetGetTransformerBuilderInitialState(builder: *const dynetTransformerBuilder_t, cg: *mut dynetComputationGraph_t, newobj: *mut *mut dynetTransformerState_t) -> DYNET_C_STATUS;
    /// Returns the state of an encoder-decoder before its first token. `encoded` is the encoder's output for the source.
    pub fn dynetGetTransformerBuilderInitialStateWithSource(builder: *const dynetTransformerBuilder_t, cg: *mut dynetComputationGraph_t, encoded: *const dynetExpression_t, newobj: *mut *mut dynetTransformerState_t) -> DYNET_C_STATUS;
    /// Sets the dropout probabilities of hidden states and of attention weights. Both are 0 at first, and in inference mode.
    pub fn dynetSetTransformerBuilderDropout(builder: *mut dynetTransformerBuilder_t, hidden_dropout: f32, attention_dropout: f32) -> DYNET_C_STATUS;
    /// Returns the JSON that the builder was created from.
    pub fn dynetGetTransformerBuilderConfig(builder: *const dynetTransformerBuilder_t, retval: *mut c_char, size: *mut usize) -> DYNET_C_STATUS;
    /// Returns the number of rows of a hidden state.
    pub fn dynetGetTransformerBuilderHiddenSize(builder: *const dynetTransformerBuilder_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the limit on the tokens of a sequence.
    pub fn dynetGetTransformerBuilderMaxLength(builder: *const dynetTransformerBuilder_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the table with a row for each token id.
    pub fn dynetGetTransformerBuilderTokenEmbeddings(builder: *const dynetTransformerBuilder_t, newobj: *mut *mut dynetLookupParameter_t) -> DYNET_C_STATUS;
    /// Returns the sub-collection that holds the builder's parameters.
    pub fn dynetCloneTransformerBuilderParameterCollection(builder: *const dynetTransformerBuilder_t, newobj: *mut *mut dynetParameterCollection_t) -> DYNET_C_STATUS;
    /// Deletes the state. Those that were made from it stay valid.
    pub fn dynetDeleteTransformerState(state: *mut dynetTransformerState_t) -> DYNET_C_STATUS;
    /// Returns the state after these further tokens. It shares the keys and values of `state`, which can be extended again.
    pub fn dynetAddTransformerStateTokens(state: *const dynetTransformerState_t, cg: *mut dynetComputationGraph_t, token_ids: *const u32, n: usize, newobj: *mut *mut dynetTransformerState_t) -> DYNET_C_STATUS;
    /// Returns the scores of the next token, {vocabulary size}.
    pub fn dynetGetTransformerStateLogits(state: *const dynetTransformerState_t, cg: *mut dynetComputationGraph_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the scores of the successor of each token that was added last, {vocabulary size, count}.
    pub fn dynetGetTransformerStateAllLogits(state: *const dynetTransformerState_t, cg: *mut dynetComputationGraph_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the final hidden states of the tokens that were added last, {hidden size, count}.
    pub fn dynetGetTransformerStateOutput(state: *const dynetTransformerState_t, cg: *mut dynetComputationGraph_t, newobj: *mut *mut dynetExpression_t) -> DYNET_C_STATUS;
    /// Returns the number of tokens so far.
    pub fn dynetGetTransformerStateLength(state: *const dynetTransformerState_t, retval: *mut u32) -> DYNET_C_STATUS;
    /// Returns the expressions that the state needs after its graph has released the rest.
    pub fn dynetGetTransformerStateLiveExpressions(state: *const dynetTransformerState_t, cg: *mut dynetComputationGraph_t, newobj: *mut *mut dynetExpression_t, size: *mut usize) -> DYNET_C_STATUS;
}
