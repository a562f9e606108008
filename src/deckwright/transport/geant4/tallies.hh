// The tallies of a deck. They only watch the steps, so adding one changes no history.
#pragma once

#include <G4Navigator.hh>
#include <G4TransportationManager.hh>
#include <fstream>
#include <memory>
#include <stdexcept>

#include "tallies_deposit.hh"
#include "tallies_fluence.hh"
#include "tallies_reactions.hh"

namespace deckwright {

class Tallies {
 public:
  explicit Tallies(const nlohmann::json& model) : marker_(model.at("tallies"), model.at("cells").size()) {
    for (const auto& tally : model.at("tallies").at("scored")) all_.push_back(make(tally, model.at("cells").size()));
  }
  Tallies(const Tallies&) = delete;

  void begin_track(const G4Track* track) {
    marker_.begin_track(*track);
    is_newborn_ = track->GetParentID() == 0;
    first_energy_ = track->GetKineticEnergy() / MeV;  // before any cut-off
    chord_.second = track->GetPosition() / cm - kOvershoot * track->GetMomentumDirection();
  }

  // Cells are given by index, and -1 is nowhere. `deposit` includes what a cut-off leaves at the step's end.
  void step(const G4Step* step, int pre_cell, int post_cell, double deposit) {
    using namespace tallies;
    if (pre_cell < 0) return;
    const Flight flight(*step, pre_cell, post_cell, deposit);
    const auto each = [&](auto&& act) {
      for (const auto& tally : all_)
        if (tally->admits(pre_cell, marker_.marks().counts)) act(*tally);
    };
    if (std::exchange(is_newborn_, false)) {
      marker_.count(event::entry, flight.particle, pre_cell);
      each([&](Tally& tally) { tally.birth(flight, first_energy_); });
    }
    if (flight.length > 0) chord_ = {chord_.second, flight.to + kOvershoot * flight.post.GetMomentumDirection()};
    each([&](Tally& tally) { tally.flight(flight, marker_); });

    if (flight.events) marker_.count(flight.events, flight.particle, pre_cell);
    if (flight.events || flight.end_deposit > 0) each([&](Tally& tally) { tally.collision(flight, marker_); });
    if (flight.has_secondaries()) marker_.hand_down(flight);
    if (post_cell != pre_cell) {
      marker_.count(event::exit, flight.particle, pre_cell);
      marker_.count(event::entry, flight.particle, post_cell);
    }
  }

  void end_history() {
    for (const auto& tally : all_) tally->end_history(marker_.highest());
    marker_.end_history();
    ++histories_;
  }

  // Nothing but sums, as doubles, so that the files of several runs add up number by number.
  void write() const {
    std::ofstream out("tallies.bin", std::ios::binary);
    tallies::Sums::write_number(out, histories_);
    for (const auto& tally : all_) tally->write(out);
    out.close();
    if (!out) throw std::runtime_error("tallies.bin could not be written; is the disk full?");
  }

 private:
  // Where a mesh's surface is also a cell's, a flight ends on it. Its chord is drawn this many cm
  // further the way that the particle heads, so that it crosses in either sense, even into the outer void.
  static constexpr double kOvershoot = 1e-7;

  std::unique_ptr<tallies::Tally> make(const nlohmann::json& tally, std::size_t cells) {
    using namespace tallies;
    const std::string kind = tally.at("kind");
    if (kind == "track") return std::make_unique<TrackLength>(tally, cells);
    if (kind == "cross" && !tally.contains("grid")) return std::make_unique<BoundaryCrossings>(tally, cells);
    if (kind == "cross") return std::make_unique<GridCrossings>(tally, cells, chord_);
    if (kind == "dose") return std::make_unique<Dose>(tally, cells);
    if (kind == "pulse") return std::make_unique<PulseHeight>(tally, cells);
    if (kind == "let") return std::make_unique<LetSpectrum>(tally, cells, material_of(tally.at("medium_cell")));
    if (kind == "product") return std::make_unique<Products>(tally, cells);
    if (kind == "interact") return std::make_unique<Interactions>(tally, cells);
    throw std::runtime_error("unknown kind of tally: " + kind);
  }

  static const G4Material* material_of(int cell) {
    if (cell < 0) return nullptr;
    const G4Navigator* navigator = G4TransportationManager::GetTransportationManager()->GetNavigatorForTracking();
    const G4LogicalVolume* world = navigator->GetWorldVolume()->GetLogicalVolume();
    for (std::size_t at = 0; at < world->GetNoDaughters(); ++at)
      if (world->GetDaughter(at)->GetCopyNo() == cell) return world->GetDaughter(at)->GetLogicalVolume()->GetMaterial();
    throw std::runtime_error("the cell that holds letmat is not in the geometry");
  }

  tallies::Marker marker_;
  std::vector<std::unique_ptr<tallies::Tally>> all_;
  std::pair<G4ThreeVector, G4ThreeVector> chord_;
  bool is_newborn_ = false;
  double first_energy_ = 0, histories_ = 0;
};

}  // namespace deckwright
