// What happens at each track and step: cut-offs, the outer void, lost particles, and scoring.
#pragma once

#include <G4Step.hh>
#include <G4UserEventAction.hh>
#include <G4UserStackingAction.hh>
#include <G4UserSteppingAction.hh>
#include <G4UserTrackingAction.hh>
#include <iostream>

#include "cutoffs.hh"
#include "scoring.hh"
#include "world.hh"

namespace deckwright {

// Tracks that ended for a reason that the deck did not intend.
struct Mishap {
  long count = 0;
  G4ThreeVector first;

  void add(const G4ThreeVector& point) {
    if (!count++) first = point;
  }

  nlohmann::json report() const {
    return {{"count", count}, {"first", {first.x() / cm, first.y() / cm, first.z() / cm}}};
  }
};

class Transport : public G4UserSteppingAction,
                  public G4UserStackingAction,
                  public G4UserTrackingAction,
                  public G4UserEventAction {
 public:
  Transport(const nlohmann::json& model, const World& world, const Cutoffs& cutoffs, Scoring& scoring)
      : world_(world),
        scoring_(scoring),
        cutoffs_(cutoffs),
        most_steps_(model.at("most_steps")),
        planned_(model.at("histories")) {}

  G4ClassificationOfNewTrack ClassifyNewTrack(const G4Track* track) override {
    if (track->GetParentID() == 0) {
      if (world_.at_edge(track->GetPosition())) {
        misplaced_.add(track->GetPosition());
        return fKill;
      }
      return fUrgent;
    }
    // Its energy was deposited by the step that made it.
    return is_below_cutoff(*track) && !acts_at_rest(*track) ? fKill : fUrgent;
  }

  void PreUserTrackingAction(const G4Track* track) override {
    cutoff_ = cutoffs_.of(track->GetParticleDefinition());
    moved_ = false;
    owed_ = 0;
    scoring_.begin_track(track);
    if (!is_below_cutoff(*track)) return;
    owed_ = track->GetParentID() == 0 ? track->GetKineticEnergy() : 0;
    auto* stopped = const_cast<G4Track*>(track);
    stopped->SetKineticEnergy(0);
    stopped->SetTrackStatus(fStopButAlive);
  }

  void UserSteppingAction(const G4Step* step) override {
    G4Track& track = *step->GetTrack();
    const G4StepPoint &start = *step->GetPreStepPoint(), &end = *step->GetPostStepPoint();
    const int cell = start.GetPhysicalVolume()->GetCopyNo();
    const bool crossing = end.GetStepStatus() == fGeomBoundary;
    if (track.GetCurrentStepNumber() > most_steps_) return abandon(track, stuck_, end.GetPosition());
    if (crossing &&
        step->GetStepLength() < (cell == kNowhere ? world_.sliver(end.GetPosition()) : world_.blur())) {
      owed_ += deposit_of(*step);  // or a line on a bin's edge would fall below it
      return;
    }
    if (cell == kNowhere) {
      const bool outside =
          world_.is_outer(world_.cell_ahead(start.GetPosition(), start.GetMomentumDirection(), cell));
      if (outside && (moved_ || track.GetParentID())) return track.SetTrackStatus(fStopAndKill);
      return abandon(track, outside ? misplaced_ : lost_, start.GetPosition());
    }
    moved_ = true;

    const int next = crossing ? world_.cell_ahead(end.GetPosition(), end.GetMomentumDirection(),
                                                  end.GetPhysicalVolume()->GetCopyNo())
                              : cell;
    const bool leaves = world_.is_outer(next) || (next == kNowhere && world_.at_edge(end.GetPosition()));
    const bool stops = !leaves && track.GetTrackStatus() == fAlive && track.GetKineticEnergy() < cutoff_;
    double deposit = deposit_of(*step) + std::exchange(owed_, 0) + (stops ? track.GetKineticEnergy() : 0);
    if (step->GetNumberOfSecondariesInCurrentStep()) {
      for (const G4Track* secondary : *step->GetSecondaryInCurrentStep()) {
        if (is_below_cutoff(*secondary)) deposit += secondary->GetKineticEnergy();
      }
    }
    scoring_.step(step, cell, next, deposit);
    if (leaves) track.SetTrackStatus(fStopAndKill);
    if (stops) {
      track.SetTrackStatus(acts_at_rest(track) ? fStopButAlive : fStopAndKill);
      track.SetKineticEnergy(0);
      step->GetPostStepPoint()->SetKineticEnergy(0);
    }
  }

  void EndOfEventAction(const G4Event*) override {
    scoring_.end_history();
    if (++histories_ % std::max(1L, planned_ / 100) == 0)
      std::cout << "histories " << histories_ << std::endl;
  }

  nlohmann::json report() const {
    return {{"histories", histories_},
            {"lost", lost_.report()},
            {"stuck", stuck_.report()},
            {"misplaced", misplaced_.report()}};
  }

 private:
  // Geant4's void is a gas of next to no density. What a particle loses to it would hide that a tally is empty.
  static double deposit_of(const G4Step& step) {
    const bool in_void = step.GetPreStepPoint()->GetMaterial()->GetDensity() <= 1e-20 * g / cm3;
    return in_void && step.GetPostStepPoint()->GetKineticEnergy() > 0 ? 0 : step.GetTotalEnergyDeposit();
  }

  bool is_below_cutoff(const G4Track& track) const {
    return track.GetKineticEnergy() < cutoffs_.of(track.GetParticleDefinition());
  }

  // A stopped positron still annihilates, and a muon decays.
  static bool acts_at_rest(const G4Track& track) {
    const G4ParticleDefinition* particle = track.GetParticleDefinition();
    return particle->GetParticleType() != "nucleus" &&
           particle->GetProcessManager()->GetAtRestProcessVector()->size() > 0;
  }

  static void abandon(G4Track& track, Mishap& mishap, const G4ThreeVector& point) {
    mishap.add(point);
    track.SetTrackStatus(fStopAndKill);
  }

  const World& world_;
  Scoring& scoring_;
  const Cutoffs& cutoffs_;
  long most_steps_, planned_, histories_ = 0;
  double cutoff_ = 0;
  double owed_ = 0;  // to the track's next step: from a skipped one, or a source below its cut-off
  bool moved_ = false;
  Mishap lost_, stuck_, misplaced_;
};

}  // namespace deckwright
