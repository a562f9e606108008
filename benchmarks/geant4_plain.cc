// The baseline of geant4_speed.py: a water cube as a G4Box, scored by Geant4's own mesh from a macro.
// `plain MODEL.json MACRO`. It takes the physics from the driver's model, so that both follow the same.
#include <G4Box.hh>
#include <G4LogicalVolume.hh>
#include <G4PVPlacement.hh>
#include <G4ParticleGun.hh>
#include <G4RunManager.hh>
#include <G4ScoringManager.hh>
#include <G4UImanager.hh>
#include <G4VUserDetectorConstruction.hh>
#include <G4VUserPrimaryGeneratorAction.hh>
#include <fstream>

#include "../src/deckwright/transport/geant4/materials.hh"
#include "../src/deckwright/transport/geant4/physics.hh"

struct Cube : G4VUserDetectorConstruction {
  explicit Cube(const nlohmann::json& material) : material(material) {}

  G4VPhysicalVolume* Construct() override {
    G4Material* vacuum = G4NistManager::Instance()->FindOrBuildMaterial("G4_Galactic");
    auto* world = new G4LogicalVolume(new G4Box("world", 50 * cm, 50 * cm, 50 * cm), vacuum, "world");
    auto* box = new G4Box("cube", 15 * cm, 15 * cm, 15 * cm);
    auto* cube = new G4LogicalVolume(box, deckwright::make_material(material), "cube");
    new G4PVPlacement(nullptr, {}, cube, "cube", world, false, 0);
    return new G4PVPlacement(nullptr, {}, world, "world", nullptr, false, 0);
  }

  const nlohmann::json& material;
};

struct Gun : G4VUserPrimaryGeneratorAction {
  void GeneratePrimaries(G4Event* event) override { gun.GeneratePrimaryVertex(event); }
  G4ParticleGun gun;
};

int main(int, char** arguments) {
  const auto model = nlohmann::json::parse(std::ifstream(arguments[1]));
  auto* manager = new G4RunManager;
  G4ScoringManager::GetScoringManager();
  manager->SetUserInitialization(new Cube(model["materials"][0]));
  manager->SetUserInitialization(deckwright::make_physics(model["physics"]));
  // Geant4's own way to end electrons at the deck's cut-off.
  G4EmParameters::Instance()->SetLowestElectronEnergy(model["physics"]["cutoffs"]["11"].get<double>() * MeV);
  manager->SetUserAction(new Gun);
  manager->Initialize();
  deckwright::tune_physics(model["physics"]);
  const int status = G4UImanager::GetUIpointer()->ApplyCommand(G4String("/control/execute ") + arguments[2]);
  std::cout.flush();
  std::_Exit(status != 0);
}
