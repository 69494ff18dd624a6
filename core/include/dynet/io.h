// DyNet's text model files.
#pragma once

#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include "dynet/model.h"

namespace dynet {

template <class T>
std::ostream& operator<<(std::ostream& out, const std::vector<T>& items) {
  for (const auto& item : items) out << item << ' ';
  return out;
}

class DYNET_API Saver {
 public:
  virtual ~Saver() = default;
  /// A key starts with `/` and replaces the collection's name as the prefix of its parameters' names.
  virtual void save(const ParameterCollection& model, const std::string& key = "") = 0;
  /// A key replaces the parameter's name.
  virtual void save(const Parameter& param, const std::string& key = "") = 0;
  virtual void save(const LookupParameter& param, const std::string& key = "") = 0;
};

class DYNET_API Loader {
 public:
  virtual ~Loader() = default;
  /// Assigns the records under `key` by position; names are not compared.
  virtual void populate(ParameterCollection& model, const std::string& key = "") = 0;
  /// Assigns the first record named `key`.
  virtual void populate(Parameter& param, const std::string& key = "") = 0;
  virtual void populate(LookupParameter& param, const std::string& key = "") = 0;
  /// Adds the first record named `key` to `model`.
  virtual Parameter load_param(ParameterCollection& model, const std::string& key) = 0;
  virtual LookupParameter load_lookup_param(ParameterCollection& model, const std::string& key) = 0;
};

/// The data is on disk when `save` returns. A save that fails leaves the file as it was.
class DYNET_API TextFileSaver : public Saver {
 public:
  /// Checks that the file can be written. Unless `append` is set, the first `save` replaces it.
  TextFileSaver(const std::string& filename, bool append = false);

  void save(const ParameterCollection& model, const std::string& key = "") override;
  void save(const Parameter& param, const std::string& key = "") override;
  void save(const LookupParameter& param, const std::string& key = "") override;

 private:
  void write(const std::vector<std::pair<std::string, const ParameterStorageBase*>>& records);

  std::string filename_;
  bool append_;
};

/// A load that fails changes nothing.
class DYNET_API TextFileLoader : public Loader {
 public:
  TextFileLoader(std::string filename) : filename_(std::move(filename)) {}

  void populate(ParameterCollection& model, const std::string& key = "") override;
  void populate(Parameter& param, const std::string& key = "") override;
  void populate(LookupParameter& param, const std::string& key = "") override;
  Parameter load_param(ParameterCollection& model, const std::string& key) override {
    return load_param(model, key, 0);
  }
  LookupParameter load_lookup_param(ParameterCollection& model, const std::string& key) override {
    return load_lookup_param(model, key, 0);
  }
  /// For files with duplicate names: `occurrence` is the number of earlier records of this kind named `key`.
  Parameter load_param(ParameterCollection& model, const std::string& key, unsigned occurrence);
  LookupParameter load_lookup_param(ParameterCollection& model, const std::string& key, unsigned occurrence);
  /// Whether a record of either kind is named `key`.
  bool contains(const std::string& key) const;

 private:
  std::string filename_;
};

}  // namespace dynet
