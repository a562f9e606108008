// [T-Track] and [T-Cross].
#pragma once

#include <G4LogicalVolume.hh>
#include <G4VPhysicalVolume.hh>
#include <G4VSolid.hh>

#include "tallies_base.hh"

namespace deckwright::tallies {

class TrackLength : public Tally {
 public:
  using Tally::Tally;

  void flight(const Flight& flight, const Marker&) override {
    const Species& kind = species(flight.particle);
    if (!kind.scores() || flight.length == 0) return;
    const double scale = kind.energy_scale, length = flight.weight * flight.length;
    const int top = energy_.locate(flight.start_energy * scale), bottom = energy_.locate(flight.end_energy * scale);
    if (top < 0 || bottom == energy_.bins()) return;
    if (top == bottom && (!multiplied() || flight.start_energy == flight.end_energy)) {
      const double energy = flight.start_energy * scale;
      split(flight, [&](long place, double start, double end) {
        score(kind, place, energy, 0, length * (end - start));
      });
      return;
    }
    split(flight, [&](long place, double start, double end) {
      // A slowing particle passes through several bins of energy.
      for (int bin = energy_.locate(flight.energy_at(start) * scale); bin >= 0 && start < end; --bin) {
        const double stop = bin <= bottom ? end : std::clamp(flight.way_at(energy_[bin] / scale), start, end);
        const int count = multiplied() ? slices(flight, start, stop) : 1;
        const double width = (stop - start) / count;
        for (int slice = 0; slice < count && width > 0; ++slice)
          score(kind, place, flight.energy_at(start + (slice + 0.5) * width) * scale, 0, length * width);
        start = stop;
      }
    });
  }
};

class Crossings : public Tally {
 public:
  Crossings(const nlohmann::json& tally, std::size_t cells)
      : Tally(tally, cells), as_fluence_(tally.at("fluence")), sense_(tally.at("sense")) {}

 protected:
  // `sense` is 1 for a crossing along `normal`, and -1 for one against it.
  void cross(const Flight& flight, long place, double way, const G4ThreeVector& normal, int sense) {
    if (sense_ == -sense) return;
    const Species& kind = species(flight.particle);
    const double cosine = as_fluence_ ? std::abs(depth_per_path(flight, normal)) : 1;
    const bool grazes = cosine < kGrazingCosine;
    score(kind, place, flight.energy_at(way) * kind.energy_scale, angle_bin(flight.direction_at(way), normal),
          flight.weight / (grazes ? kGrazingCosine / 2 : cosine), grazes);
  }

 private:
  // 1/cos has no finite variance, so tracks within 0.2 degrees of a surface all score its mean over those
  // angles. The manual gives no such angle; this is the one that PHITS's output for grazing beams implies.
  static constexpr double kGrazingCosine = 0.00349;

  static double depth_per_path(const Flight& flight, const G4ThreeVector& normal) {
    constexpr double kShortest = 1e-7;
    return flight.length > kShortest ? (flight.to - flight.from).dot(normal) / flight.length
                                     : flight.pre.GetMomentumDirection().dot(normal);
  }

  const bool as_fluence_;
  const int sense_;  // the only one that counts, or 0
};

// From one region into another. The normal points into the second.
class BoundaryCrossings : public Crossings {
 public:
  BoundaryCrossings(const nlohmann::json& tally, std::size_t cells)
      : Crossings(tally, cells), targets_(tally.at("targets").get<decltype(targets_)>()) {
    for (auto& members : targets_) std::sort(members.begin(), members.end());
  }

  void flight(const Flight& flight, const Marker&) override {
    if (flight.next_cell == flight.cell || !species(flight.particle).scores()) return;
    for (long place : regions_of_[flight.cell]) {
      if (!std::binary_search(targets_[place].begin(), targets_[place].end(), flight.next_cell)) continue;
      // Cells are placed in the world's own frame.
      const G4VSolid* solid = flight.pre.GetPhysicalVolume()->GetLogicalVolume()->GetSolid();
      cross(flight, place, 1, solid->SurfaceNormal(flight.post.GetPosition()), 1);
    }
  }

 private:
  std::vector<std::vector<int>> targets_;
};

// Through the planes of z and the cylinders of a mesh, or into and out of each of its bins.
class GridCrossings : public Crossings {
 public:
  GridCrossings(const nlohmann::json& tally, std::size_t cells, const std::pair<G4ThreeVector, G4ThreeVector>& chord)
      : Crossings(tally, cells), enclosing_(tally.at("enclosing")), chord_(chord) {}

  void flight(const Flight& flight, const Marker&) override {
    if (flight.length == 0 || !species(flight.particle).scores()) return;
    const auto pass = [&](const Grid::Passage& passage) {
      const auto normal = [&] {
        return grid_->normal(passage.axis, flight.from + passage.at * (flight.to - flight.from));
      };
      if (!enclosing_) {
        if (const long place = surface(passage); place >= 0) cross(flight, place, passage.at, normal(), passage.sense);
        return;
      }
      Grid::Bins after = passage.before;
      after[passage.axis] += passage.sense;
      if (const long left = grid_->place(passage.before); left >= 0)
        cross(flight, left, passage.at, -passage.sense * normal(), -1);
      if (const long entered = grid_->place(after); entered >= 0)
        cross(flight, entered, passage.at, passage.sense * normal(), 1);
    };
    grid_->follow(chord_.first, chord_.second, [](long, double, double) {}, pass);
  }

 private:
  // Planes come first, then cylinders. -1 for a passage through neither.
  long surface(const Grid::Passage& passage) const {
    const int z_axis = grid_->z_axis();
    if (passage.axis != z_axis && !grid_->round()) return -1;
    long place = 0;
    for (int axis = 0; axis <= z_axis; ++axis) {
      const Edges& edges = grid_->edges(axis);
      if (axis == passage.axis) place = place * (edges.bins() + 1) + passage.edge;
      else if (edges.holds(passage.before[axis])) place = place * edges.bins() + passage.before[axis];
      else return -1;
    }
    return passage.axis == z_axis ? place : place + long(grid_->edges(0).bins()) * (grid_->edges(1).bins() + 1);
  }

  const bool enclosing_;
  const std::pair<G4ThreeVector, G4ThreeVector>& chord_;
};

}  // namespace deckwright::tallies
