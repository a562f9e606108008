// The deck's energy cut-offs.
#pragma once

#include <G4LossTableManager.hh>
#include <G4ParticleTable.hh>
#include <G4ProcessManager.hh>
#include <G4StepLimiter.hh>
#include <G4SystemOfUnits.hh>
#include <nlohmann/json.hpp>
#include <unordered_map>

namespace deckwright {

// The energies below which particles are not transported.
class Cutoffs {
 public:
  explicit Cutoffs(const nlohmann::json& given) : given_(given) {}

  double of(const G4ParticleDefinition* particle) const {
    const auto [entry, fresh] = known_.try_emplace(particle, 0);
    if (fresh) entry->second = look_up(*particle);
    return entry->second;
  }

 private:
  double look_up(const G4ParticleDefinition& particle) const {
    const int code = particle.GetPDGEncoding();
    if (particle.GetLeptonNumber() && !particle.GetPDGCharge()) return 0;  // a neutrino leaves nothing behind
    const bool nucleus = particle.GetParticleType() == "nucleus";
    const double energy =
        given_.value(std::to_string(code), given_.at(nucleus ? "nucleus" : "other").get<double>());
    return energy * (nucleus ? particle.GetBaryonNumber() : 1) * MeV;
  }

  const nlohmann::json& given_;
  mutable std::unordered_map<const G4ParticleDefinition*, double> known_;
};

// Ends a step where the particle reaches its cut-off. A step may take a fifth of the range, and would
// overshoot.
class StepToCutoff : public G4StepLimiter {
 public:
  // Low cut-offs are left alone: there the overshoot is a fraction of a range that is itself negligible.
  static void apply(const Cutoffs& cutoffs) {
    auto* limiter = new StepToCutoff(cutoffs);
    auto* particles = G4ParticleTable::GetParticleTable()->GetIterator();
    for (particles->reset(); (*particles)();) {
      G4ParticleDefinition* particle = particles->value();
      // Ions share the processes of the generic one.
      if (!particle->GetPDGCharge() || particle->IsShortLived() || particle->IsGeneralIon()) continue;
      if (cutoffs.of(particle) > 0.1 * MeV) particle->GetProcessManager()->AddDiscreteProcess(limiter);
    }
  }

  G4double PostStepGetPhysicalInteractionLength(const G4Track& track, G4double,
                                                G4ForceCondition* condition) override {
    *condition = NotForced;
    const auto range = [&](double energy) {
      return G4LossTableManager::Instance()->GetRange(track.GetParticleDefinition(), energy,
                                                      track.GetMaterialCutsCouple());
    };
    const double left =
        range(track.GetKineticEnergy()) - range(0.999 * cutoffs_.of(track.GetParticleDefinition()));
    return left > 0 ? left : DBL_MAX;
  }

 private:
  explicit StepToCutoff(const Cutoffs& cutoffs) : G4StepLimiter("StepToCutoff"), cutoffs_(cutoffs) {}

  const Cutoffs& cutoffs_;
};

}  // namespace deckwright
