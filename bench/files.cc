// Times saving and loading. Usage: files [DIRECTORY], where it writes a file of 100 MB and removes it again.
#include <dynet/checkpoint.h>
#include <dynet/init.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>

namespace {

using namespace dynet;

/// The best of several runs, in milliseconds.
double best_time(const std::function<void()>& run, int runs = 7) {
  double best = 1e9;
  for (int i = 0; i < runs; ++i) {
    const auto start = std::chrono::steady_clock::now();
    run();
    best = std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  return best;
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Untouched pages, as a program that has just started would get them.
std::shared_ptr<char> new_memory(std::size_t size) {
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return {static_cast<char*>(memory), [size](char* bytes) { munmap(bytes, size); }};
}

void read_into(char* bytes, std::size_t size, const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file || std::fread(bytes, 1, size, file.get()) != size) throw std::runtime_error("cannot read " + path);
}

void write_synced(const char* bytes, std::size_t size, const std::string& path) {
  const File file(std::fopen(path.c_str(), "wb"), std::fclose);
  if (!file || std::fwrite(bytes, 1, size, file.get()) != size || std::fflush(file.get()) != 0 ||
      fsync(fileno(file.get())) != 0) {
    throw std::runtime_error("cannot write " + path);
  }
}

/// The bytes are read into new memory, as by a program that has to keep them, and again into the same memory.
void report(const char* name, const std::string& path, const std::function<void()>& save,
            const std::function<void()>& load) {
  const double saving = best_time(save, 3);
  const std::size_t size = std::filesystem::file_size(path);
  const std::shared_ptr<char> bytes = new_memory(size);
  const double reading = best_time([&] { read_into(new_memory(size).get(), size, path); });
  const double rereading = best_time([&] { read_into(bytes.get(), size, path); });
  const double loading = best_time(load), writing = best_time([&] { write_synced(bytes.get(), size, path); }, 3);
  std::printf("%-28s %6.1f %7.1f %7.1f %7.1f %9.2f %7.1f %7.1f\n", name, static_cast<double>(size) / 1e6, loading,
              reading, rereading, loading / reading, saving, writing);
  std::filesystem::remove(path);
}

ParameterCollection model_of(unsigned matrices, unsigned size, unsigned rows = 0) {
  ParameterCollection model;
  for (unsigned i = 0; i < matrices; ++i) model.add_parameters({size, size});
  if (rows > 0) model.add_lookup_parameters(rows, {size});
  return model;
}

void report_checkpoint(const char* name, const std::string& path, ParameterCollection model, bool with_adam = false) {
  AdamTrainer adam(model);
  std::vector<Trainer*> trainers(with_adam ? 1 : 0, &adam);
  if (with_adam) adam.update();
  report(
      name, path, [&] { CheckpointSaver(path).save(model, trainers); },
      [&] { CheckpointLoader(path).resume(model, trainers); });
}

}  // namespace

int main(int argc, char** argv) try {
  initialize(argc, argv);
  const std::string path = std::string(argc > 1 ? argv[1] : ".") + "/files-benchmark.tmp";
  std::printf("%-28s %6s %7s %7s %7s %9s %7s %7s\n", "times in ms", "MB", "load", "read", "reread", "load/read", "save",
              "write");
  report_checkpoint("one table", path, model_of(0, 250, 100'000));
  report_checkpoint("one matrix", path, model_of(1, 5000));
  report_checkpoint("24 matrices", path, model_of(24, 1024));
  report_checkpoint("2,500 matrices", path, model_of(2500, 100));
  report_checkpoint("12 matrices, a table, Adam", path, model_of(12, 512, 10'000), true);
  ParameterCollection small = model_of(4, 512, 2835);
  report("text", path, [&] { TextFileSaver(path).save(small); }, [&] { TextFileLoader(path).populate(small); });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
