// Which particles score, and the functions of energy that weight them.
#pragma once

#include <G4ParticleDefinition.hh>
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

namespace deckwright::tallies {

using Particle = const G4ParticleDefinition*;

inline int nucleons(Particle particle) { return std::max(1, particle->GetBaryonNumber()); }

// PHITS's number for a particle: that of the PDG, but 1000000 Z + A for a nucleus.
inline long kf_code(Particle particle) {
  if (nucleons(particle) == 1) return particle->GetPDGEncoding();
  return 1000000L * particle->GetAtomicNumber() + nucleons(particle);
}

class ParticleSet {
 public:
  explicit ParticleSet(const nlohmann::json& set)
      : ranges_(set.at("codes").get<decltype(ranges_)>()), excluded_(set.at("excluded")) {}

  bool holds(Particle particle) const {
    const long code = kf_code(particle);
    const auto covers = [code](const auto& range) { return range.first <= code && code <= range.second; };
    return std::any_of(ranges_.begin(), ranges_.end(), covers) != excluded_;
  }

 private:
  std::vector<std::pair<long, long>> ranges_;
  bool excluded_;
};

// A table of coefficients. Beyond its ends it keeps their values, as in PHITS.
class Curve {
 public:
  explicit Curve(const nlohmann::json& curve)
      : particles(curve.at("particles")),
        published_to(curve.at("published_to")),
        energies_(curve.at("energies").get<std::vector<double>>()),
        values_(curve.at("values").get<std::vector<double>>()),
        highest_(curve.at("emax")),
        log_energy_(curve.at("log_energy")),
        log_value_(curve.at("log_value")),
        step_(curve.at("step")) {}

  double operator()(double energy) const {
    energy = std::min(energy, highest_);
    if (energy <= energies_.front()) return values_.front();
    if (energy >= energies_.back()) return values_.back();
    const auto above = std::upper_bound(energies_.begin(), energies_.end(), energy) - energies_.begin();
    if (step_ >= 0) return values_[above - 1 + step_];
    const double e0 = energies_[above - 1], e1 = energies_[above], v0 = values_[above - 1], v1 = values_[above];
    const double share =
        log_energy_ && e0 > 0 ? std::log(energy / e0) / std::log(e1 / e0) : (energy - e0) / (e1 - e0);
    return log_value_ && v0 * v1 > 0 ? v0 * std::pow(v1 / v0, share) : v0 + share * (v1 - v0);
  }

  ParticleSet particles;
  double published_to;  // above this energy, the last value only stands in for one that we lack

 private:
  std::vector<double> energies_, values_;
  double highest_;
  bool log_energy_, log_value_;
  int step_;  // 0 or 1 takes the value below or above without interpolating
};

}  // namespace deckwright::tallies
