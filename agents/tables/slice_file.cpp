#include "agents/tables/slice_file.hpp"

#include <zstd.h>

#include <algorithm>
#include <cstring>

#include "agents/tables/store.hpp"
#include "agents/tensors/safetensors.hpp"
#include "engine/support/files.hpp"
#include "os/memory.hpp"
#include "search/exact/methods.hpp"

namespace tablier {
namespace {

constexpr std::array<char, 8> kSliceMagic{'T', 'A', 'B', 'S', 'L', 'I', 'C', 'E'};
constexpr std::uint64_t kSliceVersion = 1;

/// Then come the end of each frame, and the frames: for each block its fates, then its distances.
struct SliceHeader {
  std::array<char, 8> magic = kSliceMagic;
  std::uint64_t version = kSliceVersion;
  std::uint64_t size = 0;
  SliceFile::Counts counts{};
  std::array<char, 16> checksum{};  ///< Of the title and all that is above.

  std::array<char, 16> checksum_under(std::string_view title) const {
    const std::array pieces{title, std::string_view(magic.data(), offsetof(SliceHeader, checksum))};
    std::array<char, 16> sum{};
    checksum_of(pieces).copy(sum.data(), sum.size());
    return sum;
  }
};

std::string compressed(std::span<const std::uint8_t> bytes) {
  constexpr int kLevel = 5;
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, kLevel);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) fail("cannot compress a table: {}", ZSTD_getErrorName(size));
  return frame.substr(0, size);
}

struct PackedBlock {
  std::array<std::string, 2> frames;
  SliceFile::Counts counts;
};

/// An unused number repeats the fate before it, which compresses best. Only losses have their
/// distances kept, in moves: first all the low bytes, then the high ones.
PackedBlock packed_block(std::span<const std::uint16_t> cells) {
  std::array<std::uint8_t, SliceFile::kBlockBytes> fates{};
  std::vector<std::uint8_t> low(cells.size() + 1);
  std::vector<std::uint8_t> high(cells.size() + 1);
  std::array<std::uint64_t, 3> tally{};
  std::size_t losses = 0;
  int longest = 0;
  int fate = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool used = cells[i] != Cell::kUnused;
    const bool decided = cells[i] >= Cell::kDecided;
    const int plies = used && decided ? cells[i] - Cell::kDecided : 0;
    if (used) fate = decided ? 2 - (plies % 2) : 0;
    tally[fate] += used ? 1 : 0;
    longest = std::max(longest, plies);
    fates[i / 4] |= fate << (2 * (i % 4));
    low[losses] = plies / 2 % 256;
    high[losses] = plies / 512;
    losses += fate / 2;
  }
  low.resize(losses);
  low.insert(low.end(), high.begin(), high.begin() + static_cast<std::ptrdiff_t>(losses));
  return {{compressed(fates), compressed(low)},
          {tally[1], tally[0], tally[2], static_cast<std::uint64_t>(longest)}};
}

}  // namespace

void SliceFile::write(const std::string& path, std::string_view title,
                      std::span<const std::uint16_t> cells, int threads) {
  std::vector<PackedBlock> blocks((cells.size() + kBlock - 1) / kBlock);
  exact::share_out(blocks.size(), threads, [&](std::size_t block, int /*thread*/) {
    const std::span rest = cells.subspan(block * kBlock);
    blocks[block] = packed_block(rest.first(std::min<std::size_t>(rest.size(), kBlock)));
  });
  SliceHeader header{.size = cells.size()};
  std::vector<std::uint64_t> ends;
  std::string frames;
  for (const auto& [own, counts] : blocks) {
    for (const std::string& frame : own) ends.push_back((frames += frame).size());
    header.counts = {header.counts.won + counts.won, header.counts.drawn + counts.drawn,
                     header.counts.lost + counts.lost,
                     std::max(header.counts.longest, counts.longest)};
  }
  header.checksum = header.checksum_under(title);
  write_file(path, std::array<std::string_view, 3>{bytes_of<SliceHeader>({&header, 1}),
                                                   bytes_of<std::uint64_t>(ends), frames});
}

SliceFile::SliceFile(std::string path, std::string_view title, std::uint64_t size)
    : path_(std::move(path)), size_(size), file_(map_table(path_)) {
  SliceHeader header;
  const std::string_view all = file_->bytes();
  if (all.size() < sizeof header) damaged("it is cut short");
  std::memcpy(&header, all.data(), sizeof header);
  if (header.magic == kSliceMagic && header.version > kSliceVersion) {
    refuse("the table {} is from a newer release, and is left as it is", path_);
  }
  if (header.checksum != header.checksum_under(title) || header.size != size) {
    damaged("its header is damaged, or is another's");
  }
  const std::uint64_t frames = sizeof header + (2 * blocks() * sizeof(std::uint64_t));
  std::uint64_t end = 0;
  if (all.size() >= frames) std::memcpy(&end, &all[frames - sizeof end], sizeof end);
  if (all.size() < frames || all.size() - frames != end) damaged("it is cut short");
  counts_ = header.counts;
}

std::uint64_t SliceFile::bytes() const { return file_->bytes().size(); }

void SliceFile::damaged(std::string_view cause) const {
  throw DamagedTable(
      fmt::format("the table {} is of no use: {}; delete it, and solve again", path_, cause));
}

std::size_t SliceFile::unpack(std::uint64_t frame, std::span<std::uint8_t> out) const {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  const std::string_view ends = file_->bytes().substr(sizeof(SliceHeader));
  const std::string_view frames = ends.substr(2 * blocks() * sizeof(std::uint64_t));
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  if (frame > 0) std::memcpy(&begin, &ends[(frame - 1) * sizeof begin], sizeof begin);
  std::memcpy(&end, &ends[frame * sizeof end], sizeof end);
  if (begin >= end || end > frames.size()) damaged("a block is out of place");
  const std::size_t size =
      ZSTD_decompressDCtx(context.get(), out.data(), out.size(), &frames[begin], end - begin);
  if (ZSTD_isError(size) != 0) damaged("a block fails its check");
  return size;
}

void SliceFile::read_fates(std::uint64_t block, std::uint8_t* out) const {
  if (unpack(2 * block, {out, kBlockBytes}) != kBlockBytes) damaged("a block has the wrong size");
}

int SliceFile::plies(std::uint64_t number) const {
  std::array<std::uint8_t, kBlockBytes> fates;
  read_fates(number / kBlock, fates.data());
  std::size_t before = 0;
  for (std::uint64_t i = 0; i < number % kBlock; ++i)
    before += fate_in(fates.data(), i) == Fate::Lost ? 1 : 0;
  std::vector<std::uint8_t> planes(2 * kBlock);
  const std::size_t losses = unpack((2 * (number / kBlock)) + 1, planes) / 2;
  if (before >= losses) damaged("a block lacks a distance");
  return 2 * (planes[before] + (256 * planes[losses + before]));
}

}  // namespace tablier
