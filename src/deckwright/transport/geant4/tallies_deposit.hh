// [T-Deposit] and [T-LET].
#pragma once

#include <G4EmCalculator.hh>
#include <G4Material.hh>

#include "tallies_base.hh"

namespace deckwright::tallies {

// A charged particle's loss is spread along its flight. All else is left where the flight ends.
template <class Book>
class Deposits : public Tally {
 public:
  using Tally::Tally;

  void flight(const Flight& flight, const Marker& marker) override {
    if (flight.spread_deposit <= 0) return;
    const Species& kind = species(marker.depositor(flight));
    if (!kind.scores()) return;
    split(flight, [&](long place, double start, double end) {
      book(flight, kind, place, flight.spread_deposit * (flight.lost_by(end) - flight.lost_by(start)));
    });
  }

  void collision(const Flight& flight, const Marker& marker) override {
    if (flight.end_deposit <= 0) return;
    const Species& kind = species(marker.depositor(flight));
    // A flight that ends on a boundary leaves its energy on the near side.
    const G4ThreeVector end = flight.to + (flight.next_cell == flight.cell ? 0 : 1e-6) * (flight.from - flight.to);
    places_at(end, flight.cell, [&](long place) { book(flight, kind, place, flight.end_deposit); });
  }

 private:
  void book(const Flight& flight, const Species& kind, long place, double energy) {
    static_cast<Book*>(this)->book(flight, kind, place, energy);
  }
};

class Dose : public Deposits<Dose> {
 public:
  Dose(const nlohmann::json& tally, std::size_t cells)
      : Deposits(tally, cells), per_density_(tally.at("per_density")) {}

  void book(const Flight& flight, const Species& kind, long place, double energy) {
    if (per_density_) {
      // A void is a gas of next to no density, in which one deposit would outweigh all others.
      const double density = flight.pre.GetMaterial()->GetDensity() / (g / cm3);
      energy = density > 1e-20 ? energy / density : 0;
    }
    for (int column : kind.columns) add(place, column, flight.weight * energy);
  }

 private:
  const bool per_density_;
};

class PulseHeight : public Deposits<PulseHeight> {
 public:
  PulseHeight(const nlohmann::json& tally, std::size_t cells)
      : Deposits(tally, cells),
        total_column_(tally.at("total_column")),
        noise_(tally.at("noise")),
        fano_(tally.at("fano")),
        pulses_(tally.at("bins").get<std::size_t>() / energy_.bins()),
        is_hit_(pulses_.size() / columns()) {}

  void book(const Flight& flight, const Species& kind, long place, double energy) {
    if (!is_hit_[place]) hit_.push_back(place);
    is_hit_[place] = true;
    weight_ = flight.weight;
    for (int column : kind.columns) pulses_[place * columns() + column] += energy;
  }

  void end_history(const Counts& highest) override {
    for (long place : hit_) {
      double* pulse = &pulses_[place * columns()];
      for (int column = 0; column < columns(); ++column) {
        const double height = pulse[total_column_ < 0 ? column : total_column_];
        if (pulse[column] > 0) record(place, column, height, weight_ * pulse[column] / height);
      }
      std::fill_n(pulse, columns(), 0.0);
      is_hit_[place] = false;
    }
    hit_.clear();
    Tally::end_history(highest);
  }

 private:
  // Each bin gets its share of the Gaussian. Drawing from it instead would only add noise.
  void record(long place, int column, double height, double weight) {
    const double sigma = std::sqrt(noise_ * noise_ + fano_ * height);
    const auto below = [&](int edge) { return std::erfc((height - energy_[edge]) / (sigma * std::sqrt(2.0))) / 2; };
    const int first = std::max(0, energy_.locate(height - 5 * sigma));
    const int last = std::min(energy_.bins() - 1, energy_.locate(height + 5 * sigma));
    double lower = sigma > 0 ? below(first) : 0;
    for (int bin = first; bin <= last; ++bin) {
      const double upper = sigma > 0 ? below(bin + 1) : 1;
      add(place * energy_.bins() + bin, column, weight * (upper - lower));
      lower = upper;
    }
  }

  const int total_column_;  // whose pulse the other columns share, or -1 if each has its own
  const double noise_, fano_;
  std::vector<double> pulses_;
  std::vector<char> is_hit_;
  std::vector<long> hit_;
  double weight_ = 1;
};

// Unrestricted electronic stopping power in keV/um. Geant4 is slow to compute it, so it is tabulated as needed.
class StoppingPowers {
 public:
  double operator()(Particle particle, const G4Material* material, double energy) {
    std::vector<double>& table = tables_[{particle, material}];
    const double position = kPerDecade * std::log10(std::max(energy / kLowest, 1.0));
    const std::size_t below = std::size_t(position);
    if (table.size() < below + 2) table.resize(below + 2, -1);
    for (std::size_t node : {below, below + 1})
      if (table[node] < 0) {
        const double at = kLowest * std::pow(10, node / kPerDecade) * MeV;
        table[node] = calculator_.ComputeElectronicDEDX(at, particle, material) / (keV / um);
      }
    return table[below] + (position - below) * (table[below + 1] - table[below]);
  }

 private:
  static constexpr double kLowest = 1e-4, kPerDecade = 50;
  G4EmCalculator calculator_;
  std::map<std::pair<Particle, const G4Material*>, std::vector<double>> tables_;
};

class LetSpectrum : public Tally {
 public:
  // `medium` is the material in which LET is computed, or null for the local one.
  LetSpectrum(const nlohmann::json& tally, std::size_t cells, const G4Material* medium)
      : Tally(tally, cells), by_dose_(tally.at("by_dose")), medium_(medium) {}

  void flight(const Flight& flight, const Marker& marker) override {
    // Unrestricted LET includes the delta rays, so their energy counts for the particle that made them.
    if (!flight.charged || flight.length == 0 || marker.marks().delta_ray) return;
    const Species& kind = species(flight.particle);
    if (!kind.scores()) return;
    const double loss = flight.events & event::delta_ray ? flight.start_energy - flight.post.GetKineticEnergy() / MeV
                                                         : flight.spread_deposit;
    const G4Material* material = medium_ ? medium_ : flight.pre.GetMaterial();
    split(flight, [&](long place, double start, double end) {
      const int count = slices(flight, start, end);
      const double width = (end - start) / count;
      for (int slice = 0; slice < count; ++slice) {
        const double from = start + slice * width, to = from + width;
        const double value = by_dose_ ? loss * (flight.lost_by(to) - flight.lost_by(from)) : flight.length * width;
        const auto let_at = [&](double way) { return stopping_(flight.particle, material, flight.energy_at(way)); };
        spread(kind, place, std::minmax({let_at(from), let_at(to)}), flight.weight * value);
      }
    });
  }

 private:
  // Evenly between two values of LET, so that fine bins show no comb.
  void spread(const Species& kind, long place, std::pair<double, double> range, double value) {
    const auto [low, high] = range;
    const int first = energy_.locate(low), last = energy_.locate(high);
    if (first == last) return score(kind, place, low, 0, value);
    for (int bin = std::max(first, 0); bin <= last && bin < energy_.bins(); ++bin) {
      const double from = std::max(low, energy_[bin]), to = std::min(high, energy_[bin + 1]);
      score(kind, place, (from + to) / 2, 0, value * (to - from) / (high - low));
    }
  }

  const bool by_dose_;
  const G4Material* medium_;
  StoppingPowers stopping_;
};

}  // namespace deckwright::tallies
