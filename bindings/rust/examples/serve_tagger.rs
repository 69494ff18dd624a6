//! Tags each line of standard input with the model of docs/walkthrough.md. Several threads share one batcher.
use dynet::{
    concatenate_to_batch, Batcher, BatcherOptions, CheckpointLoader, DynetParams, FrozenDict, LookupParameter,
    ParameterCollection, RNNBuilder, Result, SoftmaxBuilder,
};
use std::{env, error::Error, io, process, thread};

const THREAD_COUNT: usize = 8;

struct Tagger {
    words: FrozenDict,
    tags: FrozenDict,
    embeddings: LookupParameter,
    encoder: RNNBuilder,
    classifier: SoftmaxBuilder,
    batcher: Batcher,
}

impl Tagger {
    fn load(path: &str) -> Result<Self> {
        let (mut loader, model) = (CheckpointLoader::new(path)?, ParameterCollection::new()?);
        Ok(Self {
            words: loader.load_dict("words")?.into_frozen()?,
            tags: loader.load_dict("tags")?.into_frozen()?,
            embeddings: loader.load_lookup_parameter(&model, "word_embeddings")?,
            encoder: loader.load_rnn_builder(&model, "encoder")?,
            classifier: loader.load_softmax_builder(&model, "classifier")?,
            batcher: Batcher::new(BatcherOptions::default())?,
        })
    }

    /// Any number of threads may call this at once.
    fn tag_line(&self, line: &str) -> Result<String> {
        let words = line.trim_start_matches('\u{feff}').split_ascii_whitespace();
        let word_ids = words.map(|word| self.words.convert_word(word)).collect::<Result<Vec<_>>>()?;
        if word_ids.is_empty() {
            return Ok(String::new());
        }
        // A builder is bound to one graph at a time. A clone shares its weights.
        let (mut encoder, mut classifier) = (self.encoder.try_clone()?, self.classifier.try_clone()?);
        let logits = self.batcher.run(|graph| {
            let inputs = word_ids.iter().map(|&word_id| graph.lookup_one(&self.embeddings, word_id as u32));
            let mut encoder = encoder.new_graph(graph, false)?;
            encoder.start_new_sequence(&[])?;
            let states = encoder.add_inputs(-1, &inputs.collect::<Result<Vec<_>>>()?)?;
            classifier.new_graph(graph, false)?.full_logits(concatenate_to_batch(&states)?)
        })?;
        let columns = logits.values.chunks(logits.values.len() / word_ids.len());
        let tags = columns.map(|column| self.tags.word(find_argmax(column) as i32));
        Ok(tags.collect::<Result<Vec<_>>>()?.join(" "))
    }
}

fn find_argmax(values: &[f32]) -> usize {
    (0..values.len()).fold(0, |best, index| if values[index] > values[best] { index } else { best })
}

fn serve() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("expected the path of the model as an argument")?;
    dynet::initialize(&mut DynetParams::new()?)?;
    let tagger = &Tagger::load(&path)?;
    let lines = io::stdin().lines().collect::<io::Result<Vec<_>>>()?;
    thread::scope(|scope| {
        let chunks = lines.chunks(lines.len() / THREAD_COUNT + 1);
        let tag_chunk = |chunk: &[String]| Vec::from_iter(chunk.iter().map(|line| tagger.tag_line(line)));
        let clients = Vec::from_iter(chunks.map(|chunk| scope.spawn(move || tag_chunk(chunk))));
        for tags in clients.into_iter().flat_map(|client| client.join().expect("a client thread panicked")) {
            println!("{}", tags?);
        }
        Ok(())
    })
}

fn main() {
    if let Err(error) = serve() {
        eprintln!("serve_tagger: {error}");
        process::exit(1);
    }
}
