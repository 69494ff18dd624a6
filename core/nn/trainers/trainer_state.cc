// Trainer state in DyNet's text form, which docs/model-files.md describes.
#include <istream>
#include <ostream>

#include "base/output_file.h"
#include "dynet/training.h"
#include "model/text_format.h"
#include "model/value_list.h"
#include "nn/trainers/fields.h"
#include "nn/trainers/trainer_record.h"

namespace dynet {

using detail::Fields;
using detail::join;
using detail::ParameterCounts;
using detail::require;
using detail::StagedState;
using detail::StagedTrainer;
using detail::TrainerLayout;
using detail::TrainerState;

namespace {

constexpr const char *kSave = "Trainer::save", *kPopulate = "Trainer::populate";
constexpr std::string_view kTrainerTag = "#Trainer#", kAverageTag = "#MA#";
constexpr std::string_view kWithAverage = "[MA:TRUE]", kWithoutAverage = "[MA:FALSE]";

// ---- Writing ----

std::string heading(std::string_view tag, ParameterCounts counts) {
  return join(tag, ' ', counts.dense, ' ', counts.tables, '\n');
}

void write_section(const detail::TextSink& write, std::string_view tag, ParameterCounts counts,
                   const std::vector<TrainerState>& kinds) {
  const auto write_line = [&](std::string_view line_tag, const Tensor& tensor) {
    write(join(line_tag, ' ', tensor.d.size(), ' '));
    detail::write_value_list(write, tensor, 1);
  };
  write(heading(tag, counts));
  for (const TrainerState& kind : kinds) {
    for (std::size_t i = 0; i < counts.dense; ++i) write_line(detail::kDenseTag, kind.dense->at(i).h);
  }
  for (const TrainerState& kind : kinds) {
    for (std::size_t i = 0; i < counts.tables; ++i) write_line(detail::kTableTag, kind.tables->at(i).all_h);
  }
}

std::string class_tag(const TrainerLayout& layout) { return join('#', layout.name, '#'); }

void write_state(const detail::TextSink& write, Trainer& trainer) {
  const detail::TrainerRecord record(trainer, kSave);
  const TrainerLayout& layout = record.layout();
  write(heading(kTrainerTag, record.counts()) + record.common_settings(detail::Count::AsFloat) + '\n');
  const bool averages = trainer.moving_average() != MovingAverage::None;
  write(join(averages ? kWithAverage : kWithoutAverage, '\n'));
  const TrainerState average = record.averages();
  if (averages) write_section(write, kAverageTag, {average.dense->size(), average.tables->size()}, {average});
  if (layout.states.empty()) return;
  write_section(write, class_tag(layout), record.counts(), layout.states);
  write(record.own_settings() + (layout.final_newline ? "\n" : ""));
}

// ---- Reading ----

ParameterCounts read_heading(detail::TextFile& file, std::string_view tag, const detail::Collection& collection) {
  Fields fields(file, join("heading ", tag));
  fields.one_of({tag});
  const ParameterCounts counts{fields.number<std::size_t>("a count"), fields.number<std::size_t>("a count")};
  fields.end();
  if (counts.dense > collection.dense.size() || counts.tables > collection.tables.size()) {
    file.fail_here("the state is for ", counts.dense, " parameters and ", counts.tables,
                   " lookup tables, and the collection has ", collection.dense.size(), " and ",
                   collection.tables.size());
  }
  return counts;
}

void read_section(detail::TextFile& file, std::string_view tag, const detail::Collection& collection,
                  std::span<StagedState> kinds) {
  const auto read_line = [&](std::string_view line_tag, const std::string& name, const Tensor& tensor) {
    Fields fields(file, "state of " + name);
    fields.one_of({line_tag});
    fields.read(tensor);
  };
  const ParameterCounts counts = read_heading(file, tag, collection);
  for (StagedState& kind : kinds) {
    for (const auto& storage : std::span(collection.dense).first(counts.dense)) {
      read_line(detail::kDenseTag, storage->name, kind.dense.emplace_back(*storage).h);
    }
  }
  for (StagedState& kind : kinds) {
    for (const auto& table : std::span(collection.tables).first(counts.tables)) {
      read_line(detail::kTableTag, table->name, kind.tables.emplace_back(*table).all_h);
    }
  }
}

void read_average(detail::TextFile& file, StagedTrainer& staged) {
  const bool present = staged.keeps_average();
  Fields fields(file, "line on the moving average");
  fields.one_of({present ? kWithAverage : kWithoutAverage});
  fields.end();
  if (present) read_section(file, kAverageTag, staged.collection(), {&staged.average, 1});
}

/// A trainer without state has no heading of its own, so only what follows can show that another class wrote the file.
void reject_extra_state(detail::TextFile& file) {
  if (!file.can_unread()) return;
  const auto line = file.next_line();
  if (!line) return;
  std::string_view rest = *line;
  const std::string_view tag = detail::take_word(rest);
  if (tag != kTrainerTag && tag.ends_with(kTrainerTag.substr(1))) {
    file.fail_here("this trainer keeps no state per parameter, and the state is that of ", detail::excerpt(tag));
  }
  file.unread(*line);
}

void read_state(detail::TextFile& file, Trainer& trainer) {
  StagedTrainer staged(trainer);
  staged.counts = read_heading(file, kTrainerTag, staged.collection());
  staged.read_common_settings(file);
  read_average(file, staged);
  if (staged.states.empty()) {
    reject_extra_state(file);
  } else {
    read_section(file, class_tag(staged.layout()), staged.collection(), staged.states);
    staged.counts = {staged.states.front().dense.size(), staged.states.front().tables.size()};
    for (StagedState& kind : staged.states) TrainerState{&kind.dense, &kind.tables}.cover(staged.collection());
    staged.read_own_settings(file);
  }
  staged.commit();
}

}  // namespace

void Trainer::save(std::ostream& out) {
  write_state([&](const std::string& text) { out.write(text.data(), std::ssize(text)); }, *this);
  require<std::runtime_error>(!out.flush().fail(), kSave, ": cannot write to the stream");
}

void Trainer::populate(std::istream& in) {
  detail::TextFile file(in, kPopulate);
  read_state(file, *this);
}

void Trainer::save_file(const std::string& filename) {
  detail::OutputFile file(filename, false, kSave);
  write_state([&](const std::string& text) { file.write(text); }, *this);
  file.commit();
}

void Trainer::populate_file(const std::string& filename) {
  detail::TextFile file(filename, kPopulate);
  read_state(file, *this);
}

}  // namespace dynet
