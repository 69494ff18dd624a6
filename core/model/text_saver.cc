// Writes text model files.
#include "base/error.h"
#include "base/output_file.h"
#include "dynet/io.h"
#include "model/collection.h"
#include "model/frozen_values.h"
#include "model/text_format.h"
#include "model/value_list.h"

namespace dynet {

using detail::require;

namespace {

constexpr const char* kOperation = "TextFileSaver";

std::size_t count_list_bytes(const ParameterStorageBase& storage) {
  return (storage.has_grad() ? 2 : 1) * detail::value_list_bytes(storage.size());
}

std::string format_header(const std::string& name, const ParameterStorageBase& storage) {
  detail::check_record_name(name, kOperation);
  return detail::join(detail::is_table(storage) ? detail::kTableTag : detail::kDenseTag, ' ', name, ' ',
                      storage.get_whole_dim(), ' ', count_list_bytes(storage), ' ',
                      storage.has_grad() ? detail::kWithGradient : detail::kWithoutGradient, '\n');
}

}  // namespace

void detail::write_record(OutputFile& file, const std::string& name, const ParameterStorageBase& storage) {
  const TextSink sink = [&](const std::string& text) { file.write(text); };
  file.write(format_header(name, storage));
  write_value_list(sink, FloatValues(storage).get_tensor(), storage.pending_decay);
  if (storage.has_grad()) write_value_list(sink, storage.whole_gradients(), 1);
}

TextFileSaver::TextFileSaver(const std::string& filename, bool append) : filename_(filename), append_(append) {
  detail::OutputFile::probe(filename, append, kOperation);
}

void TextFileSaver::save(const ParameterCollection& model, const std::string& key) {
  detail::check_key(key, kOperation);
  require(key.empty() || key.starts_with('/'), kOperation, ": a collection's key must start with '/', got '", key, "'");
  const detail::Collection& collection = model.contents();
  std::vector<std::pair<std::string, const ParameterStorageBase*>> records;
  for (const ParameterStorageBase* storage : collection.all()) {
    records.emplace_back(detail::name_under_key(*storage, collection, key), storage);
  }
  write(records);
}

void TextFileSaver::save(const Parameter& param, const std::string& key) {
  detail::check_key(key, kOperation);
  write({{key.empty() ? param.get_fullname() : key, &param.checked()}});
}

void TextFileSaver::save(const LookupParameter& param, const std::string& key) {
  detail::check_key(key, kOperation);
  write({{key.empty() ? param.get_fullname() : key, &param.checked()}});
}

void TextFileSaver::write(const std::vector<std::pair<std::string, const ParameterStorageBase*>>& records) {
  std::uint64_t size = 0;
  for (const auto& [name, storage] : records) size += format_header(name, *storage).size() + count_list_bytes(*storage);
  detail::OutputFile file(filename_, append_, kOperation, size);
  for (const auto& [name, storage] : records) detail::write_record(file, name, *storage);
  file.commit();
  append_ = true;
}

void save_dynet_model(const std::string& filename, ParameterCollection* model) {
  require(model != nullptr, "save_dynet_model: the model is null");
  TextFileSaver(filename).save(*model, detail::kModelKey);
}

}  // namespace dynet
