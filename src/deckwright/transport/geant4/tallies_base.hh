// What all tallies share: places, bins, filters and multipliers.
#pragma once

#include <unordered_map>

#include "tallies_grid.hh"
#include "tallies_marks.hh"

namespace deckwright::tallies {

// Bins run over place, energy (or LET), angle, multiplier set and particle, the last fastest.
class Tally {
 public:
  Tally(const nlohmann::json& tally, std::size_t cells)
      : energy_(Edges::of_energy(tally.at("energy"))),
        regions_of_(cells),
        angle_(Edges::of_position(tally.at("angle").at("edges"))),
        in_degrees_(tally.at("angle").at("degrees")),
        angle_axis_(tally.at("angle").at("axis")),
        per_nucleon_(tally.at("per_nucleon")),
        counts_(tally.at("counts").get<Limits>()),
        history_counts_(tally.at("history_counts").get<Limits>()),
        scores_in_(cells, true),
        sums_(tally.at("bins").get<std::size_t>()) {
    if (tally.contains("grid")) grid_.emplace(tally.at("grid"));
    long region = 0;
    for (const auto& members : tally.value("regions", nlohmann::json::array())) {
      for (int cell : members) regions_of_[cell].push_back(region);
      ++region;
    }
    for (int cell : tally.at("excluded_cells")) scores_in_[cell] = false;
    for (const auto& group : tally.at("particles")) groups_.emplace_back(group);
    for (const auto& set : tally.at("multipliers")) multipliers_.emplace_back(set.begin(), set.end());
  }
  virtual ~Tally() = default;

  // A source particle is born, a particle flies, and its flight ends. Counters change between these.
  virtual void birth(const Flight&, double /*energy*/) {}
  virtual void flight(const Flight&, const Marker&) {}
  virtual void collision(const Flight&, const Marker&) {}

  virtual void end_history(const Counts& highest) {
    const bool keep = within(history_counts_, highest);
    sums_.end_history(keep);
    doubts_.end_history(keep);
  }

  bool admits(int cell, const Counts& counts) const { return scores_in_[cell] && within(counts_, counts); }

  void write(std::ostream& out) const {
    doubts_.write(out);
    sums_.write(out);
  }

 protected:
  // How one kind of particle scores.
  struct Species {
    std::vector<int> columns;
    std::vector<const Curve*> curves;  // one for each multiplier set, or null
    double energy_scale = 1;
    bool scores() const { return !columns.empty(); }
  };

  const Species& species(Particle particle) {
    if (particle != last_particle_) {
      auto [found, is_new] = species_.try_emplace(particle);
      if (is_new) found->second = describe(particle);
      last_particle_ = particle, last_species_ = &found->second;
    }
    return *last_species_;
  }

  int columns() const { return int(groups_.size()); }
  bool multiplied() const { return !multipliers_.empty(); }

  // `energy` is in the tally's unit, and `angle_bin` may be out of range.
  void score(const Species& species, long place, double energy, int angle_bin, double value, bool grazes = false) {
    const int energy_bin = energy_.locate(energy);
    if (!energy_.holds(energy_bin) || !angle_.holds(angle_bin)) return;
    const std::size_t bin = (place * energy_.bins() + energy_bin) * angle_.bins() + angle_bin;
    if (!multiplied()) {
      for (int column : species.columns) add(bin, column, value);
      if (grazes) doubts_.add(kGrazing, value * species.columns.size());
      return;
    }
    for (std::size_t set = 0; set < multipliers_.size(); ++set) {
      const Curve* curve = species.curves[set];
      if (!curve) continue;
      const double weighted = value * (*curve)(energy);
      for (int column : species.columns) add(bin * multipliers_.size() + set, column, weighted);
      if (energy > curve->published_to) doubts_.add(kUnpublished, weighted * species.columns.size());
      if (grazes) doubts_.add(kGrazing, weighted * species.columns.size());
    }
  }

  void add(std::size_t bin, int column, double value) { sums_.add(bin * groups_.size() + column, value); }

  int angle_bin(const G4ThreeVector& direction, const G4ThreeVector& normal) const {
    // The ends of the range, 1 and 180 degrees, belong to the last bin.
    const double cosine = angle_axis_ < 0 ? direction.dot(normal) : direction[angle_axis_];
    if (in_degrees_) return angle_.locate(std::acos(std::clamp(cosine, -1 + 1e-12, 1.0)) / deg);
    return angle_.locate(std::clamp(cosine, -1.0, 1 - 1e-10));
  }

  // Calls piece(place, start, end) for each stretch of a flight that lies in a place.
  template <class Piece>
  void split(const Flight& flight, Piece&& piece) const {
    if (grid_) return grid_->follow(flight.from, flight.to, piece, [](const Grid::Passage&) {});
    for (long region : regions_of_[flight.cell]) piece(region, 0.0, 1.0);
  }

  template <class Visit>
  void places_at(const G4ThreeVector& point, int cell, Visit&& visit) const {
    if (!grid_) return void(std::for_each(regions_of_[cell].begin(), regions_of_[cell].end(), visit));
    if (const long place = grid_->place_of(point); place >= 0) visit(place);
  }

  // A slowing particle's LET or multiplier is looked up at each hundredth of its energy.
  static int slices(const Flight& flight, double start, double end) {
    const double loss = (flight.start_energy - flight.end_energy) * (end - start);
    return loss > 0 ? 1 + int(100 * loss / flight.start_energy) : 1;
  }

  const Edges energy_;
  std::optional<Grid> grid_;
  std::vector<std::vector<long>> regions_of_;  // by cell

 private:
  using Limits = std::array<std::pair<int, int>, 3>;

  static bool within(const Limits& limits, const Counts& counts) {
    for (int at = 0; at < 3; ++at)
      if (counts[at] < limits[at].first || counts[at] > limits[at].second) return false;
    return true;
  }

  Species describe(Particle particle) const {
    Species species;
    species.energy_scale = per_nucleon_ ? 1.0 / nucleons(particle) : 1;
    for (int column = 0; column < columns(); ++column)
      if (groups_[column].holds(particle)) species.columns.push_back(column);
    for (const auto& set : multipliers_) {
      const auto applies = [particle](const Curve& curve) { return curve.particles.holds(particle); };
      const auto found = std::find_if(set.begin(), set.end(), applies);
      species.curves.push_back(found == set.end() ? nullptr : &*found);
    }
    return species;
  }

  const Edges angle_;
  const bool in_degrees_;
  const int angle_axis_;  // -1 for the surface's normal
  const bool per_nucleon_;
  const Limits counts_, history_counts_;
  std::vector<char> scores_in_;  // by cell
  std::vector<ParticleSet> groups_;
  std::vector<std::vector<Curve>> multipliers_;
  std::unordered_map<Particle, Species> species_;
  Particle last_particle_ = nullptr;
  const Species* last_species_ = nullptr;
  Sums sums_;
  // How much of all the bins' sum was scored past the end of a published table, and at grazing angles.
  enum Doubt { kUnpublished, kGrazing, kDoubts };
  Sums doubts_{kDoubts};
};

}  // namespace deckwright::tallies
