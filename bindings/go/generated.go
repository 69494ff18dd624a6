// Code generated from capi/spec by scripts/generate. DO NOT EDIT.

package dynet

import "dynet/capi"

// PaddingValid: Windows stay within the input.
const PaddingValid = 0

// PaddingSame: The minimum padding that yields ceil(size / stride) positions. The smaller half of it precedes the
// input.
const PaddingSame = 1

// PaddingCentered: Yields ceil(size / stride) positions, with the windows centered on the axis.
const PaddingCentered = 2

// PaddingCausal: Yields ceil(size / stride) positions, with all padding first, so that position j reads no element
// after j * stride.
const PaddingCausal = 3

// NoError: No call has failed since the latest reset.
const NoError = 0

// InvalidArgument: A bad handle, shape, index, rate or key.
const InvalidArgument = 1

// RuntimeError: A bad file, name or gradient, a stale expression, or a call out of order.
const RuntimeError = 2

// OutOfMemory: Memory or the handle table is exhausted.
const OutOfMemory = 3

// QueueFull: A batcher rejected the request because its queue is full.
const QueueFull = 4

// ShapeLength: The length of an array that describes a shape: the rank, the batch size and seven axis sizes.
const ShapeLength = 9

// F32: The element type of inputs, parameters and gradients.
const F32 = 0

// F16: Half precision: operations compute in float32 and round their results.
const F16 = 1

// U32: Indices, which can be rearranged but not computed with.
const U32 = 2

// Bf16: Bfloat16, a storage type of quantized parameters.
const Bf16 = 3

// I8: Signed bytes with a float32 scale per row, a storage type of quantized parameters.
const I8 = 4

// NoAverage: The trainer keeps no moving average.
const NoAverage = 0

// CumulativeAverage: All averaged updates count equally.
const CumulativeAverage = 1

// ExponentialAverage: Earlier updates count less.
const ExponentialAverage = 2

// CheckpointSaver: Writes checkpoints to one path.
type CheckpointSaver object

func ownCheckpointSaver(handle capi.CheckpointSaver) *CheckpointSaver {
	return (*CheckpointSaver)(own(handle, nil, capi.DeleteCheckpointSaver))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *CheckpointSaver) Close() error {
	return (*object)(o).close()
}

// CheckpointLoader: An open checkpoint, or a plain weight file of another program.
type CheckpointLoader object

func ownCheckpointLoader(handle capi.CheckpointLoader) *CheckpointLoader {
	return (*CheckpointLoader)(own(handle, nil, capi.DeleteCheckpointLoader))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *CheckpointLoader) Close() error {
	return (*object)(o).close()
}

// Dict: A vocabulary, which assigns ids from 0 to words in order of first use.
type Dict object

func ownDict(handle capi.Dict) *Dict {
	return (*Dict)(own(handle, nil, capi.DeleteDict))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *Dict) Close() error {
	return (*object)(o).close()
}

// ExecutionContext: The settings of a graph: its device, batching, thread limit and seed.
type ExecutionContext object

func ownExecutionContext(handle capi.ExecutionContext) *ExecutionContext {
	return (*ExecutionContext)(own(handle, nil, capi.DeleteExecutionContext))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *ExecutionContext) Close() error {
	return (*object)(o).close()
}

// DynetParams: Settings for dynetInitialize.
type DynetParams object

func ownDynetParams(handle capi.DynetParams) *DynetParams {
	return (*DynetParams)(own(handle, nil, capi.DeleteDynetParams))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *DynetParams) Close() error {
	return (*object)(o).close()
}

// TextFileSaver: Writes records to one file.
type TextFileSaver object

func ownTextFileSaver(handle capi.TextFileSaver) *TextFileSaver {
	return (*TextFileSaver)(own(handle, nil, capi.DeleteTextFileSaver))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *TextFileSaver) Close() error {
	return (*object)(o).close()
}

// TextFileLoader: Reads records from one file.
type TextFileLoader object

func ownTextFileLoader(handle capi.TextFileLoader) *TextFileLoader {
	return (*TextFileLoader)(own(handle, nil, capi.DeleteTextFileLoader))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *TextFileLoader) Close() error {
	return (*object)(o).close()
}

// OutputFile: The new contents of a file, which replace the old ones atomically when they are committed.
type OutputFile object

func ownOutputFile(handle capi.OutputFile) *OutputFile {
	return (*OutputFile)(own(handle, nil, capi.DeleteOutputFile))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *OutputFile) Close() error {
	return (*object)(o).close()
}

// Parameter: A trainable tensor.
type Parameter object

func ownParameter(handle capi.Parameter, models models) *Parameter {
	return (*Parameter)(own(handle, models, capi.DeleteParameter))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *Parameter) Close() error {
	return (*object)(o).close()
}

// LookupParameter: A table of trainable rows, of which an update visits only those that were used.
type LookupParameter object

func ownLookupParameter(handle capi.LookupParameter, models models) *LookupParameter {
	return (*LookupParameter)(own(handle, models, capi.DeleteLookupParameter))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *LookupParameter) Close() error {
	return (*object)(o).close()
}

// ParameterCollection: Names parameters and keeps them in creation order.
type ParameterCollection object

func ownParameterCollection(handle capi.ParameterCollection, models models) *ParameterCollection {
	return (*ParameterCollection)(own(handle, models, capi.DeleteParameterCollection))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *ParameterCollection) Close() error {
	return (*object)(o).close()
}

// Savepoint: An earlier state of a collection, to which a failed series of additions can be rolled back.
type Savepoint object

func ownSavepoint(handle capi.Savepoint) *Savepoint {
	return (*Savepoint)(own(handle, nil, capi.DeleteSavepoint))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *Savepoint) Close() error {
	return (*object)(o).close()
}

// ParameterInit: An initializer, which computes a parameter's initial values.
type ParameterInit object

func ownParameterInit(handle capi.ParameterInit) *ParameterInit {
	return (*ParameterInit)(own(handle, nil, capi.DeleteParameterInit))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *ParameterInit) Close() error {
	return (*object)(o).close()
}

// RNNBuilder: Owns the parameters of a recurrent network, and adds its steps to a graph.
type RNNBuilder object

func ownRNNBuilder(handle capi.RNNBuilder, models models) *RNNBuilder {
	return (*RNNBuilder)(own(handle, models, capi.DeleteRNNBuilder))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *RNNBuilder) Close() error {
	return (*object)(o).close()
}

// SoftmaxBuilder: Owns the parameters of an output layer, and adds its nodes to a graph.
type SoftmaxBuilder object

func ownSoftmaxBuilder(handle capi.SoftmaxBuilder, models models) *SoftmaxBuilder {
	return (*SoftmaxBuilder)(own(handle, models, capi.DeleteSoftmaxBuilder))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *SoftmaxBuilder) Close() error {
	return (*object)(o).close()
}

// Trainer: Updates the parameters of a collection, those added later included. It keeps them alive.
type Trainer object

func ownTrainer(handle capi.Trainer, models models) *Trainer {
	return (*Trainer)(own(handle, models, capi.DeleteTrainer))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *Trainer) Close() error {
	return (*object)(o).close()
}

// TransformerBuilder: Owns the parameters of a transformer, and adds its nodes to any graph. Several threads may use
// it at once.
type TransformerBuilder object

func ownTransformerBuilder(handle capi.TransformerBuilder, models models) *TransformerBuilder {
	return (*TransformerBuilder)(own(handle, models, capi.DeleteTransformerBuilder))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *TransformerBuilder) Close() error {
	return (*object)(o).close()
}

// TransformerState: A decoder after some tokens. It is immutable, and its keys and values are nodes of one graph.
type TransformerState object

func ownTransformerState(handle capi.TransformerState, models models) *TransformerState {
	return (*TransformerState)(own(handle, models, capi.DeleteTransformerState))
}

// Close deletes the handle now, and not when it is collected. A second call does nothing.
func (o *TransformerState) Close() error {
	return (*object)(o).close()
}

// NewCheckpointSaver: Creates a saver, and checks that the file can be written.
func NewCheckpointSaver(filename string) (*CheckpointSaver, error) {
	call := call{function: "dynetCreateCheckpointSaver"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateCheckpointSaver(filename)
	if err != nil {
		return nil, err
	}
	return ownCheckpointSaver(out), nil
}

// SetMetadata: Makes every later save store value under key. Both are UTF-8, and the key cannot start with 'dynet.'.
func (saver *CheckpointSaver) SetMetadata(key string, value string) error {
	call := call{function: "dynetSetCheckpointSaverMetadata"}
	defer call.end()
	saverHandle := capi.CheckpointSaver(call.take((*object)(saver), "saver", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCheckpointSaverMetadata(saverHandle, key, value)
}

// Save: Saves the model, the trainers and the random generators, and replaces the file atomically. The trainers'
// parameters must belong to the model.
func (saver *CheckpointSaver) Save(model *ParameterCollection, trainers ...*Trainer) error {
	call := call{function: "dynetSaveCheckpoint"}
	defer call.end()
	saverHandle := capi.CheckpointSaver(call.take((*object)(saver), "saver", shared))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	trainersHandle := call.takeTrainers(trainers, "trainers")
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SaveCheckpoint(saverHandle, modelHandle, trainersHandle)
}

// NewCheckpointLoader: Opens the file and reads its header. Later loads read this version of the file, even if a save
// has replaced it.
func NewCheckpointLoader(filename string) (*CheckpointLoader, error) {
	call := call{function: "dynetCreateCheckpointLoader"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateCheckpointLoader(filename)
	if err != nil {
		return nil, err
	}
	return ownCheckpointLoader(out), nil
}

// NewCheckpointLoaderFromMemory: Creates a loader for a copy of the bytes of a checkpoint or a safetensors file.
func NewCheckpointLoaderFromMemory(bytes []byte) (*CheckpointLoader, error) {
	call := call{function: "dynetCreateCheckpointLoaderFromMemory"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateCheckpointLoaderFromMemory(bytes)
	if err != nil {
		return nil, err
	}
	return ownCheckpointLoader(out), nil
}

// Resume: Restores the weights, the trainers and the random generators, so that training continues bit-exactly. The
// trainers must have the saved classes, in the saved order.
func (loader *CheckpointLoader) Resume(model *ParameterCollection, trainers ...*Trainer) error {
	call := call{function: "dynetResumeFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	trainersHandle := call.takeTrainers(trainers, "trainers")
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.ResumeFromCheckpoint(loaderHandle, modelHandle, trainersHandle)
}

// PopulateParameterCollection: Assigns only the weights, by name. A non-empty key replaces the collection's name. The
// file must contain each of the collection's parameters, and no others under that name. In the file's names, '.' may
// replace '/', and the leading '/' may be missing.
func (loader *CheckpointLoader) PopulateParameterCollection(model *ParameterCollection, key string) error {
	call := call{function: "dynetPopulateParameterCollectionFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateParameterCollectionFromCheckpoint(loaderHandle, modelHandle, key)
}

// PopulateParameter: Assigns the tensor named key, or otherwise the one with the parameter's own name.
func (loader *CheckpointLoader) PopulateParameter(param *Parameter, key string) error {
	call := call{function: "dynetPopulateParameterFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateParameterFromCheckpoint(loaderHandle, paramHandle, key)
}

// PopulateLookupParameter: Assigns to a table the tensor named key, or otherwise the one with the table's own name.
// The rows are along the tensor's first axis.
func (loader *CheckpointLoader) PopulateLookupParameter(param *LookupParameter, key string) error {
	call := call{function: "dynetPopulateLookupParameterFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateLookupParameterFromCheckpoint(loaderHandle, paramHandle, key)
}

// LoadParameter: Adds the tensor named key to model, under that name.
func (loader *CheckpointLoader) LoadParameter(model *ParameterCollection, key string) (*Parameter, error) {
	call := call{function: "dynetLoadParameterFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadParameterFromCheckpoint(loaderHandle, modelHandle, key)
	if err != nil {
		return nil, err
	}
	return ownParameter(out, call.models), nil
}

// LoadLookupParameter: Adds the tensor named key to model as a table, under that name. The rows are along the tensor's
// first axis.
func (loader *CheckpointLoader) LoadLookupParameter(model *ParameterCollection, key string) (*LookupParameter, error) {
	call := call{function: "dynetLoadLookupParameterFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadLookupParameterFromCheckpoint(loaderHandle, modelHandle, key)
	if err != nil {
		return nil, err
	}
	return ownLookupParameter(out, call.models), nil
}

// FormatVersion: Returns the version of the file's format, or 0 for a plain weight file.
func (loader *CheckpointLoader) FormatVersion() (uint32, error) {
	call := call{function: "dynetGetCheckpointFormatVersion"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetCheckpointFormatVersion(loaderHandle)
}

// NumTrainers: Returns the number of saved trainers.
func (loader *CheckpointLoader) NumTrainers() (uint, error) {
	call := call{function: "dynetGetCheckpointNumTrainers"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetCheckpointNumTrainers(loaderHandle)
}

// NumEntries: Returns the number of weight tensors in the file.
func (loader *CheckpointLoader) NumEntries() (uint, error) {
	call := call{function: "dynetGetCheckpointNumEntries"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetCheckpointNumEntries(loaderHandle)
}

// EntryName: Returns the name of the weight tensor at index, in the file's order.
func (loader *CheckpointLoader) EntryName(index uint) (string, error) {
	call := call{function: "dynetGetCheckpointEntryName"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetCheckpointEntryName(loaderHandle, index)
}

// EntryType: Returns the element type of the weight tensor at index as the file names it, such as 'F32'.
func (loader *CheckpointLoader) EntryType(index uint) (string, error) {
	call := call{function: "dynetGetCheckpointEntryType"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetCheckpointEntryType(loaderHandle, index)
}

// EntryShape: Returns the row-major shape of the weight tensor at index. A table's row count comes first.
func (loader *CheckpointLoader) EntryShape(index uint) ([]uint64, error) {
	call := call{function: "dynetGetCheckpointEntryShape"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.GetCheckpointEntryShape(loaderHandle, index)
}

// NumMetadata: Returns the number of metadata entries that the file's writer stored.
func (loader *CheckpointLoader) NumMetadata() (uint, error) {
	call := call{function: "dynetGetCheckpointNumMetadata"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetCheckpointNumMetadata(loaderHandle)
}

// MetadataKey: Returns the metadata key at index, in sorted order.
func (loader *CheckpointLoader) MetadataKey(index uint) (string, error) {
	call := call{function: "dynetGetCheckpointMetadataKey"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetCheckpointMetadataKey(loaderHandle, index)
}

// Metadata: Returns the string that was stored under key. It is an error if there is none.
func (loader *CheckpointLoader) Metadata(key string) (string, error) {
	call := call{function: "dynetGetCheckpointMetadata"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetCheckpointMetadata(loaderHandle, key)
}

// NewMappedCheckpointLoader: Maps the file into memory. The matrices and tables that it loads keep their stored types,
// are frozen, and read the file's pages in place, which processes share.
func NewMappedCheckpointLoader(filename string) (*CheckpointLoader, error) {
	call := call{function: "dynetCreateMappedCheckpointLoader"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateMappedCheckpointLoader(filename)
	if err != nil {
		return nil, err
	}
	return ownCheckpointLoader(out), nil
}

// SetLoaderPreserveTypes: Sets whether the F16 and BF16 matrices and tables of a plain weight file are loaded as
// quantized parameters instead of being converted to float32.
func (loader *CheckpointLoader) SetLoaderPreserveTypes(b bool) error {
	call := call{function: "dynetSetCheckpointLoaderPreserveTypes"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCheckpointLoaderPreserveTypes(loaderHandle, b)
}

// SetDict: Makes every later save store a copy of the dictionary's current state under name. Its words must be UTF-8.
func (saver *CheckpointSaver) SetDict(name string, dict *Dict) error {
	call := call{function: "dynetSetCheckpointSaverDict"}
	defer call.end()
	saverHandle := capi.CheckpointSaver(call.take((*object)(saver), "saver", exclusively))
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCheckpointSaverDict(saverHandle, name, dictHandle)
}

// SetRNNBuilder: Makes every later save store the builder's class, constructor arguments and parameter names under
// name. Its parameters must belong to the saved model.
func (saver *CheckpointSaver) SetRNNBuilder(name string, builder *RNNBuilder) error {
	call := call{function: "dynetSetCheckpointSaverRNNBuilder"}
	defer call.end()
	saverHandle := capi.CheckpointSaver(call.take((*object)(saver), "saver", exclusively))
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCheckpointSaverRNNBuilder(saverHandle, name, builderHandle)
}

// SetSoftmaxBuilder: Makes every later save store the builder's class, constructor arguments and parameter names under
// name. Its parameters must belong to the saved model.
func (saver *CheckpointSaver) SetSoftmaxBuilder(name string, builder *SoftmaxBuilder) error {
	call := call{function: "dynetSetCheckpointSaverSoftmaxBuilder"}
	defer call.end()
	saverHandle := capi.CheckpointSaver(call.take((*object)(saver), "saver", exclusively))
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCheckpointSaverSoftmaxBuilder(saverHandle, name, builderHandle)
}

// LoadDict: Loads the dictionary that was saved under name, including its unknown word and whether it is frozen.
func (loader *CheckpointLoader) LoadDict(name string) (*Dict, error) {
	call := call{function: "dynetLoadDictFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.LoadDictFromCheckpoint(loaderHandle, name)
	if err != nil {
		return nil, err
	}
	return ownLoadedDict(out), nil
}

// LoadRNNBuilder: Creates the recurrent builder that was saved under name, and adds its parameters to model. name may
// also be the path of an nn.LSTM or nn.GRU in a PyTorch state dict.
func (loader *CheckpointLoader) LoadRNNBuilder(model *ParameterCollection, name string) (*RNNBuilder, error) {
	call := call{function: "dynetLoadRNNBuilderFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadRNNBuilderFromCheckpoint(loaderHandle, modelHandle, name)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// LoadSoftmaxBuilder: Creates the softmax builder that was saved under name, and adds its parameters to model.
func (loader *CheckpointLoader) LoadSoftmaxBuilder(model *ParameterCollection, name string) (*SoftmaxBuilder, error) {
	call := call{function: "dynetLoadSoftmaxBuilderFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadSoftmaxBuilderFromCheckpoint(loaderHandle, modelHandle, name)
	if err != nil {
		return nil, err
	}
	return ownSoftmaxBuilder(out, call.models), nil
}

// PopulateRNNBuilder: Assigns the weights of the builder or PyTorch module name to an existing builder of the same
// class and constructor arguments.
func (loader *CheckpointLoader) PopulateRNNBuilder(builder *RNNBuilder, name string) error {
	call := call{function: "dynetPopulateRNNBuilderFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateRNNBuilderFromCheckpoint(loaderHandle, builderHandle, name)
}

// PopulateSoftmaxBuilder: Assigns the weights of the builder name to an existing builder of the same class and
// constructor arguments.
func (loader *CheckpointLoader) PopulateSoftmaxBuilder(builder *SoftmaxBuilder, name string) error {
	call := call{function: "dynetPopulateSoftmaxBuilderFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateSoftmaxBuilderFromCheckpoint(loaderHandle, builderHandle, name)
}

// BuilderConfig: Returns the class and the constructor arguments of the builder or PyTorch module name, as a JSON
// object.
func (loader *CheckpointLoader) BuilderConfig(name string) (string, error) {
	call := call{function: "dynetGetCheckpointBuilderConfig"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetCheckpointBuilderConfig(loaderHandle, name)
}

// SetTransformerBuilder: Makes every later save store the transformer's configuration and parameter names under name.
// Its parameters must belong to the saved model.
func (saver *CheckpointSaver) SetTransformerBuilder(name string, builder *TransformerBuilder) error {
	call := call{function: "dynetSetCheckpointSaverTransformerBuilder"}
	defer call.end()
	saverHandle := capi.CheckpointSaver(call.take((*object)(saver), "saver", exclusively))
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCheckpointSaverTransformerBuilder(saverHandle, name, builderHandle)
}

// LoadTransformerBuilder: Creates the transformer that was saved under name, and adds its parameters to model.
func (loader *CheckpointLoader) LoadTransformerBuilder(model *ParameterCollection, name string) (*TransformerBuilder, error) {
	call := call{function: "dynetLoadTransformerBuilderFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadTransformerBuilderFromCheckpoint(loaderHandle, modelHandle, name)
	if err != nil {
		return nil, err
	}
	return ownTransformerBuilder(out, call.models), nil
}

// PopulateTransformerBuilder: Assigns the weights of the transformer name to an existing one with the same
// configuration.
func (loader *CheckpointLoader) PopulateTransformerBuilder(builder *TransformerBuilder, name string) error {
	call := call{function: "dynetPopulateTransformerBuilderFromCheckpoint"}
	defer call.end()
	loaderHandle := capi.CheckpointLoader(call.take((*object)(loader), "loader", exclusively))
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateTransformerBuilderFromCheckpoint(loaderHandle, builderHandle, name)
}

// GlobalDevice: Returns the device with this name, such as "CPU". An empty name selects the default device.
func GlobalDevice(name string) (Device, error) {
	call := call{function: "dynetGetGlobalDevice"}
	defer call.end()
	if !call.begin(readAccess) {
		return Device{}, call.err
	}
	out, err := capi.GetGlobalDevice(name)
	if err != nil {
		return Device{}, err
	}
	return Device{out}, nil
}

// NumDevices: Returns the number of devices, which is 0 before initialization.
func NumDevices() (uint32, error) {
	call := call{function: "dynetGetNumDevices"}
	defer call.end()
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetNumDevices()
}

// DeviceAt: Returns the device at index i, which must be below the result of dynetGetNumDevices.
func DeviceAt(i uint32) (Device, error) {
	call := call{function: "dynetGetDevice"}
	defer call.end()
	if !call.begin(readAccess) {
		return Device{}, call.err
	}
	out, err := capi.GetDevice(i)
	if err != nil {
		return Device{}, err
	}
	return Device{out}, nil
}

// Name: Returns the device's name, such as "CPU".
func (device Device) Name() (string, error) {
	call := call{function: "dynetGetDeviceName"}
	defer call.end()
	deviceHandle := device.handle
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetDeviceName(deviceHandle)
}

// Id: Returns the index of the device among those of its type.
func (device Device) Id() (int32, error) {
	call := call{function: "dynetGetDeviceId"}
	defer call.end()
	deviceHandle := device.handle
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetDeviceId(deviceHandle)
}

// HasCuda: Returns whether this library can use an NVIDIA GPU.
func HasCuda() (bool, error) {
	call := call{function: "dynetHasCuda"}
	defer call.end()
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.HasCuda()
}

// NewDict: Creates an empty dictionary.
func NewDict() (*Dict, error) {
	call := call{function: "dynetCreateDict"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateDict()
	if err != nil {
		return nil, err
	}
	return ownDict(out), nil
}

// Size: Returns the number of words.
func (dict *Dict) Size() (uint32, error) {
	call := call{function: "dynetGetDictSize"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetDictSize(dictHandle)
}

// HasWord: Returns whether the dictionary contains the word.
func (dict *Dict) HasWord(word string) (bool, error) {
	call := call{function: "dynetHasDictWord"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.HasDictWord(dictHandle, word)
}

// ConvertWord: Returns the word's id, and adds a new word. A frozen dictionary returns the id of the unknown word
// instead, or fails if it has none.
func (dict *Dict) ConvertWord(word string) (int32, error) {
	call := call{function: "dynetConvertDictWord"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", exclusivelyUntilFrozen))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.ConvertDictWord(dictHandle, word)
}

// Word: Returns the word that has this id.
func (dict *Dict) Word(id int32) (string, error) {
	call := call{function: "dynetGetDictWord"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetDictWord(dictHandle, id)
}

// Freeze: Stops new words from being added.
func (dict *Dict) Freeze() error {
	call := call{function: "dynetFreezeDict"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.FreezeDict(dictHandle); err != nil {
		return err
	}
	dict.isFrozen.Store(true)
	return nil
}

// SetUnknownWord: Adds the word that represents all unknown ones. Call it once, after freezing.
func (dict *Dict) SetUnknownWord(word string) error {
	call := call{function: "dynetSetDictUnknownWord"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDictUnknownWord(dictHandle, word)
}

// IsFrozen: Returns whether the dictionary is frozen.
func (dict *Dict) IsFrozen() (bool, error) {
	call := call{function: "dynetIsDictFrozen"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsDictFrozen(dictHandle)
}

// UnknownId: Returns the id of the unknown word, or -1 if there is none.
func (dict *Dict) UnknownId() (int32, error) {
	call := call{function: "dynetGetDictUnknownId"}
	defer call.end()
	dictHandle := capi.Dict(call.take((*object)(dict), "dict", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetDictUnknownId(dictHandle)
}

// JoinGroup: Joins the group; call it after initialization. All ranks continue with the host generator of rank 0,
// while each draws its own dropout masks and noise. A second call does nothing.
func JoinGroup() error {
	call := call{function: "dynetJoinGroup"}
	defer call.end()
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.JoinGroup()
}

// LeaveGroup: Leaves the group, and blocks until the other ranks have left. The C library's exit calls it, so only
// programs that terminate in another way, as Go programs do, must call it.
func LeaveGroup() error {
	call := call{function: "dynetLeaveGroup"}
	defer call.end()
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.LeaveGroup()
}

// GroupRank: Returns the rank of this process, counted from 0.
func GroupRank() (uint32, error) {
	call := call{function: "dynetGetGroupRank"}
	defer call.end()
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetGroupRank()
}

// GroupSize: Returns the number of ranks.
func GroupSize() (uint32, error) {
	call := call{function: "dynetGetGroupSize"}
	defer call.end()
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetGroupSize()
}

// Broadcast: Gives all ranks the weights of rank 0. The names and shapes must be the same on all.
func (model *ParameterCollection) Broadcast() error {
	call := call{function: "dynetBroadcastParameterCollection"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.BroadcastParameterCollection(modelHandle)
}

// Attach: Makes each later update first sum the gradients of all ranks, and makes saving the trainer's checkpoint a
// collective call. The weights, the settings and the state must be the same on all ranks.
func (trainer *Trainer) Attach() error {
	call := call{function: "dynetAttachTrainer"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.AttachTrainer(trainerHandle)
}

// FinishInGroup: Lets a rank that has no more data take part in the other ranks' updates, sums and checkpoints,
// contributing zeros, until all ranks have called this function. It adopts their learning rates.
func FinishInGroup(trainers ...*Trainer) error {
	call := call{function: "dynetFinishInGroup"}
	defer call.end()
	trainersHandle := call.takeTrainers(trainers, "trainers")
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.FinishInGroup(trainersHandle)
}

// SumOverGroup: Replaces each of at most 2^20 numbers by its sum over all ranks. The results are bitwise identical on
// all ranks.
func SumOverGroup(numbers []float64) error {
	call := call{function: "dynetSumOverGroup"}
	defer call.end()
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SumOverGroup(numbers)
}

// GroupBytesContributed: Returns the number of bytes that this rank has contributed to collective operations.
func GroupBytesContributed() (uint64, error) {
	call := call{function: "dynetGetGroupBytesContributed"}
	defer call.end()
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetGroupBytesContributed()
}

// Dim: Returns the shape.
func (expr Expression) Dim() (Dim, error) {
	call := call{function: "dynetGetExpressionDim"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return Dim{}, call.err
	}
	return readDim(capi.GetExpressionDim(exprHandle))
}

// Value: Returns the value, evaluated if necessary.
func (expr Expression) Value() (Tensor, error) {
	call := call{function: "dynetGetExpressionValue"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetExpressionValue(exprHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// Gradient: Returns the gradient from the latest backward pass.
func (expr Expression) Gradient() (Tensor, error) {
	call := call{function: "dynetGetExpressionGradient"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetExpressionGradient(exprHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// Index: Returns the node's index in its graph, as it appears in dumps and error messages.
func (expr Expression) Index() (uint32, error) {
	call := call{function: "dynetGetExpressionIndex"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetExpressionIndex(exprHandle)
}

// CheckGradients: Clears the gradients of model, runs a backward pass from loss, and returns whether every element
// agrees with a central difference. Verbosity 1 lists the mismatches on standard error, and 2 lists all elements.
func (model *ParameterCollection) CheckGradients(loss Expression, verbosity int32) (bool, error) {
	call := call{function: "dynetCheckGradients"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	lossHandle := call.takeExpression(loss, "loss")
	if !call.begin(writeAccess) {
		return false, call.err
	}
	return capi.CheckGradients(modelHandle, lossHandle, verbosity)
}

// Attention: Returns the scaled dot-product attention of queries {d,n} over keys {d,m} and values {e,m}, giving {e,n}.
// Each head has a consecutive range of the rows. With is_causal, query i attends to the keys up to i + m - n. dropout
// applies to the attention weights.
func (queries Expression) Attention(keys Expression, values Expression, headCount uint32, isCausal bool, dropout float32) Expression {
	graph := queries.graph
	if queue := graph.enqueue(0); queue != nil {
		queue.expression(graph, queries)
		queue.expression(graph, keys)
		queue.expression(graph, values)
		queue.word(uint64(headCount))
		queue.truth(isCausal)
		queue.float(dropout)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAttention"}
	defer call.end()
	queriesHandle := call.takeExpression(queries, "queries")
	keysHandle := call.takeExpression(keys, "keys")
	valuesHandle := call.takeExpression(values, "values")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAttention(queriesHandle, keysHandle, valuesHandle, headCount, isCausal, dropout)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AttentionWithBias: Returns the result of dynetApplyAttention with bias added to the scaled scores. Its shape is
// {m,n,head_count}, where the last two may be 1.
func (queries Expression) AttentionWithBias(keys Expression, values Expression, bias Expression, headCount uint32, isCausal bool, dropout float32) Expression {
	graph := queries.graph
	if queue := graph.enqueue(1); queue != nil {
		queue.expression(graph, queries)
		queue.expression(graph, keys)
		queue.expression(graph, values)
		queue.expression(graph, bias)
		queue.word(uint64(headCount))
		queue.truth(isCausal)
		queue.float(dropout)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAttentionWithBias"}
	defer call.end()
	queriesHandle := call.takeExpression(queries, "queries")
	keysHandle := call.takeExpression(keys, "keys")
	valuesHandle := call.takeExpression(values, "values")
	biasHandle := call.takeExpression(bias, "bias")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAttentionWithBias(queriesHandle, keysHandle, valuesHandle, biasHandle, headCount, isCausal, dropout)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Less: Returns 1 where x < y, else 0. Its gradient is zero.
func (x Expression) Less(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(2); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLess"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLess(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LessEqual: Returns 1 where x <= y, else 0. Its gradient is zero.
func (x Expression) LessEqual(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(3); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLessEqual"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLessEqual(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Greater: Returns 1 where x > y, else 0. Its gradient is zero.
func (x Expression) Greater(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(4); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyGreater"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyGreater(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// GreaterEqual: Returns 1 where x >= y, else 0. Its gradient is zero.
func (x Expression) GreaterEqual(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(5); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyGreaterEqual"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyGreaterEqual(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Equal: Returns 1 where x == y, else 0. Its gradient is zero.
func (x Expression) Equal(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(6); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyEqual"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyEqual(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// NotEqual: Returns 1 where x != y, or either is NaN, else 0. Its gradient is zero.
func (x Expression) NotEqual(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(7); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyNotEqual"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyNotEqual(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConvNd: Cross-correlates x {n1..nk,C} with f {w1..wk,C/groups,M}, giving {o1..ok,M}. The lists have an entry for
// each of the 1 to 5 sliding axes. Those of padding are DYNET_C_PADDING_*, and a null or empty dilation represents
// ones.
func (x Expression) ConvNd(f Expression, stride []uint32, padding []uint32, dilation []uint32, groups uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(8); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, f)
		enqueueNumbers(queue, stride)
		enqueueNumbers(queue, padding)
		enqueueNumbers(queue, dilation)
		queue.word(uint64(groups))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConvNd"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	fHandle := call.takeExpression(f, "f")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConvNd(xHandle, fHandle, stride, padding, dilation, groups)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MaxPoolingNd: Returns the maximum of each window on the first axes of x, with the geometry of dynetApplyConvNd.
// Padding is left out.
func (x Expression) MaxPoolingNd(window []uint32, stride []uint32, padding []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(9); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, window)
		enqueueNumbers(queue, stride)
		enqueueNumbers(queue, padding)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMaxPoolingNd"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMaxPoolingNd(xHandle, window, stride, padding)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AveragePoolingNd: Returns the average of each window on the first axes of x, with the geometry of dynetApplyConvNd.
// Padding is left out.
func (x Expression) AveragePoolingNd(window []uint32, stride []uint32, padding []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(10); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, window)
		enqueueNumbers(queue, stride)
		enqueueNumbers(queue, padding)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAveragePoolingNd"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAveragePoolingNd(xHandle, window, stride, padding)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConvSequences: Applies dynetApplyConvNd to each sequence separately, with time as the last sliding axis. The batch
// elements of x and of the result are the frames of all sequences, concatenated. new_lengths receives the result's
// lengths; it has as many entries as lengths and may be the same array.
func (x Expression) ConvSequences(lengths []uint32, f Expression, stride []uint32, padding []uint32, dilation []uint32, groups uint32, newLengths []uint32) Expression {
	call := call{function: "dynetApplyConvSequences"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	fHandle := call.takeExpression(f, "f")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConvSequences(xHandle, lengths, fHandle, stride, padding, dilation, groups, newLengths)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// UnpackSequences: Converts concatenated frames to a padded batch, with one batch element per sequence and a new last
// axis for time. Shorter sequences are padded with fill.
func (x Expression) UnpackSequences(lengths []uint32, fill float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(11); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, lengths)
		queue.float(fill)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyUnpackSequences"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyUnpackSequences(xHandle, lengths, fill)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PackSequences: Converts a padded batch, whose last axis is time, to the concatenated frames of its sequences without
// the padding.
func (x Expression) PackSequences(lengths []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(12); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, lengths)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPackSequences"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPackSequences(xHandle, lengths)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Conv2d: Cross-correlates x {H,W,Ci} with f {kh,kw,Ci,Co}. Unless is_valid is set, x is padded so that a stride of 1
// keeps its size.
func (x Expression) Conv2d(f Expression, stride []uint32, isValid bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(13); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, f)
		enqueueNumbers(queue, stride)
		queue.truth(isValid)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConv2d"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	fHandle := call.takeExpression(f, "f")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConv2d(xHandle, fHandle, stride, isValid)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Conv2dWithBias: Returns the result of dynetApplyConv2d, plus one element of b per output channel.
func (x Expression) Conv2dWithBias(f Expression, b Expression, stride []uint32, isValid bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(14); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, f)
		queue.expression(graph, b)
		enqueueNumbers(queue, stride)
		queue.truth(isValid)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConv2dWithBias"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	fHandle := call.takeExpression(f, "f")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConv2dWithBias(xHandle, fHandle, bHandle, stride, isValid)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Maxpooling2d: Returns the maximum of each window, with the geometry of dynetApplyConv2d.
func (x Expression) Maxpooling2d(ksize []uint32, stride []uint32, isValid bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(15); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, ksize)
		enqueueNumbers(queue, stride)
		queue.truth(isValid)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMaxpooling2d"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMaxpooling2d(xHandle, ksize, stride, isValid)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Filter1dNarrow: Slides each of the filters f {r,w,K} along the columns of x {r,c}, giving {K,c-w+1}.
func (x Expression) Filter1dNarrow(f Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(16); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, f)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyFilter1dNarrow"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	fHandle := call.takeExpression(f, "f")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyFilter1dNarrow(xHandle, fHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// KmhNgram: Sums each window of n columns.
func (x Expression) KmhNgram(n uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(17); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(n))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyKmhNgram"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyKmhNgram(xHandle, n)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// FoldRows: Sums each group of nrows consecutive rows.
func (x Expression) FoldRows(nrows uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(18); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(nrows))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyFoldRows"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyFoldRows(xHandle, nrows)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// CircConv: Returns the circular convolution: element k is the sum over i of u[i] v[(k - i) mod n].
func (u Expression) CircConv(v Expression) Expression {
	graph := u.graph
	if queue := graph.enqueue(19); queue != nil {
		queue.expression(graph, u)
		queue.expression(graph, v)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCircConv"}
	defer call.end()
	uHandle := call.takeExpression(u, "u")
	vHandle := call.takeExpression(v, "v")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCircConv(uHandle, vHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// CircCorr: Returns the circular correlation: element k is the sum over i of u[i] v[(k + i) mod n].
func (u Expression) CircCorr(v Expression) Expression {
	graph := u.graph
	if queue := graph.enqueue(20); queue != nil {
		queue.expression(graph, u)
		queue.expression(graph, v)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCircCorr"}
	defer call.end()
	uHandle := call.takeExpression(u, "u")
	vHandle := call.takeExpression(v, "v")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCircCorr(uHandle, vHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Gather: Returns the elements of x at indices along axis d. The indices are of type u32, and on each other axis have
// the size of x or 1. One that is out of range is an error when the node is evaluated.
func (x Expression) Gather(indices Expression, d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(21); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, indices)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyGather"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	indicesHandle := call.takeExpression(indices, "indices")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyGather(xHandle, indicesHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SparseMatmul: Returns the product of x and a sparse matrix of shape s, or its transpose. Column j of that matrix has
// values[i] in row indices[i], for i from offsets[j] up to offsets[j + 1]. The indices and the offsets are of type
// u32, and are checked when the node is evaluated.
func SparseMatmul(s Dim, values Expression, indices Expression, offsets Expression, x Expression, sparseOnLeft bool, transposeSparse bool) Expression {
	graph := values.graph
	if queue := graph.enqueue(22); queue != nil {
		queue.dim(s)
		queue.expression(graph, values)
		queue.expression(graph, indices)
		queue.expression(graph, offsets)
		queue.expression(graph, x)
		queue.truth(sparseOnLeft)
		queue.truth(transposeSparse)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySparseMatmul"}
	defer call.end()
	sHandle := call.takeDim(s, "s")
	valuesHandle := call.takeExpression(values, "values")
	indicesHandle := call.takeExpression(indices, "indices")
	offsetsHandle := call.takeExpression(offsets, "offsets")
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySparseMatmul(sHandle, valuesHandle, indicesHandle, offsetsHandle, xHandle, sparseOnLeft, transposeSparse)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// InputScalar: Adds a scalar input.
func (g *ComputationGraph) InputScalar(s float32, device Device) Expression {
	graph := g
	if queue := graph.enqueue(23); queue != nil {
		queue.word(uint64(g.handle))
		queue.float(s)
		queue.word(uint64(device.handle))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyInputScalar"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	deviceHandle := device.handle
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyInputScalar(gHandle, s, deviceHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Input: Adds an input with a copy of data, which has as many values as d has elements, in column-major order.
func (g *ComputationGraph) Input(d Dim, data []float32, device Device) Expression {
	graph := g
	if queue := graph.enqueue(24); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		enqueueNumbers(queue, data)
		queue.word(uint64(device.handle))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyInput"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	deviceHandle := device.handle
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyInput(gHandle, dHandle, data, deviceHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// InputIndices: Returns a copy of indices as a tensor of type u32.
func (g *ComputationGraph) InputIndices(d Dim, indices []uint32, device Device) Expression {
	graph := g
	if queue := graph.enqueue(25); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		enqueueNumbers(queue, indices)
		queue.word(uint64(device.handle))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyInputIndices"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	deviceHandle := device.handle
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyInputIndices(gHandle, dHandle, indices, deviceHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Parameter: Adds a parameter to the graph.
func (g *ComputationGraph) Parameter(p *Parameter) Expression {
	graph := g
	if queue := graph.enqueue(26); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyParameter"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.Parameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyParameter(gHandle, pHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LookupParameter: Adds a whole table to the graph, with the row index as the last axis.
func (g *ComputationGraph) LookupParameter(lp *LookupParameter) Expression {
	graph := g
	if queue := graph.enqueue(27); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(lp))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLookupParameter"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	lpHandle := capi.LookupParameter(call.take((*object)(lp), "lp", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLookupParameter(gHandle, lpHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConstParameter: Adds a parameter to the graph as a constant, which receives no gradient.
func (g *ComputationGraph) ConstParameter(p *Parameter) Expression {
	graph := g
	if queue := graph.enqueue(28); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConstParameter"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.Parameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConstParameter(gHandle, pHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConstLookupParameter: Adds a whole table to the graph as a constant, which receives no gradient.
func (g *ComputationGraph) ConstLookupParameter(p *LookupParameter) Expression {
	graph := g
	if queue := graph.enqueue(29); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConstLookupParameter"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.LookupParameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConstLookupParameter(gHandle, pHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LookupOne: Returns one row of a table.
func (g *ComputationGraph) LookupOne(p *LookupParameter, index uint32) Expression {
	graph := g
	if queue := graph.enqueue(30); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		queue.word(uint64(index))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLookupOne"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.LookupParameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLookupOne(gHandle, pHandle, index)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Lookup: Returns rows of a table, one per batch element.
func (g *ComputationGraph) Lookup(p *LookupParameter, indices []uint32) Expression {
	graph := g
	if queue := graph.enqueue(31); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		enqueueNumbers(queue, indices)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLookup"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.LookupParameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLookup(gHandle, pHandle, indices)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConstLookupOne: Returns one row of a table, which gets no gradient.
func (g *ComputationGraph) ConstLookupOne(p *LookupParameter, index uint32) Expression {
	graph := g
	if queue := graph.enqueue(32); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		queue.word(uint64(index))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConstLookupOne"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.LookupParameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConstLookupOne(gHandle, pHandle, index)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConstLookup: Returns rows of a table, which gets no gradient.
func (g *ComputationGraph) ConstLookup(p *LookupParameter, indices []uint32) Expression {
	graph := g
	if queue := graph.enqueue(33); queue != nil {
		queue.word(uint64(g.handle))
		queue.parameter(graph, (*object)(p))
		enqueueNumbers(queue, indices)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConstLookup"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	pHandle := capi.LookupParameter(call.take((*object)(p), "p", shared))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConstLookup(gHandle, pHandle, indices)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Zeros: Returns a tensor of zeros.
func (g *ComputationGraph) Zeros(d Dim) Expression {
	graph := g
	if queue := graph.enqueue(34); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyZeros"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyZeros(gHandle, dHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Ones: Returns a tensor of ones.
func (g *ComputationGraph) Ones(d Dim) Expression {
	graph := g
	if queue := graph.enqueue(35); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyOnes"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyOnes(gHandle, dHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Constant: Returns a tensor in which every element is val.
func (g *ComputationGraph) Constant(d Dim, val float32) Expression {
	graph := g
	if queue := graph.enqueue(36); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		queue.float(val)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConstant"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConstant(gHandle, dHandle, val)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// InputSparse: Returns a tensor filled with defdata, except at the flat offsets in ids, which include the batch axis.
// If an offset repeats, its last value is used.
func (g *ComputationGraph) InputSparse(d Dim, ids []uint32, data []float32, defdata float32, device Device) Expression {
	graph := g
	if queue := graph.enqueue(37); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		enqueueNumbers(queue, ids)
		enqueueNumbers(queue, data)
		queue.float(defdata)
		queue.word(uint64(device.handle))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyInputSparse"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	deviceHandle := device.handle
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyInputSparse(gHandle, dHandle, ids, data, defdata, deviceHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// OneHot: Returns a batch of vectors of d zeros, each with a one at its index.
func (g *ComputationGraph) OneHot(d uint32, ids []uint32, device Device) Expression {
	graph := g
	if queue := graph.enqueue(38); queue != nil {
		queue.word(uint64(g.handle))
		queue.word(uint64(d))
		enqueueNumbers(queue, ids)
		queue.word(uint64(device.handle))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyOneHot"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	deviceHandle := device.handle
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyOneHot(gHandle, d, ids, deviceHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SetInput: Replaces the values of a dense input. If it has been evaluated, the change takes effect in the next full
// forward pass.
func (expr Expression) SetInput(data []float32) error {
	call := call{function: "dynetSetExpressionInput"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetExpressionInput(exprHandle, data)
}

// SetIndices: Replaces the indices of an index input, a lookup, a pick, a selection or a negative log-softmax by the
// same number of others. If the node has been evaluated, the change takes effect in the next full forward pass.
func (expr Expression) SetIndices(indices []uint32) error {
	call := call{function: "dynetSetExpressionIndices"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetExpressionIndices(exprHandle, indices)
}

// Reshape: Returns the elements of x in the shape d, which has the total size of x or otherwise that of one batch
// element.
func (x Expression) Reshape(d Dim) Expression {
	graph := x.graph
	if queue := graph.enqueue(39); queue != nil {
		queue.expression(graph, x)
		queue.dim(d)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyReshape"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyReshape(xHandle, dHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PickRange: Returns the half-open range from s to e along axis d.
func (x Expression) PickRange(s uint32, e uint32, d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(40); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(s))
		queue.word(uint64(e))
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPickRange"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPickRange(xHandle, s, e, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConcatenateCols: Concatenates along axis 1.
func ConcatenateCols(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(41); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConcatenateCols"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConcatenateCols(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Concatenate: Concatenates along axis d. The other axes must agree.
func Concatenate(xs []Expression, d uint32) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(42); queue != nil {
		queue.expressions(graph, xs)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConcatenate"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConcatenate(xsHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Transpose: Permutes the axes: axis i of the result is axis dims[i] of x. Without dims, it swaps the first two axes.
func (x Expression) Transpose(dims []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(43); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyTranspose"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyTranspose(xHandle, dims)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConcatenateToBatch: Concatenates along the batch.
func ConcatenateToBatch(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(44); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConcatenateToBatch"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConcatenateToBatch(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PickOne: Returns the slice at v along axis d, which is removed.
func (x Expression) PickOne(v uint32, d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(45); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(v))
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPickOne"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPickOne(xHandle, v, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Pick: Returns one slice along axis d per batch element. x has a batch of 1 or of n.
func (x Expression) Pick(v []uint32, d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(46); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, v)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPick"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPick(xHandle, v, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SelectRows: Returns the listed rows, which may repeat.
func (x Expression) SelectRows(rows []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(47); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, rows)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySelectRows"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySelectRows(xHandle, rows)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SelectCols: Returns the listed columns, which may repeat.
func (x Expression) SelectCols(cols []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(48); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, cols)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySelectCols"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySelectCols(xHandle, cols)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PickBatchElem: Returns one batch element.
func (x Expression) PickBatchElem(v uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(49); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(v))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPickBatchElem"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPickBatchElem(xHandle, v)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PickBatchElems: Returns the listed batch elements, which may repeat.
func (x Expression) PickBatchElems(v []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(50); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, v)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPickBatchElems"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPickBatchElems(xHandle, v)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// StridedSelect: Selects a half-open range with a step on each axis. Missing entries select the whole axis, and the
// entry after the last axis applies to the batch.
func (x Expression) StridedSelect(strides []int32, from []int32, to []int32) Expression {
	graph := x.graph
	if queue := graph.enqueue(51); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, strides)
		enqueueNumbers(queue, from)
		enqueueNumbers(queue, to)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyStridedSelect"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyStridedSelect(xHandle, strides, from, to)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// HingeOne: Returns the sum over the other classes j of max(0, x[j] - x[index] + m), for a vector with a batch of 1.
func (x Expression) HingeOne(index uint32, m float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(52); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(index))
		queue.float(m)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyHingeOne"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyHingeOne(xHandle, index, m)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Hinge: Returns the hinge loss with one class per batch element.
func (x Expression) Hinge(indices []uint32, m float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(53); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, indices)
		queue.float(m)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyHinge"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyHinge(xHandle, indices, m)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// HingeDimOne: Returns the hinge loss of each column (d = 0) or row (d = 1), with one list of classes for all batch
// elements.
func (x Expression) HingeDimOne(indices []uint32, d uint32, m float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(54); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, indices)
		queue.word(uint64(d))
		queue.float(m)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyHingeDimOne"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyHingeDimOne(xHandle, indices, d, m)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// HingeDim: Returns the hinge loss of each column (d = 0) or row (d = 1), with the lists of classes of all batch
// elements concatenated.
func (x Expression) HingeDim(indices []uint32, d uint32, m float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(55); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, indices)
		queue.word(uint64(d))
		queue.float(m)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyHingeDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyHingeDim(xHandle, indices, d, m)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// L1Distance: Returns the sum of each batch element's absolute differences.
func (x Expression) L1Distance(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(56); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyL1Distance"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyL1Distance(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// HuberDistance: Returns a distance that is quadratic for differences below c and linear above.
func (x Expression) HuberDistance(y Expression, c float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(57); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		queue.float(c)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyHuberDistance"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyHuberDistance(xHandle, yHandle, c)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// BinaryLogLoss: Returns the cross-entropy of the probabilities x against the targets y, summed over each batch
// element.
func (x Expression) BinaryLogLoss(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(58); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyBinaryLogLoss"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyBinaryLogLoss(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PoissonLoss: Returns the negative log-likelihood of the count y under the rate exp(x).
func (x Expression) PoissonLoss(y uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(59); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(y))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPoissonLoss"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPoissonLoss(xHandle, y)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VanillaLstmGates: Returns the activated input, forget and output gates and the candidate, from Wx x + Wh h + b. The
// forget gate has a bias of 1. A positive weightnoise_std adds fresh normal noise to Wx, Wh and b.
func (x Expression) VanillaLstmGates(h Expression, wx Expression, wh Expression, b Expression, weightnoiseStd float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(60); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, h)
		queue.expression(graph, wx)
		queue.expression(graph, wh)
		queue.expression(graph, b)
		queue.float(weightnoiseStd)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVanillaLstmGates"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	hHandle := call.takeExpression(h, "h")
	wxHandle := call.takeExpression(wx, "Wx")
	whHandle := call.takeExpression(wh, "Wh")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVanillaLstmGates(xHandle, hHandle, wxHandle, whHandle, bHandle, weightnoiseStd)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VanillaLstmGatesConcat: Returns the LSTM gates of the vectors xs, stacked.
func VanillaLstmGatesConcat(xs []Expression, h Expression, wx Expression, wh Expression, b Expression, weightnoiseStd float32) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(61); queue != nil {
		queue.expressions(graph, xs)
		queue.expression(graph, h)
		queue.expression(graph, wx)
		queue.expression(graph, wh)
		queue.expression(graph, b)
		queue.float(weightnoiseStd)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVanillaLstmGatesConcat"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	hHandle := call.takeExpression(h, "h")
	wxHandle := call.takeExpression(wx, "Wx")
	whHandle := call.takeExpression(wh, "Wh")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVanillaLstmGatesConcat(xsHandle, hHandle, wxHandle, whHandle, bHandle, weightnoiseStd)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VanillaLstmGatesDropout: Returns the LSTM gates of x and h times their masks, which get no gradient.
func (x Expression) VanillaLstmGatesDropout(h Expression, wx Expression, wh Expression, b Expression, maskX Expression, maskH Expression, weightnoiseStd float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(62); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, h)
		queue.expression(graph, wx)
		queue.expression(graph, wh)
		queue.expression(graph, b)
		queue.expression(graph, maskX)
		queue.expression(graph, maskH)
		queue.float(weightnoiseStd)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVanillaLstmGatesDropout"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	hHandle := call.takeExpression(h, "h")
	wxHandle := call.takeExpression(wx, "Wx")
	whHandle := call.takeExpression(wh, "Wh")
	bHandle := call.takeExpression(b, "b")
	maskXHandle := call.takeExpression(maskX, "mask_x")
	maskHHandle := call.takeExpression(maskH, "mask_h")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVanillaLstmGatesDropout(xHandle, hHandle, wxHandle, whHandle, bHandle, maskXHandle, maskHHandle, weightnoiseStd)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VanillaLstmGatesDropoutConcat: Returns the LSTM gates of the stacked xs and of h, times their masks, which get no
// gradient.
func VanillaLstmGatesDropoutConcat(xs []Expression, h Expression, wx Expression, wh Expression, b Expression, maskX Expression, maskH Expression, weightnoiseStd float32) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(63); queue != nil {
		queue.expressions(graph, xs)
		queue.expression(graph, h)
		queue.expression(graph, wx)
		queue.expression(graph, wh)
		queue.expression(graph, b)
		queue.expression(graph, maskX)
		queue.expression(graph, maskH)
		queue.float(weightnoiseStd)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVanillaLstmGatesDropoutConcat"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	hHandle := call.takeExpression(h, "h")
	wxHandle := call.takeExpression(wx, "Wx")
	whHandle := call.takeExpression(wh, "Wh")
	bHandle := call.takeExpression(b, "b")
	maskXHandle := call.takeExpression(maskX, "mask_x")
	maskHHandle := call.takeExpression(maskH, "mask_h")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVanillaLstmGatesDropoutConcat(xsHandle, hHandle, wxHandle, whHandle, bHandle, maskXHandle, maskHHandle, weightnoiseStd)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VanillaLstmC: Returns the new cell: the input gate times the candidate, plus the forget gate times the old cell.
func (oldCell Expression) VanillaLstmC(gates Expression) Expression {
	graph := oldCell.graph
	if queue := graph.enqueue(64); queue != nil {
		queue.expression(graph, oldCell)
		queue.expression(graph, gates)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVanillaLstmC"}
	defer call.end()
	oldCellHandle := call.takeExpression(oldCell, "old_cell")
	gatesHandle := call.takeExpression(gates, "gates")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVanillaLstmC(oldCellHandle, gatesHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VanillaLstmH: Returns the new hidden state: the output gate times tanh(cell).
func (cell Expression) VanillaLstmH(gates Expression) Expression {
	graph := cell.graph
	if queue := graph.enqueue(65); queue != nil {
		queue.expression(graph, cell)
		queue.expression(graph, gates)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVanillaLstmH"}
	defer call.end()
	cellHandle := call.takeExpression(cell, "cell")
	gatesHandle := call.takeExpression(gates, "gates")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVanillaLstmH(cellHandle, gatesHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RandomNormal: Returns samples from a normal distribution. Like every random node, it draws again in each full
// forward pass.
func (g *ComputationGraph) RandomNormal(d Dim, mean float32, stddev float32) Expression {
	graph := g
	if queue := graph.enqueue(66); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		queue.float(mean)
		queue.float(stddev)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRandomNormal"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRandomNormal(gHandle, dHandle, mean, stddev)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RandomBernoulli: Returns a tensor in which each element is scale with probability p, and otherwise 0.
func (g *ComputationGraph) RandomBernoulli(d Dim, p float32, scale float32) Expression {
	graph := g
	if queue := graph.enqueue(67); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		queue.float(p)
		queue.float(scale)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRandomBernoulli"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRandomBernoulli(gHandle, dHandle, p, scale)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RandomUniform: Returns samples from a uniform distribution.
func (g *ComputationGraph) RandomUniform(d Dim, left float32, right float32) Expression {
	graph := g
	if queue := graph.enqueue(68); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		queue.float(left)
		queue.float(right)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRandomUniform"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRandomUniform(gHandle, dHandle, left, right)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RandomGumbel: Returns samples from the Gumbel distribution with location mu and scale beta.
func (g *ComputationGraph) RandomGumbel(d Dim, mu float32, beta float32) Expression {
	graph := g
	if queue := graph.enqueue(69); queue != nil {
		queue.word(uint64(g.handle))
		queue.dim(d)
		queue.float(mu)
		queue.float(beta)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRandomGumbel"}
	defer call.end()
	gHandle := call.takeComputationGraph(g, "g")
	dHandle := call.takeDim(d, "d")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRandomGumbel(gHandle, dHandle, mu, beta)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Noise: Adds normal noise.
func (x Expression) Noise(stddev float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(70); queue != nil {
		queue.expression(graph, x)
		queue.float(stddev)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyNoise"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyNoise(xHandle, stddev)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Dropout: Zeroes each element with probability p, and scales the others by 1 / (1 - p). It is always active.
func (x Expression) Dropout(p float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(71); queue != nil {
		queue.expression(graph, x)
		queue.float(p)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyDropout"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyDropout(xHandle, p)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// DropoutDim: Applies dropout with a mask that is shared along axis d.
func (x Expression) DropoutDim(d uint32, p float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(72); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		queue.float(p)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyDropoutDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyDropoutDim(xHandle, d, p)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// DropoutBatch: Applies dropout that keeps or zeroes each batch element as a whole.
func (x Expression) DropoutBatch(p float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(73); queue != nil {
		queue.expression(graph, x)
		queue.float(p)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyDropoutBatch"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyDropoutBatch(xHandle, p)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// BlockDropout: Applies dropout that keeps or zeroes the whole tensor.
func (x Expression) BlockDropout(p float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(74); queue != nil {
		queue.expression(graph, x)
		queue.float(p)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyBlockDropout"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyBlockDropout(xHandle, p)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Negative: Returns -x.
func (x Expression) Negative() Expression {
	graph := x.graph
	if queue := graph.enqueue(75); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyNegative"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyNegative(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Add: Returns x + y.
func (x Expression) Add(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(76); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAdd"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAdd(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AddConst: Returns x + y, for a constant y.
func (x Expression) AddConst(y float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(77); queue != nil {
		queue.expression(graph, x)
		queue.float(y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAddConst"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAddConst(xHandle, y)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AddExpr: Returns x + y, for a constant x.
func AddExpr(x float32, y Expression) Expression {
	graph := y.graph
	if queue := graph.enqueue(78); queue != nil {
		queue.float(x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAddExpr"}
	defer call.end()
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAddExpr(x, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Subtract: Returns x - y.
func (x Expression) Subtract(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(79); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySubtract"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySubtract(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SubtractConst: Returns x - y, for a constant y.
func (x Expression) SubtractConst(y float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(80); queue != nil {
		queue.expression(graph, x)
		queue.float(y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySubtractConst"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySubtractConst(xHandle, y)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SubtractExpr: Returns x - y, for a constant x.
func SubtractExpr(x float32, y Expression) Expression {
	graph := y.graph
	if queue := graph.enqueue(81); queue != nil {
		queue.float(x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySubtractExpr"}
	defer call.end()
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySubtractExpr(x, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MultiplyConst: Returns x times a constant y.
func (x Expression) MultiplyConst(y float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(82); queue != nil {
		queue.expression(graph, x)
		queue.float(y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMultiplyConst"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMultiplyConst(xHandle, y)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MultiplyExpr: Returns a constant x times y.
func MultiplyExpr(x float32, y Expression) Expression {
	graph := y.graph
	if queue := graph.enqueue(83); queue != nil {
		queue.float(x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMultiplyExpr"}
	defer call.end()
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMultiplyExpr(x, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Divide: Returns the elementwise quotient.
func (x Expression) Divide(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(84); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyDivide"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyDivide(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// DivideConst: Returns x times the reciprocal of a constant y.
func (x Expression) DivideConst(y float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(85); queue != nil {
		queue.expression(graph, x)
		queue.float(y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyDivideConst"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyDivideConst(xHandle, y)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Cmult: Returns the elementwise product.
func (x Expression) Cmult(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(86); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCmult"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCmult(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Cdiv: Returns the elementwise quotient.
func (x Expression) Cdiv(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(87); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCdiv"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCdiv(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Square: Returns the square.
func (x Expression) Square() Expression {
	graph := x.graph
	if queue := graph.enqueue(88); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySquare"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySquare(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Sqrt: Returns the square root.
func (x Expression) Sqrt() Expression {
	graph := x.graph
	if queue := graph.enqueue(89); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySqrt"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySqrt(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Exp: Returns the exponential.
func (x Expression) Exp() Expression {
	graph := x.graph
	if queue := graph.enqueue(90); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyExp"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyExp(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Log: Returns the natural logarithm.
func (x Expression) Log() Expression {
	graph := x.graph
	if queue := graph.enqueue(91); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLog"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLog(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Tanh: Returns the hyperbolic tangent.
func (x Expression) Tanh() Expression {
	graph := x.graph
	if queue := graph.enqueue(92); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyTanh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyTanh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Logistic: Returns 1 / (1 + exp(-x)).
func (x Expression) Logistic() Expression {
	graph := x.graph
	if queue := graph.enqueue(93); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogistic"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogistic(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Rectify: Returns max(x, 0), with derivative 0 at 0.
func (x Expression) Rectify() Expression {
	graph := x.graph
	if queue := graph.enqueue(94); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRectify"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRectify(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Abs: Returns the absolute value, with derivative 0 at 0.
func (x Expression) Abs() Expression {
	graph := x.graph
	if queue := graph.enqueue(95); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAbs"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAbs(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Cube: Returns the cube.
func (x Expression) Cube() Expression {
	graph := x.graph
	if queue := graph.enqueue(96); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCube"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCube(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Erf: Returns the error function.
func (x Expression) Erf() Expression {
	graph := x.graph
	if queue := graph.enqueue(97); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyErf"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyErf(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Sin: Returns the sine.
func (x Expression) Sin() Expression {
	graph := x.graph
	if queue := graph.enqueue(98); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySin"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySin(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Cos: Returns the cosine.
func (x Expression) Cos() Expression {
	graph := x.graph
	if queue := graph.enqueue(99); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCos"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCos(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Tan: Returns the tangent.
func (x Expression) Tan() Expression {
	graph := x.graph
	if queue := graph.enqueue(100); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyTan"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyTan(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Asin: Returns the inverse sine.
func (x Expression) Asin() Expression {
	graph := x.graph
	if queue := graph.enqueue(101); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAsin"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAsin(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Acos: Returns the inverse cosine.
func (x Expression) Acos() Expression {
	graph := x.graph
	if queue := graph.enqueue(102); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAcos"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAcos(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Atan: Returns the inverse tangent.
func (x Expression) Atan() Expression {
	graph := x.graph
	if queue := graph.enqueue(103); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAtan"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAtan(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Sinh: Returns the hyperbolic sine.
func (x Expression) Sinh() Expression {
	graph := x.graph
	if queue := graph.enqueue(104); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySinh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySinh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Cosh: Returns the hyperbolic cosine.
func (x Expression) Cosh() Expression {
	graph := x.graph
	if queue := graph.enqueue(105); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCosh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCosh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Asinh: Returns the inverse hyperbolic sine.
func (x Expression) Asinh() Expression {
	graph := x.graph
	if queue := graph.enqueue(106); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAsinh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAsinh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Acosh: Returns the inverse hyperbolic cosine.
func (x Expression) Acosh() Expression {
	graph := x.graph
	if queue := graph.enqueue(107); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAcosh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAcosh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Atanh: Returns the inverse hyperbolic tangent.
func (x Expression) Atanh() Expression {
	graph := x.graph
	if queue := graph.enqueue(108); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAtanh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAtanh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Lgamma: Returns the logarithm of the magnitude of the gamma function.
func (x Expression) Lgamma() Expression {
	graph := x.graph
	if queue := graph.enqueue(109); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLgamma"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLgamma(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LogSigmoid: Returns the logarithm of the logistic function.
func (x Expression) LogSigmoid() Expression {
	graph := x.graph
	if queue := graph.enqueue(110); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogSigmoid"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogSigmoid(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Selu: Returns the exponential linear unit with the self-normalizing constants.
func (x Expression) Selu() Expression {
	graph := x.graph
	if queue := graph.enqueue(111); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySelu"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySelu(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Softsign: Returns x / (1 + abs(x)).
func (x Expression) Softsign() Expression {
	graph := x.graph
	if queue := graph.enqueue(112); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySoftsign"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySoftsign(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Elu: Returns x if it is positive, else alpha (exp(x) - 1).
func (x Expression) Elu(alpha float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(113); queue != nil {
		queue.expression(graph, x)
		queue.float(alpha)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyElu"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyElu(xHandle, alpha)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Silu: Returns x times the logistic function of beta x.
func (x Expression) Silu(beta float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(114); queue != nil {
		queue.expression(graph, x)
		queue.float(beta)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySilu"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySilu(xHandle, beta)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ScaleGradient: Returns x, and multiplies its gradient by lambd.
func (x Expression) ScaleGradient(lambd float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(115); queue != nil {
		queue.expression(graph, x)
		queue.float(lambd)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyScaleGradient"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyScaleGradient(xHandle, lambd)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PairwiseRankLoss: Returns max(0, m - x + y).
func (x Expression) PairwiseRankLoss(y Expression, m float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(116); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		queue.float(m)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPairwiseRankLoss"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPairwiseRankLoss(xHandle, yHandle, m)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Bmin: Returns the elementwise minimum. On a tie, y receives the gradient.
func (x Expression) Bmin(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(117); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyBmin"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyBmin(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Bmax: Returns the elementwise maximum. On a tie, y receives the gradient.
func (x Expression) Bmax(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(118); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyBmax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyBmax(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Pow: Returns x to the power y, which is one number per batch element.
func (x Expression) Pow(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(119); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPow"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPow(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ColwiseAdd: Adds a vector to each column of a matrix.
func (x Expression) ColwiseAdd(bias Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(120); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, bias)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyColwiseAdd"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	biasHandle := call.takeExpression(bias, "bias")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyColwiseAdd(xHandle, biasHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Nobackprop: Returns x, and stops its gradient.
func (x Expression) Nobackprop() Expression {
	graph := x.graph
	if queue := graph.enqueue(121); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyNobackprop"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyNobackprop(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// FlipGradient: Returns x, and negates its gradient.
func (x Expression) FlipGradient() Expression {
	graph := x.graph
	if queue := graph.enqueue(122); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyFlipGradient"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyFlipGradient(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ToDevice: Returns x on the given device.
func (x Expression) ToDevice(device Device) Expression {
	graph := x.graph
	if queue := graph.enqueue(123); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(device.handle))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyToDevice"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	deviceHandle := device.handle
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyToDevice(xHandle, deviceHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RoundWithZeroGradientMode: Rounds halves away from zero, with a zero gradient.
func (x Expression) RoundWithZeroGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(124); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRoundWithZeroGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRoundWithZeroGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RoundWithStraightThroughGradientMode: Rounds halves away from zero, with a straight-through gradient.
func (x Expression) RoundWithStraightThroughGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(125); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRoundWithStraightThroughGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRoundWithStraightThroughGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// CeilWithZeroGradientMode: Rounds up, with a zero gradient.
func (x Expression) CeilWithZeroGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(126); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCeilWithZeroGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCeilWithZeroGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// CeilWithStraightThroughGradientMode: Rounds up, with a straight-through gradient.
func (x Expression) CeilWithStraightThroughGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(127); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCeilWithStraightThroughGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCeilWithStraightThroughGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// FloorWithZeroGradientMode: Rounds down, with a zero gradient.
func (x Expression) FloorWithZeroGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(128); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyFloorWithZeroGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyFloorWithZeroGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// FloorWithStraightThroughGradientMode: Rounds down, with a straight-through gradient.
func (x Expression) FloorWithStraightThroughGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(129); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyFloorWithStraightThroughGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyFloorWithStraightThroughGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LeakyRelu: Returns x if it is positive, else alpha x.
func (x Expression) LeakyRelu(alpha float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(130); queue != nil {
		queue.expression(graph, x)
		queue.float(alpha)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLeakyRelu"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLeakyRelu(xHandle, alpha)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Gelu: Returns x times the standard normal distribution function of x.
func (x Expression) Gelu() Expression {
	graph := x.graph
	if queue := graph.enqueue(131); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyGelu"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyGelu(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// GeluTanh: Returns the approximation of GELU that GPT-2 uses: x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
func (x Expression) GeluTanh() Expression {
	graph := x.graph
	if queue := graph.enqueue(132); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyGeluTanh"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyGeluTanh(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Logaddexp: Returns log(exp(x) + exp(y)), without overflow.
func (x Expression) Logaddexp(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(133); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogaddexp"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogaddexp(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Multiply: Returns the matrix product.
func (x Expression) Multiply(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(134); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMultiply"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMultiply(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AffineTransform: Returns b + W1 x1 + W2 x2 + ... for the list b, W1, x1, W2, x2, ... A b of one column is added to
// every column.
func AffineTransform(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(135); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAffineTransform"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAffineTransform(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Contract3d1d: Returns the matrix whose element (i,j) is the sum over k of x[i,j,k] y[k].
func (x Expression) Contract3d1d(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(136); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyContract3d1d"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyContract3d1d(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Contract3d1dWithBias: Returns the matrix whose element (i,j) is b[i,j] plus the sum over k of x[i,j,k] y[k].
func (x Expression) Contract3d1dWithBias(y Expression, b Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(137); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		queue.expression(graph, b)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyContract3d1dWithBias"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyContract3d1dWithBias(xHandle, yHandle, bHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Contract3d1d1d: Returns the vector whose element i is the sum over j and k of x[i,j,k] y[k] z[j].
func (x Expression) Contract3d1d1d(y Expression, z Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(138); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		queue.expression(graph, z)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyContract3d1d1d"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	zHandle := call.takeExpression(z, "z")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyContract3d1d1d(xHandle, yHandle, zHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Contract3d1d1dWithBias: Returns the vector whose element i is b[i] plus the sum over j and k of x[i,j,k] y[k] z[j].
func (x Expression) Contract3d1d1dWithBias(y Expression, z Expression, b Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(139); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		queue.expression(graph, z)
		queue.expression(graph, b)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyContract3d1d1dWithBias"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	zHandle := call.takeExpression(z, "z")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyContract3d1d1dWithBias(xHandle, yHandle, zHandle, bHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// TraceOfProduct: Returns the trace of x times the transpose of y.
func (x Expression) TraceOfProduct(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(140); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyTraceOfProduct"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyTraceOfProduct(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Inverse: Returns the inverse of a square matrix.
func (x Expression) Inverse() Expression {
	graph := x.graph
	if queue := graph.enqueue(141); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyInverse"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyInverse(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Logdet: Returns the logarithm of the determinant; NaN if that is negative.
func (x Expression) Logdet() Expression {
	graph := x.graph
	if queue := graph.enqueue(142); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogdet"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogdet(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Sum: Returns the elementwise sum of a list.
func Sum(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(143); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySum"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySum(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Average: Returns the elementwise mean of a list.
func Average(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(144); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAverage"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAverage(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SumElems: Returns the sum of each batch element's elements.
func (x Expression) SumElems() Expression {
	graph := x.graph
	if queue := graph.enqueue(145); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySumElems"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySumElems(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MeanElems: Returns the mean of each batch element's elements.
func (x Expression) MeanElems() Expression {
	graph := x.graph
	if queue := graph.enqueue(146); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMeanElems"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMeanElems(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SumBatches: Returns the sum over the batch.
func (x Expression) SumBatches() Expression {
	graph := x.graph
	if queue := graph.enqueue(147); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySumBatches"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySumBatches(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SquaredNorm: Returns the sum of each batch element's squares.
func (x Expression) SquaredNorm() Expression {
	graph := x.graph
	if queue := graph.enqueue(148); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySquaredNorm"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySquaredNorm(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// L2Norm: Returns the Euclidean norm of each batch element, with gradient 0 at 0.
func (x Expression) L2Norm() Expression {
	graph := x.graph
	if queue := graph.enqueue(149); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyL2Norm"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyL2Norm(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// DotProduct: Returns the sum of the elementwise product of each batch element.
func (x Expression) DotProduct(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(150); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyDotProduct"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyDotProduct(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SquaredDistance: Returns the sum of each batch element's squared differences.
func (x Expression) SquaredDistance(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(151); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySquaredDistance"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySquaredDistance(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LayerNorm: Returns g (x - mean) / (std + 1e-8) + b, over all elements of a batch element.
func (x Expression) LayerNorm(g Expression, b Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(152); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, g)
		queue.expression(graph, b)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLayerNorm"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	gHandle := call.takeExpression(g, "g")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLayerNorm(xHandle, gHandle, bHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Max: Returns the elementwise maximum of a list. On a tie, the latest operand gets the gradient.
func Max(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(153); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMax"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMax(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Logsumexp: Returns the elementwise logarithm of the sum of the exponentials of a list.
func Logsumexp(xs ...Expression) Expression {
	graph := graphOf(xs)
	if queue := graph.enqueue(154); queue != nil {
		queue.expressions(graph, xs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogsumexp"}
	defer call.end()
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogsumexp(xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MomentElems: Returns the mean of x to the power r over each batch element.
func (x Expression) MomentElems(r uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(155); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(r))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMomentElems"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMomentElems(xHandle, r)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// StdElems: Returns the standard deviation of each batch element, with the count as the divisor.
func (x Expression) StdElems() Expression {
	graph := x.graph
	if queue := graph.enqueue(156); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyStdElems"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyStdElems(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MeanBatches: Returns the mean over the batch.
func (x Expression) MeanBatches() Expression {
	graph := x.graph
	if queue := graph.enqueue(157); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMeanBatches"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMeanBatches(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MomentBatches: Returns the mean of x to the power r over the batch.
func (x Expression) MomentBatches(r uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(158); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(r))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMomentBatches"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMomentBatches(xHandle, r)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// StdBatches: Returns the standard deviation over the batch.
func (x Expression) StdBatches() Expression {
	graph := x.graph
	if queue := graph.enqueue(159); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyStdBatches"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyStdBatches(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SumDim: Returns the sum over the listed axes, which are removed, and over the batch if b is set.
func (x Expression) SumDim(dims []uint32, b bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(160); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		queue.truth(b)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySumDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySumDim(xHandle, dims, b)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MeanDim: Returns the mean over the listed axes, and the batch if b is set. Unless it is 0, n is the divisor.
func (x Expression) MeanDim(dims []uint32, b bool, n uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(161); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		queue.truth(b)
		queue.word(uint64(n))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMeanDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMeanDim(xHandle, dims, b, n)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MomentDim: Returns the mean of x to the power r, with the arguments of dynetApplyMeanDim.
func (x Expression) MomentDim(dims []uint32, r uint32, b bool, n uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(162); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		queue.word(uint64(r))
		queue.truth(b)
		queue.word(uint64(n))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMomentDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMomentDim(xHandle, dims, r, b, n)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// StdDim: Returns the standard deviation, with the arguments of dynetApplyMeanDim.
func (x Expression) StdDim(dims []uint32, b bool, n uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(163); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		queue.truth(b)
		queue.word(uint64(n))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyStdDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyStdDim(xHandle, dims, b, n)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SumRows: Returns the sum over axis 0.
func (x Expression) SumRows() Expression {
	graph := x.graph
	if queue := graph.enqueue(164); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySumRows"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySumRows(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SumCols: Returns the sum over axis 1.
func (x Expression) SumCols() Expression {
	graph := x.graph
	if queue := graph.enqueue(165); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySumCols"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySumCols(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AverageCols: Returns the mean over axis 1.
func (x Expression) AverageCols() Expression {
	graph := x.graph
	if queue := graph.enqueue(166); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyAverageCols"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyAverageCols(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Cumsum: Returns the inclusive cumulative sums along axis d.
func (x Expression) Cumsum(d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(167); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCumsum"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCumsum(xHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MaxDim: Returns the maximum along axis d. On a tie, the first position gets the gradient.
func (x Expression) MaxDim(d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(168); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMaxDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMaxDim(xHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// MinDim: Returns the minimum along axis d. On a tie, the first position gets the gradient.
func (x Expression) MinDim(d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(169); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyMinDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyMinDim(xHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// KmaxPooling: Returns the k largest along axis d, in their original order.
func (x Expression) KmaxPooling(k uint32, d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(170); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(k))
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyKmaxPooling"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyKmaxPooling(xHandle, k, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// WeightNorm: Returns w divided by its norm, times the number g.
func (w Expression) WeightNorm(g Expression) Expression {
	graph := w.graph
	if queue := graph.enqueue(171); queue != nil {
		queue.expression(graph, w)
		queue.expression(graph, g)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyWeightNorm"}
	defer call.end()
	wHandle := call.takeExpression(w, "w")
	gHandle := call.takeExpression(g, "g")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyWeightNorm(wHandle, gHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ArgmaxWithZeroGradientMode: Returns a one-hot vector for the first maximum, with a zero gradient.
func (x Expression) ArgmaxWithZeroGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(172); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyArgmaxWithZeroGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyArgmaxWithZeroGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ArgmaxWithStraightThroughGradientMode: Returns a one-hot vector for the first maximum, with a straight-through
// gradient.
func (x Expression) ArgmaxWithStraightThroughGradientMode() Expression {
	graph := x.graph
	if queue := graph.enqueue(173); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyArgmaxWithStraightThroughGradientMode"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyArgmaxWithStraightThroughGradientMode(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// VarDim: Returns the variance over the listed axes, and the batch if b is set, with the count as the divisor.
func (x Expression) VarDim(dims []uint32, b bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(174); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		queue.truth(b)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyVarDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyVarDim(xHandle, dims, b)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ProdDim: Returns the product over the listed axes, and the batch if b is set.
func (x Expression) ProdDim(dims []uint32, b bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(175); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, dims)
		queue.truth(b)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyProdDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyProdDim(xHandle, dims, b)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LayerNormDim: Returns g (x - mean) / sqrt(variance + eps) + b, with the statistics taken along axis d. g and b are
// broadcast.
func (x Expression) LayerNormDim(g Expression, b Expression, d uint32, eps float32) Expression {
	graph := x.graph
	if queue := graph.enqueue(176); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, g)
		queue.expression(graph, b)
		queue.word(uint64(d))
		queue.float(eps)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLayerNormDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	gHandle := call.takeExpression(g, "g")
	bHandle := call.takeExpression(b, "b")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLayerNormDim(xHandle, gHandle, bHandle, d, eps)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// TopkIndices: Returns the indices, of type u32, of the k largest or smallest elements along axis d, best first. Of
// equal elements the earlier comes first, and NaN comes last.
func (x Expression) TopkIndices(k uint32, d uint32, descending bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(177); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(k))
		queue.word(uint64(d))
		queue.truth(descending)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyTopkIndices"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyTopkIndices(xHandle, k, d, descending)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// TopkValues: Returns the elements at the indices that dynetApplyTopkIndices returns. To get both, gather at those
// indices.
func (x Expression) TopkValues(k uint32, d uint32, descending bool) Expression {
	graph := x.graph
	if queue := graph.enqueue(178); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(k))
		queue.word(uint64(d))
		queue.truth(descending)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyTopkValues"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyTopkValues(xHandle, k, d, descending)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// PickneglogsoftmaxOne: Returns the negative log-probability of class v under the softmax of a vector with a batch of
// 1.
func (x Expression) PickneglogsoftmaxOne(v uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(179); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(v))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPickneglogsoftmaxOne"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPickneglogsoftmaxOne(xHandle, v)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Pickneglogsoftmax: Returns the negative log-probability of one class per batch element.
func (x Expression) Pickneglogsoftmax(v []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(180); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, v)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyPickneglogsoftmax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyPickneglogsoftmax(xHandle, v)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Softmax: Returns the softmax along axis d.
func (x Expression) Softmax(d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(181); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySoftmax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySoftmax(xHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LogSoftmax: Returns the logarithm of the softmax along axis 0.
func (x Expression) LogSoftmax() Expression {
	graph := x.graph
	if queue := graph.enqueue(182); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogSoftmax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogSoftmax(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// RestrictedLogSoftmax: Returns the log-softmax over the listed rows, and minus infinity elsewhere.
func (x Expression) RestrictedLogSoftmax(restriction []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(183); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, restriction)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyRestrictedLogSoftmax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyRestrictedLogSoftmax(xHandle, restriction)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LogsumexpDim: Returns the logarithm of the sum of the exponentials along axis d.
func (x Expression) LogsumexpDim(d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(184); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogsumexpDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogsumexpDim(xHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Sparsemax: Returns the Euclidean projection of a vector onto the probability simplex.
func (x Expression) Sparsemax() Expression {
	graph := x.graph
	if queue := graph.enqueue(185); queue != nil {
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySparsemax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySparsemax(xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SparsemaxLoss: Returns the sparsemax loss against the uniform distribution over the listed classes.
func (x Expression) SparsemaxLoss(targetSupport []uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(186); queue != nil {
		queue.expression(graph, x)
		enqueueNumbers(queue, targetSupport)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySparsemaxLoss"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySparsemaxLoss(xHandle, targetSupport)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ConstrainedSoftmax: Returns a softmax of x in which no probability exceeds its bound in y.
func (x Expression) ConstrainedSoftmax(y Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(187); queue != nil {
		queue.expression(graph, x)
		queue.expression(graph, y)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyConstrainedSoftmax"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	yHandle := call.takeExpression(y, "y")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyConstrainedSoftmax(xHandle, yHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// LogSoftmaxDim: Returns the logarithm of the softmax along axis d.
func (x Expression) LogSoftmaxDim(d uint32) Expression {
	graph := x.graph
	if queue := graph.enqueue(188); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(d))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyLogSoftmaxDim"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyLogSoftmaxDim(xHandle, d)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ElementType: Returns the element type, such as DYNET_C_F32.
func (expr Expression) ElementType() (int32, error) {
	call := call{function: "dynetGetExpressionElementType"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetExpressionElementType(exprHandle)
}

// NeedsGradient: Returns whether the node's gradient can reach a parameter.
func (expr Expression) NeedsGradient() (bool, error) {
	call := call{function: "dynetDoesExpressionNeedGradient"}
	defer call.end()
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.DoesExpressionNeedGradient(exprHandle)
}

// Cast: Converts to the element type type. Floats are rounded to the nearest. A u32 is made by truncation, saturating
// at both ends, with 0 for NaN. Gradients pass between float types only.
func (x Expression) Cast(elementType int32) Expression {
	graph := x.graph
	if queue := graph.enqueue(189); queue != nil {
		queue.expression(graph, x)
		queue.word(uint64(elementType))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplyCast"}
	defer call.end()
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCast(xHandle, elementType)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// NewComputationGraph: Creates an empty graph. Any number of graphs may exist at once.
func NewComputationGraph() (*ComputationGraph, error) {
	call := call{function: "dynetCreateComputationGraph"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateComputationGraph()
	if err != nil {
		return nil, err
	}
	return ownComputationGraph(out), nil
}

// NewComputationGraphWithAutobatch: Creates an empty graph with automatic batching on or off, whatever the start-up
// setting.
func NewComputationGraphWithAutobatch(autobatch bool) (*ComputationGraph, error) {
	call := call{function: "dynetCreateComputationGraphWithAutobatch"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateComputationGraphWithAutobatch(autobatch)
	if err != nil {
		return nil, err
	}
	return ownComputationGraph(out), nil
}

// Clear: Removes all nodes.
func (cg *ComputationGraph) Clear() error {
	call := call{function: "dynetClearComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.ClearComputationGraph(cgHandle); err != nil {
		return err
	}
	call.graph.forgetAll()
	return nil
}

// SetCheckpoint: Evaluates the graph and records its size for dynetRevertComputationGraph.
func (cg *ComputationGraph) SetCheckpoint() error {
	call := call{function: "dynetSetComputationGraphCheckpoint"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetComputationGraphCheckpoint(cgHandle)
}

// Revert: Removes the nodes added since the latest checkpoint, if there is one.
func (cg *ComputationGraph) Revert() error {
	call := call{function: "dynetRevertComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.RevertComputationGraph(cgHandle); err != nil {
		return err
	}
	call.graph.forgetStale()
	return nil
}

// ReleaseExcept: Evaluates the kept expressions and removes every other node. Kept nodes become constants, except
// parameters. Tensor and shape handles borrowed from the graph become invalid.
func (cg *ComputationGraph) ReleaseExcept(kept ...Expression) error {
	call := call{function: "dynetReleaseComputationGraphExcept"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	keptHandle := call.takeExpressions(kept, "kept")
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.ReleaseComputationGraphExcept(cgHandle, keptHandle); err != nil {
		return err
	}
	call.graph.forgetStale()
	return nil
}

// SetInference: Turns inference mode on or off. In that mode, evaluation retains nothing for a backward pass, and a
// backward pass is an error. It is off by default, and clearing the graph does not change it.
func (cg *ComputationGraph) SetInference(on bool) error {
	call := call{function: "dynetSetComputationGraphInference"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetComputationGraphInference(cgHandle, on)
}

// IsInference: Returns whether the graph is in inference mode.
func (cg *ComputationGraph) IsInference() (bool, error) {
	call := call{function: "dynetIsComputationGraphInference"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsComputationGraphInference(cgHandle)
}

// Forward: Discards all results, evaluates every node up to last and returns its value.
func (cg *ComputationGraph) Forward(last Expression) (Tensor, error) {
	call := call{function: "dynetForwardExprOnComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	lastHandle := call.takeExpression(last, "last")
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.ForwardExprOnComputationGraph(cgHandle, lastHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// IncrementalForward: Evaluates the nodes up to last that have no value yet, and returns its value.
func (cg *ComputationGraph) IncrementalForward(last Expression) (Tensor, error) {
	call := call{function: "dynetForwardExprIncrementallyOnComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	lastHandle := call.takeExpression(last, "last")
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.ForwardExprIncrementallyOnComputationGraph(cgHandle, lastHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// Value: Returns the value, evaluated if necessary.
func (cg *ComputationGraph) Value(expr Expression) (Tensor, error) {
	call := call{function: "dynetGetExprValueFromComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetExprValueFromComputationGraph(cgHandle, exprHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// Gradient: Returns the gradient from the latest backward pass.
func (cg *ComputationGraph) Gradient(expr Expression) (Tensor, error) {
	call := call{function: "dynetGetExprGradientFromComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	exprHandle := call.takeExpression(expr, "expr")
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetExprGradientFromComputationGraph(cgHandle, exprHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// Invalidate: Discards all values and node gradients.
func (cg *ComputationGraph) Invalidate() error {
	call := call{function: "dynetInvalidateComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.InvalidateComputationGraph(cgHandle)
}

// Backward: Adds the gradient of last, which must be a scalar, to the parameters' gradients.
func (cg *ComputationGraph) Backward(last Expression) error {
	call := call{function: "dynetBackwardExprOnComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	lastHandle := call.takeExpression(last, "last")
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.BackwardExprOnComputationGraph(cgHandle, lastHandle)
}

// BackwardFully: Runs a backward pass that also computes gradients for nodes that depend on no parameter, such as
// inputs.
func (cg *ComputationGraph) BackwardFully(last Expression) error {
	call := call{function: "dynetBackwardExprFullyOnComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	lastHandle := call.takeExpression(last, "last")
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.BackwardExprFullyOnComputationGraph(cgHandle, lastHandle)
}

// SetImmediateCompute: Sets whether each node is evaluated as soon as it is added. It is off by default.
func (cg *ComputationGraph) SetImmediateCompute(on bool) error {
	call := call{function: "dynetSetComputationGraphImmediateCompute"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.SetComputationGraphImmediateCompute(cgHandle, on); err != nil {
		return err
	}
	cg.isImmediate = on
	return nil
}

// SetCheckValidity: Sets whether a NaN or an infinity is an error that names the operation that produced it. The check
// covers the loss and all gradients of a backward pass, and under immediate compute every new node. It is off by
// default.
func (cg *ComputationGraph) SetCheckValidity(on bool) error {
	call := call{function: "dynetSetComputationGraphCheckValidity"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetComputationGraphCheckValidity(cgHandle, on)
}

// Id: Returns an id that differs between graphs and changes when the graph is cleared.
func (cg *ComputationGraph) Id() (uint32, error) {
	call := call{function: "dynetGetComputationGraphId"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetComputationGraphId(cgHandle)
}

// NodeCount: Returns the number of nodes. An operation may add several.
func (cg *ComputationGraph) NodeCount() (uint, error) {
	call := call{function: "dynetGetComputationGraphNodeCount"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetComputationGraphNodeCount(cgHandle)
}

// PrintViz: Writes the graph to standard error in Graphviz's DOT language.
func (cg *ComputationGraph) PrintViz() error {
	call := call{function: "dynetPrintComputationGraphViz"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.PrintComputationGraphViz(cgHandle)
}

// Dump: Evaluates the graph and lists its nodes in a file, or on standard output if filename is empty. With
// nan_check_only, it prints valid or invalid instead of the values.
func (cg *ComputationGraph) Dump(filename string, showValues bool, showGradients bool, nanCheckOnly bool) error {
	call := call{function: "dynetDumpComputationGraph"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.DumpComputationGraph(cgHandle, filename, showValues, showGradients, nanCheckOnly)
}

// NewExecutionContext: Creates a context with the process-wide settings.
func NewExecutionContext() (*ExecutionContext, error) {
	call := call{function: "dynetCreateExecutionContext"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateExecutionContext()
	if err != nil {
		return nil, err
	}
	return ownExecutionContext(out), nil
}

// SetDevice: Sets the device on which a graph runs. Null selects the default device. Parameters on other devices are
// transferred, and so are their gradients.
func (context *ExecutionContext) SetDevice(device Device) error {
	call := call{function: "dynetSetExecutionContextDevice"}
	defer call.end()
	contextHandle := capi.ExecutionContext(call.take((*object)(context), "context", exclusively))
	deviceHandle := device.handle
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetExecutionContextDevice(contextHandle, deviceHandle)
}

// SetAutobatch: Sets whether a graph batches its operations automatically.
func (context *ExecutionContext) SetAutobatch(on bool) error {
	call := call{function: "dynetSetExecutionContextAutobatch"}
	defer call.end()
	contextHandle := capi.ExecutionContext(call.take((*object)(context), "context", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetExecutionContextAutobatch(contextHandle, on)
}

// SetThreadLimit: Sets the maximum number of threads for a graph. It can only lower the limit of dynetSetNumThreads,
// and 0 keeps that limit.
func (context *ExecutionContext) SetThreadLimit(threadLimit uint32) error {
	call := call{function: "dynetSetExecutionContextThreadLimit"}
	defer call.end()
	contextHandle := capi.ExecutionContext(call.take((*object)(context), "context", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetExecutionContextThreadLimit(contextHandle, threadLimit)
}

// SetSeed: Gives a graph its own random generator with this seed, so that its draws do not depend on other graphs. 0
// selects the process-wide generator.
func (context *ExecutionContext) SetSeed(seed uint64) error {
	call := call{function: "dynetSetExecutionContextSeed"}
	defer call.end()
	contextHandle := capi.ExecutionContext(call.take((*object)(context), "context", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetExecutionContextSeed(contextHandle, seed)
}

// NewComputationGraphWithContext: Creates an empty graph with a copy of the context's settings.
func NewComputationGraphWithContext(context *ExecutionContext) (*ComputationGraph, error) {
	call := call{function: "dynetCreateComputationGraphWithContext"}
	defer call.end()
	contextHandle := capi.ExecutionContext(call.take((*object)(context), "context", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateComputationGraphWithContext(contextHandle)
	if err != nil {
		return nil, err
	}
	return ownComputationGraph(out), nil
}

// DescribePlan: Returns a listing of the instructions by which the graph's nodes have been evaluated.
func (cg *ComputationGraph) DescribePlan() (string, error) {
	call := call{function: "dynetDescribeComputationGraphPlan"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.DescribeComputationGraphPlan(cgHandle)
}

// Node: Returns a handle to the node with this index, as dynetGetExpressionIndex returns it.
func (cg *ComputationGraph) Node(index uint32) Expression {
	call := call{function: "dynetGetComputationGraphNode"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetComputationGraphNode(cgHandle, index)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Graphviz: Returns the graph in Graphviz's DOT language.
func (cg *ComputationGraph) Graphviz() (string, error) {
	call := call{function: "dynetRepresentComputationGraphAsString"}
	defer call.end()
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.RepresentComputationGraphAsString(cgHandle)
}

// NewDynetParams: Creates the default settings: a seed from the system, no weight decay, automatic batching on.
func NewDynetParams() (*DynetParams, error) {
	call := call{function: "dynetCreateDynetParams"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateDynetParams()
	if err != nil {
		return nil, err
	}
	return ownDynetParams(out), nil
}

// SetRandomSeed: Sets the random seed. 0 requests a seed from the system.
func (params *DynetParams) SetRandomSeed(randomSeed uint32) error {
	call := call{function: "dynetSetDynetParamsRandomSeed"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsRandomSeed(paramsHandle, randomSeed)
}

// SetMemDescriptor: Sets the memory size, as one number of megabytes or four separated by commas. It is only
// validated, because memory grows on demand.
func (params *DynetParams) SetMemDescriptor(memDescriptor string) error {
	call := call{function: "dynetSetDynetParamsMemDescriptor"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsMemDescriptor(paramsHandle, memDescriptor)
}

// SetWeightDecay: Sets the weight decay, in [0, 1), of the collections that are created after initialization.
func (params *DynetParams) SetWeightDecay(weightDecay float32) error {
	call := call{function: "dynetSetDynetParamsWeightDecay"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsWeightDecay(paramsHandle, weightDecay)
}

// SetAutobatch: Turns automatic batching off for 0, and on for any other value.
func (params *DynetParams) SetAutobatch(autobatch int32) error {
	call := call{function: "dynetSetDynetParamsAutobatch"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsAutobatch(paramsHandle, autobatch)
}

// SetProfiling: Turns the profiler on for any value other than 0. Its report is printed when the process exits.
func (params *DynetParams) SetProfiling(profiling int32) error {
	call := call{function: "dynetSetDynetParamsProfiling"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsProfiling(paramsHandle, profiling)
}

// SetSharedParameters: Sets whether forked processes share the weights and the trainer state that are on the CPU.
func (params *DynetParams) SetSharedParameters(sharedParameters bool) error {
	call := call{function: "dynetSetDynetParamsSharedParameters"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsSharedParameters(paramsHandle, sharedParameters)
}

// SetRequestedGpus: Sets the number of GPUs to open. It has no effect without a GPU backend.
func (params *DynetParams) SetRequestedGpus(requestedGpus int32) error {
	call := call{function: "dynetSetDynetParamsRequestedGpus"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsRequestedGpus(paramsHandle, requestedGpus)
}

// Initialize: Initializes the library, and writes the seed that it used into params. A second call prints a warning
// and changes nothing.
func Initialize(params *DynetParams) error {
	call := call{function: "dynetInitialize"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.Initialize(paramsHandle)
}

// ResetRng: Reseeds the random generators. Here 0 is an ordinary seed.
func ResetRng(seed uint32) error {
	call := call{function: "dynetResetRng"}
	defer call.end()
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.ResetRng(seed)
}

// SetGpuMask: Requests GPU i for each non-zero entry i. Without a GPU backend, such a request makes dynetInitialize
// fail.
func (params *DynetParams) SetGpuMask(mask []int32) error {
	call := call{function: "dynetSetDynetParamsGpuMask"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsGpuMask(paramsHandle, mask)
}

// SetCpuOnly: Requests the CPU, and cancels any request for GPUs.
func (params *DynetParams) SetCpuOnly() error {
	call := call{function: "dynetSetDynetParamsCpuOnly"}
	defer call.end()
	paramsHandle := capi.DynetParams(call.take((*object)(params), "params", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetDynetParamsCpuOnly(paramsHandle)
}

// IsInitialized: Returns whether dynetInitialize has succeeded.
func IsInitialized() (bool, error) {
	call := call{function: "dynetIsInitialized"}
	defer call.end()
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsInitialized()
}

// RandomSeed: Returns the seed in use: that of dynetInitialize or of the latest dynetResetRng.
func RandomSeed() (uint32, error) {
	call := call{function: "dynetGetRandomSeed"}
	defer call.end()
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetRandomSeed()
}

// Version: Returns the library's version, as major.minor.patch.
func Version() (string, error) {
	call := call{function: "dynetGetVersion"}
	defer call.end()
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetVersion()
}

// SetNumThreads: Sets the maximum number of threads for one large kernel. 0 means the number of cores that the process
// may use. Results do not depend on it.
func SetNumThreads(threads uint32) error {
	call := call{function: "dynetSetNumThreads"}
	defer call.end()
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetNumThreads(threads)
}

// NumThreads: Returns the maximum number of threads for one large kernel.
func NumThreads() (uint32, error) {
	call := call{function: "dynetGetNumThreads"}
	defer call.end()
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetNumThreads()
}

// SetBfloat16Products: Sets whether large matmuls round their operands to bfloat16. Sums and results stay float32. It
// is off by default.
func SetBfloat16Products(on bool) error {
	call := call{function: "dynetSetBfloat16Products"}
	defer call.end()
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.SetBfloat16Products(on)
}

// SetProfiling: Starts or stops the profiler. Call it while no other thread uses the library.
func SetProfiling(on bool) error {
	call := call{function: "dynetSetProfiling"}
	defer call.end()
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.SetProfiling(on)
}

// ProfileReport: Returns a table of time, calls and mean batch size per operation, over all threads since the latest
// reset.
func ProfileReport() (string, error) {
	call := call{function: "dynetGetProfileReport"}
	defer call.end()
	if !call.begin(libraryAccess) {
		return "", call.err
	}
	return capi.GetProfileReport()
}

// SaveProfileTrace: Writes the first million profiled events in Chrome's trace format, which Perfetto opens.
func SaveProfileTrace(path string) error {
	call := call{function: "dynetSaveProfileTrace"}
	defer call.end()
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.SaveProfileTrace(path)
}

// ResetProfile: Discards the profiler's measurements.
func ResetProfile() error {
	call := call{function: "dynetResetProfile"}
	defer call.end()
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.ResetProfile()
}

// NewTextFileSaver: Creates a saver, and checks that the file can be written. Unless append is set, the first save
// replaces the file.
func NewTextFileSaver(filename string, append bool) (*TextFileSaver, error) {
	call := call{function: "dynetCreateTextFileSaver"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateTextFileSaver(filename, append)
	if err != nil {
		return nil, err
	}
	return ownTextFileSaver(out), nil
}

// SaveParameterCollection: Saves all parameters, then all tables. A key starts with '/' and replaces the collection's
// name.
func (saver *TextFileSaver) SaveParameterCollection(model *ParameterCollection, key string) error {
	call := call{function: "dynetSaveParameterCollection"}
	defer call.end()
	saverHandle := capi.TextFileSaver(call.take((*object)(saver), "saver", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SaveParameterCollection(saverHandle, modelHandle, key)
}

// SaveParameter: Saves one parameter under key, or otherwise its own name.
func (saver *TextFileSaver) SaveParameter(param *Parameter, key string) error {
	call := call{function: "dynetSaveParameter"}
	defer call.end()
	saverHandle := capi.TextFileSaver(call.take((*object)(saver), "saver", exclusively))
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SaveParameter(saverHandle, paramHandle, key)
}

// SaveLookupParameter: Saves one table under key, or otherwise its own name.
func (saver *TextFileSaver) SaveLookupParameter(param *LookupParameter, key string) error {
	call := call{function: "dynetSaveLookupParameter"}
	defer call.end()
	saverHandle := capi.TextFileSaver(call.take((*object)(saver), "saver", exclusively))
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SaveLookupParameter(saverHandle, paramHandle, key)
}

// NewTextFileLoader: Creates a loader. Each call that loads opens the file.
func NewTextFileLoader(filename string) (*TextFileLoader, error) {
	call := call{function: "dynetCreateTextFileLoader"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateTextFileLoader(filename)
	if err != nil {
		return nil, err
	}
	return ownTextFileLoader(out), nil
}

// PopulateParameterCollection: Assigns the records under key, or all records, by position. Counts and shapes must
// match.
func (loader *TextFileLoader) PopulateParameterCollection(model *ParameterCollection, key string) error {
	call := call{function: "dynetPopulateParameterCollection"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateParameterCollection(loaderHandle, modelHandle, key)
}

// PopulateParameter: Assigns the first record named key.
func (loader *TextFileLoader) PopulateParameter(param *Parameter, key string) error {
	call := call{function: "dynetPopulateParameter"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateParameter(loaderHandle, paramHandle, key)
}

// PopulateLookupParameter: Assigns the first table record named key.
func (loader *TextFileLoader) PopulateLookupParameter(param *LookupParameter, key string) error {
	call := call{function: "dynetPopulateLookupParameter"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateLookupParameter(loaderHandle, paramHandle, key)
}

// LoadParameter: Adds the file's record named key to model.
func (loader *TextFileLoader) LoadParameter(model *ParameterCollection, key string) (*Parameter, error) {
	call := call{function: "dynetLoadParameterFromParameterCollection"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadParameterFromParameterCollection(loaderHandle, modelHandle, key)
	if err != nil {
		return nil, err
	}
	return ownParameter(out, call.models), nil
}

// LoadLookupParameter: Adds the file's table record named key to model.
func (loader *TextFileLoader) LoadLookupParameter(model *ParameterCollection, key string) (*LookupParameter, error) {
	call := call{function: "dynetLoadLookupParameterFromParameterCollection"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadLookupParameterFromParameterCollection(loaderHandle, modelHandle, key)
	if err != nil {
		return nil, err
	}
	return ownLookupParameter(out, call.models), nil
}

// LoadDuplicateParameter: Adds a record named key to model. occurrence is the number of earlier parameter records with
// that name.
func (loader *TextFileLoader) LoadDuplicateParameter(model *ParameterCollection, key string, occurrence uint32) (*Parameter, error) {
	call := call{function: "dynetLoadDuplicateParameter"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadDuplicateParameter(loaderHandle, modelHandle, key, occurrence)
	if err != nil {
		return nil, err
	}
	return ownParameter(out, call.models), nil
}

// LoadDuplicateLookupParameter: Adds a table record named key to model. occurrence is the number of earlier table
// records with that name.
func (loader *TextFileLoader) LoadDuplicateLookupParameter(model *ParameterCollection, key string, occurrence uint32) (*LookupParameter, error) {
	call := call{function: "dynetLoadDuplicateLookupParameter"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", exclusively))
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.LoadDuplicateLookupParameter(loaderHandle, modelHandle, key, occurrence)
	if err != nil {
		return nil, err
	}
	return ownLookupParameter(out, call.models), nil
}

// HasRecord: Returns whether the file has a record of either kind named key.
func (loader *TextFileLoader) HasRecord(key string) (bool, error) {
	call := call{function: "dynetHasTextFileLoaderRecord"}
	defer call.end()
	loaderHandle := capi.TextFileLoader(call.take((*object)(loader), "loader", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.HasTextFileLoaderRecord(loaderHandle, key)
}

// NewOutputFile: Begins an atomic replacement of a file, for contents that take several calls to write.
func NewOutputFile(filename string) (*OutputFile, error) {
	call := call{function: "dynetCreateOutputFile"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateOutputFile(filename)
	if err != nil {
		return nil, err
	}
	return ownOutputFile(out), nil
}

// WriteBytes: Appends bytes to the new contents. If writing fails, the file is closed.
func (file *OutputFile) WriteBytes(bytes []byte) error {
	call := call{function: "dynetWriteOutputFileBytes"}
	defer call.end()
	fileHandle := capi.OutputFile(call.take((*object)(file), "file", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.WriteOutputFileBytes(fileHandle, bytes)
}

// WriteParameter: Appends the text record of a parameter, named name. If writing fails, the file is closed.
func (file *OutputFile) WriteParameter(param *Parameter, name string) error {
	call := call{function: "dynetWriteOutputFileParameter"}
	defer call.end()
	fileHandle := capi.OutputFile(call.take((*object)(file), "file", exclusively))
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.WriteOutputFileParameter(fileHandle, paramHandle, name)
}

// WriteLookupParameter: Appends the text record of a table, named name. If writing fails, the file is closed.
func (file *OutputFile) WriteLookupParameter(param *LookupParameter, name string) error {
	call := call{function: "dynetWriteOutputFileLookupParameter"}
	defer call.end()
	fileHandle := capi.OutputFile(call.take((*object)(file), "file", exclusively))
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.WriteOutputFileLookupParameter(fileHandle, paramHandle, name)
}

// Commit: Replaces the old contents, and closes the file even if that fails. The data is on disk when it returns.
func (file *OutputFile) Commit() error {
	call := call{function: "dynetCommitOutputFile"}
	defer call.end()
	fileHandle := capi.OutputFile(call.take((*object)(file), "file", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.CommitOutputFile(fileHandle)
}

// FillWithZeros: Zeroes the values and the gradient.
func (param *Parameter) FillWithZeros() error {
	call := call{function: "dynetFillParameterWithZeros"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.FillParameterWithZeros(paramHandle)
}

// Dim: Returns a copy of the shape.
func (param *Parameter) Dim() (Dim, error) {
	call := call{function: "dynetGetParameterDim"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return Dim{}, call.err
	}
	return takeDim(capi.GetParameterDim(paramHandle))
}

// Values: Returns a live view of the values.
func (param *Parameter) Values() (Tensor, error) {
	call := call{function: "dynetGetParameterValues"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetParameterValues(paramHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// Gradients: Returns a live view of the gradient.
func (param *Parameter) Gradients() (Tensor, error) {
	call := call{function: "dynetGetParameterGradients"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetParameterGradients(paramHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// SetUpdated: Sets whether trainers update the parameter.
func (param *Parameter) SetUpdated(b bool) error {
	call := call{function: "dynetSetParameterUpdated"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetParameterUpdated(paramHandle, b)
}

// IsUpdated: Returns whether trainers update the parameter.
func (param *Parameter) IsUpdated() (bool, error) {
	call := call{function: "dynetIsParameterUpdated"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsParameterUpdated(paramHandle)
}

// Name: Returns the full name, such as "/encoder/w".
func (param *Parameter) Name() (string, error) {
	call := call{function: "dynetGetParameterName"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetParameterName(paramHandle)
}

// SetName: Replaces the full name of the parameter, which files store. It cannot be empty.
func (param *Parameter) SetName(name string) error {
	call := call{function: "dynetSetParameterName"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetParameterName(paramHandle, name)
}

// Id: Returns a number that identifies the parameter behind the handle, among all parameters and tables of the
// process.
func (param *Parameter) Id() (uint64, error) {
	call := call{function: "dynetGetParameterId"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetParameterId(paramHandle)
}

// SetValues: Replaces all values, in column-major order.
func (param *Parameter) SetValues(values []float32) error {
	call := call{function: "dynetSetParameterValues"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetParameterValues(paramHandle, values)
}

// Scale: Multiplies the values.
func (param *Parameter) Scale(factor float32) error {
	call := call{function: "dynetScaleParameter"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.ScaleParameter(paramHandle, factor)
}

// ScaleGradient: Multiplies the gradient.
func (param *Parameter) ScaleGradient(factor float32) error {
	call := call{function: "dynetScaleParameterGradient"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.ScaleParameterGradient(paramHandle, factor)
}

// Clip: Clamps each value to [left, right].
func (param *Parameter) Clip(left float32, right float32) error {
	call := call{function: "dynetClipParameter"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.ClipParameter(paramHandle, left, right)
}

// Initialize: Sets one row.
func (param *LookupParameter) Initialize(index uint32, value []float32) error {
	call := call{function: "dynetInitializeLookupParameter"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.InitializeLookupParameter(paramHandle, index, value)
}

// FillWithZeros: Zeroes the values and keeps the gradient.
func (param *LookupParameter) FillWithZeros() error {
	call := call{function: "dynetFillLookupParameterWithZeros"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.FillLookupParameterWithZeros(paramHandle)
}

// Dim: Returns a copy of the shape of one row.
func (param *LookupParameter) Dim() (Dim, error) {
	call := call{function: "dynetGetLookupParameterDim"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return Dim{}, call.err
	}
	return takeDim(capi.GetLookupParameterDim(paramHandle))
}

// SetUpdated: Sets whether trainers update the table.
func (param *LookupParameter) SetUpdated(b bool) error {
	call := call{function: "dynetSetLookupParameterUpdated"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetLookupParameterUpdated(paramHandle, b)
}

// IsUpdated: Returns whether trainers update the table.
func (param *LookupParameter) IsUpdated() (bool, error) {
	call := call{function: "dynetIsLookupParameterUpdated"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsLookupParameterUpdated(paramHandle)
}

// Name: Returns the full name, such as "/encoder/words".
func (param *LookupParameter) Name() (string, error) {
	call := call{function: "dynetGetLookupParameterName"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetLookupParameterName(paramHandle)
}

// SetName: Replaces the full name of the table, which files store. It cannot be empty.
func (param *LookupParameter) SetName(name string) error {
	call := call{function: "dynetSetLookupParameterName"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetLookupParameterName(paramHandle, name)
}

// Id: Returns a number that identifies the table behind the handle, among all parameters and tables of the process.
func (param *LookupParameter) Id() (uint64, error) {
	call := call{function: "dynetGetLookupParameterId"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetLookupParameterId(paramHandle)
}

// RowCount: Returns the number of rows.
func (param *LookupParameter) RowCount() (uint32, error) {
	call := call{function: "dynetGetLookupParameterRowCount"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetLookupParameterRowCount(paramHandle)
}

// AllValues: Returns a live view of the whole table, whose last axis is the row.
func (param *LookupParameter) AllValues() (Tensor, error) {
	call := call{function: "dynetGetLookupParameterAllValues"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetLookupParameterAllValues(paramHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// AllGradients: Returns a live view of the whole table's gradient.
func (param *LookupParameter) AllGradients() (Tensor, error) {
	call := call{function: "dynetGetLookupParameterAllGradients"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return Tensor{}, call.err
	}
	out, err := capi.GetLookupParameterAllGradients(paramHandle)
	if err != nil {
		return Tensor{}, err
	}
	return call.tensor(out), nil
}

// RowValues: Returns the listed rows, concatenated.
func (param *LookupParameter) RowValues(rows []uint32) ([]float32, error) {
	call := call{function: "dynetGetLookupParameterRowValues"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.GetLookupParameterRowValues(paramHandle, rows)
}

// RowGradients: Returns the gradients of the listed rows, concatenated.
func (param *LookupParameter) RowGradients(rows []uint32) ([]float32, error) {
	call := call{function: "dynetGetLookupParameterRowGradients"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.GetLookupParameterRowGradients(paramHandle, rows)
}

// InitializeRows: Sets consecutive rows, starting at first. The length of values determines their number.
func (param *LookupParameter) InitializeRows(first uint32, values []float32) error {
	call := call{function: "dynetInitializeLookupParameterRows"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.InitializeLookupParameterRows(paramHandle, first, values)
}

// AddRows: Appends count rows, by default with Glorot values. The other rows keep their values, gradients and trainer
// state. A node of the whole table must be added again.
func (param *LookupParameter) AddRows(count uint32, init *ParameterInit) error {
	call := call{function: "dynetAddLookupParameterRows"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	initHandle := capi.ParameterInit(call.take((*object)(init), "init", shared|optional))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.AddLookupParameterRows(paramHandle, count, initHandle)
}

// Scale: Multiplies the values.
func (param *LookupParameter) Scale(factor float32) error {
	call := call{function: "dynetScaleLookupParameter"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.ScaleLookupParameter(paramHandle, factor)
}

// ScaleGradient: Multiplies the gradient.
func (param *LookupParameter) ScaleGradient(factor float32) error {
	call := call{function: "dynetScaleLookupParameterGradient"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.ScaleLookupParameterGradient(paramHandle, factor)
}

// NewParameterCollection: Creates an empty root collection, named "/".
func NewParameterCollection() (*ParameterCollection, error) {
	call := call{function: "dynetCreateParameterCollection"}
	defer call.end()
	call.models = newModel()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterCollection()
	if err != nil {
		return nil, err
	}
	return ownParameterCollection(out, call.models), nil
}

// GradientL2Norm: Returns the L2 norm of all gradients together.
func (pc *ParameterCollection) GradientL2Norm() (float32, error) {
	call := call{function: "dynetGetParameterCollectionGradientL2Norm"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetParameterCollectionGradientL2Norm(pcHandle)
}

// SetWeightDecayLambda: Sets the weight decay lambda, in [0, 1). Each update ends by multiplying the weights by 1 -
// lambda.
func (pc *ParameterCollection) SetWeightDecayLambda(lambda float32) error {
	call := call{function: "dynetSetParameterCollectionWeightDecayLambda"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetParameterCollectionWeightDecayLambda(pcHandle, lambda)
}

// WeightDecayLambda: Returns the collection's weight decay lambda, which it inherits from its parent until it is set.
func (pc *ParameterCollection) WeightDecayLambda() (float32, error) {
	call := call{function: "dynetGetParameterCollectionWeightDecayLambda"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetParameterCollectionWeightDecayLambda(pcHandle)
}

// AddParameters: Adds a parameter, by default with Glorot values. A name cannot contain '/'.
func (pc *ParameterCollection) AddParameters(d Dim, init *ParameterInit, name string, device Device) (*Parameter, error) {
	call := call{function: "dynetAddParametersToParameterCollection"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	dHandle := call.takeDim(d, "d")
	initHandle := capi.ParameterInit(call.take((*object)(init), "init", shared|optional))
	deviceHandle := device.handle
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.AddParametersToParameterCollection(pcHandle, dHandle, initHandle, name, deviceHandle)
	if err != nil {
		return nil, err
	}
	return ownParameter(out, call.models), nil
}

// AddLookupParameters: Adds a table of n rows of shape d, by default with Glorot values.
func (pc *ParameterCollection) AddLookupParameters(n uint32, d Dim, init *ParameterInit, name string, device Device) (*LookupParameter, error) {
	call := call{function: "dynetAddLookupParametersToParameterCollection"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	dHandle := call.takeDim(d, "d")
	initHandle := capi.ParameterInit(call.take((*object)(init), "init", shared|optional))
	deviceHandle := device.handle
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.AddLookupParametersToParameterCollection(pcHandle, n, dHandle, initHandle, name, deviceHandle)
	if err != nil {
		return nil, err
	}
	return ownLookupParameter(out, call.models), nil
}

// AddSubcollection: Adds a sub-collection, whose parameters also belong to pc.
func (pc *ParameterCollection) AddSubcollection(name string) (*ParameterCollection, error) {
	call := call{function: "dynetAddSubcollectionToParameterCollection"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.AddSubcollectionToParameterCollection(pcHandle, name)
	if err != nil {
		return nil, err
	}
	return ownParameterCollection(out, call.models), nil
}

// ParameterCount: Returns the number of scalars, tables and sub-collections included.
func (pc *ParameterCollection) ParameterCount() (uint, error) {
	call := call{function: "dynetGetParameterCollectionParameterCount"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetParameterCollectionParameterCount(pcHandle)
}

// UpdatedParameterCount: Returns the number of scalars that trainers update.
func (pc *ParameterCollection) UpdatedParameterCount() (uint, error) {
	call := call{function: "dynetGetParameterCollectionUpdatedParameterCount"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetParameterCollectionUpdatedParameterCount(pcHandle)
}

// Name: Returns the full name, such as "/" or "/encoder/".
func (pc *ParameterCollection) Name() (string, error) {
	call := call{function: "dynetGetParameterCollectionName"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetParameterCollectionName(pcHandle)
}

// Parameters: Returns the dense parameters in creation order, those of sub-collections included. Delete each handle.
func (pc *ParameterCollection) Parameters() ([]*Parameter, error) {
	call := call{function: "dynetGetParameterCollectionParameters"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetParameterCollectionParameters(pcHandle)
	if err != nil {
		return nil, err
	}
	return ownAll(out, call.models, ownParameter), nil
}

// LookupParameters: Returns the tables in creation order, those of sub-collections included. Delete each handle.
func (pc *ParameterCollection) LookupParameters() ([]*LookupParameter, error) {
	call := call{function: "dynetGetParameterCollectionLookupParameters"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetParameterCollectionLookupParameters(pcHandle)
	if err != nil {
		return nil, err
	}
	return ownAll(out, call.models, ownLookupParameter), nil
}

// ResetGradient: Zeroes all gradients.
func (pc *ParameterCollection) ResetGradient() error {
	call := call{function: "dynetResetParameterCollectionGradient"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.ResetParameterCollectionGradient(pcHandle)
}

// NewSavepoint: Records which parameters and names pc has, and the state of the random generator that initializes
// parameters. It copies no values.
func NewSavepoint(pc *ParameterCollection) (*Savepoint, error) {
	call := call{function: "dynetCreateSavepoint"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateSavepoint(pcHandle)
	if err != nil {
		return nil, err
	}
	return ownSavepoint(out), nil
}

// RollBack: Removes the parameters added since the savepoint of pc, and restores its name counters and the random
// generator. It is an error if a trainer has state for one of them, or if an ancestor of pc has gained a parameter
// after them.
func (pc *ParameterCollection) RollBack(savepoint *Savepoint) error {
	call := call{function: "dynetRollBackParameterCollection"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	savepointHandle := capi.Savepoint(call.take((*object)(savepoint), "savepoint", shared))
	if !call.begin(libraryAccess) {
		return call.err
	}
	return capi.RollBackParameterCollection(pcHandle, savepointHandle)
}

// Quantize: Stores the matrices and tables as DYNET_C_I8, DYNET_C_F16 or DYNET_C_BF16, which freezes them. Other
// parameters stay float32.
func (pc *ParameterCollection) Quantize(elementType int32) error {
	call := call{function: "dynetQuantizeParameterCollection"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.QuantizeParameterCollection(pcHandle, elementType)
}

// SetSkipInitialization: Sets whether parameters that are added later ignore their initializers and hold zeros, which
// takes no time and no resident memory.
func (pc *ParameterCollection) SetSkipInitialization(b bool) error {
	call := call{function: "dynetSetParameterCollectionSkipInitialization"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetParameterCollectionSkipInitialization(pcHandle, b)
}

// Quantize: Stores the matrix as DYNET_C_I8, DYNET_C_F16 or DYNET_C_BF16, which freezes it.
func (param *Parameter) Quantize(elementType int32) error {
	call := call{function: "dynetQuantizeParameter"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.QuantizeParameter(paramHandle, elementType)
}

// SetQuantizable: Sets whether dynetQuantizeParameterCollection converts the matrix. The default is true.
func (param *Parameter) SetQuantizable(b bool) error {
	call := call{function: "dynetSetParameterQuantizable"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetParameterQuantizable(paramHandle, b)
}

// IsQuantizable: Returns whether dynetQuantizeParameterCollection converts the matrix.
func (param *Parameter) IsQuantizable() (bool, error) {
	call := call{function: "dynetIsParameterQuantizable"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsParameterQuantizable(paramHandle)
}

// ElementType: Returns the type in which the values are stored: DYNET_C_F32, DYNET_C_F16, DYNET_C_BF16 or DYNET_C_I8.
func (param *Parameter) ElementType() (int32, error) {
	call := call{function: "dynetGetParameterElementType"}
	defer call.end()
	paramHandle := capi.Parameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetParameterElementType(paramHandle)
}

// Quantize: Stores the table as DYNET_C_I8, DYNET_C_F16 or DYNET_C_BF16, which freezes it.
func (param *LookupParameter) Quantize(elementType int32) error {
	call := call{function: "dynetQuantizeLookupParameter"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.QuantizeLookupParameter(paramHandle, elementType)
}

// SetQuantizable: Sets whether dynetQuantizeParameterCollection converts the table. The default is true.
func (param *LookupParameter) SetQuantizable(b bool) error {
	call := call{function: "dynetSetLookupParameterQuantizable"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetLookupParameterQuantizable(paramHandle, b)
}

// IsQuantizable: Returns whether dynetQuantizeParameterCollection converts the table.
func (param *LookupParameter) IsQuantizable() (bool, error) {
	call := call{function: "dynetIsLookupParameterQuantizable"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.IsLookupParameterQuantizable(paramHandle)
}

// ElementType: Returns the type in which the values are stored: DYNET_C_F32, DYNET_C_F16, DYNET_C_BF16 or DYNET_C_I8.
func (param *LookupParameter) ElementType() (int32, error) {
	call := call{function: "dynetGetLookupParameterElementType"}
	defer call.end()
	paramHandle := capi.LookupParameter(call.take((*object)(param), "param", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetLookupParameterElementType(paramHandle)
}

// NewParameterInitNormal: Creates an initializer that draws from the normal distribution with mean m and variance v.
func NewParameterInitNormal(m float32, v float32) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitNormal"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitNormal(m, v)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitUniform: Creates an initializer that draws uniformly between l and r, which must differ.
func NewParameterInitUniform(l float32, r float32) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitUniform"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitUniform(l, r)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitConst: Creates an initializer that sets every element to c.
func NewParameterInitConst(c float32) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitConst"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitConst(c)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitIdentity: Creates an initializer that sets a square matrix to the identity.
func NewParameterInitIdentity() (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitIdentity"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitIdentity()
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitGlorot: Creates a Glorot initializer: uniform, scaled by the sum of the axis sizes. With is_lookup,
// that sum excludes the row count.
func NewParameterInitGlorot(isLookup bool, gain float32) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitGlorot"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitGlorot(isLookup, gain)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitSaxe: Creates an initializer that sets a square matrix to a random orthogonal matrix times gain.
func NewParameterInitSaxe(gain float32) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitSaxe"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitSaxe(gain)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitFromFile: Creates an initializer that reads whitespace-separated values in column-major order from
// the file f, when a parameter is created.
func NewParameterInitFromFile(f string) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitFromFile"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitFromFile(f)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// NewParameterInitFromVector: Creates an initializer that copies the given values, in column-major order.
func NewParameterInitFromVector(v []float32) (*ParameterInit, error) {
	call := call{function: "dynetCreateParameterInitFromVector"}
	defer call.end()
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CreateParameterInitFromVector(v)
	if err != nil {
		return nil, err
	}
	return ownParameterInit(out), nil
}

// StatePointer: Returns the index of the current state, which is -1 at the start of a sequence.
func (builder *RNNBuilder) StatePointer() (int32, error) {
	call := call{function: "dynetGetRNNBuilderStatePointer"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetRNNBuilderStatePointer(builderHandle)
}

// NewGraph: Binds the builder to a graph and adds its parameters, as constants unless update is set.
func (builder *RNNBuilder) NewGraph(cg *ComputationGraph, update bool) error {
	call := call{function: "dynetResetRNNBuilderGraph"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.ResetRNNBuilderGraph(builderHandle, cgHandle, update); err != nil {
		return err
	}
	builder.graph.Store(cg)
	return nil
}

// ReloadParameters: Adds the parameters to the builder's graph again, so that later steps read their current values,
// as constants unless update is set. States and dropout masks stay valid. Call it again if a revert removes the new
// nodes.
func (builder *RNNBuilder) ReloadParameters(update bool) error {
	call := call{function: "dynetReloadRNNBuilderParameters"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.ReloadRNNBuilderParameters(builderHandle, update)
}

// StartNewSequence: Starts a sequence from a full state, or from zeros if n is 0.
func (builder *RNNBuilder) StartNewSequence(h0 ...Expression) error {
	call := call{function: "dynetStartRNNBuilderNewSequence"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	h0Handle := call.takeExpressions(h0, "h_0")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.StartRNNBuilderNewSequence(builderHandle, h0Handle)
}

// SetHiddenState: Appends a state with these hidden states and the cells of state prev.
func (builder *RNNBuilder) SetHiddenState(prev int32, hNew ...Expression) error {
	call := call{function: "dynetSetRNNBuilderHiddenState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	hNewHandle := call.takeExpressions(hNew, "h_new")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetRNNBuilderHiddenState(builderHandle, prev, hNewHandle)
}

// SetCellState: Appends a full state. Given cells alone, it keeps the hidden states of state prev.
func (builder *RNNBuilder) SetCellState(prev int32, cNew ...Expression) error {
	call := call{function: "dynetSetRNNBuilderCellState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	cNewHandle := call.takeExpressions(cNew, "c_new")
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetRNNBuilderCellState(builderHandle, prev, cNewHandle)
}

// AddInput: Extends the current state and returns the top layer's output.
func (builder *RNNBuilder) AddInput(x Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(190); queue != nil {
		queue.builder(graph, (*object)(builder))
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetAddRNNBuilderInput"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.AddRNNBuilderInput(builderHandle, xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AddInputToState: Extends state prev and returns the top layer's output.
func (builder *RNNBuilder) AddInputToState(prev int32, x Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(191); queue != nil {
		queue.builder(graph, (*object)(builder))
		queue.word(uint64(prev))
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetAddRNNBuilderInputToState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	xHandle := call.takeExpression(x, "x")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.AddRNNBuilderInputToState(builderHandle, prev, xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AddInputs: Extends state prev by a whole sequence, atomically, and returns each step's output. The new states have
// consecutive indices. A size query adds no nodes.
func (builder *RNNBuilder) AddInputs(prev int32, xs ...Expression) ([]Expression, error) {
	call := call{function: "dynetAddRNNBuilderInputs"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	xsHandle := call.takeExpressions(xs, "xs")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.AddRNNBuilderInputs(builderHandle, prev, xsHandle)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// RewindOneStep: Makes the current state's parent current.
func (builder *RNNBuilder) RewindOneStep() error {
	call := call{function: "dynetRewindRNNBuilderOneStep"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.RewindRNNBuilderOneStep(builderHandle)
}

// ParentStatePointer: Returns the state that state p extends.
func (builder *RNNBuilder) ParentStatePointer(p int32) (int32, error) {
	call := call{function: "dynetGetRNNBuilderParentStatePointer"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetRNNBuilderParentStatePointer(builderHandle, p)
}

// SetDropout: Sets every dropout rate of the builder.
func (builder *RNNBuilder) SetDropout(d float32) error {
	call := call{function: "dynetSetRNNBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetRNNBuilderDropout(builderHandle, d)
}

// DisableDropout: Sets every dropout rate to 0.
func (builder *RNNBuilder) DisableDropout() error {
	call := call{function: "dynetDisableRNNBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.DisableRNNBuilderDropout(builderHandle)
}

// LastOutput: Returns the top layer's hidden state in the current state.
func (builder *RNNBuilder) LastOutput() Expression {
	call := call{function: "dynetGetRNNBuilderLastOutput"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetRNNBuilderLastOutput(builderHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// FinalHiddenState: Returns the hidden states of the state created last.
func (builder *RNNBuilder) FinalHiddenState() ([]Expression, error) {
	call := call{function: "dynetGetRNNBuilderFinalHiddenState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderFinalHiddenState(builderHandle)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// HiddenState: Returns the hidden states of state i.
func (builder *RNNBuilder) HiddenState(i int32) ([]Expression, error) {
	call := call{function: "dynetGetRNNBuilderHiddenState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderHiddenState(builderHandle, i)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// FinalCellState: Returns the full state created last.
func (builder *RNNBuilder) FinalCellState() ([]Expression, error) {
	call := call{function: "dynetGetRNNBuilderFinalCellState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderFinalCellState(builderHandle)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// CellState: Returns the full state i.
func (builder *RNNBuilder) CellState(i int32) ([]Expression, error) {
	call := call{function: "dynetGetRNNBuilderCellState"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderCellState(builderHandle, i)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// NumH0Components: Returns the number of expressions in a full state.
func (builder *RNNBuilder) NumH0Components() (int32, error) {
	call := call{function: "dynetGetRNNBuilderNumH0Components"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetRNNBuilderNumH0Components(builderHandle)
}

// CopyParameters: Makes builder share the parameters of a builder of the same class and sizes.
func (builder *RNNBuilder) CopyParameters(params *RNNBuilder) error {
	call := call{function: "dynetCopyRNNBuilderParameters"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	paramsHandle := capi.RNNBuilder(call.take((*object)(params), "params", shared))
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.CopyRNNBuilderParameters(builderHandle, paramsHandle); err != nil {
		return err
	}
	builder.models = call.models
	return nil
}

// Clone: Creates a builder that shares the parameters and copies the settings, and is not bound to a graph. Each
// thread needs its own.
func (builder *RNNBuilder) Clone() (*RNNBuilder, error) {
	call := call{function: "dynetCloneRNNBuilder"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CloneRNNBuilder(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// ForgetHistory: Discards all states except the start, the current one, the most recent one and those in keep. State
// indices do not change. A tree builder keeps the most recent node and those whose ids are in keep.
func (builder *RNNBuilder) ForgetHistory(keep []int32) error {
	call := call{function: "dynetForgetRNNBuilderHistory"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.ForgetRNNBuilderHistory(builderHandle, keep)
}

// LiveExpressions: Returns the states, parameters and dropout masks that dynetReleaseComputationGraphExcept must keep
// for the builder to continue.
func (builder *RNNBuilder) LiveExpressions() ([]Expression, error) {
	call := call{function: "dynetGetRNNBuilderLiveExpressions"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderLiveExpressions(builderHandle)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// ParameterCollection: Creates a handle to the builder's own sub-collection that may outlive the builder.
func (builder *RNNBuilder) ParameterCollection() (*ParameterCollection, error) {
	call := call{function: "dynetCloneRNNBuilderParameterCollection"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CloneRNNBuilderParameterCollection(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownParameterCollection(out, call.models), nil
}

// NumLayers: Returns the number of layers.
func (builder *RNNBuilder) NumLayers() (uint32, error) {
	call := call{function: "dynetGetRNNBuilderNumLayers"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetRNNBuilderNumLayers(builderHandle)
}

// Parameters: Returns one layer's dense parameters, without those of layer normalization.
func (builder *RNNBuilder) Parameters(layer uint32) ([]*Parameter, error) {
	call := call{function: "dynetGetRNNBuilderParameters"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderParameters(builderHandle, layer)
	if err != nil {
		return nil, err
	}
	return ownAll(out, call.models, ownParameter), nil
}

// LayerNormParameters: Returns the gains and biases of layer normalization of all layers, if there are any. They
// belong to the parent of the builder's collection. Delete each handle.
func (builder *RNNBuilder) LayerNormParameters() ([]*Parameter, error) {
	call := call{function: "dynetGetRNNBuilderLayerNormParameters"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderLayerNormParameters(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownAll(out, call.models, ownParameter), nil
}

// ParameterExpressions: Returns the nodes of one layer's parameters in the builder's graph.
func (builder *RNNBuilder) ParameterExpressions(layer uint32) ([]Expression, error) {
	call := call{function: "dynetGetRNNBuilderParameterExpressions"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetRNNBuilderParameterExpressions(builderHandle, layer)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// NewSimpleRNNBuilder: Creates an Elman RNN, h = tanh(W x + U h + b). With support_lags it also accepts auxiliary
// inputs.
func NewSimpleRNNBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection, supportLags bool) (*RNNBuilder, error) {
	call := call{function: "dynetCreateSimpleRNNBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateSimpleRNNBuilder(layers, inputDim, hiddenDim, modelHandle, supportLags)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// AddSimpleRNNAuxiliaryInput: Adds a step without dropout, in which every layer also adds a matrix times aux, a vector
// of the hidden size.
func (builder *RNNBuilder) AddSimpleRNNAuxiliaryInput(x Expression, aux Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(192); queue != nil {
		queue.builder(graph, (*object)(builder))
		queue.expression(graph, x)
		queue.expression(graph, aux)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetAddSimpleRNNBuilderAuxiliaryInput"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	xHandle := call.takeExpression(x, "x")
	auxHandle := call.takeExpression(aux, "aux")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.AddSimpleRNNBuilderAuxiliaryInput(builderHandle, xHandle, auxHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SetSimpleRNNDropout: Sets the dropout rates of each layer's input and hidden state.
func (builder *RNNBuilder) SetSimpleRNNDropout(d float32, dH float32) error {
	call := call{function: "dynetSetSimpleRNNBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetSimpleRNNBuilderDropout(builderHandle, d, dH)
}

// SetSimpleRNNDropoutMasks: Draws this sequence's masks now instead of at its first input.
func (builder *RNNBuilder) SetSimpleRNNDropoutMasks(batchSize uint32) error {
	call := call{function: "dynetSetSimpleRNNBuilderDropoutMasks"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetSimpleRNNBuilderDropoutMasks(builderHandle, batchSize)
}

// NewGRUBuilder: Creates the gated recurrent unit. Its dropout draws a new mask at every step, on each layer's input
// and on the output.
func NewGRUBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateGRUBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateGRUBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewResetAfterGRUBuilder: Creates the GRU of PyTorch and cuDNN, which applies the reset gate after the recurrent
// matmul.
func NewResetAfterGRUBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateResetAfterGRUBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateResetAfterGRUBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewVanillaLSTMBuilder: Creates an LSTM without peepholes. With ln_lstm, it applies layer normalization to its matmul
// results and its cell.
func NewVanillaLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection, lnLstm bool, forgetBias float32) (*RNNBuilder, error) {
	call := call{function: "dynetCreateVanillaLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateVanillaLSTMBuilder(layers, inputDim, hiddenDim, modelHandle, lnLstm, forgetBias)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// SetVanillaLSTMDropout: Sets the dropout rates of each layer's input and hidden state.
func (builder *RNNBuilder) SetVanillaLSTMDropout(d float32, dR float32) error {
	call := call{function: "dynetSetVanillaLSTMBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetVanillaLSTMBuilderDropout(builderHandle, d, dR)
}

// SetVanillaLSTMDropoutMasks: Draws this sequence's masks now instead of at its first input.
func (builder *RNNBuilder) SetVanillaLSTMDropoutMasks(batchSize uint32) error {
	call := call{function: "dynetSetVanillaLSTMBuilderDropoutMasks"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetVanillaLSTMBuilderDropoutMasks(builderHandle, batchSize)
}

// NewCompactVanillaLSTMBuilder: Creates the vanilla LSTM with a forget bias of 1 and optional noise on its weights.
func NewCompactVanillaLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateCompactVanillaLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateCompactVanillaLSTMBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// SetCompactVanillaLSTMDropout: Sets the dropout rates of each layer's input and hidden state.
func (builder *RNNBuilder) SetCompactVanillaLSTMDropout(d float32, dR float32) error {
	call := call{function: "dynetSetCompactVanillaLSTMBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCompactVanillaLSTMBuilderDropout(builderHandle, d, dR)
}

// SetCompactVanillaLSTMDropoutMasks: Draws this sequence's masks now instead of at its first input.
func (builder *RNNBuilder) SetCompactVanillaLSTMDropoutMasks(batchSize uint32) error {
	call := call{function: "dynetSetCompactVanillaLSTMBuilderDropoutMasks"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCompactVanillaLSTMBuilderDropoutMasks(builderHandle, batchSize)
}

// SetCompactVanillaLSTMWeightnoise: Makes every step add fresh normal noise of this standard deviation to the weights.
func (builder *RNNBuilder) SetCompactVanillaLSTMWeightnoise(std float32) error {
	call := call{function: "dynetSetCompactVanillaLSTMBuilderWeightnoise"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCompactVanillaLSTMBuilderWeightnoise(builderHandle, std)
}

// NewSparseLSTMBuilder: Creates the vanilla LSTM with a mask on each matrix, which starts as all ones.
func NewSparseLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection, lnLstm bool, forgetBias float32) (*RNNBuilder, error) {
	call := call{function: "dynetCreateSparseLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateSparseLSTMBuilder(layers, inputDim, hiddenDim, modelHandle, lnLstm, forgetBias)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// SetSparseLSTMDropout: Sets the dropout rates of each layer's input and hidden state.
func (builder *RNNBuilder) SetSparseLSTMDropout(d float32, dR float32) error {
	call := call{function: "dynetSetSparseLSTMBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetSparseLSTMBuilderDropout(builderHandle, d, dR)
}

// SetSparseLSTMDropoutMasks: Draws this sequence's masks now instead of at its first input.
func (builder *RNNBuilder) SetSparseLSTMDropoutMasks(batchSize uint32) error {
	call := call{function: "dynetSetSparseLSTMBuilderDropoutMasks"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetSparseLSTMBuilderDropoutMasks(builderHandle, batchSize)
}

// SetSparseLSTMSparsity: Masks this fraction of all matrix entries, those with the smallest magnitudes. It takes
// effect in the next graph.
func (builder *RNNBuilder) SetSparseLSTMSparsity(fraction float32) error {
	call := call{function: "dynetSetSparseLSTMBuilderSparsity"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetSparseLSTMBuilderSparsity(builderHandle, fraction)
}

// NewCoupledLSTMBuilder: Creates the LSTM with peepholes, whose forget gate is 1 minus its input gate.
func NewCoupledLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateCoupledLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateCoupledLSTMBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// SetCoupledLSTMDropout: Sets the dropout rates of each layer's input, hidden state and peepholes.
func (builder *RNNBuilder) SetCoupledLSTMDropout(d float32, dH float32, dC float32) error {
	call := call{function: "dynetSetCoupledLSTMBuilderDropout"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCoupledLSTMBuilderDropout(builderHandle, d, dH, dC)
}

// SetCoupledLSTMDropoutMasks: Draws this sequence's masks now instead of at its first input.
func (builder *RNNBuilder) SetCoupledLSTMDropoutMasks(batchSize uint32) error {
	call := call{function: "dynetSetCoupledLSTMBuilderDropoutMasks"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetCoupledLSTMBuilderDropoutMasks(builderHandle, batchSize)
}

// NewFastLSTMBuilder: Creates the coupled LSTM without peepholes. It ignores dropout.
func NewFastLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateFastLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateFastLSTMBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewDeepLSTMBuilder: Creates the coupled LSTM whose layers all read the input, and whose output stacks all layers'
// hidden states. It ignores dropout.
func NewDeepLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateDeepLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateDeepLSTMBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewBiRNNBuilder: Creates a bidirectional network. Each layer is a forward and a backward builder of the class
// cell_class, such as 'GRUBuilder' (by default 'VanillaLSTMBuilder'), and hidden_dim is the size of their concatenated
// outputs. It accepts only whole sequences, through dynetAddRNNBuilderInputs with prev -1.
func NewBiRNNBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection, cellClass string) (*RNNBuilder, error) {
	call := call{function: "dynetCreateBiRNNBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateBiRNNBuilder(layers, inputDim, hiddenDim, modelHandle, cellClass)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// ComposeBiRNN: Creates a bidirectional network from clones of existing builders: the forward and then the backward
// builder of each layer, bottom layer first. model is the collection that contains their parameters.
func ComposeBiRNN(builders []*RNNBuilder, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetComposeBiRNNBuilder"}
	defer call.end()
	buildersHandle := call.takeRNNBuilders(builders, "builders")
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.ComposeBiRNNBuilder(buildersHandle, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewNaryTreeLSTMBuilder: Creates the tree LSTM with weights for each of N child positions; later children share the
// last.
func NewNaryTreeLSTMBuilder(n uint32, layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateNaryTreeLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateNaryTreeLSTMBuilder(n, layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewUnidirectionalTreeLSTMBuilder: Creates a tree LSTM in which a node's output is the last output of an LSTM that
// reads the node's input and then its children's outputs. The two sizes must be equal.
func NewUnidirectionalTreeLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateUnidirectionalTreeLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateUnidirectionalTreeLSTMBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// NewBidirectionalTreeLSTMBuilder: Creates a tree LSTM in which a node's output concatenates those of two LSTMs of
// half the size, which read its children in opposite orders. The two sizes must be equal and even.
func NewBidirectionalTreeLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model *ParameterCollection) (*RNNBuilder, error) {
	call := call{function: "dynetCreateBidirectionalTreeLSTMBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateBidirectionalTreeLSTMBuilder(layers, inputDim, hiddenDim, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownRNNBuilder(out, call.models), nil
}

// AddTreeLSTMInput: Adds a node after its children and returns its output. Ids count up from 0 in each sequence.
// children is only read.
func (builder *RNNBuilder) AddTreeLSTMInput(id int32, children []int32, x Expression) Expression {
	graph := x.graph
	if queue := graph.enqueue(193); queue != nil {
		queue.builder(graph, (*object)(builder))
		queue.word(uint64(id))
		enqueueNumbers(queue, children)
		queue.expression(graph, x)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetAddTreeLSTMBuilderInput"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	xHandle := call.takeExpression(x, "x")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.AddTreeLSTMBuilderInput(builderHandle, id, children, xHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// SetTreeLSTMNumElements: Lets the current tree use the ids below num, in any order.
func (builder *RNNBuilder) SetTreeLSTMNumElements(num int32) error {
	call := call{function: "dynetSetTreeLSTMBuilderNumElements"}
	defer call.end()
	builderHandle := capi.RNNBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetTreeLSTMBuilderNumElements(builderHandle, num)
}

// NewGraph: Binds the builder to a graph and adds its parameters, as constants unless update is set.
func (builder *SoftmaxBuilder) NewGraph(cg *ComputationGraph, update bool) error {
	call := call{function: "dynetResetSoftmaxBuilderGraph"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return call.err
	}
	if err := capi.ResetSoftmaxBuilderGraph(builderHandle, cgHandle, update); err != nil {
		return err
	}
	builder.graph.Store(cg)
	return nil
}

// NegLogSoftmaxOne: Returns the negative log-probability of a class.
func (builder *SoftmaxBuilder) NegLogSoftmaxOne(rep Expression, classidx uint32) Expression {
	graph := rep.graph
	if queue := graph.enqueue(194); queue != nil {
		queue.builder(graph, (*object)(builder))
		queue.expression(graph, rep)
		queue.word(uint64(classidx))
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySoftmaxBuilderNegLogSoftmaxOne"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySoftmaxBuilderNegLogSoftmaxOne(builderHandle, repHandle, classidx)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// NegLogSoftmax: Returns the negative log-probability of one class per batch element.
func (builder *SoftmaxBuilder) NegLogSoftmax(rep Expression, classidxs []uint32) Expression {
	graph := rep.graph
	if queue := graph.enqueue(195); queue != nil {
		queue.builder(graph, (*object)(builder))
		queue.expression(graph, rep)
		enqueueNumbers(queue, classidxs)
		if queued, ok := queue.commit(graph); ok {
			return queued
		}
	}
	call := call{function: "dynetApplySoftmaxBuilderNegLogSoftmax"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplySoftmaxBuilderNegLogSoftmax(builderHandle, repHandle, classidxs)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Sample: Evaluates the graph and draws a class from the global generator.
func (builder *SoftmaxBuilder) Sample(rep Expression) (uint32, error) {
	call := call{function: "dynetSampleFromSoftmaxBuilder"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.SampleFromSoftmaxBuilder(builderHandle, repHandle)
}

// FullLogDistribution: Returns the log-probability of every class.
func (builder *SoftmaxBuilder) FullLogDistribution(rep Expression) Expression {
	call := call{function: "dynetGetSoftmaxBuilderFullLogDistribution"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetSoftmaxBuilderFullLogDistribution(builderHandle, repHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// FullLogits: Returns the logits, whose softmax is the distribution.
func (builder *SoftmaxBuilder) FullLogits(rep Expression) Expression {
	call := call{function: "dynetGetSoftmaxBuilderFullLogits"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetSoftmaxBuilderFullLogits(builderHandle, repHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Clone: Creates a builder that shares the parameters and is not bound to a graph. Each thread needs its own.
func (builder *SoftmaxBuilder) Clone() (*SoftmaxBuilder, error) {
	call := call{function: "dynetCloneSoftmaxBuilder"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CloneSoftmaxBuilder(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownSoftmaxBuilder(out, call.models), nil
}

// LiveExpressions: Returns the nodes that dynetReleaseComputationGraphExcept must keep for the builder to continue.
func (builder *SoftmaxBuilder) LiveExpressions() ([]Expression, error) {
	call := call{function: "dynetGetSoftmaxBuilderLiveExpressions"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", shared|inGraph))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetSoftmaxBuilderLiveExpressions(builderHandle)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}

// ParameterCollection: Creates a handle to the builder's collection that may outlive the builder.
func (builder *SoftmaxBuilder) ParameterCollection() (*ParameterCollection, error) {
	call := call{function: "dynetCloneSoftmaxBuilderParameterCollection"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CloneSoftmaxBuilderParameterCollection(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownParameterCollection(out, call.models), nil
}

// NewStandardSoftmaxBuilder: Creates an output layer that computes softmax(W rep + b).
func NewStandardSoftmaxBuilder(repDim uint32, numClasses uint32, pc *ParameterCollection, bias bool) (*SoftmaxBuilder, error) {
	call := call{function: "dynetCreateStandardSoftmaxBuilder"}
	defer call.end()
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateStandardSoftmaxBuilder(repDim, numClasses, pcHandle, bias)
	if err != nil {
		return nil, err
	}
	return ownSoftmaxBuilder(out, call.models), nil
}

// NewStandardSoftmaxBuilderFromParameters: Creates an output layer that computes softmax(W rep + b) with existing
// parameters.
func NewStandardSoftmaxBuilderFromParameters(pW *Parameter, pB *Parameter) (*SoftmaxBuilder, error) {
	call := call{function: "dynetCreateStandardSoftmaxBuilderFromParameters"}
	defer call.end()
	pWHandle := capi.Parameter(call.take((*object)(pW), "p_w", shared))
	pBHandle := capi.Parameter(call.take((*object)(pB), "p_b", shared|optional))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateStandardSoftmaxBuilderFromParameters(pWHandle, pBHandle)
	if err != nil {
		return nil, err
	}
	return ownSoftmaxBuilder(out, call.models), nil
}

// NewClassFactoredSoftmaxBuilder: Creates an output layer with p(word) = p(class) p(word | class). Each line of the
// file is a class and a word. New words are added to words, whose ids are the builder's outputs.
func NewClassFactoredSoftmaxBuilder(repDim uint32, clusterFile string, words *Dict, pc *ParameterCollection, bias bool) (*SoftmaxBuilder, error) {
	call := call{function: "dynetCreateClassFactoredSoftmaxBuilder"}
	defer call.end()
	wordsHandle := capi.Dict(call.take((*object)(words), "words", exclusively))
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateClassFactoredSoftmaxBuilder(repDim, clusterFile, wordsHandle, pcHandle, bias)
	if err != nil {
		return nil, err
	}
	return ownSoftmaxBuilder(out, call.models), nil
}

// ClassFactoredClassLogits: Returns the scores of the classes, in order of first appearance.
func (builder *SoftmaxBuilder) ClassFactoredClassLogits(rep Expression) Expression {
	call := call{function: "dynetGetClassFactoredSoftmaxBuilderClassLogits"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetClassFactoredSoftmaxBuilderClassLogits(builderHandle, repHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ClassFactoredSubclassLogits: Returns the scores of the words within one class, in the file's order.
func (builder *SoftmaxBuilder) ClassFactoredSubclassLogits(rep Expression, classidx uint32) Expression {
	call := call{function: "dynetGetClassFactoredSoftmaxBuilderSubclassLogits"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetClassFactoredSoftmaxBuilderSubclassLogits(builderHandle, repHandle, classidx)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ClassFactoredClassLogDistribution: Returns the log-probabilities of the classes, in order of first appearance.
func (builder *SoftmaxBuilder) ClassFactoredClassLogDistribution(rep Expression) Expression {
	call := call{function: "dynetGetClassFactoredSoftmaxBuilderClassLogDistribution"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetClassFactoredSoftmaxBuilderClassLogDistribution(builderHandle, repHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// ClassFactoredSubclassLogDistribution: Returns the log-probabilities of the words within one class, in the file's
// order.
func (builder *SoftmaxBuilder) ClassFactoredSubclassLogDistribution(rep Expression, classidx uint32) Expression {
	call := call{function: "dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution"}
	defer call.end()
	builderHandle := capi.SoftmaxBuilder(call.take((*object)(builder), "builder", exclusively|inGraph))
	repHandle := call.takeExpression(rep, "rep")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetClassFactoredSoftmaxBuilderSubclassLogDistribution(builderHandle, repHandle, classidx)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// NewHierarchicalSoftmaxBuilder: Creates an output layer in which p(word) is the product of the probabilities along
// the word's path in a tree. Each line of the file is the path's symbols, separated by spaces, then a tab and the
// word. New words are added to words, whose ids are the builder's outputs.
func NewHierarchicalSoftmaxBuilder(repDim uint32, clusterFile string, words *Dict, pc *ParameterCollection) (*SoftmaxBuilder, error) {
	call := call{function: "dynetCreateHierarchicalSoftmaxBuilder"}
	defer call.end()
	wordsHandle := capi.Dict(call.take((*object)(words), "words", exclusively))
	pcHandle := capi.ParameterCollection(call.take((*object)(pc), "pc", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateHierarchicalSoftmaxBuilder(repDim, clusterFile, wordsHandle, pcHandle)
	if err != nil {
		return nil, err
	}
	return ownSoftmaxBuilder(out, call.models), nil
}

// Dim: Returns a copy of the shape.
func (tensor Tensor) Dim() (Dim, error) {
	call := call{function: "dynetGetTensorDim"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return Dim{}, call.err
	}
	return takeDim(capi.GetTensorDim(tensorHandle))
}

// Scalar: Returns the only element. A tensor of any other size is an error.
func (tensor Tensor) Scalar() (float32, error) {
	call := call{function: "dynetEvaluateTensorAsScalar"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.EvaluateTensorAsScalar(tensorHandle)
}

// Floats: Returns the elements in column-major order, with the batch axis outermost.
func (tensor Tensor) Floats() ([]float32, error) {
	call := call{function: "dynetEvaluateTensorAsArray"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.EvaluateTensorAsArray(tensorHandle)
}

// ElementType: Returns the element type, such as DYNET_C_F32.
func (tensor Tensor) ElementType() (int32, error) {
	call := call{function: "dynetGetTensorElementType"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTensorElementType(tensorHandle)
}

// Indices: Returns the elements of a tensor of type u32. The other readers round them to floats.
func (tensor Tensor) Indices() ([]uint32, error) {
	call := call{function: "dynetEvaluateTensorAsIndexArray"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.EvaluateTensorAsIndexArray(tensorHandle)
}

// Text: Formats the tensor as a matrix, with one line per row.
func (tensor Tensor) Text() (string, error) {
	call := call{function: "dynetRepresentTensorAsString"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.RepresentTensorAsString(tensorHandle)
}

// Doubles: Returns the elements and the shape in one call. shape must have DYNET_C_SHAPE_LENGTH entries. It receives
// the rank, the batch size and the axis sizes, also in a size query.
func (tensor Tensor) Doubles(shape []uint32) ([]float64, error) {
	call := call{function: "dynetEvaluateTensorAsDoubleArray"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.EvaluateTensorAsDoubleArray(tensorHandle, shape)
}

// Argmax: Returns the indices of the num largest elements along axis dim, largest first. The result has the tensor's
// layout, with num as the size of that axis.
func (tensor Tensor) Argmax(dim uint32, num uint32) ([]uint32, error) {
	call := call{function: "dynetEvaluateTensorArgmax"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.EvaluateTensorArgmax(tensorHandle, dim, num)
}

// Topk: Returns the elements at the indices that dynetEvaluateTensorArgmax returns.
func (tensor Tensor) Topk(dim uint32, num uint32) ([]float32, error) {
	call := call{function: "dynetEvaluateTensorTopk"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.EvaluateTensorTopk(tensorHandle, dim, num)
}

// SampleCategoricalLogProb: Returns num independent samples from the softmax along axis dim, in the layout of
// dynetEvaluateTensorArgmax. A size query draws nothing.
func (tensor Tensor) SampleCategoricalLogProb(dim uint32, num uint32) ([]uint32, error) {
	call := call{function: "dynetSampleTensorCategoricalLogProb"}
	defer call.end()
	tensorHandle := call.takeTensor(tensor, "tensor")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	return capi.SampleTensorCategoricalLogProb(tensorHandle, dim, num)
}

// Update: Applies the gradients and clears them. If one is NaN or infinite, it clears them, changes nothing else and
// fails.
func (trainer *Trainer) Update() error {
	call := call{function: "dynetUpdateTrainer"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.UpdateTrainer(trainerHandle)
}

// Restart: Zeroes the state kept per parameter. The update count stays.
func (trainer *Trainer) Restart() error {
	call := call{function: "dynetRestartTrainer"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.RestartTrainer(trainerHandle)
}

// RestartWithLearningRate: Zeroes the state kept per parameter, and sets the learning rate.
func (trainer *Trainer) RestartWithLearningRate(lr float32) error {
	call := call{function: "dynetRestartTrainerWithLearningRate"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.RestartTrainerWithLearningRate(trainerHandle, lr)
}

// PrintStatus: Writes the learning rate, and the numbers of clipped and of all updates since the previous call, to
// standard error.
func (trainer *Trainer) PrintStatus() error {
	call := call{function: "dynetPrintTrainerStatus"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PrintTrainerStatus(trainerHandle)
}

// LearningRate: Returns the learning rate.
func (trainer *Trainer) LearningRate() (float32, error) {
	call := call{function: "dynetGetTrainerLearningRate"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTrainerLearningRate(trainerHandle)
}

// ClipThreshold: Returns the gradient norm above which gradients are scaled down. The default is 5.
func (trainer *Trainer) ClipThreshold() (float32, error) {
	call := call{function: "dynetGetTrainerClipThreshold"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTrainerClipThreshold(trainerHandle)
}

// SetClipThreshold: Sets the gradient norm above which gradients are scaled down. A threshold of 0 or less turns
// clipping off.
func (trainer *Trainer) SetClipThreshold(threshold float32) error {
	call := call{function: "dynetSetTrainerClipThreshold"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetTrainerClipThreshold(trainerHandle, threshold)
}

// SetLearningRate: Sets the learning rate and keeps the state.
func (trainer *Trainer) SetLearningRate(lr float32) error {
	call := call{function: "dynetSetTrainerLearningRate"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetTrainerLearningRate(trainerHandle, lr)
}

// SetSparseUpdates: Sets whether an update visits only the table rows that were used. It is on by default.
func (trainer *Trainer) SetSparseUpdates(b bool) error {
	call := call{function: "dynetSetTrainerSparseUpdates"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetTrainerSparseUpdates(trainerHandle, b)
}

// SparseUpdates: Returns whether only the rows that were used are updated.
func (trainer *Trainer) SparseUpdates() (bool, error) {
	call := call{function: "dynetGetTrainerSparseUpdates"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", shared))
	if !call.begin(readAccess) {
		return false, call.err
	}
	return capi.GetTrainerSparseUpdates(trainerHandle)
}

// UpdateCount: Returns the number of updates, those in a loaded state included.
func (trainer *Trainer) UpdateCount() (uint64, error) {
	call := call{function: "dynetGetTrainerUpdateCount"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTrainerUpdateCount(trainerHandle)
}

// ClipCount: Returns the number of updates whose gradients were scaled down.
func (trainer *Trainer) ClipCount() (uint64, error) {
	call := call{function: "dynetGetTrainerClipCount"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTrainerClipCount(trainerHandle)
}

// Save: Saves the settings, the state and the moving average, and replaces the file atomically.
func (trainer *Trainer) Save(filename string) error {
	call := call{function: "dynetSaveTrainer"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SaveTrainer(trainerHandle, filename)
}

// Populate: Restores what a trainer of the same class saved. The parameters are loaded separately.
func (trainer *Trainer) Populate(filename string) error {
	call := call{function: "dynetPopulateTrainer"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.PopulateTrainer(trainerHandle, filename)
}

// EnableExponentialMovingAverage: Averages the parameters at every update_freq-th update. Call it before the first.
func (trainer *Trainer) EnableExponentialMovingAverage(beta float32, updateFreq uint32) error {
	call := call{function: "dynetEnableTrainerExponentialMovingAverage"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.EnableTrainerExponentialMovingAverage(trainerHandle, beta, updateFreq)
}

// EnableCumulativeMovingAverage: Averages the parameters at every update_freq-th update, with equal weights. Call it
// before the first.
func (trainer *Trainer) EnableCumulativeMovingAverage(updateFreq uint32) error {
	call := call{function: "dynetEnableTrainerCumulativeMovingAverage"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.EnableTrainerCumulativeMovingAverage(trainerHandle, updateFreq)
}

// MovingAverage: Returns the kind of moving average that the trainer keeps, such as DYNET_C_EXPONENTIAL_AVERAGE.
func (trainer *Trainer) MovingAverage() (uint32, error) {
	call := call{function: "dynetGetTrainerMovingAverage"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTrainerMovingAverage(trainerHandle)
}

// SwapParamsToMovingAverage: Sets the parameters to their moving average. Without save_weights the weights are
// discarded, and later updates are errors.
func (trainer *Trainer) SwapParamsToMovingAverage(saveWeights bool, biasCorrection bool) error {
	call := call{function: "dynetSwapTrainerParamsToMovingAverage"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SwapTrainerParamsToMovingAverage(trainerHandle, saveWeights, biasCorrection)
}

// SwapParamsToWeights: Restores the weights, if the average is swapped in. An update does so automatically.
func (trainer *Trainer) SwapParamsToWeights() error {
	call := call{function: "dynetSwapTrainerParamsToWeights"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SwapTrainerParamsToWeights(trainerHandle)
}

// NewSimpleSGDTrainer: Creates a trainer for stochastic gradient descent (SGD).
func NewSimpleSGDTrainer(m *ParameterCollection, learningRate float32) (*Trainer, error) {
	call := call{function: "dynetCreateSimpleSGDTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateSimpleSGDTrainer(mHandle, learningRate)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewCyclicalSGDTrainer: Creates an SGD trainer whose learning rate rises for step_size updates and falls for as many.
// The amplitude is multiplied by gamma at each update.
func NewCyclicalSGDTrainer(m *ParameterCollection, learningRateMin float32, learningRateMax float32, stepSize float32, gamma float32) (*Trainer, error) {
	call := call{function: "dynetCreateCyclicalSGDTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateCyclicalSGDTrainer(mHandle, learningRateMin, learningRateMax, stepSize, gamma)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewMomentumSGDTrainer: Creates a trainer for SGD with momentum.
func NewMomentumSGDTrainer(m *ParameterCollection, learningRate float32, mom float32) (*Trainer, error) {
	call := call{function: "dynetCreateMomentumSGDTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateMomentumSGDTrainer(mHandle, learningRate, mom)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewAdagradTrainer: Creates an Adagrad trainer.
func NewAdagradTrainer(m *ParameterCollection, learningRate float32, eps float32) (*Trainer, error) {
	call := call{function: "dynetCreateAdagradTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateAdagradTrainer(mHandle, learningRate, eps)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewAdadeltaTrainer: Creates an Adadelta trainer, which has no learning rate.
func NewAdadeltaTrainer(m *ParameterCollection, eps float32, rho float32) (*Trainer, error) {
	call := call{function: "dynetCreateAdadeltaTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateAdadeltaTrainer(mHandle, eps, rho)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewRMSPropTrainer: Creates an RMSProp trainer.
func NewRMSPropTrainer(m *ParameterCollection, learningRate float32, eps float32, rho float32) (*Trainer, error) {
	call := call{function: "dynetCreateRMSPropTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateRMSPropTrainer(mHandle, learningRate, eps, rho)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewAdamTrainer: Creates an Adam trainer.
func NewAdamTrainer(m *ParameterCollection, learningRate float32, beta1 float32, beta2 float32, eps float32) (*Trainer, error) {
	call := call{function: "dynetCreateAdamTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateAdamTrainer(mHandle, learningRate, beta1, beta2, eps)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewAmsgradTrainer: Creates an AMSGrad trainer.
func NewAmsgradTrainer(m *ParameterCollection, learningRate float32, beta1 float32, beta2 float32, eps float32) (*Trainer, error) {
	call := call{function: "dynetCreateAmsgradTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateAmsgradTrainer(mHandle, learningRate, beta1, beta2, eps)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewAdamWTrainer: Creates an AdamW trainer, whose update first multiplies the weights by 1 - learning_rate *
// weight_decay.
func NewAdamWTrainer(m *ParameterCollection, learningRate float32, beta1 float32, beta2 float32, eps float32, weightDecay float32) (*Trainer, error) {
	call := call{function: "dynetCreateAdamWTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateAdamWTrainer(mHandle, learningRate, beta1, beta2, eps, weightDecay)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// NewEGTrainer: Creates an exponentiated gradient trainer, which keeps each parameter and each table row a probability
// distribution. No weight may be negative.
func NewEGTrainer(m *ParameterCollection, learningRate float32, mom float32) (*Trainer, error) {
	call := call{function: "dynetCreateEGTrainer"}
	defer call.end()
	mHandle := capi.ParameterCollection(call.take((*object)(m), "m", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateEGTrainer(mHandle, learningRate, mom)
	if err != nil {
		return nil, err
	}
	return ownTrainer(out, call.models), nil
}

// EnableEGCyclicalLearningRate: Makes the rate cycle like that of dynetCreateCyclicalSGDTrainer.
func (trainer *Trainer) EnableEGCyclicalLearningRate(learningRateMin float32, learningRateMax float32, stepSize float32, gamma float32) error {
	call := call{function: "dynetEnableEGTrainerCyclicalLearningRate"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.EnableEGTrainerCyclicalLearningRate(trainerHandle, learningRateMin, learningRateMax, stepSize, gamma)
}

// SetParameterMultipliers: Multiplies the learning rate and the weight decay for one of the trainer's parameters.
// Clipping stays global. Files do not store the multipliers.
func (trainer *Trainer) SetParameterMultipliers(parameter *Parameter, learningRateMultiplier float32, weightDecayMultiplier float32) error {
	call := call{function: "dynetSetTrainerParameterMultipliers"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	parameterHandle := capi.Parameter(call.take((*object)(parameter), "parameter", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetTrainerParameterMultipliers(trainerHandle, parameterHandle, learningRateMultiplier, weightDecayMultiplier)
}

// SetLookupParameterMultipliers: Multiplies the learning rate and the weight decay for one of the trainer's tables.
// Clipping stays global. Files do not store the multipliers.
func (trainer *Trainer) SetLookupParameterMultipliers(table *LookupParameter, learningRateMultiplier float32, weightDecayMultiplier float32) error {
	call := call{function: "dynetSetTrainerLookupParameterMultipliers"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	tableHandle := capi.LookupParameter(call.take((*object)(table), "table", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetTrainerLookupParameterMultipliers(trainerHandle, tableHandle, learningRateMultiplier, weightDecayMultiplier)
}

// SetCollectionMultipliers: Multiplies the learning rate and the weight decay for the current parameters and tables of
// a collection within the trainer's. Clipping stays global. Files do not store the multipliers.
func (trainer *Trainer) SetCollectionMultipliers(collection *ParameterCollection, learningRateMultiplier float32, weightDecayMultiplier float32) error {
	call := call{function: "dynetSetTrainerCollectionMultipliers"}
	defer call.end()
	trainerHandle := capi.Trainer(call.take((*object)(trainer), "trainer", exclusively))
	collectionHandle := capi.ParameterCollection(call.take((*object)(collection), "collection", shared))
	if !call.begin(writeAccess) {
		return call.err
	}
	return capi.SetTrainerCollectionMultipliers(trainerHandle, collectionHandle, learningRateMultiplier, weightDecayMultiplier)
}

// NewTransformerBuilder: Creates a transformer with random weights. config is JSON, with the keys of a Hugging Face
// config.json or those of the model_type generic.
func NewTransformerBuilder(config string, model *ParameterCollection) (*TransformerBuilder, error) {
	call := call{function: "dynetCreateTransformerBuilder"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateTransformerBuilder(config, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownTransformerBuilder(out, call.models), nil
}

// NewTransformerBuilderFromPretrained: Loads a Hugging Face directory: config.json, and model.safetensors or the
// shards that its index lists. The model_type is bert, distilbert, roberta, xlm-roberta, gpt2 or marian.
func NewTransformerBuilderFromPretrained(path string, model *ParameterCollection) (*TransformerBuilder, error) {
	call := call{function: "dynetCreateTransformerBuilderFromPretrained"}
	defer call.end()
	modelHandle := capi.ParameterCollection(call.take((*object)(model), "model", shared))
	if !call.begin(writeAccess) {
		return nil, call.err
	}
	out, err := capi.CreateTransformerBuilderFromPretrained(path, modelHandle)
	if err != nil {
		return nil, err
	}
	return ownTransformerBuilder(out, call.models), nil
}

// Clone: Returns a builder with the same parameters and its own dropout settings.
func (builder *TransformerBuilder) Clone() (*TransformerBuilder, error) {
	call := call{function: "dynetCloneTransformerBuilder"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CloneTransformerBuilder(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownTransformerBuilder(out, call.models), nil
}

// Encode: Returns the encoder's final hidden states, {hidden size, length}. If type_ids is null or empty, all tokens
// have type 0.
func (builder *TransformerBuilder) Encode(cg *ComputationGraph, tokenIds []uint32, typeIds []uint32) Expression {
	call := call{function: "dynetEncodeOnTransformerBuilder"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.EncodeOnTransformerBuilder(builderHandle, cgHandle, tokenIds, typeIds)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// InitialState: Returns the state of a decoder-only model before its first token.
func (builder *TransformerBuilder) InitialState(cg *ComputationGraph) (*TransformerState, error) {
	call := call{function: "dynetGetTransformerBuilderInitialState"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetTransformerBuilderInitialState(builderHandle, cgHandle)
	if err != nil {
		return nil, err
	}
	return ownTransformerState(out, call.models), nil
}

// InitialStateWithSource: Returns the state of an encoder-decoder before its first token. encoded is the encoder's
// output for the source.
func (builder *TransformerBuilder) InitialStateWithSource(cg *ComputationGraph, encoded Expression) (*TransformerState, error) {
	call := call{function: "dynetGetTransformerBuilderInitialStateWithSource"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	encodedHandle := call.takeExpression(encoded, "encoded")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetTransformerBuilderInitialStateWithSource(builderHandle, cgHandle, encodedHandle)
	if err != nil {
		return nil, err
	}
	return ownTransformerState(out, call.models), nil
}

// SetDropout: Sets the dropout probabilities of hidden states and of attention weights. Both are 0 at first, and in
// inference mode.
func (builder *TransformerBuilder) SetDropout(hiddenDropout float32, attentionDropout float32) error {
	call := call{function: "dynetSetTransformerBuilderDropout"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", exclusively))
	if !call.begin(readAccess) {
		return call.err
	}
	return capi.SetTransformerBuilderDropout(builderHandle, hiddenDropout, attentionDropout)
}

// Config: Returns the JSON that the builder was created from.
func (builder *TransformerBuilder) Config() (string, error) {
	call := call{function: "dynetGetTransformerBuilderConfig"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return "", call.err
	}
	return capi.GetTransformerBuilderConfig(builderHandle)
}

// HiddenSize: Returns the number of rows of a hidden state.
func (builder *TransformerBuilder) HiddenSize() (uint32, error) {
	call := call{function: "dynetGetTransformerBuilderHiddenSize"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTransformerBuilderHiddenSize(builderHandle)
}

// MaxLength: Returns the limit on the tokens of a sequence.
func (builder *TransformerBuilder) MaxLength() (uint32, error) {
	call := call{function: "dynetGetTransformerBuilderMaxLength"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTransformerBuilderMaxLength(builderHandle)
}

// TokenEmbeddings: Returns the table with a row for each token id.
func (builder *TransformerBuilder) TokenEmbeddings() (*LookupParameter, error) {
	call := call{function: "dynetGetTransformerBuilderTokenEmbeddings"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetTransformerBuilderTokenEmbeddings(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownLookupParameter(out, call.models), nil
}

// ParameterCollection: Returns the sub-collection that holds the builder's parameters.
func (builder *TransformerBuilder) ParameterCollection() (*ParameterCollection, error) {
	call := call{function: "dynetCloneTransformerBuilderParameterCollection"}
	defer call.end()
	builderHandle := capi.TransformerBuilder(call.take((*object)(builder), "builder", shared))
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.CloneTransformerBuilderParameterCollection(builderHandle)
	if err != nil {
		return nil, err
	}
	return ownParameterCollection(out, call.models), nil
}

// AddTokens: Returns the state after these further tokens. It shares the keys and values of state, which can be
// extended again.
func (state *TransformerState) AddTokens(cg *ComputationGraph, tokenIds []uint32) (*TransformerState, error) {
	call := call{function: "dynetAddTransformerStateTokens"}
	defer call.end()
	stateHandle := capi.TransformerState(call.take((*object)(state), "state", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.AddTransformerStateTokens(stateHandle, cgHandle, tokenIds)
	if err != nil {
		return nil, err
	}
	return ownTransformerState(out, call.models), nil
}

// Logits: Returns the scores of the next token, {vocabulary size}.
func (state *TransformerState) Logits(cg *ComputationGraph) Expression {
	call := call{function: "dynetGetTransformerStateLogits"}
	defer call.end()
	stateHandle := capi.TransformerState(call.take((*object)(state), "state", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetTransformerStateLogits(stateHandle, cgHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// AllLogits: Returns the scores of the successor of each token that was added last, {vocabulary size, count}.
func (state *TransformerState) AllLogits(cg *ComputationGraph) Expression {
	call := call{function: "dynetGetTransformerStateAllLogits"}
	defer call.end()
	stateHandle := capi.TransformerState(call.take((*object)(state), "state", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetTransformerStateAllLogits(stateHandle, cgHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Output: Returns the final hidden states of the tokens that were added last, {hidden size, count}.
func (state *TransformerState) Output(cg *ComputationGraph) Expression {
	call := call{function: "dynetGetTransformerStateOutput"}
	defer call.end()
	stateHandle := capi.TransformerState(call.take((*object)(state), "state", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return failed(call.err)
	}
	out, err := capi.GetTransformerStateOutput(stateHandle, cgHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}

// Length: Returns the number of tokens so far.
func (state *TransformerState) Length() (uint32, error) {
	call := call{function: "dynetGetTransformerStateLength"}
	defer call.end()
	stateHandle := capi.TransformerState(call.take((*object)(state), "state", shared))
	if !call.begin(readAccess) {
		return 0, call.err
	}
	return capi.GetTransformerStateLength(stateHandle)
}

// LiveExpressions: Returns the expressions that the state needs after its graph has released the rest.
func (state *TransformerState) LiveExpressions(cg *ComputationGraph) ([]Expression, error) {
	call := call{function: "dynetGetTransformerStateLiveExpressions"}
	defer call.end()
	stateHandle := capi.TransformerState(call.take((*object)(state), "state", shared))
	cgHandle := call.takeComputationGraph(cg, "cg")
	if !call.begin(readAccess) {
		return nil, call.err
	}
	out, err := capi.GetTransformerStateLiveExpressions(stateHandle, cgHandle)
	if err != nil {
		return nil, err
	}
	return call.graph.keepAll(out), nil
}
