/* What differs between systems when files are named, replaced and appended to. */
#include "harness.h"

/* Latin, Cyrillic and Han letters, and one that takes two units in UTF-16. */
#define NAME "\u00e9 \u0436\u6f22\U0001F600"

/* Goes around the library, and on Windows around the code page. */
static bool the_name_exists(void) {
#ifdef _WIN32
  return _waccess(L"" NAME, 0) == 0;
#else
  return access(NAME, F_OK) == 0;
#endif
}

static void save_checkpoint(const char* path) {
  dynetCheckpointSaver_t* saver;
  OK(dynetCreateCheckpointSaver(path, &saver));
  OK(dynetSaveCheckpoint(saver, model, NULL, 0));
}

static dynetCheckpointLoader_t* open_checkpoint(const char* path) {
  dynetCheckpointLoader_t* loader;
  OK(dynetCreateCheckpointLoader(path, &loader));
  return loader;
}

static void expect_in_checkpoint(dynetCheckpointLoader_t* loader, float first) {
  const Sample s = sample(100);
  OK(dynetPopulateParameterCollectionFromCheckpoint(loader, model, NULL));
  OK(dynetDeleteCheckpointLoader(loader));
  expect_sample(s, first);
}

static void names_are_utf8(void) {
  start();
  CHECK(!the_name_exists());
  sample(1), save(NAME);
  CHECK(the_name_exists());
  const Sample s = sample(20);
  load(NAME);
  expect_sample(s, 1);

  sample(40), save_checkpoint(NAME);
  expect_in_checkpoint(open_checkpoint(NAME), 40);
  OK(dynetSaveTrainer(adam(), NAME));
  OK(dynetPopulateTrainer(adam(), NAME));
  EXPECT_ERROR(dynetSaveTrainer(adam(), NAME "s/state"));
  CHECK(strstr(last_message(), NAME "s/state: No such file"));
}

static void other_bytes_are_a_name_or_a_clear_error(void) {
  start();
  sample(1);
#ifdef _WIN32
  CHECK(!try_save("\xe9") && strstr(last_message(), "is not UTF-8"));
  CHECK(!try_load("\xe9") && strstr(last_message(), "is not UTF-8"));
#else
  save("\xe9"), load("\xe9");
#endif
}

static void an_open_checkpoint_can_be_replaced(void) {
  SET_UP(mkdir("directory", 0700) == 0);
  start();
  sample(1), save_checkpoint("directory/file");
  dynetCheckpointLoader_t* const old = open_checkpoint("directory/file");
  sample(20), save_checkpoint("directory/file");
  expect_in_checkpoint(open_checkpoint("directory/file"), 20);
  expect_in_checkpoint(old, 1);
  /* Nothing else is left. */
  CHECK(remove("directory/file") == 0 && rmdir("directory") == 0);
}

enum { APPENDICES = 10 };

static void* append(void* first) {
  sample(*(float*)first);
  for (int i = 0; i < APPENDICES; ++i) {
    dynetTextFileSaver_t* saver;
    meet();
    OK(dynetCreateTextFileSaver("file", DYNET_C_TRUE, &saver));
    OK(dynetSaveParameterCollection(saver, model, ""));
    OK(dynetDeleteTextFileSaver(saver));
  }
  return NULL;
}

static void two_threads_append_in_turn(void) {
  start();
  sample(1), save("file");
  const size_t once = strlen(read_text("file"));
  in_two_threads(append);
  CHECK(strlen(read_text("file")) == once * (1 + 2 * APPENDICES));
  new_model();
  for (int i = 0; i < 1 + 2 * APPENDICES; ++i) {
    parameter(DIM(2, 2), filled(4, 0)), parameter(DIM(3), filled(3, 0)), table(3, DIM(2), filled(6, 0));
  }
  load("file");
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(names_are_utf8), CASE(other_bytes_are_a_name_or_a_clear_error),
                               CASE(an_open_checkpoint_can_be_replaced), CASE(two_threads_append_in_turn)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
