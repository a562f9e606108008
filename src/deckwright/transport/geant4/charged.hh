// Multiple scattering and energy straggling of charged particles.
#pragma once

#include <G4EmProcessSubType.hh>
#include <G4LossFluctuationDummy.hh>
#include <G4ParticleTable.hh>
#include <G4ProcessManager.hh>
#include <G4SystemOfUnits.hh>
#include <G4UrbanMscModel.hh>
#include <G4VEnergyLossProcess.hh>
#include <G4VMultipleScattering.hh>
#include <set>

namespace deckwright {

// Urban's model leaves out the sideways part of a step when the particle cannot reach a boundary. Tally
// meshes are no boundaries here, so beams would come out too narrow. This keeps the sideways part everywhere.
class DisplacingUrbanModel : public G4UrbanMscModel {
 public:
  G4double ComputeTruePathLengthLimit(const G4Track& track, G4double& shortest) override {
    const G4double limit = G4UrbanMscModel::ComputeTruePathLengthLimit(track, shortest);
    latDisplasment = true;
    return limit;
  }
};

// PHITS scatters and straggles particles heavier than electrons only where the deck asks.
inline void set_charged_transport(bool heavy_scattering, bool heavy_straggling) {
  std::set<G4VProcess*> seen;  // particles share processes
  auto* particles = G4ParticleTable::GetParticleTable()->GetIterator();
  for (particles->reset(); (*particles)();) {
    G4ProcessManager* manager = particles->value()->GetProcessManager();
    const bool heavy = particles->value()->GetPDGMass() > 1 * MeV;
    for (int at = 0; manager && at < manager->GetProcessListLength(); ++at) {
      G4VProcess* process = (*manager->GetProcessList())[at];
      const int kind = process->GetProcessSubType();
      if (heavy && !heavy_scattering && (kind == fMultipleScattering || kind == fCoulombScattering)) {
        manager->SetProcessActivation(process, false);
      }
      if (!seen.insert(process).second) continue;
      if (auto* scattering = dynamic_cast<G4VMultipleScattering*>(process)) {
        scattering->AddEmModel(-1, new DisplacingUrbanModel);  // the lowest order wins
      }
      auto* loss = dynamic_cast<G4VEnergyLossProcess*>(process);
      if (loss && heavy && !heavy_straggling) loss->SetFluctModel(new G4LossFluctuationDummy);
    }
  }
}

}  // namespace deckwright
