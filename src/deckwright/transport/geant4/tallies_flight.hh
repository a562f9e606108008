// A step of Geant4 as the tallies see it, in cm and MeV: a flight, then perhaps a collision.
#pragma once

#include <G4EmProcessSubType.hh>
#include <G4HadronicProcessType.hh>
#include <G4LossTableManager.hh>
#include <G4Step.hh>
#include <G4SystemOfUnits.hh>
#include <G4VProcess.hh>
#include <map>
#include <optional>

#include "tallies_particles.hh"

namespace deckwright::tallies {

using Events = unsigned;

namespace event {
enum : Events {
  entry = 1 << 0,
  exit = 1 << 1,
  elastic = 1 << 2,
  inelastic = 1 << 3,
  fission = 1 << 4,
  absorption = 1 << 5,  // a reaction that gives back no particle like the projectile
  decay = 1 << 6,
  knock_on = 1 << 7,
  bremsstrahlung = 1 << 8,
  photoelectric = 1 << 9,
  compton = 1 << 10,
  pair = 1 << 11,
  annihilation = 1 << 12,
  rayleigh = 1 << 13,
  delta_ray = 1 << 14,  // of a heavy particle; PHITS takes it for continuous loss
};

inline Events named(const nlohmann::json& names) {
  static const std::map<std::string, Events> known = {
      {"entry", entry},       {"exit", exit},
      {"elastic", elastic},   {"inelastic", inelastic},
      {"fission", fission},   {"absorption", absorption},
      {"decay", decay},       {"knock_on", knock_on},
      {"compton", compton},   {"bremsstrahlung", bremsstrahlung},
      {"pair", pair},         {"photoelectric", photoelectric},
      {"rayleigh", rayleigh}, {"annihilation", annihilation}};
  Events events = 0;
  for (const auto& name : names) events |= known.at(name.get<std::string>());
  return events;
}
}  // namespace event

class Flight {
 public:
  Flight(const G4Step& step, int cell, int next_cell, double deposit)
      : step(step),
        pre(*step.GetPreStepPoint()),
        post(*step.GetPostStepPoint()),
        particle(step.GetTrack()->GetParticleDefinition()),
        charged(particle->GetPDGCharge() != 0),
        cell(cell),
        next_cell(next_cell),
        from(pre.GetPosition() / cm),
        to(post.GetPosition() / cm),
        length(step.GetStepLength() / cm),
        weight(pre.GetWeight()),
        spread_deposit(charged && length > 0 ? std::min(deposit, step.GetTotalEnergyDeposit()) / MeV : 0),
        end_deposit(deposit / MeV - spread_deposit),
        start_energy(pre.GetKineticEnergy() / MeV),
        end_energy(std::clamp(start_energy - spread_deposit, std::min(post.GetKineticEnergy() / MeV, start_energy),
                              start_energy)),
        events(classify()) {}

  const G4Step& step;
  const G4StepPoint &pre, &post;
  const Particle particle;
  const bool charged;
  const int cell, next_cell;
  const G4ThreeVector from, to;
  const double length;  // of the true path, which multiple scattering makes longer than the chord
  const double weight;
  const double spread_deposit, end_deposit;
  const double start_energy, end_energy;  // both before the collision
  const Events events;

  bool heavy() const { return charged && particle->GetPDGMass() > 1 * MeV; }
  bool has_secondaries() const { return step.GetNumberOfSecondariesInCurrentStep() > 0; }
  const std::vector<const G4Track*>& secondaries() const { return *step.GetSecondaryInCurrentStep(); }

  // The share of the continuous loss that is suffered up to a fraction of the way.
  double lost_by(double way) const { return way <= 0 || way >= 1 ? way : way + skew() * way * (way - 1); }
  double energy_at(double way) const { return start_energy - (start_energy - end_energy) * lost_by(way); }

  double way_at(double energy) const {
    const double lost = std::clamp((start_energy - energy) / (start_energy - end_energy), 0.0, 1.0), k = skew();
    return 2 * lost / (1 - k + std::sqrt((1 - k) * (1 - k) + 4 * k * lost));
  }

  // Geant4 turns a charged particle at the end of its step, but the angle grows as the root of the way.
  G4ThreeVector direction_at(double way) const {
    const G4ThreeVector& start = pre.GetMomentumDirection();
    if (!charged || events) return start;
    return (start + std::sqrt(way) * (post.GetMomentumDirection() - start)).unit();
  }

 private:
  // A proton's step may be a fifth of its range, over which its stopping power grows by a tenth.
  // Spreading the loss evenly would leave a staircase in a depth-dose curve.
  double skew() const {
    if (!skew_) {
      const auto stopping = [this](double energy) {
        return G4LossTableManager::Instance()->GetDEDX(particle, energy * MeV, pre.GetMaterialCutsCouple());
      };
      const bool slows = heavy() && end_energy < start_energy && end_energy > start_energy / 2;
      const double first = slows ? stopping(start_energy) : 0, last = slows ? stopping(end_energy) : 0;
      skew_ = first > 0 && last > 0 ? (last - first) / (last + first) : 0;
    }
    return *skew_;
  }

  Events classify() const {
    const G4VProcess* process = post.GetProcessDefinedStep();
    if (!process) return 0;
    const int kind = process->GetProcessSubType();
    const G4ProcessType type = process->GetProcessType();
    if (type != fElectromagnetic && type != fHadronic && type != fDecay) return 0;
    // A process may limit a step and then leave the particle as it was. A charged particle is turned and
    // slowed anyway, so its collision shows only in a secondary, or in a recoil too slow to become one.
    const bool changed = charged ? kind == fHadronElastic && step.GetNonIonizingEnergyDeposit() > 0
                                 : post.GetKineticEnergy() != pre.GetKineticEnergy() ||
                                       post.GetMomentumDirection() != pre.GetMomentumDirection();
    if (!changed && !has_secondaries()) return 0;
    if (type == fDecay) return event::decay;
    if (type == fElectromagnetic) return atomic(kind);
    if (kind == fHadronElastic) return event::elastic;
    if (kind == fFission) return event::fission;
    const auto alike = [this](const G4Track* made) { return made->GetParticleDefinition() == particle; };
    const auto& made = secondaries();
    const bool returns = post.GetKineticEnergy() > 0 || std::any_of(made.begin(), made.end(), alike);
    return event::inelastic | (returns ? 0u : Events(event::absorption));
  }

  Events atomic(int kind) const {
    switch (kind) {
      case fIonisation: return heavy() ? event::delta_ray : event::knock_on;
      case fBremsstrahlung: return event::bremsstrahlung;
      case fPhotoElectricEffect: return event::photoelectric;
      case fComptonScattering: return event::compton;
      case fGammaConversion:
      case fPairProdByCharged: return event::pair;
      case fAnnihilation: return event::annihilation;
      case fRayleigh: return event::rayleigh;
      default: return 0;
    }
  }

  mutable std::optional<double> skew_;
};

}  // namespace deckwright::tallies
