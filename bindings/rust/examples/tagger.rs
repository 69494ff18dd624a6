//! Trains a BiLSTM tagger, writes a checkpoint, loads it into a new model and serves that from several threads.
//!
//!     cargo run --release --example tagger -- [CHECKPOINT [SENTENCES [THREADS]]]
//!
//! The language is made up: a word's tag depends on both of its neighbours.
use dynet::{
    affine_transform, concatenate, concatenate_cols, sum, CheckpointLoader, CheckpointSaver, ComputationGraph,
    DynetParams, Expression, LookupParameter, Parameter, ParameterCollection, RNNBuilder, Result, Trainer,
};
use std::{error::Error, thread, time::Instant};

const WORDS: u32 = 100;
const TAGS: u32 = 4;
const EMBEDDING: u32 = 64;
const HIDDEN: u32 = 64;
const BATCH: usize = 8;

fn sentence(number: usize) -> (Vec<u32>, Vec<u32>) {
    let mut state = (number as u32).wrapping_mul(2654435761);
    let mut draw = |bound| {
        state = state.wrapping_mul(1664525).wrapping_add(1013904223);
        (state >> 16) % bound
    };
    let words: Vec<u32> = (0..10 + draw(20)).map(|_| draw(WORDS)).collect();
    let parity = |at: usize| words.get(at).map_or(0, |word| word % 2);
    let tags = (0..words.len()).map(|at| 2 * parity(at.wrapping_sub(1)) + parity(at + 1)).collect();
    (words, tags)
}

struct Tagger {
    model: ParameterCollection,
    embeddings: LookupParameter,
    weights: Parameter,
    bias: Parameter,
    lstms: [RNNBuilder; 2],
}

impl Tagger {
    fn new() -> Result<Self> {
        let model = ParameterCollection::new()?;
        let lstm = || RNNBuilder::vanilla_lstm(1, EMBEDDING, HIDDEN, &model, false, 1.0);
        Ok(Self {
            embeddings: model.add_lookup_parameters(WORDS, [EMBEDDING], None, Some("words"), None)?,
            weights: model.add_parameters([TAGS, 2 * HIDDEN], None, Some("weights"), None)?,
            bias: model.add_parameters([TAGS], None, Some("bias"), None)?,
            lstms: [lstm()?, lstm()?],
            model,
        })
    }

    /// A builder holds the state of a sequence, so each thread has its own. They share their parameters.
    fn builders(&self) -> Result<[RNNBuilder; 2]> {
        Ok([self.lstms[0].try_clone()?, self.lstms[1].try_clone()?])
    }

    fn scores<'g>(
        &self,
        graph: &'g ComputationGraph,
        [forward, backward]: &mut [RNNBuilder; 2],
        words: &[u32],
    ) -> Result<Vec<Expression<'g>>> {
        let (weights, bias) = (graph.parameter(&self.weights)?, graph.parameter(&self.bias)?);
        let (mut forward, mut backward) = (forward.new_graph(graph, true)?, backward.new_graph(graph, true)?);
        forward.start_new_sequence(&[])?;
        backward.start_new_sequence(&[])?;
        let mut left = Vec::with_capacity(words.len());
        for &word in words {
            left.push(graph.lookup_one(&self.embeddings, word)?);
        }
        // Each input makes way for its state, and each left state for its scores.
        let mut right = left.clone();
        for x in &mut left {
            *x = forward.add_input(*x)?;
        }
        for x in right.iter_mut().rev() {
            *x = backward.add_input(*x)?;
        }
        for (x, right) in left.iter_mut().zip(right) {
            *x = affine_transform(&[bias, weights, concatenate(&[*x, right], 0)?])?;
        }
        Ok(left)
    }
}

fn train(checkpoint: &str, sentences: usize) -> Result<()> {
    let tagger = Tagger::new()?;
    let mut trainer = Trainer::adam(&tagger.model, 0.01, 0.9, 0.999, 1e-8)?;
    let (mut graph, mut lstms) = (ComputationGraph::new()?, tagger.builders()?);
    let (start, mut count, mut total) = (Instant::now(), 0, 0.0);
    for first in (0..sentences).step_by(BATCH) {
        graph.clear()?;
        let mut losses = Vec::new();
        for (words, tags) in (first..first + BATCH).map(sentence) {
            for (scores, tag) in tagger.scores(&graph, &mut lstms, &words)?.into_iter().zip(tags) {
                losses.push(scores.pickneglogsoftmax_one(tag)?);
            }
        }
        let loss = sum(&losses)?;
        total += f64::from(loss.value()?.scalar()?);
        count += losses.len();
        graph.backward(loss)?;
        trainer.update()?;
    }
    let count = count as f64;
    println!("trained: loss {:.4}, {:.0} words/s", total / count, count / start.elapsed().as_secs_f64());
    CheckpointSaver::new(checkpoint)?.save(&tagger.model, &[&trainer])
}

/// Gives the numbers of right tags and of words.
fn serve(tagger: &Tagger, requests: impl Iterator<Item = usize>) -> Result<(usize, usize)> {
    let (mut graph, mut lstms) = (ComputationGraph::new()?, tagger.builders()?);
    graph.set_inference(true)?;
    let (mut right, mut count) = (0, 0);
    for (words, tags) in requests.map(sentence) {
        graph.clear()?;
        let best = concatenate_cols(&tagger.scores(&graph, &mut lstms, &words)?)?.value()?.argmax(0, 1)?;
        right += best.iter().zip(&tags).filter(|(best, tag)| best == tag).count();
        count += tags.len();
    }
    Ok((right, count))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let checkpoint = args.next().unwrap_or("tagger.safetensors".into());
    let sentences: usize = args.next().map_or(Ok(800), |text| text.parse())?;
    let threads: usize = args.next().map_or(Ok(4), |text| text.parse())?;
    let mut settings = DynetParams::new()?;
    settings.set_random_seed(1)?;
    dynet::initialize(&mut settings)?;
    dynet::set_num_threads(1)?;
    train(&checkpoint, sentences)?;

    let tagger = &Tagger::new()?;
    CheckpointLoader::new(&checkpoint)?.populate_parameter_collection(&tagger.model, None)?;
    let start = Instant::now();
    let unseen = |thread| (1_000_000 + thread..1_000_000 + sentences).step_by(threads);
    let served = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|thread| scope.spawn(move || serve(tagger, unseen(thread)))));
        workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).collect::<Result<Vec<_>>>()
    })?;
    let (right, count) = served.iter().fold((0.0, 0.0), |(r, c), &(right, count)| (r + right as f64, c + count as f64));
    println!("served: accuracy {:.4}, {:.0} words/s", right / count, count / start.elapsed().as_secs_f64());
    Ok(())
}
