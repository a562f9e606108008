// A region as a Geant4 solid.
#pragma once

#include <G4BoundingEnvelope.hh>
#include <G4VSolid.hh>

#include "region.hh"

namespace deckwright {

class CellSolid : public G4VSolid {
 public:
  CellSolid(const G4String& name, const Region& region, const G4ThreeVector& low, const G4ThreeVector& high)
      : G4VSolid(name), region_(region), low_(low), high_(high) {}

  EInside Inside(const G4ThreeVector& point) const override {
    return box_distance(point) > kCarTolerance ? kOutside : region_.where(point);
  }

  G4ThreeVector SurfaceNormal(const G4ThreeVector& point) const override { return region_.normal(point); }

  G4double DistanceToIn(const G4ThreeVector& point, const G4ThreeVector& heading) const override {
    return region_.reach(point, heading, true);
  }

  G4double DistanceToIn(const G4ThreeVector& point) const override {
    const double to_box = box_distance(point);
    return to_box > 0 ? to_box : std::max(0.0, -region_.safety(point));
  }

  G4double DistanceToOut(const G4ThreeVector& point, const G4ThreeVector& heading, G4bool wants_normal,
                         G4bool* convex, G4ThreeVector* normal) const override {
    const double distance = region_.reach(point, heading, false);
    if (wants_normal) {
      *convex = false;
      *normal = region_.normal(point + distance * heading);
    }
    return distance;
  }

  G4double DistanceToOut(const G4ThreeVector& point) const override {
    return std::max(0.0, region_.safety(point));
  }

  void BoundingLimits(G4ThreeVector& low, G4ThreeVector& high) const override { low = low_, high = high_; }

  G4bool CalculateExtent(EAxis axis, const G4VoxelLimits& limits, const G4AffineTransform& placement,
                         G4double& least, G4double& most) const override {
    return G4BoundingEnvelope(low_, high_).CalculateExtent(axis, limits, placement, least, most);
  }

  G4GeometryType GetEntityType() const override { return "CellSolid"; }
  std::ostream& StreamInfo(std::ostream& out) const override { return out << GetName() << '\n'; }
  void DescribeYourselfTo(G4VGraphicsScene&) const override {}

 private:
  double box_distance(const G4ThreeVector& p) const {
    return std::max({low_.x() - p.x(), p.x() - high_.x(), low_.y() - p.y(), p.y() - high_.y(),
                     low_.z() - p.z(), p.z() - high_.z()});
  }

  const Region& region_;
  G4ThreeVector low_, high_;
};

}  // namespace deckwright
