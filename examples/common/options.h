// The command line of the C++ examples.
#pragma once

#include <getopt.h>

#include <charconv>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace app {

/// A program's defaults, and then what the command line makes of them.
struct Options {
  std::string name, description, file;
  unsigned epochs;
  /// 0 in a program that has no search.
  unsigned beam = 0;
  /// Whether the program has `--transformer`, and whether that applies.
  bool offers_transformer = false, is_transformer = false;
  std::string held_out, model, predict;
  /// Whether the command line gives `--epochs`, and whether it gives `--model` or the training file.
  bool has_epochs = false, names_model = false;
  /// The value of `--dynet-seed`, or 0 for a random seed.
  unsigned seed = 0;
};

inline void print_help(const Options& defaults) {
  std::cout << "Usage: " << defaults.name << " [OPTION...] [FILE]\n"
            << defaults.description << "\n\n"
            << "  FILE             the training data (a small sample)\n"
            << "  --held-out FILE  the data to score on (a part of the training data)\n"
            << "  --epochs N       passes over the data (" << defaults.epochs << ")\n"
            << "  --model FILE     saved after each epoch (" << defaults.name << "-STEM.safetensors, after FILE)\n"
            << "  --predict FILE   print the model's prediction for each line, and do not train\n";
  if (defaults.beam > 0) std::cout << "  --beam N         hypotheses that the search keeps (" << defaults.beam << ")\n";
  if (defaults.offers_transformer) std::cout << "  --transformer    train a transformer instead of LSTMs\n";
  std::cout << "\nRun the same command again to resume. The --dynet-* flags work too, such as --dynet-seed N.\n";
}

inline unsigned positive(const std::string& option, std::string_view word) {
  unsigned number = 0;
  const char* end = word.data() + word.size();
  if (std::from_chars(word.data(), end, number).ptr == end && number > 0) return number;
  throw std::runtime_error(option + " takes a positive integer, got '" + std::string(word) + "'");
}

inline Options read_options(int argc, char** argv, const Options& defaults) {
  const option known[] = {{"held-out", required_argument, nullptr, 'o'},
                          {"epochs", required_argument, nullptr, 'e'},
                          {"model", required_argument, nullptr, 'm'},
                          {"predict", required_argument, nullptr, 'p'},
                          {"help", no_argument, nullptr, 'h'},
                          defaults.beam > 0 ? option{"beam", required_argument, nullptr, 'b'} : option{},
                          defaults.offers_transformer ? option{"transformer", no_argument, nullptr, 't'} : option{},
                          {}};
  Options options = defaults;
  for (int found; (found = getopt_long(argc, argv, "h", known, nullptr)) != -1;) {
    switch (found) {
      case 'o': options.held_out = optarg; break;
      case 'e': options.epochs = positive("--epochs", optarg), options.has_epochs = true; break;
      case 'm': options.model = optarg; break;
      case 'p': options.predict = optarg; break;
      case 'b': options.beam = positive("--beam", optarg); break;
      case 't': options.is_transformer = true; break;
      case 'h': print_help(defaults), std::exit(0);
      default: throw std::runtime_error("see --help");
    }
  }
  options.names_model = !options.model.empty() || optind < argc;
  if (optind < argc) options.file = argv[optind++];
  if (optind < argc)
    throw std::runtime_error("expected one training file, got '" + std::string(argv[optind]) + "' too");
  if (options.model.empty()) {
    options.model = options.name + '-' + std::filesystem::path(options.file).stem().string() + ".safetensors";
  }
  return options;
}

}  // namespace app
