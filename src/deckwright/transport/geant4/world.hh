// The cells, side by side in an empty box. A cell's copy number is its index in the model.
#pragma once

#include <G4Box.hh>
#include <G4GeometryManager.hh>
#include <G4GeometryTolerance.hh>
#include <G4LogicalVolume.hh>
#include <G4PVPlacement.hh>
#include <G4VUserDetectorConstruction.hh>

#include "materials.hh"
#include "solid.hh"

namespace deckwright {

constexpr int kNowhere = -1;

class World : public G4VUserDetectorConstruction {
 public:
  // To be made before any solid or navigator, since it sets the tolerance that they all read.
  explicit World(const nlohmann::json& model)
      : model_(model), reach_(model.at("geometry").at("reach").get<double>() * cm) {
    G4GeometryManager::GetInstance()->SetWorldMaximumExtent(reach_);
    tolerance_ = G4GeometryTolerance::GetInstance()->GetSurfaceTolerance();
    for (const auto& cell : model.at("cells")) {
      regions_.emplace_back(model["geometry"], cell.at("region").get<int>(), tolerance_);
      outer_.push_back(cell.at("outer"));
      if (outer_.back()) outer_cells_.push_back(outer_.size() - 1);
    }
  }

  G4VPhysicalVolume* Construct() override {
    G4Material* vacuum = G4NistManager::Instance()->FindOrBuildMaterial("G4_Galactic");
    std::vector<G4Material*> materials;
    for (const auto& material : model_.at("materials")) materials.push_back(make_material(material));
    const double half = 1.01 * reach_;
    auto* box = new G4LogicalVolume(new G4Box("world", half, half, half), vacuum, "world");
    for (int index = 0; index < int(regions_.size()); ++index) {
      const auto& cell = model_["cells"][index];
      if (!cell.contains("box")) continue;  // the outer void, or a cell that holds no point
      const G4String name = "cell " + cell.at("number").dump();
      auto* solid =
          new CellSolid(name, regions_[index], triple(cell["box"][0]) * cm, triple(cell["box"][1]) * cm);
      const int material = cell.at("material");
      auto* volume = new G4LogicalVolume(solid, material < 0 ? vacuum : materials.at(material), name);
      new G4PVPlacement(nullptr, {}, volume, name, box, false, index);
    }
    return new G4PVPlacement(nullptr, {}, box, "world", nullptr, false, kNowhere);
  }

  // The cell that a particle at this point heads into. `likely` is tried first.
  // Slivers between cells, such as rounded coordinates leave, are passed over.
  int cell_ahead(const G4ThreeVector& point, const G4ThreeVector& heading, int likely) const {
    const int cell = cell_at(point + blur() * heading, likely);
    return cell != kNowhere ? cell : cell_at(point + sliver(point) * heading, likely);
  }

  bool holds(int cell, const G4ThreeVector& point) const { return regions_[cell].contains(point); }
  bool is_outer(int cell) const { return cell != kNowhere && outer_[cell]; }

  // Whether the point is on the box at which unbounded cells are cut off, or past it.
  bool at_edge(const G4ThreeVector& p) const {
    return std::max({std::abs(p.x()), std::abs(p.y()), std::abs(p.z())}) > reach_ - blur();
  }

  // Steps shorter than this only settle which cell a particle is in.
  double blur() const { return 4 * tolerance_; }
  double sliver(const G4ThreeVector& point) const { return blur() + 2e-5 * cm + 2e-6 * point.mag(); }

 private:
  int cell_at(const G4ThreeVector& point, int likely) const {
    if (likely != kNowhere && holds(likely, point)) return likely;
    for (int cell : outer_cells_) {
      if (holds(cell, point)) return cell;
    }
    for (int cell = 0; cell < int(regions_.size()); ++cell) {
      if (holds(cell, point)) return cell;
    }
    return kNowhere;
  }

  const nlohmann::json& model_;
  double reach_, tolerance_;
  std::vector<Region> regions_;
  std::vector<bool> outer_;
  std::vector<int> outer_cells_;
};

}  // namespace deckwright
