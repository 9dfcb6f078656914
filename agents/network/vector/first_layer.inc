// The first layer's kernels. vector_kernels.cpp includes this once for each instruction set.

using Shorts = hn::ScalableTag<std::int16_t>;

/// The lanes of a vector, which may be fewer or more than those of `Lanes`.
template <class D>
constexpr int kWidth = hn::MaxLanes(D());

HWY_INLINE const std::int16_t* shorts(const Lanes* lanes) {
  return reinterpret_cast<const std::int16_t*>(lanes);
}
HWY_INLINE std::int16_t* shorts(Lanes* lanes) { return reinterpret_cast<std::int16_t*>(lanes); }

/// For each byte, the places of its bits.
constexpr auto kPlaces = [] {
  std::array<std::array<std::uint8_t, 8>, 256> places{};
  for (int byte = 0; byte < 256; ++byte) {
    int next = 0;
    for (const int place : Each(byte)) places[byte][next++] = place;
  }
  return places;
}();

/// Brings 64 bytes up to date, keeps their differences, and flags the bytes that had any.
HWY_INLINE Bits compare_bytes(const std::uint8_t* now, std::uint8_t* last, std::uint8_t* changed) {
  using D = hn::CappedTag<std::uint8_t, 64>;
  const D d;
  Bits same = 0;
#pragma GCC unroll 4
  for (int i = 0; i < 64; i += kWidth<D>) {
    const auto bytes = hn::LoadU(d, now + i);
    const auto old = hn::LoadU(d, last + i);
    hn::StoreU(bytes, d, last + i);
    hn::StoreU(hn::Xor(bytes, old), d, changed + i);
    Bits flags = 0;
    hn::StoreMaskBits(d, hn::Eq(bytes, old), reinterpret_cast<std::uint8_t*>(&flags));
    same |= flags << i;
  }
  return ~same;
}

/// Writes eight changes, and keeps those that are real. `first` is the byte's first feature.
HWY_INLINE Change* list_byte(std::uint32_t first, std::uint8_t changed, std::uint8_t now,
                             Change* out) {
  static_assert(sizeof(Change) == 4 && std::endian::native == std::endian::little);
  constexpr std::uint32_t kGoes = 0xffff0000;
  constexpr std::uint32_t kComes = 2 << 16;  // Added to a change, it turns the sign from -1 to 1.
  using D = hn::CappedTag<std::uint32_t, 8>;
  const D d;
#pragma GCC unroll 2
  for (int i = 0; i < 8; i += kWidth<D>) {
    const auto places =
        hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, D>(), &kPlaces[changed][i]));
    const auto comes =
        hn::And(hn::ShiftLeft<17>(hn::Shr(hn::Set(d, now), places)), hn::Set(d, kComes));
    hn::StoreU(hn::Add(hn::Add(hn::Set(d, kGoes + first), places), comes), d,
               reinterpret_cast<std::uint32_t*>(out + i));
  }
  return out + count(changed);
}

// The bytes that changed are found first, and then listed in one loop: a branch for each change, or
// for each block of bytes, would be mispredicted and cost more than the change.
Change* list_changes(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out) {
  static_assert(kWordsAtOnce == 8);
  constexpr std::size_t kMostBlocks = (sizeof(FeatureBits) + 63) / 64;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(now);
  alignas(64) std::array<std::uint8_t, 64 * kMostBlocks> changed;
  std::array<Bits, kMostBlocks + 2> flags;
  std::array<std::uint32_t, kMostBlocks + 1> starts;
  std::size_t blocks = 0;
  int left = 0;
  for (std::uint32_t start = 0; start < last.size_bytes(); start += 64) {
    const Bits found = compare_bytes(
        bytes + start, reinterpret_cast<std::uint8_t*>(last.data()) + start, &changed[start]);
    flags[blocks] = found;
    starts[blocks] = start;
    blocks += found != 0 ? 1 : 0;
    left += count(found);
  }
  flags[blocks] = 0;
  Bits rest = flags[0];
  for (std::size_t block = 0; left > 0; --left) {
    const std::uint32_t byte = starts[block] + std::countr_zero(rest);
    out = list_byte(8 * byte, changed[byte], bytes[byte], out);
    rest &= rest - 1;
    const Bits ended = rest == 0 ? 1 : 0;
    rest |= flags[block + 1] & -ended;
    block += ended;
  }
  return out;
}

int count_changes(const std::uint64_t* now, std::span<const std::uint64_t> last) {
  int changes = 0;
#pragma GCC unroll 8
  for (const std::uint64_t word : last) changes += count(word ^ *now++);
  return changes;
}

/// Updates as many vectors as stay in registers.
template <int kVectors>
HWY_INLINE void update_tile(std::int16_t* sums, const std::int16_t* table, std::size_t row_size,
                            std::span<const Change> changes, std::int16_t* activations) {
  const Shorts d;
  constexpr int kStep = kWidth<Shorts>;
  hn::Vec<Shorts> tile[kVectors];
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) tile[i] = hn::LoadU(d, sums + (i * kStep));
  for (const Change& change : changes) {
    const std::int16_t* row = table + (change.feature * row_size);
    const auto sign = hn::Set(d, change.sign);
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) {
      tile[i] = hn::Add(tile[i], hn::Mul(hn::LoadU(d, row + (i * kStep)), sign));
    }
  }
  static_assert(kSumOne * kSumOne * 128 / 32768 == kActivationOne);
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) {
    hn::StoreU(tile[i], d, sums + (i * kStep));
    const auto clamped = hn::Min(hn::Max(tile[i], hn::Zero(d)), hn::Set(d, kSumOne));
    hn::StoreU(hn::MulFixedPoint15(hn::ShiftLeft<4>(clamped), hn::ShiftLeft<3>(clamped)), d,
               activations + (i * kStep));
  }
}

/// Tiles of `kVectors` from `done` on, and ever smaller ones down to 32 numbers.
template <int kVectors>
HWY_INLINE void update_from(std::size_t done, std::span<Lanes> sums, const Lanes* table,
                            std::span<const Change> changes, Lanes* activations) {
  constexpr std::size_t kLanes = kVectors * kWidth<Shorts> / Lanes::kSize;
  for (; done + kLanes <= sums.size(); done += kLanes) {
    update_tile<kVectors>(shorts(&sums[done]), shorts(table + done), sums.size() * Lanes::kSize,
                          changes, shorts(activations + done));
  }
  if constexpr (kLanes > 2) update_from<kVectors / 2>(done, sums, table, changes, activations);
}

void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations) {
  static_assert(kWidth<Shorts> <= 2 * Lanes::kSize);
  update_from<8>(0, sums, table, changes, activations);
}
