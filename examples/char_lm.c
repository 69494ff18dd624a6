/* Trains a character-level LSTM language model, saves it, loads it again and prints a sample. */
#include <dynet_c/api.h>
#include <err.h>
#include <errno.h>
#include <getopt.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#ifndef DEFAULT_FILES
#define DEFAULT_FILES "README.md"
#endif

enum { EMBEDDING = 32, HIDDEN = 128, BATCH = 16, WINDOW = 32, MAX_SCORED = 256, MAX_ALPHABET = 16384, SAMPLE = 400 };

static const char usage[] =
    "Usage: char_lm [OPTION...] [FILE...]\n"
    "Trains a character-level LSTM language model on UTF-8 text, by default this project's documentation.\n"
    "Then saves it, loads it again and prints a sample.\n\n"
    "  --epochs N      passes over the text (30)\n"
    "  --seconds N     stop training after this long (20)\n"
    "  --model FILE    where to save the model (char_lm.model)\n"
    "  --dynet-seed N  a fixed seed for the weights; the other --dynet-* flags work too\n"
    "  --help          show this text\n";

static void check(DYNET_C_STATUS status) {
  if (status == DYNET_C_OK) return;
  char message[4096];
  dynetGetMessage(message, &(size_t){sizeof message});
  errx(1, "%s", message);
}

/* ---- Text: characters are numbered as they first appear ---- */

static wint_t alphabet[MAX_ALPHABET];
static uint32_t alphabet_size;
static uint16_t* text;
static size_t text_size;

static void append(wint_t character) {
  static uint16_t number_plus_one[0x110000];
  static size_t capacity;
  if (!number_plus_one[character]) {
    if (alphabet_size == MAX_ALPHABET) errx(1, "the text has more than %d different characters", MAX_ALPHABET);
    alphabet[alphabet_size++] = character;
    number_plus_one[character] = alphabet_size;
  }
  if (text_size == capacity) {
    void* grown = realloc(text, (capacity = 2 * capacity + 4096) * sizeof *text);
    if (!grown) err(1, "reading the text");
    text = grown;
  }
  text[text_size++] = number_plus_one[character] - 1;
}

/* Drops byte order marks, and ends every line, the last one too, with one newline. */
static void read_file(const char* path) {
  FILE* file = fopen(path, "r");
  if (!file) err(1, "%s", path);
  wint_t c, previous = '\n';
  size_t line = 1;
  for (errno = 0; (c = fgetwc(file)) != WEOF && c != 0 && c < 0x110000;) {
    if (c == 0xFEFF) continue;
    if (c != '\n' || previous != '\r') append(c == '\r' ? '\n' : c);
    line += c == '\n';
    previous = c;
  }
  if (c != WEOF || errno == EILSEQ) errx(1, "%s, line %zu: this is not UTF-8 text", path, line);
  if (ferror(file)) err(1, "%s", path);
  if (previous != '\n' && previous != '\r') append('\n');
  fclose(file);
}

/* ---- The model ---- */

typedef struct {
  dynetParameterCollection_t* parameters;
  dynetLookupParameter_t* embeddings;
  dynetRNNBuilder_t* lstm;
  dynetParameter_t *weights, *bias;
} Model;

static Model create_model(void) {
  Model m;
  dynetDim_t *row, *matrix, *column;
  check(dynetCreateDimWithDimensions((uint32_t[]){EMBEDDING}, 1, &row));
  check(dynetCreateDimWithDimensions((uint32_t[]){alphabet_size, HIDDEN}, 2, &matrix));
  check(dynetCreateDimWithDimensions(&alphabet_size, 1, &column));
  check(dynetCreateParameterCollection(&m.parameters));
  check(
      dynetAddLookupParametersToParameterCollection(m.parameters, alphabet_size, row, NULL, NULL, NULL, &m.embeddings));
  check(dynetCreateVanillaLSTMBuilder(1, EMBEDDING, HIDDEN, m.parameters, DYNET_C_FALSE, 1, &m.lstm));
  check(dynetAddParametersToParameterCollection(m.parameters, matrix, NULL, NULL, NULL, &m.weights));
  check(dynetAddParametersToParameterCollection(m.parameters, column, NULL, NULL, NULL, &m.bias));
  check(dynetDeleteDim(row));
  check(dynetDeleteDim(matrix));
  check(dynetDeleteDim(column));
  return m;
}

static void delete_model(const Model* m) {
  check(dynetDeleteLookupParameter(m->embeddings));
  check(dynetDeleteRNNBuilder(m->lstm));
  check(dynetDeleteParameter(m->weights));
  check(dynetDeleteParameter(m->bias));
  check(dynetDeleteParameterCollection(m->parameters));
}

static dynetComputationGraph_t* graph;

static void start_sequence(const Model* m) {
  check(dynetClearComputationGraph(graph));
  check(dynetResetRNNBuilderGraph(m->lstm, graph, DYNET_C_TRUE));
  check(dynetStartRNNBuilderNewSequence(m->lstm, NULL, 0));
}

/* Deleting an expression frees only its handle: the node stays in the graph. */
static void delete_expressions(dynetExpression_t** expressions, size_t count) {
  for (size_t i = 0; i < count; ++i) check(dynetDeleteExpression(expressions[i]));
}

/* Feeds one character per batch member, and returns the scores of those that may follow. */
static dynetExpression_t* next_scores(const Model* m, const uint32_t* characters, size_t count) {
  dynetExpression_t *bias, *weights, *input, *hidden, *scores;
  check(dynetApplyParameter(graph, m->bias, &bias));
  check(dynetApplyParameter(graph, m->weights, &weights));
  check(dynetApplyLookup(graph, m->embeddings, characters, count, &input));
  check(dynetAddRNNBuilderInput(m->lstm, input, &hidden));
  check(dynetApplyAffineTransform((const dynetExpression_t*[]){bias, weights, hidden}, 3, &scores));
  delete_expressions((dynetExpression_t*[]){bias, weights, input, hidden}, 4);
  return scores;
}

/* The total loss of the windows that begin at `starts`. With a trainer, it also learns from them. */
static float run_batch(const Model* m, const size_t* starts, size_t count, dynetTrainer_t* trainer) {
  dynetExpression_t *losses[WINDOW], *per_window, *loss;
  start_sequence(m);
  for (size_t t = 0; t < WINDOW; ++t) {
    uint32_t current[BATCH], next[BATCH];
    for (size_t i = 0; i < count; ++i) current[i] = text[starts[i] + t], next[i] = text[starts[i] + t + 1];
    dynetExpression_t* scores = next_scores(m, current, count);
    check(dynetApplyPickneglogsoftmax(scores, next, count, &losses[t]));
    check(dynetDeleteExpression(scores));
  }
  check(dynetApplySum((const dynetExpression_t**)losses, WINDOW, &per_window));
  check(dynetApplySumBatches(per_window, &loss));

  const dynetTensor_t* value;
  float total;
  check(dynetGetExpressionValue(loss, &value));
  check(dynetEvaluateTensorAsScalar(value, &total));
  if (trainer) {
    check(dynetBackwardExprOnComputationGraph(graph, loss));
    check(dynetUpdateTrainer(trainer));
  }
  delete_expressions(losses, WINDOW);
  delete_expressions((dynetExpression_t*[]){per_window, loss}, 2);
  return total;
}

/* ---- Training and scoring. The text is cut into windows, and every tenth is held out, the first among them. ---- */

static size_t window_count(void) { return (text_size - 1) / WINDOW; }
static size_t held_out_count(void) { return (window_count() + 9) / 10; }

/* Of a long text, it scores evenly spaced windows. */
static double held_out_perplexity(const Model* m) {
  const size_t count = held_out_count() < MAX_SCORED ? held_out_count() : MAX_SCORED;
  double loss = 0;
  for (size_t scored = 0; scored < count;) {
    size_t starts[BATCH], n = 0;
    while (n < BATCH && scored < count) starts[n++] = scored++ * held_out_count() / count * 10 * WINDOW;
    loss += run_batch(m, starts, n, NULL);
  }
  return exp(loss / (double)(count * WINDOW));
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* A terminal sees one line that is redrawn at each percent; a log gets a line for each tenth. */
static void show_progress(int percent, double perplexity, double speed) {
  static int shown;
  const int is_terminal = isatty(STDERR_FILENO), interval = is_terminal ? 1 : 10;
  if (percent / interval == shown / interval) return;
  shown = percent;
  fprintf(stderr, "[%-20.*s] %3d%%  perplexity %6.2f  %7.0f characters/s%c", percent / 5, "####################",
          percent, perplexity, speed, is_terminal && percent < 100 ? '\r' : '\n');
}

/* Returns the characters per second. */
static double train(const Model* m, double epochs, double seconds) {
  const size_t windows = window_count() - held_out_count();
  const double began = now();
  double characters = 0, done = 0, recent_loss = 0;
  dynetTrainer_t* trainer;
  check(dynetCreateAdamTrainer(m->parameters, 0.005F, 0.9F, 0.999F, 1e-8F, &trainer));
  check(dynetSetRNNBuilderDropout(m->lstm, 0.2F));
  while (done < 1) {
    size_t starts[BATCH];
    for (size_t i = 0; i < BATCH; ++i) {
      const size_t drawn = (size_t)lrand48() % windows;
      starts[i] = (drawn + drawn / 9 + 1) * WINDOW;
    }
    const double loss = run_batch(m, starts, BATCH, trainer) / (BATCH * WINDOW);
    recent_loss = characters > 0 ? 0.9 * recent_loss + 0.1 * loss : loss;
    characters += BATCH * WINDOW;
    done = fmin(1, fmax(characters / (epochs * (double)(windows * WINDOW)), (now() - began) / seconds));
    show_progress((int)(100 * done), exp(recent_loss), characters / (now() - began));
  }
  check(dynetDisableRNNBuilderDropout(m->lstm));
  check(dynetDeleteTrainer(trainer));
  return characters / (now() - began);
}

static void print_sample(const Model* m) {
  static float scores[MAX_ALPHABET];
  const double temperature = 0.6;
  uint32_t character = text[text_size - 1];
  start_sequence(m);
  for (int t = 0; t < SAMPLE; ++t) {
    const dynetTensor_t* value;
    dynetExpression_t* next = next_scores(m, &character, 1);
    check(dynetGetExpressionValue(next, &value));
    check(dynetEvaluateTensorAsArray(value, scores, &(size_t){MAX_ALPHABET}));
    check(dynetDeleteExpression(next));
    /* The best score after Gumbel noise is a draw from the softmax. */
    double best = -INFINITY;
    for (uint32_t i = 0; i < alphabet_size; ++i) {
      const double noisy = scores[i] / temperature - log(-log(drand48()));
      if (noisy > best) best = noisy, character = i;
    }
    printf("%lc", alphabet[character]);
  }
  putchar('\n');
}

/* ---- The command line ---- */

typedef struct {
  double epochs, seconds;
  const char* model_path;
} Options;

static double positive(const char* option, const char* word) {
  char* end;
  const double number = strtod(word, &end);
  if (*end || !isfinite(number) || number <= 0) errx(2, "%s takes a positive number, got '%s'", option, word);
  return number;
}

/* Starts the library, reads the files and returns the other options. */
static Options start(int argc, char** argv) {
  dynetDynetParams_t* settings;
  check(dynetExtractDynetParams(argc, argv, DYNET_C_FALSE, &settings));
  check(dynetInitialize(settings));
  check(dynetDeleteDynetParams(settings));
  for (argc = 0; argv[argc];) ++argc;

  static const struct option known[] = {{"epochs", required_argument, NULL, 'e'},
                                        {"seconds", required_argument, NULL, 's'},
                                        {"model", required_argument, NULL, 'm'},
                                        {"help", no_argument, NULL, 'h'},
                                        {0}};
  Options options = {30, 20, "char_lm.model"};
  for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
    switch (option) {
      case 'e': options.epochs = positive("--epochs", optarg); break;
      case 's': options.seconds = positive("--seconds", optarg); break;
      case 'm': options.model_path = optarg; break;
      case 'h': fputs(usage, stdout), exit(0);
      default: errx(2, "see --help");
    }
  }

  static const char* const default_files[] = {DEFAULT_FILES, NULL};
  if (!setlocale(LC_CTYPE, "C.UTF-8")) errx(1, "the locale C.UTF-8 is not installed");
  for (const char* const* path = optind < argc ? (const char**)argv + optind : default_files; *path; ++path)
    read_file(*path);
  if (text_size <= 2 * WINDOW)
    errx(1, "the text has %zu characters; at least %d are needed", text_size, 2 * WINDOW + 1);
  return options;
}

int main(int argc, char** argv) {
  setlinebuf(stdout);
  const Options options = start(argc, argv);
  /* A saver checks its path at once, so a bad one costs no training. */
  dynetTextFileSaver_t* saver;
  check(dynetCreateTextFileSaver(options.model_path, DYNET_C_FALSE, &saver));
  check(dynetCreateComputationGraph(&graph));

  const Model trained = create_model();
  printf("Text: %zu characters, %u different\n", text_size, alphabet_size);
  printf("Held-out perplexity before training: %.2f\n", held_out_perplexity(&trained));
  printf("Trained at %.0f characters per second\n", train(&trained, options.epochs, options.seconds));
  printf("Held-out perplexity after training: %.2f\n", held_out_perplexity(&trained));
  check(dynetSaveParameterCollection(saver, trained.parameters, NULL));
  check(dynetDeleteTextFileSaver(saver));
  delete_model(&trained);

  const Model loaded = create_model();
  dynetTextFileLoader_t* loader;
  check(dynetCreateTextFileLoader(options.model_path, &loader));
  check(dynetPopulateParameterCollection(loader, loaded.parameters, NULL));
  check(dynetDeleteTextFileLoader(loader));
  printf("Held-out perplexity after loading %s: %.2f\n\nSample:\n", options.model_path, held_out_perplexity(&loaded));
  print_sample(&loaded);
  delete_model(&loaded);
  check(dynetDeleteComputationGraph(graph));
  return 0;
}
