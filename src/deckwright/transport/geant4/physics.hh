// The physics list, and the deck's cut-offs and switches applied to it.
#pragma once

#include <G4DecayPhysics.hh>
#include <G4EmExtraPhysics.hh>
#include <G4EmParameters.hh>
#include <G4EmStandardPhysics_option3.hh>
#include <G4HadronicParameters.hh>
#include <G4Material.hh>
#include <G4Neutron.hh>
#include <G4ParticleHPManager.hh>
#include <G4PhysListFactory.hh>
#include <G4ProcessManager.hh>
#include <G4ProductionCutsTable.hh>
#include <G4SystemOfUnits.hh>
#include <nlohmann/json.hpp>

#include "charged.hh"

namespace deckwright {

inline G4VModularPhysicsList* make_physics(const nlohmann::json& physics) {
  G4HadronicParameters::Instance()->SetVerboseLevel(0);
  G4VModularPhysicsList* list;
  if (physics.at("list").is_null()) {
    list = new G4VModularPhysicsList;
    list->RegisterPhysics(new G4EmStandardPhysics_option3(0));
    list->RegisterPhysics(new G4DecayPhysics(0));
  } else {
    list = G4PhysListFactory(0).GetReferencePhysList(physics["list"].get<std::string>());
    // PHITS neither decays activation products within a history nor drops neutrons after 10 µs.
    list->RemovePhysics("G4RadioactiveDecay");
    list->RemovePhysics("neutronTrackingCut");
    auto* extra = const_cast<G4VPhysicsConstructor*>(list->GetPhysics("G4GammaLeptoNuclearPhys"));
    auto& nuclear = dynamic_cast<G4EmExtraPhysics&>(*extra);
    nuclear.GammaNuclear(physics.at("photonuclear"));
    nuclear.ElectroNuclear(false);
  }
  list->SetVerboseLevel(0);
  G4EmParameters::Instance()->SetVerbose(0);
  G4EmParameters::Instance()->SetAuger(physics.at("auger"));
  return list;
}

// Geant4 makes secondaries down to a range, the same in all materials. The deck gives energies.
inline void set_production_thresholds(const nlohmann::json& thresholds) {
  auto* table = G4ProductionCutsTable::GetProductionCutsTable();
  for (const auto& [particle, energy] : thresholds.items()) {
    const std::vector<double> everywhere(G4Material::GetNumberOfMaterials(), energy.get<double>() * MeV);
    table->SetEnergyCutVector(everywhere, G4ProductionCuts::GetIndex(particle));
  }
}

// Geant4 applies them only when a run starts, and says nothing if it does not.
inline void confirm_production_thresholds(const nlohmann::json& thresholds) {
  for (const auto& [particle, energy] : thresholds.items()) {
    const auto* table = G4ProductionCutsTable::GetProductionCutsTable();
    for (double used : *table->GetEnergyCutsVector(G4ProductionCuts::GetIndex(particle))) {
      if (used != energy.get<double>() * MeV)
        throw std::runtime_error("this Geant4 ignores the production thresholds");
    }
  }
}

// What must wait until the run manager has built the processes.
inline void tune_physics(const nlohmann::json& physics) {
  // A neutron that the cut-off stops must not decay, and one in flight never lives long enough.
  G4ProcessManager* neutron = G4Neutron::Definition()->GetProcessManager();
  if (G4VProcess* decay = neutron->GetProcess("Decay")) neutron->RemoveProcess(decay);
  set_production_thresholds(physics.at("thresholds"));
  set_charged_transport(physics.at("scattering"), physics.at("straggling"));
  if (!physics.at("doppler")) G4ParticleHPManager::GetInstance()->SetNeglectDoppler(true);
}

}  // namespace deckwright
