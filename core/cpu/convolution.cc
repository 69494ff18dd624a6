// Convolution on the CPU: chunks are staged, convolved and copied back, one thread each.
#include <algorithm>

#include "cpu/convolution_methods.h"

namespace dynet::detail {
namespace {

/// A last axis that the window covers is only more channels, as the embedding is in `{length, embedding, 1}`.
Convolution fold_covered_axes(Convolution convolution, SampleGeometries geometries) {
  Window& window = convolution.window;
  for (; window.rank > 1 && convolution.channel_axis == window.rank; convolution.channel_axis = --window.rank) {
    const std::size_t last = window.rank - 1;
    if (!covers(window, geometries, last) || (convolution.groups > 1 && window.size[last] > 1)) break;
    convolution.channels *= window.size[last];
  }
  return convolution;
}

/// A window of one cell makes a sample `{cells, channels}` a matrix as it stands, so a large one needs no staging.
class Pointwise {
 public:
  static bool suits(const Convolution& convolution, SampleGeometries geometries) {
    constexpr std::size_t kMinCells = 192;
    const Window& window = convolution.window;
    return volume(window.size, window.rank) == 1 && convolution.groups == 1 &&
           convolution.channel_axis == window.rank &&
           std::all_of(geometries.list, geometries.list + geometries.count, [&](const SampleGeometry& sample_geometry) {
             const std::size_t cells = volume(sample_geometry.size, window.rank);
             return cells >= kMinCells && cells == volume(sample_geometry.positions, window.rank);
           });
  }

  Pointwise(Backend& backend, const Convolution& convolution, SampleGeometries geometries)
      : backend_(backend), convolution_(convolution), geometries_(geometries) {}

  void forward(const float* filter, Addresses x, Addresses y) const {
    const std::size_t channels = convolution_.channels, maps = convolution_.maps;
    const auto weights = columns(filter, channels, maps);
    for (std::size_t i = 0; i < geometries_.count; ++i) {
      backend_.matmul({x[i].get(), cells(i), channels}, weights.data(), nullptr, columns(y[i], cells(i), maps).data(),
                      maps);
    }
  }

  void backward(const float* filter, Addresses x, Addresses dy, Addresses dx, float* d_filter) const {
    const std::size_t channels = convolution_.channels, maps = convolution_.maps;
    Scratch scratch;
    float* const transposed = scratch.floats(channels * maps);
    if (dx != nullptr) copy_along(backend_, {{channels, 1, maps}, {maps, channels, 1}}, filter, transposed);
    const auto weights = columns(transposed, maps, channels);
    for (std::size_t i = 0; i < geometries_.count; ++i) {
      if (d_filter != nullptr) {
        backend_.matmul_transposed({x[i].get(), cells(i), channels}, columns(dy[i], cells(i), maps).data(),
                                   columns({d_filter, true}, channels, maps).data(), maps);
      }
      if (dx == nullptr || dx[i].get() == nullptr) continue;
      backend_.matmul({dy[i].get(), cells(i), maps}, weights.data(), nullptr, columns(dx[i], cells(i), channels).data(),
                      channels);
    }
  }

 private:
  static std::vector<Address> columns(Address matrix, std::size_t rows, std::size_t count) {
    std::vector<Address> list(count);
    for (std::size_t j = 0; j < count; ++j) list[j] = matrix + j * rows;
    return list;
  }
  std::size_t cells(std::size_t sample) const {
    return volume(geometries_.list[sample].size, convolution_.window.rank);
  }

  Backend& backend_;
  const Convolution& convolution_;
  SampleGeometries geometries_;
};

class Job {
 public:
  Job(Backend& backend, const WindowKernels& kernels, const Convolution& convolution, SampleGeometries geometries)
      : backend_(backend),
        convolution_(fold_covered_axes(convolution, geometries)),
        geometries_(geometries),
        method_(ConvolutionMethod::choose(backend, kernels, convolution_, geometries)),
        needs_(method_->needs()),
        chunks_(make_chunks(convolution_.window, geometries, needs_.positions, needs_.input.tile)) {
    for (const SampleGeometry& sample_geometry : std::span(geometries.list, geometries.count))
      positions_ += volume(sample_geometry.positions, convolution_.window.rank);
  }

  void forward(const float* filter, Addresses x, Addresses y) {
    Scratch scratch;
    method_->prepare_forward(filter, scratch);
    run_tasks(chunks_.size(), [&](std::size_t chunk) {
      for_each_slice(chunks_[chunk], [&](const Work& work, ChannelRange channels, ChannelRange maps) {
        work.x.load(x, channels);
        method_->forward(work);
        work.y.store(y, maps);
      });
    });
  }

  void backward(const float* filter, Addresses x, Addresses dy, Addresses dx, float* d_filter) {
    Scratch scratch;
    if (dx != nullptr) method_->prepare_backward(filter, scratch);
    const std::vector<std::size_t> starts = shares(dx);
    const std::size_t tasks = starts.size() - 1, floats = round_up(needs_.gradient_floats, kLineFloats);
    float* const sums = d_filter != nullptr ? scratch.floats(tasks * floats) : nullptr;
    run_tasks(tasks, [&](std::size_t task) {
      for (std::size_t chunk = starts[task]; chunk < starts[task + 1]; ++chunk) {
        const Address sum(sums != nullptr ? sums + task * floats : nullptr, chunk > starts[task]);
        for_each_slice(chunks_[chunk], [&](const Work& work, ChannelRange channels, ChannelRange maps) {
          work.y.load(dy, maps);
          if (sums != nullptr) work.x.load(x, channels);
          method_->backward(work, sum, dx != nullptr);
          if (dx != nullptr) work.x.store(dx, channels);
        });
      }
    });
    if (sums == nullptr) return;
    for (std::size_t task = 1; task < tasks; ++task)
      copy_along(backend_, {{floats, 1, 1}}, sums + task * floats, {sums, true});
    method_->add_gradient(sums, d_filter, scratch);
  }

 private:
  using Work = ConvolutionMethod::Work;

  template <class Body>
  void run_tasks(std::size_t count, const Body& body) const {
    const Window& window = convolution_.window;
    const std::size_t weights = volume(window.size, window.rank) * convolution_.channels / convolution_.groups;
    // Vector multiply-adds, and the floats that are staged.
    for_each_task(count, positions_ * convolution_.maps * (weights / kLineFloats + 4), body);
  }

  template <class Body>
  void for_each_slice(const Chunk& chunk, const Body& body) const {
    Scratch scratch;
    const Stage x(backend_, convolution_, geometries_, chunk, Stage::Side::Input, needs_.input, scratch);
    const Stage y(backend_, convolution_, geometries_, chunk, Stage::Side::Output, needs_.output, scratch);
    for (std::size_t slice = 0; slice < needs_.slices; ++slice) {
      const auto range = [&](std::size_t width, std::size_t total) {
        return ChannelRange{slice * width, std::min(width, total - slice * width)};
      };
      Scratch own;
      body({x, y, slice, own}, range(needs_.channels, convolution_.channels), range(needs_.maps, convolution_.maps));
    }
  }

  /// Where each task of a backward pass starts among the chunks, and where the last ends. A task has its own sum for
  /// the filter, and whole samples if it writes to them. The number of threads plays no part, so it cannot change the
  /// result.
  std::vector<std::size_t> shares(Addresses dx) const {
    // Adding a sum up takes little beside this many positions or tiles.
    constexpr std::size_t kMinColumns = 256, kMaxTasks = 16, kMaxFloats = std::size_t{4} << 20;
    const std::size_t columns = positions_ / (needs_.input.tile * needs_.input.tile);
    const std::size_t tasks = dx != nullptr && names_memory_twice(dx, geometries_.count)
                                  ? 1
                                  : std::min({columns / kMinColumns, kMaxTasks, kMaxFloats / needs_.gradient_floats});
    std::vector<std::size_t> starts{0};
    for (std::size_t chunk = 1; chunk < chunks_.size(); ++chunk) {
      const bool may_start = dx == nullptr || chunks_[chunk][0].first == 0;
      if (may_start && chunk * tasks >= starts.size() * chunks_.size()) starts.push_back(chunk);
    }
    starts.push_back(chunks_.size());
    return starts;
  }

  Backend& backend_;
  Convolution convolution_;
  SampleGeometries geometries_;
  std::unique_ptr<ConvolutionMethod> method_;
  const ConvolutionMethod::Needs& needs_;
  std::vector<Chunk> chunks_;
  std::size_t positions_ = 0;
};

}  // namespace

void CpuBackend::convolve(const Convolution& convolution, const SampleGeometries& geometries, const float* filter,
                          Addresses x, Addresses y) {
  if (Pointwise::suits(convolution, geometries)) return Pointwise(*this, convolution, geometries).forward(filter, x, y);
  Job(*this, window_kernels(), convolution, geometries).forward(filter, x, y);
}

void CpuBackend::convolve_backward(const Convolution& convolution, const SampleGeometries& geometries,
                                   const float* filter, Addresses x, Addresses dy, Addresses dx, float* d_filter) {
  if (Pointwise::suits(convolution, geometries))
    return Pointwise(*this, convolution, geometries).backward(filter, x, dy, dx, d_filter);
  Job(*this, window_kernels(), convolution, geometries).backward(filter, x, dy, dx, d_filter);
}

}  // namespace dynet::detail
