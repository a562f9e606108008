// A cell's share of space: unions and intersections of the sides of quadrics.
#pragma once

#include <algorithm>
#include <geomdefs.hh>
#include <map>
#include <vector>

#include "quadric.hh"

namespace deckwright {

// A point on a surface belongs to its positive side, so a beam in a shared plane is in exactly one cell.
// The queries share scratch space, which suits the serial run manager.
class Region {
 public:
  // The model's nodes are shared between cells. A region copies those below its root, each once.
  Region(const nlohmann::json& geometry, int root, double tolerance) : tolerance_(tolerance) {
    std::map<int, int> nodes, surfaces;
    copy(geometry, root, nodes, surfaces);
    values_.resize(nodes_.size());
    sides_.resize(surfaces_.size());
    rays_.resize(surfaces_.size());
  }

  bool contains(const G4ThreeVector& point) const {
    measure(point);
    return depth() > 0;
  }

  // No more than the distance to the boundary, and negative outside.
  double safety(const G4ThreeVector& point) const {
    measure(point);
    return depth();
  }

  EInside where(const G4ThreeVector& point) const {
    const double deep = safety(point);
    if (std::abs(deep) > tolerance_ / 2) return deep > 0 ? kInside : kOutside;
    // A surface that runs through the inside of a union is no boundary: try both sides of each near one.
    const auto& near = touched();
    if (near.size() > kMostTouched) return kSurface;
    unsigned held = 0;
    const unsigned corners = 1u << near.size();
    for (unsigned corner = 0; corner < corners; ++corner) {
      for (size_t at = 0; at < near.size(); ++at) sides_[near[at]] = corner >> at & 1 ? 1 : -1;
      held += depth() > 0;
    }
    return held == corners ? kInside : held == 0 ? kOutside : kSurface;
  }

  // The outward normal of the nearest surface that bounds the region here.
  G4ThreeVector normal(const G4ThreeVector& point) const {
    const double deep = std::abs(safety(point));
    int chosen = 0;
    double sign = 1, nearest = kInfinity;
    const auto& near = touched();
    for (int surface = 0; surface < int(sides_.size()); ++surface) {
      const double side = sides_[surface];
      if (std::abs(side) > deep + tolerance_ || std::abs(side) >= nearest) continue;
      if (const int leaving = exit_side(surface, near)) {
        chosen = surface, sign = leaving, nearest = std::abs(side);
      }
    }
    return sign * surfaces_[chosen].gradient(point).unit();
  }

  // How far along the ray it first is in the region (`inside`) or out of it.
  double reach(const G4ThreeVector& point, const G4ThreeVector& heading, bool inside) const {
    crossings_.clear();
    for (size_t at = 0; at < surfaces_.size(); ++at) {
      rays_[at] = surfaces_[at].along(point, heading);
      double roots[2];
      for (int root = rays_[at].roots(roots); root--;) {
        if (roots[root] > 0 && roots[root] < kFar) crossings_.push_back({roots[root], int(at)});
      }
    }
    std::sort(crossings_.begin(), crossings_.end());
    crossings_.push_back({kFar, -1});
    Crossing start{0, -1};
    for (const Crossing& end : crossings_) {
      if (end.first - start.first > tolerance_) {
        const double middle = (start.first + std::min(end.first, 2 * start.first + 1 * km)) / 2;
        for (size_t at = 0; at < rays_.size(); ++at) sides_[at] = rays_[at].at(middle);
        if ((depth() > 0) == inside) return start.first < tolerance_ ? 0 : polished(start, point, heading);
      }
      start = end;
    }
    return inside ? kInfinity : 0;
  }

 private:
  using Crossing = std::pair<double, int>;  // distance and surface
  static constexpr size_t kMostTouched = 6;
  static constexpr double kFar = 1e18 * mm;

  struct Node {
    int surface;  // or -1 for a union or an intersection of `parts`
    bool inside;  // which side of the surface
    bool any;
    std::vector<int> parts;
  };

  int copy(const nlohmann::json& geometry, int index, std::map<int, int>& nodes,
           std::map<int, int>& surfaces) {
    if (const auto known = nodes.find(index); known != nodes.end()) return known->second;
    const auto& given = geometry.at("nodes").at(index);
    Node node{-1, given.value("inside", false), given.contains("any"), {}};
    if (given.contains("surface")) {
      const auto [entry, fresh] = surfaces.emplace(given["surface"].get<int>(), surfaces_.size());
      if (fresh) surfaces_.emplace_back(geometry.at("surfaces").at(entry->first));
      node.surface = entry->second;
    } else {
      for (int part : given.at(node.any ? "any" : "all"))
        node.parts.push_back(copy(geometry, part, nodes, surfaces));
    }
    nodes_.push_back(node);
    return nodes[index] = nodes_.size() - 1;
  }

  void measure(const G4ThreeVector& point) const {
    for (size_t at = 0; at < surfaces_.size(); ++at) sides_[at] = surfaces_[at].distance(point);
  }

  // Combines `sides_`: an intersection is as deep as its shallowest part, and a union as its deepest.
  double depth() const {
    for (size_t at = 0; at < nodes_.size(); ++at) {
      const Node& node = nodes_[at];
      double value = node.any ? -kInfinity : kInfinity;
      if (node.surface >= 0) {
        const double side = sides_[node.surface] == 0 ? 1e-300 : sides_[node.surface];
        value = node.inside ? -side : side;
      } else if (node.any) {
        for (int part : node.parts) value = std::max(value, values_[part]);
      } else {
        for (int part : node.parts) value = std::min(value, values_[part]);
      }
      values_[at] = value;
    }
    return values_.back();
  }

  const std::vector<int>& touched() const {
    touched_.clear();
    for (size_t at = 0; at < sides_.size(); ++at) {
      if (std::abs(sides_[at]) <= tolerance_ / 2) touched_.push_back(at);
    }
    return touched_;
  }

  // +1 or -1 if the region ends towards that side of the surface, at any corner that the near ones form.
  int exit_side(int surface, const std::vector<int>& near) const {
    kept_ = sides_;
    const size_t count = std::min(near.size(), kMostTouched);
    int found = 0;
    for (unsigned corner = 0; corner < 1u << count && !found; ++corner) {
      for (size_t at = 0; at < count; ++at) sides_[near[at]] = corner >> at & 1 ? 1 : -1;
      sides_[surface] = -1;
      found = depth() > 0;
      sides_[surface] = 1;
      found -= depth() > 0;
    }
    sides_ = kept_;
    return found;
  }

  // Seen from afar, a small body's roots lose digits. A step of Newton's method from nearby restores them.
  double polished(const Crossing& crossing, const G4ThreeVector& point, const G4ThreeVector& heading) const {
    const Quadric& surface = surfaces_[crossing.second];
    if (surface.flat()) return crossing.first;
    const Parabola near = surface.along(point + crossing.first * heading, heading);
    const bool converges = std::abs(near.a * near.c) < 1e-3 * near.b * near.b;
    return converges ? std::max(0.0, crossing.first - near.c / near.b) : crossing.first;
  }

  double tolerance_;
  std::vector<Quadric> surfaces_;
  std::vector<Node> nodes_;  // each after its parts
  mutable std::vector<double> sides_, kept_, values_;
  mutable std::vector<Parabola> rays_;
  mutable std::vector<Crossing> crossings_;
  mutable std::vector<int> touched_;
};

}  // namespace deckwright
