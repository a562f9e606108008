// Bin edges, and the sums that give each bin its mean and error.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <ostream>
#include <utility>
#include <vector>

namespace deckwright::tallies {

// A bin holds its lower edge. Edges are lowered by a hair, so that a spectral line or a pencil beam
// that lies on one falls wholly above it, however either was rounded.
class Edges {
 public:
  static Edges of_energy(std::vector<double> at) {
    for (double& edge : at) edge -= 1e-9 * std::abs(edge);
    return Edges(std::move(at));
  }

  static Edges of_position(std::vector<double> at) {
    const double hair = 1e-12 * std::max({std::abs(at.front()), std::abs(at.back()), 1e-3});
    for (double& edge : at) edge -= hair;
    return Edges(std::move(at));
  }

  static Edges of_squared_radius(std::vector<double> at) {
    for (double& edge : at) edge = edge > 0 ? edge * edge * (1 - 1e-11) : -1;
    return Edges(std::move(at));
  }

  int bins() const { return bins_; }
  bool holds(int bin) const { return bin >= 0 && bin < bins_; }
  double operator[](int edge) const { return at_[edge]; }

  // -1 below the first edge, and bins() from the last on.
  int locate(double value) const {
    if (!(value >= at_.front())) return -1;
    if (value >= at_.back()) return bins_;
    if (per_unit_ == 0) return int(std::upper_bound(at_.begin(), at_.end(), value) - at_.begin()) - 1;
    int bin = std::min(int((value - at_.front()) * per_unit_), bins_ - 1);
    while (value < at_[bin]) --bin;
    while (value >= at_[bin + 1]) ++bin;
    return bin;
  }

 private:
  explicit Edges(std::vector<double> at) : at_(std::move(at)), bins_(int(at_.size()) - 1) {
    if (bins_ == 0) return;
    per_unit_ = bins_ / (at_.back() - at_.front());
    for (int edge = 0; edge <= bins_ && per_unit_ != 0; ++edge)
      if (std::abs((at_[edge] - at_.front()) * per_unit_ - edge) > 1) per_unit_ = 0;
  }

  std::vector<double> at_;
  int bins_;
  double per_unit_ = 0;  // bins in a unit, if they are even enough for a first guess
};

// Scores within a history are correlated, so they are added up before they are squared.
class Sums {
 public:
  explicit Sums(std::size_t size) : bins_(size) {}

  void add(std::size_t index, double score) {
    Bin& bin = bins_[index];
    if (bin.history == 0) touched_.push_back(index);
    bin.history += score;
  }

  void end_history(bool keep) {
    for (std::size_t index : touched_) {
      Bin& bin = bins_[index];
      const double score = keep ? bin.history : 0;
      bin = {0, bin.sum + score, bin.squares + score * score};
    }
    touched_.clear();
  }

  void write(std::ostream& out) const {
    for (const Bin& bin : bins_) {
      write_number(out, bin.sum);
      write_number(out, bin.squares);
    }
  }

  static void write_number(std::ostream& out, double value) {
    out.write(reinterpret_cast<const char*>(&value), sizeof value);
  }

 private:
  struct Bin {
    double history = 0, sum = 0, squares = 0;
  };
  std::vector<Bin> bins_;
  std::vector<std::size_t> touched_;
};

}  // namespace deckwright::tallies
