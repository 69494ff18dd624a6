/* Every save is whole or absent, and text holds numbers exactly. */
#include "harness.h"

#include <dirent.h>

enum { WEIGHTS = 3000, KILLS = 100 };

static dynetParameter_t* weight;
static dynetTrainer_t* trainer;

static void start_with_weight(void) {
  start();
  weight = parameter(DIM(WEIGHTS), filled(WEIGHTS, 0));
  trainer = adam();
  OK(dynetUpdateTrainer(trainer));
}

static long size_of(const char* path) {
  struct stat info;
  SET_UP(stat(path, &info) == 0);
  return info.st_size;
}

static int files_here(void) {
  struct dirent** names;
  return scandir(".", &names, NULL, NULL) - 2;
}

static DYNET_C_STATUS append(const char* key) {
  dynetTextFileSaver_t* saver;
  OK(dynetCreateTextFileSaver("file", DYNET_C_TRUE, &saver));
  return dynetSaveParameter(saver, weight, key) || dynetDeleteTextFileSaver(saver);
}

/* ---- The kinds of save, and loads that take only whole files ---- */

typedef struct {
  const char* name;
  DYNET_C_STATUS (*save)(void);
  void (*load)(void);
} Kind;

static DYNET_C_STATUS save_checkpoint(void) {
  dynetCheckpointSaver_t* saver;
  return dynetCreateCheckpointSaver("file", &saver) || dynetSaveCheckpoint(saver, model, &trainer, 1);
}

static void load_checkpoint(void) {
  dynetCheckpointLoader_t* loader;
  OK(dynetCreateCheckpointLoader("file", &loader));
  OK(dynetResumeFromCheckpoint(loader, model, &trainer, 1));
  OK(dynetDeleteCheckpointLoader(loader));
}

static DYNET_C_STATUS save_text(void) {
  dynetTextFileSaver_t* saver;
  return dynetCreateTextFileSaver("file", DYNET_C_FALSE, &saver) || dynetSaveParameterCollection(saver, model, NULL);
}

static void load_text(void) { load("file"); }
static DYNET_C_STATUS save_state(void) { return dynetSaveTrainer(trainer, "file"); }
static void load_state(void) { OK(dynetPopulateTrainer(trainer, "file")); }
static DYNET_C_STATUS save_appended(void) { return append("/new/w"); }

/* Loads every record, into a model that has as many parameters as the error says. */
static int records_loaded(const char* key) {
  static Values zeros;
  if (!zeros.at) zeros = filled(WEIGHTS, 0);
  dynetParameterCollection_t* const own = model;
  int records = 0;
  new_model();
  if (!TRY(dynetPopulateParameterCollection(loader_of("file"), model, key))) {
    CHECK(strstr(last_message(), "file has ") != NULL);
    records = atoi(strstr(last_message(), "file has ") + 9);
  }
  for (int i = 0; i < records; ++i) parameter(DIM(WEIGHTS), zeros);
  OK(dynetPopulateParameterCollection(loader_of("file"), model, key));
  OK(dynetDeleteParameterCollection(model));
  model = own;
  return records;
}

static void load_appended(void) { records_loaded("/new"); }

static const Kind kinds[] = {{"checkpoint", save_checkpoint, load_checkpoint},
                             {"text", save_text, load_text},
                             {"trainer", save_state, load_state},
                             {"appended", save_appended, load_appended}};

/* A file so large that what is appended goes to the file itself. */
static void write_old_records(int count) {
  new_model();
  for (int i = 0; i < count; ++i) parameter(DIM(WEIGHTS), filled(WEIGHTS, 0));
  dynetTextFileSaver_t* saver;
  OK(dynetCreateTextFileSaver("file", DYNET_C_FALSE, &saver));
  OK(dynetSaveParameterCollection(saver, model, "/old"));
}

/* ---- Kills ---- */

static pid_t fork_with_model(void) {
  if (on_gpu()) SKIP("a child of fork cannot use a GPU");
  return fork();
}

/* The child saves without end, and is killed after so long. */
static void kill_while_saving(Kind kind, long nanoseconds) {
  int ready[2];
  SET_UP(pipe(ready) == 0);
  pid_t child = fork_with_model();
  if (child == 0) {
    close(ready[1]);
    while (kind.save() == DYNET_C_OK) continue;
    _exit(1);
  }
  int status;
  SET_UP(child > 0 && close(ready[1]) == 0 && read(ready[0], &status, 1) == 0 && close(ready[0]) == 0);
  nanosleep(&(struct timespec){0, nanoseconds}, NULL);
  SET_UP(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
  CHECK(WIFSIGNALED(status));
}

static void survive_kills(Kind kind, int old_records) {
  for (int i = 0; i < KILLS; ++i) {
    if (i % 10 == 0 && old_records > 0) write_old_records(old_records);
    kill_while_saving(kind, random_below(4000000));
    kind.load();
  }
}

static void kills_of_kind(Kind kind) {
  start_with_weight();
  OK(kind.save());
  survive_kills(kind, 0);
}

static void kills_leave_a_whole_checkpoint(void) { kills_of_kind(kinds[0]); }
static void kills_leave_a_whole_model(void) { kills_of_kind(kinds[1]); }
static void kills_leave_a_whole_trainer_state(void) { kills_of_kind(kinds[2]); }
static void kills_leave_whole_records(void) { start_with_weight(), survive_kills(kinds[3], 4); }

static void an_unfinished_record_is_ignored_and_then_dropped(void) {
  start_with_weight();
  const int sizes[] = {1, 8};
  for (size_t i = 0; i < 2 * COUNT(sizes); ++i) {
    write_old_records(sizes[i / 2]);
    OK(append("/new/w"));
    const char* want = read_text("file");
    write_old_records(sizes[i / 2]);
    /* Half of the time, the old file lacks its last newline. */
    const long old_size = size_of("file") - (long)(i % 2);
    SET_UP(truncate("file", old_size) == 0);
    FILE* file = fopen("file", "a");
    fprintf(file, "#Parameter# /new/w {3000} 48001 ZERO_GRAD\n+1.0%c%c\n#Unfinished# %-17ld\n", 0, 0, old_size);
    SET_UP(fclose(file) == 0);
    CHECK(records_loaded("") == sizes[i / 2] && records_loaded("/new") == 0);
    OK(append("/new/w"));
    CHECK(strcmp(read_text("file"), want) == 0 && files_here() == 1);
  }
}

static void two_processes_append_in_turn(void) {
  start_with_weight();
  OK(append("/new/w"));
  pid_t child = fork_with_model();
  for (int i = 0; i < 10; ++i) OK(append("/new/w"));
  if (child == 0) _exit(0);
  SET_UP(waitpid(child, NULL, 0) == child);
  CHECK(records_loaded("/new") == 21);
}

/* ---- Lack of room ---- */

static void a_full_disk_is_reported_and_leaves_the_old_file(void) {
  start_with_weight();
  signal(SIGXFSZ, SIG_IGN);
  dynetParameterCollection_t* const own = model;
  for (size_t i = 0; i < 2 * COUNT(kinds); ++i) {
    about(kinds[i / 2].name);
    write_old_records(i % 2 ? 8 : 1);
    model = own;
    const char* before = read_text("file");
    const rlim_t room = 20000 + (kinds[i / 2].save == save_appended ? strlen(before) : 0);
    SET_UP(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, RLIM_INFINITY}) == 0);
    CHECK(kinds[i / 2].save() != DYNET_C_OK && strstr(last_message(), "cannot write file") != NULL);
    SET_UP(setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) == 0);
    CHECK(strcmp(read_text("file"), before) == 0 && size_of("file") == (long)strlen(before) && files_here() == 1);
  }
}

/* ---- Text ---- */

static void a_model_passes_through_a_pipe(void) {
  SET_UP(mkfifo("pipe", 0600) == 0);
  if (fork() == 0) start(), sample(1), save("pipe"), _exit(0);
  start();
  Sample s = sample(20);
  load("pipe");
  expect_sample(s, 1);
}

static void numbers_are_written_and_read_as_the_c_library_does(void) {
  enum { NUMBERS = 100000, WIDTH = 16 };
  start();
  Values v = filled(NUMBERS, 0);
  for (uint32_t i = 1; i < NUMBERS; ++i) {
    /* Any finite float, numbers with few digits, among which are ties, and the neighbours of powers of ten. */
    const uint32_t bits = random_below(0x7F800000) | i << 31;
    if (i % 3 == 0) memcpy(&v.at[i], &bits, sizeof bits);
    if (i % 3 == 1) v.at[i] = ldexpf((float)random_below(4096), (int)random_below(40) - 30);
    if (i % 3 == 2) v.at[i] = nextafterf((float)pow(10, (int)random_below(40) - 20), i % 2 ? 0 : INFINITY);
  }
  dynetParameter_t* p = parameter(DIM(NUMBERS), v);
  save("file");
  char *text = read_text("file"), *list = strchr(text, '\n') + 1, want[32];
  for (size_t i = 0; i < NUMBERS; ++i) {
    snprintf(want, sizeof want, "%+.8e ", v.at[i]);
    CHECK(memcmp(list + WIDTH * i, want, WIDTH) == 0);
    /* Other digits lie between floats, and some of them half way. */
    if (i % 2 == 0) continue;
    const double between = i % 4 == 1 ? 16777217. + 2 * random_below(8000000) : v.at[i] * (1 - 1e-9 * random_below(99));
    snprintf(want, sizeof want, "%+.8e ", between);
    memcpy(list + WIDTH * i, want, WIDTH);
    v.at[i] = strtof(want, NULL);
  }
  write_text("file", text);
  OK(dynetScaleParameter(p, 0));
  load("file");
  CHECK(identical(weights(p), v));
}

static void an_output_file_appears_when_it_is_committed(void) {
  start();
  write_text("file", "old");
  for (int commits = 0; commits < 2; ++commits) {
    dynetOutputFile_t* file;
    OK(dynetCreateOutputFile("file", &file));
    OK(dynetWriteOutputFileBytes(file, ARRAY(uint8_t, '\n')));
    for (int i = 1; i <= 2; ++i) {
      OK(dynetWriteOutputFileParameter(file, parameter(DIM(1), V(i)), "/same"));
      OK(dynetWriteOutputFileLookupParameter(file, table(1, DIM(1), V(-i)), "/same"));
    }
    CHECK(strcmp(read_text("file"), "old") == 0);
    if (commits) {
      OK(dynetCommitOutputFile(file));
      EXPECT_ERROR(dynetCommitOutputFile(file));
    }
    OK(dynetDeleteOutputFile(file));
    CHECK(files_here() == 1);
  }
  dynetTextFileLoader_t* loader = loader_of("file");
  dynetParameter_t* dense;
  dynetLookupParameter_t* rows;
  OK(dynetLoadDuplicateParameter(loader, model, "/same", 1, &dense));
  OK(dynetLoadDuplicateLookupParameter(loader, model, "/same", 1, &rows));
  EXACT(weights(dense), V(2));
  EXACT(entries(rows), V(-2));
  EXPECT_ERROR(dynetLoadDuplicateParameter(loader, model, "/same", 2, &dense));
  DYNET_C_BOOL has_same, has_other;
  OK(dynetHasTextFileLoaderRecord(loader, "/same", &has_same));
  OK(dynetHasTextFileLoaderRecord(loader, "/other", &has_other));
  CHECK(has_same && !has_other);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(kills_leave_a_whole_checkpoint),
                               CASE(kills_leave_a_whole_model),
                               CASE(kills_leave_a_whole_trainer_state),
                               CASE(kills_leave_whole_records),
                               CASE(an_unfinished_record_is_ignored_and_then_dropped),
                               CASE(two_processes_append_in_turn),
                               CASE(a_full_disk_is_reported_and_leaves_the_old_file),
                               CASE(an_output_file_appears_when_it_is_committed),
                               CASE(a_model_passes_through_a_pipe),
                               CASE(numbers_are_written_and_read_as_the_c_library_does)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
