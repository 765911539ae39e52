#include "scripts/training/learner.hpp"

#include <cmath>
#include <utility>

namespace tileturn::training {

using solver::Network;

// It begins as the tiles' distances from home.
Learner::Learner(int size, Random& random) : size_(size), random_(random) {
  const auto noise = [&](float most) { return most * static_cast<float>(random.below(2001) - 1000) / 1000; };
  for (Square square = 0; square < size * size; ++square) {
    mirror_.push_back(square % size * size + square / size);
    for (Tile tile = 0; tile < size * size; ++tile) {
      Row& row = weights_[tile * Board::maxSquares + square];
      std::ranges::generate(row, [&] { return noise(0.09F); });
      row.back() = 0.5F * static_cast<float>(solver::placesOn(size)[tile][square].distance);
    }
  }
  std::ranges::generate(weights_[sharedOutput], [&] { return noise(0.035F); });
}

void Learner::learn(std::span<const Example> examples, std::size_t count, float rate) {
  constexpr std::size_t batch = 512;
  for (std::size_t done = 1; done <= count; ++done) {
    addGradient(examples[random_.below(static_cast<int>(examples.size()))]);
    if (done % batch == 0) descend(rate);
  }
}

Learner::Reading Learner::read(const solver::Beam::Squares& board, bool mirrored) const {
  Reading reading{};
  Row sums{};
  for (Square square = 0; square < size_ * size_; ++square) {
    const Square place = mirrored ? mirror_[square] : square;
    const Tile tile = mirrored && board[square] != gapTile ? mirror_[board[square] - 1] + 1 : board[square];
    if (tile == gapTile) reading.output = firstOutput + place;
    const Row& row = weights_[reading.inputs[square] = tile * Board::maxSquares + place];
    for (std::size_t unit = 0; unit < row.size(); ++unit) sums[unit] += row[unit];
  }
  float score = sums.back();
  for (std::size_t unit = 0; unit < units; ++unit)
    score += std::max(sums[unit], 0.F) * (weights_[reading.output][unit] + weights_[sharedOutput][unit]);
  reading.sums = sums;
  reading.score = score;
  return reading;
}

// Of the cross-entropy, where a board's chance of being the first falls exponentially with its score. A
// mirrored example is as good as another.
void Learner::addGradient(const Example& example) {
  const bool mirrored = random_.below(2) == 0;
  std::array<Reading, std::tuple_size_v<Example>> readings;
  for (std::size_t index = 0; index < example.size(); ++index)
    readings[index] = read(example[index], mirrored);
  const float best = std::ranges::min(readings, {}, &Reading::score).score;
  float total = 0;
  for (const Reading& reading : readings) total += std::exp(best - reading.score);
  for (const Reading& reading : readings)
    addGradient(reading, (&reading == readings.data() ? 1.F : 0.F) - std::exp(best - reading.score) / total);
}

void Learner::addGradient(const Reading& reading, float slope) {
  Row change{};
  for (std::size_t unit = 0; unit < units; ++unit) {
    const float output = weights_[reading.output][unit] + weights_[sharedOutput][unit];
    change[unit] = reading.sums[unit] > 0 ? slope * output : 0;
  }
  change.back() = slope;
  for (const std::size_t row : {reading.output, sharedOutput}) {
    for (std::size_t unit = 0; unit < units; ++unit)
      gradient_[row][unit] += slope * std::max(reading.sums[unit], 0.F);
  }
  for (Square square = 0; square < size_ * size_; ++square) {
    Row& row = gradient_[reading.inputs[square]];
    for (std::size_t unit = 0; unit < row.size(); ++unit) row[unit] += change[unit];
  }
}

// Adam, with a little decay.
void Learner::descend(float rate) {
  constexpr float keptOfMean = 0.9F;
  constexpr float keptOfSquare = 0.995F;
  constexpr float small = 0.01F;
  const auto descents = static_cast<float>(++descents_);
  const float stride =
      rate * std::sqrt(1 - std::pow(keptOfSquare, descents)) / (1 - std::pow(keptOfMean, descents));
  for (std::size_t row = 0; row < weights_.size(); ++row) {
    const Row gradient = std::exchange(gradient_[row], {});
    for (std::size_t unit = 0; unit < gradient.size(); ++unit) {
      float& mean = mean_[row][unit];
      float& square = meanSquare_[row][unit];
      mean = keptOfMean * mean + (1 - keptOfMean) * gradient[unit];
      square = keptOfSquare * square + (1 - keptOfSquare) * gradient[unit] * gradient[unit];
      weights_[row][unit] -= stride * mean / (std::sqrt(square) + small) + rate * small * weights_[row][unit];
    }
  }
}

// A tile on a square means that the gap is not there, so the gap's rows are taken into the others.
std::unique_ptr<Network> Learner::network() const {
  const auto whole = [](float weight) {
    return static_cast<std::int16_t>(std::lround(weight * Network::one));
  };
  auto network = std::make_unique<Network>();
  const int squares = size_ * size_;
  for (std::size_t unit = 0; unit <= units; ++unit) {
    float bias = 0;
    for (Square square = 0; square < squares; ++square) bias += weights_[square][unit];
    for (Square square = 0; square < squares; ++square) {
      for (Tile tile = 1; tile < squares; ++tile) {
        (unit < units ? network->inputs[tile][square][unit] : network->costs[tile][square]) =
            whole(weights_[tile * Board::maxSquares + square][unit] - weights_[square][unit]);
      }
      if (unit == units) continue;
      network->inputs[gapTile][square][unit] = whole(bias);
      network->outputs[square][unit] =
          whole(weights_[firstOutput + square][unit] + weights_[sharedOutput][unit]);
    }
  }
  return network;
}

}  // namespace tileturn::training
