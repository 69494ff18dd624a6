// The destinations of a save, the edge cases of the file formats, and the files of control groups.
#include "support/files.h"

#include <dynet/checkpoint.h>
#include <dynet/lstm.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>

#include "../../core/base/cpu_quota.h"
#include "support/expect.h"

namespace {

namespace fs = std::filesystem;
using namespace dynet;
using namespace std::string_literals;
using std::runtime_error;
using test::file_with;
using test::near;
using test::read_file;
using test::scratch_path;

void save_ones(const std::string& path, unsigned count, bool append = false) {
  TextFileSaver(path, append).save(ParameterCollection().add_parameters({count}, ParameterInitConst(1)), "/w");
}

std::string format_ones(unsigned count) {
  std::string text =
      "#Parameter# /w {" + std::to_string(count) + "} " + std::to_string(16 * count + 1) + " ZERO_GRAD\n";
  for (unsigned i = 0; i < count; ++i) text += "+1.00000000e+00 ";
  return text + '\n';
}

TEST(Saving, ReachesTheHolderOfAnOpenFile) {
  for (const bool is_unlinked : {false, true}) {
    const std::string name = file_with("", "open");
    const int file = open(name.c_str(), O_RDWR);
    const std::string by_descriptor = "/dev/fd/" + std::to_string(file), path = is_unlinked ? by_descriptor : name;
    if (is_unlinked) fs::remove(name);
    for (const unsigned count : {3, 5, 2}) {
      save_ones(path, count);
      EXPECT_EQ(read_file(by_descriptor), format_ones(count));
    }
    save_ones(path, 1, true);
    EXPECT_EQ(read_file(by_descriptor), format_ones(2) + format_ones(1));
    close(file);
  }
}

TEST(Saving, InPlaceKeepsTheOldContentsIfTheDiskIsFull) {
  for (const std::string& old_text : {""s, format_ones(3)}) {
    const std::string path = file_with(old_text, "full");
    const std::ofstream holder(path, std::ios::app);
    rlimit old_limit{};
    getrlimit(RLIMIT_FSIZE, &old_limit);
    const rlimit limit{1000, old_limit.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    EXPECT_ERROR(save_ones(path, 100), runtime_error, "cannot write");
    setrlimit(RLIMIT_FSIZE, &old_limit);
    EXPECT_EQ(read_file(path), old_text);
  }
}

std::string read_acl(const std::string& path) {
  std::string acl(256, '\0');
  acl.resize(std::max<ssize_t>(getxattr(path.c_str(), "system.posix_acl_access", acl.data(), acl.size()), 0));
  return acl;
}

TEST(Saving, KeepsTheAccessControlListAndInheritsNone) {
  // Version 2, then user::rw-, user:12345:rw-, group::---, mask::rw-, other::---.
  const std::uint32_t acl[] = {2, 0x60001, ~0U, 0x60002, 12345, 0x4, ~0U, 0x60010, ~0U, 0x20, ~0U};
  const std::string directory = scratch_path("acl");
  fs::create_directory(directory);
  const std::string with_acl = file_with("old", "acl/with"), without_acl = file_with("old", "acl/without");
  if (setxattr(with_acl.c_str(), "system.posix_acl_access", acl, sizeof acl, 0) != 0) GTEST_SKIP() << "no ACLs here";
  ASSERT_EQ(setxattr(directory.c_str(), "system.posix_acl_default", acl, sizeof acl, 0), 0);
  for (const std::string& path : {with_acl, without_acl}) {
    const std::string expected_acl = read_acl(path);
    const fs::perms expected_mode = fs::status(path).permissions();
    save_ones(path, 1);
    EXPECT_EQ(read_acl(path), expected_acl);
    EXPECT_EQ(fs::status(path).permissions(), expected_mode);
  }
}

TEST(Saving, KeepsTheOwnerAndTheGroup) {
  const std::string directory = scratch_path("shared");
  fs::create_directory(directory);
  const std::string path = file_with("old", "shared/model");
  if (chown(path.c_str(), 12345, 23456) != 0) GTEST_SKIP() << "this user cannot change owners";
  fs::permissions(path, fs::perms(0666));
  fs::permissions(scratch_path(""), fs::perms(0711));
  // Root can replace the file. Another user cannot give a file away, and then cannot create one at all.
  for (unsigned count = 1; const auto& [user, mode] : {std::pair(0, 0755), {65534, 0777}, {65534, 0755}}) {
    fs::permissions(directory, fs::perms(mode));
    ASSERT_EQ(seteuid(user), 0);
    EXPECT_NO_THROW(save_ones(path, count));
    ASSERT_EQ(seteuid(0), 0);
    struct stat status{};
    stat(path.c_str(), &status);
    EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(12345U, 23456U));
    EXPECT_EQ(read_file(path), format_ones(count++));
    EXPECT_EQ(std::distance(fs::directory_iterator(directory), {}), 1);
  }
}

TEST(Saving, WritesThroughABindMount) {
  fs::create_directory(scratch_path("mounts"));
  const std::string source = file_with("old", "source"), mount_point = file_with("", "mounts/model");
  // The mount is private to this process, and ends with it.
  if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
      mount(source.c_str(), mount_point.c_str(), nullptr, MS_BIND, nullptr) != 0)
    GTEST_SKIP() << "this user cannot mount";
  EXPECT_NO_THROW(save_ones(mount_point, 3));
  EXPECT_NO_THROW(save_ones(mount_point, 2, true));
  umount(mount_point.c_str());
  EXPECT_EQ(read_file(source), format_ones(3) + format_ones(2));
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch_path("mounts")), {}), 1);
}

struct ModelWithEmptyParameters {
  ParameterCollection model;
  Parameter no_columns = model.add_parameters({2, 0}), no_rows = model.add_parameters({0, 2});
  Parameter bias = model.add_parameters({2}, ParameterInitConst(0.5F));
  LookupParameter zero_width = model.add_lookup_parameters(17, {0}, "tags"),
                  zero_height = model.add_lookup_parameters(0, {3});
  LookupParameter words = model.add_lookup_parameters(2, {2}, ParameterInitConst(0.5F), "words");

  void train(Trainer& trainer) {
    ComputationGraph g;
    const Expression word = concatenate({lookup(g, zero_width, 16U), lookup(g, words, 1U)});
    const Expression empty = parameter(g, no_rows) * word + lookup(g, zero_width, 3U);
    const Expression y = affine_transform({parameter(g, bias), parameter(g, no_columns), empty});
    g.backward(dot_product(y + word, input(g, {2}, {1, -1})) + sum_elems(parameter(g, zero_width)));
    trainer.update();
  }
};

TEST(EmptyParameters, AreTrainedSavedAndLoaded) {
  ModelWithEmptyParameters saved, from_text, from_checkpoint;
  AdamTrainer trainer(saved.model, 0.25F), text_trainer(from_text.model), checkpoint_trainer(from_checkpoint.model);
  trainer.cumulative_moving_average();
  saved.train(trainer);
  EXPECT_TRUE(near(*saved.bias.values(), {0.25, 0.75}));
  const std::string text = scratch_path("text"), state = scratch_path("state"), checkpoint = scratch_path("checkpoint");
  TextFileSaver(text).save(saved.model);
  trainer.save_file(state);
  CheckpointSaver(checkpoint).save(saved.model, {&trainer});
  EXPECT_THAT(read_file(text), testing::HasSubstr("#LookupParameter# /tags {0,17} 1 ZERO_GRAD\n\n#"));

  TextFileLoader text_loader(text);
  CheckpointLoader checkpoint_loader(checkpoint);
  text_loader.populate(from_text.model);
  text_trainer.populate_file(state);
  checkpoint_loader.resume(from_checkpoint.model, {&checkpoint_trainer});
  from_text.train(text_trainer);
  from_checkpoint.train(checkpoint_trainer);
  EXPECT_TRUE(near(*from_text.bias.values(), {0, 1}));
  EXPECT_TRUE(near(*from_checkpoint.bias.values(), {0, 1}));
  for (Loader* loader : std::initializer_list<Loader*>{&text_loader, &checkpoint_loader}) {
    ParameterCollection model;
    EXPECT_EQ(loader->load_lookup_param(model, "/tags").p->all_dim, Dim({0, 17}));
    EXPECT_EQ(loader->load_param(model, "/_0").dim(), Dim({2, 0}));
    EXPECT_TRUE(near(loader->load_lookup_param(model, "/words").p->all_values, {0.5, 0.5, 0.25, 0.75}));
  }
}

TEST(EmptyParameters, CheckTheirRowsAndSuitTheExponentiatedGradient) {
  ModelWithEmptyParameters net;
  EGTrainer trainer(net.model, 1, 0);
  net.train(trainer);
  EXPECT_TRUE(near<double>(*net.bias.values(), {1 / (1 + std::exp(2)), 1 / (1 + std::exp(-2))}));
  net.zero_width.initialize(16, {});
  EXPECT_ERROR(net.zero_width.initialize(17, {}), std::invalid_argument, "row 17 is out of range");
  EXPECT_ERROR(net.zero_width.initialize_rows(0, {1}), std::invalid_argument, "takes 0 values");
  TextFileLoader loader(file_with("#LookupParameter# /t {0,4000000000} 1 ZERO_GRAD\n\n"));
  EXPECT_ERROR(loader.load_lookup_param(net.model, "/t"), runtime_error, "4000000000 empty rows");
}

/// The data is the floats 1 and 2.
CheckpointLoader make_loader(const std::string& header) {
  const std::uint64_t length = header.size();
  const std::string bytes = std::string(reinterpret_cast<const char*>(&length), 8) + header + "\0\0\x80\x3F\0\0\0\x40"s;
  return CheckpointLoader::from_memory(bytes.data(), bytes.size());
}

const std::string kDecoderEntry = R"("decoder.weight":{"dtype":"F32","shape":[2],"data_offsets":[0,8]})";

TEST(Safetensors, HeadersMayStartWithWhiteSpace) {
  const std::string json = '{' + kDecoderEntry + '}';
  for (const std::string& space : {" \t\r\n"s, std::string(100, ' ')}) {
    ParameterCollection model;
    EXPECT_TRUE(near(*make_loader(space + json).load_param(model, "decoder.weight").values(), {1, 2}));
    EXPECT_THROW(make_loader(space + "[1]"), runtime_error);
    EXPECT_THROW(make_loader(space), runtime_error);
  }
}

TEST(Safetensors, TiedWeightsLoadUnderTheirAliases) {
  auto loader =
      make_loader(R"({"__metadata__":{"encoder.weight":"decoder.weight","format":"pt"},)" + kDecoderEntry + '}');
  for (const auto& names : std::vector<std::vector<std::string>>{{"encoder", "decoder"}, {"encoder"}, {"decoder"}}) {
    ParameterCollection model;
    for (const std::string& name : names) model.add_subcollection(name).add_parameters({2}, "weight");
    loader.populate(model);
    for (const auto& storage : model.parameters_list()) EXPECT_TRUE(near(storage->values, {1, 2}));
  }
  ParameterCollection model;
  EXPECT_EQ(loader.load_param(model, "encoder.weight").get_fullname(), "encoder.weight");
  EXPECT_ERROR(loader.load_param(model, "format"), runtime_error, "no tensor named 'format'");
}

TEST(Checkpoints, RejectABuilderWithOtherSettings) {
  ParameterCollection saved_model, same_model, other_model, normalised_model;
  LSTMBuilder saved(1, 2, 2, saved_model, false, 0.5F), same(1, 2, 2, same_model, false, 0.5F);
  LSTMBuilder other(1, 2, 2, other_model, false, 0), normalised(1, 2, 2, normalised_model, true, 0.5F);
  CheckpointSaver(scratch_path("lstm")).save(saved_model);
  CheckpointLoader loader(scratch_path("lstm"));
  const std::vector<float> old_values = as_vector(*other.params[0][0].values());
  EXPECT_ERROR(loader.resume(other_model), runtime_error, "saved from a builder with 'forget_bias=0.5 ln_lstm=0'");
  EXPECT_ERROR(loader.populate(other_model), runtime_error, "has 'forget_bias=0 ln_lstm=0'");
  EXPECT_ERROR(loader.populate(normalised.get_parameter_collection()), runtime_error, "ln_lstm=1");
  EXPECT_EQ(as_vector(*other.params[0][0].values()), old_values);
  loader.resume(same_model);
  EXPECT_EQ(as_vector(*same.params[0][0].values()), as_vector(*saved.params[0][0].values()));
}

TEST(BoostArchives, AreNamedInTheError) {
  for (const std::string& bytes :
       {"22 serialization::archive 12 0 0 2\n"s, "\x16\0\0\0\0\0\0\0serialization::archive\x0C\0"s}) {
    ParameterCollection model;
    const char* const expected = "a Boost archive, the format of DyNet 1.x";
    EXPECT_ERROR(TextFileLoader(file_with(bytes)).populate(model), runtime_error, expected);
    EXPECT_ERROR(CheckpointLoader(file_with(bytes)), runtime_error, expected);
  }
}

unsigned read_quota_from(const std::map<std::string, std::string>& files) {
  fs::remove_all(scratch_path("root"));
  for (const auto& [name, text] : files) {
    fs::create_directories(fs::path(scratch_path("root/" + name)).parent_path());
    file_with(text, "root/" + name);
  }
  return detail::cgroup::read_cpu_quota(scratch_path("root"));
}

TEST(CpuQuota, IsTheSmallestOfTheGroupAndItsAncestors) {
  EXPECT_EQ(read_quota_from({}), detail::cgroup::kUnlimited);
  EXPECT_EQ(read_quota_from({{"proc/self/cgroup", "0::/a/b/c\n"},
                             {"proc/self/mountinfo", "30 23 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw\n"},
                             {"cg/a/cpu.max", "800000 100000\n"},
                             {"cg/a/b/cpu.max", "350000 100000\n"},
                             {"cg/a/b/c/cpu.max", "max 100000\n"}}),
            3U);
  // Version 1 in a container, which mounts its own group.
  EXPECT_EQ(read_quota_from({{"proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/docker/f00/job\n0::/\n"},
                             {"proc/self/mountinfo",
                              "31 23 0:27 / /set rw - cgroup cgroup rw,cpuset\n"
                              "32 23 0:28 /docker/f00 /cpu rw - cgroup cgroup rw,cpu,cpuacct\n"},
                             {"cpu/cpu.cfs_quota_us", "-1\n"},
                             {"cpu/cpu.cfs_period_us", "100000\n"},
                             {"cpu/job/cpu.cfs_quota_us", "100000\n"},
                             {"cpu/job/cpu.cfs_period_us", "50000\n"}}),
            2U);
}

}  // namespace
