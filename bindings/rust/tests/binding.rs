//! What the binding adds to the C interface: each way in which an argument, a result or an error crosses over.
use dynet::*;
use std::sync::{Arc, Once};
use std::{env, fs, process, thread};

fn start() -> Result<ComputationGraph> {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| initialize(&mut DynetParams::new().unwrap()).unwrap());
    ComputationGraph::new()
}

fn floats(x: Result<Expression>) -> Result<Vec<f32>> {
    x?.value()?.floats()
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn operators_compute() -> Result<()> {
    let graph = start()?;
    let (w, x) = (graph.input([2, 2], &[1., 2., 3., 4.], None)?, graph.input([2], &[1., 2.], None)?);
    assert_eq!(floats(w * x + x)?, [8., 12.]);
    assert_eq!(floats(x - w * x)?, [-6., -8.]);
    assert_eq!(floats(x / x)?, [1., 1.]);
    assert_eq!([floats(x + 1.)?, floats(x - 1.)?, floats(x * 3.)?], [[2., 3.], [0., 1.], [3., 6.]]);
    assert_eq!([floats(1. + x)?, floats(1. - x)?, floats(3. * x)?], [[2., 3.], [0., -1.], [3., 6.]]);
    assert_eq!([floats(x / 2.)?, floats(-x)?], [[0.5, 1.], [-1., -2.]]);
    Ok(())
}

#[test]
fn shapes_and_arrays_cross_over() -> Result<()> {
    let graph = start()?;
    let x = graph.input(Dim::batched([3], 2), &[1., 3., 2., 6., 5., 4.], None)?;
    assert_eq!((x.dim()?.to_string(), x.value()?.dim()?.size()), ("{3X2}".into(), 6));
    assert_eq!(x.value()?.argmax(0, 1)?, [1, 0]);
    assert_eq!(x.cast(F16)?.element_type()?, F16);
    let mut shape = [0; SHAPE_LENGTH as usize];
    assert_eq!(x.value()?.doubles(&mut shape)?[3], 6.);
    assert_eq!(shape[..3], [1, 2, 3]);
    assert_eq!(global_device(None)?.name()?, "CPU");
    Ok(())
}

#[test]
fn misuse_is_an_error() -> Result<()> {
    let (graph, other) = (start()?, start()?);
    let (x, y) = (graph.ones([2, 3])?, other.ones([2, 3])?);
    assert_eq!((x * x).unwrap_err().kind(), ErrorKind::InvalidArgument);
    assert_fails(x * x + x, "dynetApplyMultiply");
    assert_fails(x + y, "graph");
    assert_fails(sum(&[]), "at least one");
    assert_fails(graph.ones([1; 8]), "7");
    assert_fails(Dict::new()?.convert_word("a\0b"), "word contains a NUL");
    assert_eq!(CheckpointLoader::new("no such file").unwrap_err().kind(), ErrorKind::Runtime);
    Ok(())
}

#[test]
fn released_expressions_are_stale() -> Result<()> {
    let graph = start()?;
    let x = graph.ones([2])?;
    let (kept, tensor) = ((x + x)?, x.value()?);
    graph.release_except(&[kept])?;
    assert!(x.is_stale() && x.tanh().is_err() && tensor.floats().is_err() && !kept.is_stale());
    assert_eq!(floats(kept * 2.)?, [4., 4.]);
    Ok(())
}

#[test]
fn flags_are_removed() -> Result<()> {
    let mut args = Vec::from(["program", "a", "--dynet-seed", "3", "a"].map(String::from));
    DynetParams::extract(&mut args)?;
    assert_eq!(args, ["program", "a", "a"]);
    Ok(())
}

#[test]
fn checkpoints_keep_weights_and_metadata() -> Result<()> {
    start()?;
    let path = env::temp_dir().join(format!("dynet-é-{}.safetensors", process::id()));
    let model = ParameterCollection::new()?;
    model.add_parameters([2], Some(&ParameterInit::from_vector(&[1., 2.])?), Some("w"), None)?;
    let mut saver = CheckpointSaver::new(&path)?;
    saver.set_metadata("note", "naïve")?;
    saver.save(&model, &[&Trainer::simple_sgd(&model, 0.1)?])?;
    let mut loader = CheckpointLoader::from_memory(&fs::read(&path).unwrap())?;
    fs::remove_file(path).unwrap();
    assert_eq!((loader.metadata("note")?.as_str(), loader.num_trainers()?), ("naïve", 1));
    let w = &model.parameters()?[0];
    w.fill_with_zeros()?;
    loader.populate_parameter(w, None)?;
    assert_eq!(w.values()?.floats()?, [1., 2.]);
    Ok(())
}

#[test]
fn builders_give_lists() -> Result<()> {
    let graph = start()?;
    let mut builder = RNNBuilder::gru(2, 3, 4, &ParameterCollection::new()?)?;
    let mut gru = builder.new_graph(&graph, true)?;
    gru.start_new_sequence(&[])?;
    let outputs = gru.add_inputs(-1, &[graph.ones([3])?; 5])?;
    assert_eq!((outputs.len(), gru.state_pointer()?, gru.num_layers()?), (5, 4, 2));
    assert_eq!(floats(Ok(gru.final_hidden_state()?[1]))?, floats(Ok(outputs[4]))?);
    Ok(())
}

/// Doubles its operand, after running a closure.
struct Double<Before>(Before);

impl<Before: Fn() -> Result<()> + Send + 'static> CustomOperation for Double<Before> {
    fn forward(&mut self, xs: &[&[f32]], y: &mut [f32]) -> Result<(), CustomError> {
        self.0()?;
        y.iter_mut().zip(xs[0]).for_each(|(y, x)| *y = 2. * x);
        Ok(())
    }

    fn backward(&mut self, _: &[&[f32]], _: &[f32], dy: &[f32], _: usize, dx: &mut [f32]) -> Result<(), CustomError> {
        self.forward(&[dy], dx)
    }
}

#[test]
fn custom_operations_run_and_are_dropped() -> Result<()> {
    let (mut graph, alive) = (start()?, Arc::new(()));
    let double = |token: Arc<()>| {
        Double(move || {
            let _captured = &token;
            Ok(())
        })
    };
    let x = graph.input([2], &[1., 2.], None)?;
    let y = custom("double", double(alive.clone()), [2], &[x])?;
    graph.backward_fully(y.sum_elems()?)?;
    assert_eq!([floats(Ok(y))?, x.gradient()?.floats()?], [[2., 4.], [2., 2.]]);
    assert_fails(custom("double", double(alive.clone()), [2], &[x, start()?.ones([2])?]), "graph");
    graph.set_immediate_compute(true)?;
    let token = alive.clone();
    assert_fails(custom("double", Double(move || panic!("{token:?}")), [2], &[x]), "panic");
    assert_eq!(Arc::strong_count(&alive), 2);
    graph.clear()?;
    assert_eq!(Arc::strong_count(&alive), 1);
    Ok(())
}

#[test]
fn a_custom_operation_gets_empty_operands_as_empty_slices() -> Result<()> {
    struct CountElements;
    impl CustomOperation for CountElements {
        fn forward(&mut self, xs: &[&[f32]], y: &mut [f32]) -> Result<(), CustomError> {
            // `None` is the null pointer, so this detects an invalid slice in release builds too.
            assert!(xs.iter().all(|&x| std::hint::black_box(Some(x)).is_some()));
            y[0] = xs.iter().map(|x| x.len() as f32).sum();
            Ok(())
        }

        fn backward(
            &mut self,
            _: &[&[f32]],
            _: &[f32],
            dy: &[f32],
            _: usize,
            dx: &mut [f32],
        ) -> Result<(), CustomError> {
            dx.fill(dy[0]);
            Ok(())
        }
    }
    let graph = start()?;
    let (empty, pair) = (graph.ones([0])?, graph.ones([2])?);
    let count = custom("count", CountElements, [1], &[empty, pair])?;
    graph.backward_fully(count)?;
    assert_eq!([floats(Ok(count))?, pair.gradient()?.floats()?], [vec![2.], vec![1., 1.]]);
    Ok(())
}

#[test]
fn a_callback_that_panics_or_calls_back_is_an_error() -> Result<()> {
    let run = |before: fn() -> Result<()>| floats(custom("double", Double(before), [1], &[start()?.ones([1])?]));
    assert_fails(run(|| panic!("on purpose")), "panic: on purpose");
    assert_fails(run(|| reset_rng(1)), "cannot call the library");
    assert_eq!(run(|| Ok(()))?, [2.]);
    Ok(())
}

#[test]
fn threads_share_a_frozen_dictionary() -> Result<()> {
    let mut dict = Dict::new()?;
    dict.convert_word("known")?;
    let dict = dict.into_frozen()?;
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(dict.convert_word("known"), Ok(0)));
        scope.spawn(|| assert_fails(dict.convert_word("new"), "frozen"));
    });
    assert_eq!(dict.size()?, 1);
    Ok(())
}

#[test]
fn threads_that_write_one_model_take_turns() -> Result<()> {
    start()?;
    let w = ParameterCollection::new()?.add_parameters([50_000], Some(&ParameterInit::constant(0.)?), None, None)?;
    let add_gradients = || {
        (0..100).try_for_each(|_| {
            let graph = ComputationGraph::new()?;
            graph.backward(graph.parameter(&w)?.sum_elems()?)
        })
    };
    thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(add_gradients)).into_iter().try_for_each(|t| t.join().unwrap())
    })?;
    assert!(w.gradients()?.floats()?.iter().all(|&gradient| gradient == 400.));
    Ok(())
}

#[test]
fn batcher_isolates_failures_and_bounds_its_queue() -> Result<()> {
    start()?;
    let batcher = &Batcher::new(BatcherOptions { max_queue_size: 4, concurrency: 1, ..Default::default() })?;
    let barrier = &std::sync::Barrier::new(2);
    let run_client = move |index: usize| {
        batcher.run(|graph| {
            match index {
                0 => _ = (barrier.wait(), barrier.wait()),
                2 => return graph.ones([2])?.reshape([3]),
                3 => panic!("deliberate"),
                _ => {}
            }
            graph.constant([2], index as f32)
        })
    };
    let (rejected, mut outcomes) = thread::scope(|scope| {
        let mut clients = vec![scope.spawn(move || run_client(0))];
        barrier.wait();
        for index in 1..5 {
            clients.push(scope.spawn(move || run_client(index)));
            while batcher.queue_size() != Ok(index) {
                thread::yield_now();
            }
        }
        let rejected = run_client(5);
        barrier.wait();
        (rejected, Vec::from_iter(clients.into_iter().map(|client| client.join().ok())))
    });
    assert_eq!(rejected.unwrap_err().kind(), ErrorKind::QueueFull);
    assert_fails(outcomes[2].take().unwrap(), "reshape");
    assert_eq!(outcomes[3], None);
    for index in [0, 1, 4] {
        assert_eq!(outcomes[index], Some(Ok(Output { dim: [2].into(), values: vec![index as f32; 2] })));
    }
    assert_eq!((batcher.request_count()?, batcher.batch_count()?), (3, 2));
    Ok(())
}

#[test]
fn a_quantized_matrix_multiplies_and_is_frozen() -> Result<()> {
    let graph = start()?;
    let model = ParameterCollection::new()?;
    let w = model.add_parameters([2, 2], Some(&ParameterInit::from_vector(&[1., 2., 3., 4.])?), None, None)?;
    model.quantize(F16)?;
    assert_eq!(w.element_type()?, F16);
    assert_eq!(floats(graph.parameter(&w)? * graph.input([2], &[1., 2.], None)?)?, [7., 10.]);
    assert_fails(w.set_updated(true), "is quantized to f16");
    Ok(())
}

#[test]
fn a_transformer_decodes_by_steps() -> Result<()> {
    let (graph, model) = (start()?, ParameterCollection::new()?);
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/transformers/marian");
    let builder = TransformerBuilder::from_pretrained(directory, &model)?;
    let initial = builder.initial_state_with_source(&graph, builder.encode(&graph, &[3, 4, 5], &[])?)?;
    let by_steps = initial.add_tokens(&graph, &[2])?.add_tokens(&graph, &[6])?;
    let difference = by_steps.logits(&graph)? - initial.add_tokens(&graph, &[2, 6])?.logits(&graph)?;
    assert_eq!(floats(difference)?.iter().filter(|x| x.abs() < 1e-5).count(), 11);
    assert_fails(builder.encode(&graph, &[11], &[]), "token_ids[0] is 11");
    Ok(())
}
