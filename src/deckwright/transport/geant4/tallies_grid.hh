// An xyz or r-z mesh, through which a straight chord is followed bin by bin. Geant4 never sees it.
#pragma once

#include <G4ThreeVector.hh>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "tallies_bins.hh"

namespace deckwright::tallies {

class Grid {
 public:
  using Bins = std::array<int, 3>;  // along x, y and z, or along r and z

  // A chord passes edge `edge` of an axis, at the fraction `at` of its length.
  struct Passage {
    int axis, edge, sense;
    double at;
    Bins before;
  };

  explicit Grid(const nlohmann::json& grid) : round_(grid.at("edges").size() == 2) {
    for (const auto& at : grid.at("edges")) {
      const auto edges = at.get<std::vector<double>>();
      axes_.push_back(round_ && axes_.empty() ? Edges::of_squared_radius(edges) : Edges::of_position(edges));
    }
    origin_ = vector_of(grid.at("origin"));
    for (int axis = 0; axis < 3; ++axis) directions_[axis] = vector_of(grid.at("directions").at(axis));
  }

  bool round() const { return round_; }
  int z_axis() const { return round_ ? 1 : 2; }
  const Edges& edges(int axis) const { return axes_[axis]; }

  // -1 outside the mesh.
  long place(const Bins& bins) const {
    long place = 0;
    for (int axis = 0; axis <= z_axis(); ++axis) {
      if (!axes_[axis].holds(bins[axis])) return -1;
      place = place * axes_[axis].bins() + bins[axis];
    }
    return place;
  }

  long place_of(const G4ThreeVector& point) const {
    const G4ThreeVector at = local(point);
    if (round_) return place({axes_[0].locate(at.perp2()), axes_[1].locate(at.z()), 0});
    return place({axes_[0].locate(at.x()), axes_[1].locate(at.y()), axes_[2].locate(at.z())});
  }

  // The direction in which an axis rises at a point.
  G4ThreeVector normal(int axis, const G4ThreeVector& point) const {
    if (!round_ || axis == 1) return directions_[round_ ? 2 : axis];
    const G4ThreeVector at = local(point);
    return (at.x() * directions_[0] + at.y() * directions_[1]).unit();
  }

  // Calls piece(place, start, end) for each stretch in a bin, and pass(Passage) between them.
  template <class Piece, class Pass>
  void follow(const G4ThreeVector& from, const G4ThreeVector& to, Piece&& piece, Pass&& pass) const {
    const G4ThreeVector a = local(from), b = local(to);
    const int count = z_axis() + 1;
    std::array<Cursor, 3> cursors;
    Bins bins{};
    for (int axis = count - 1; axis >= 0; --axis) {
      Cursor& cursor = cursors[axis];
      const int along = round_ ? 2 : axis;
      const bool meets = round_ && axis == 0 ? cursor.start_radial(axes_[0], a, b)
                                             : cursor.start_straight(axes_[axis], a[along], b[along]);
      if (!meets) return;
      bins[axis] = cursor.bin;
    }
    for (double start = 0;;) {
      int axis = 0;
      for (int other = 1; other < count; ++other)
        if (cursors[other].next < cursors[axis].next) axis = other;
      Cursor& cursor = cursors[axis];
      const double end = std::clamp(cursor.next, start, 1.0);
      if (const long here = place(bins); here >= 0 && end > start) piece(here, start, end);
      if (cursor.sense == 0) return;
      pass(Passage{axis, cursor.edge_ahead(), cursor.sense, end, bins});
      bins[axis] = cursor.bin += cursor.sense;
      if (!cursor.aim()) return;
      start = end;
    }
  }

 private:
  // Steps from the bin of a chord's start down to `lowest`, then up to `last`. Counting bins rather
  // than comparing distances means that successive chords pass each edge exactly once.
  struct Cursor {
    const Edges* edges;
    int bin, lowest, last, sense;
    bool radial;
    double origin, scale, closest, next;

    bool start_straight(const Edges& axis, double from, double to) {
      edges = &axis, radial = false, bin = axis.locate(from), last = axis.locate(to);
      lowest = std::min(bin, last);
      if (bin != last) origin = from, scale = 1 / (to - from);
      return aim();
    }

    bool start_radial(const Edges& axis, const G4ThreeVector& from, const G4ThreeVector& to) {
      edges = &axis, radial = true, bin = axis.locate(from.perp2()), last = axis.locate(to.perp2());
      lowest = std::min(bin, last);
      const G4ThreeVector chord = to - from;
      const double moment = from.x() * chord.y() - from.y() * chord.x();
      scale = 1 / std::max(chord.perp2(), 1e-100);
      origin = -(from.x() * chord.x() + from.y() * chord.y()) * scale;  // of the closest approach
      closest = moment * moment * scale;
      if (origin > 0 && origin < 1) lowest = std::min(lowest, axis.locate(closest));
      return aim();
    }

    int edge_ahead() const { return bin + (sense > 0); }

    // False once the chord has left the mesh for good.
    bool aim() {
      if (bin <= lowest) lowest = std::numeric_limits<int>::max();
      sense = bin > lowest ? -1 : bin < last ? 1 : 0;
      if (sense == 0) {
        next = std::numeric_limits<double>::infinity();
        return edges->holds(bin);
      }
      const double edge = (*edges)[edge_ahead()];
      next = radial ? origin + sense * std::sqrt(std::max(0.0, edge - closest) * scale) : (edge - origin) * scale;
      return true;
    }
  };

  static G4ThreeVector vector_of(const nlohmann::json& xyz) {
    return {xyz.at(0).get<double>(), xyz.at(1).get<double>(), xyz.at(2).get<double>()};
  }

  G4ThreeVector local(const G4ThreeVector& point) const {
    const G4ThreeVector offset = point - origin_;
    return {offset.dot(directions_[0]), offset.dot(directions_[1]), offset.dot(directions_[2])};
  }

  bool round_;
  std::vector<Edges> axes_;
  G4ThreeVector origin_;
  std::array<G4ThreeVector, 3> directions_;
};

}  // namespace deckwright::tallies
