// What a particle carries and hands to its secondaries: its counters, and whose dose it deposits.
#pragma once

#include <G4Electron.hh>
#include <G4Gamma.hh>
#include <G4Neutron.hh>
#include <G4VUserTrackInformation.hh>
#include <array>

#include "tallies_flight.hh"

namespace deckwright::tallies {

using Counts = std::array<int, 3>;

struct Marks {
  Counts counts{};
  // PHITS makes no delta rays and, by default, no recoils of slow neutrons. It books their energy
  // to the particle that would have made them.
  Particle stands_for = nullptr;
  bool delta_ray = false;
};

class Marker {
 public:
  Marker(const nlohmann::json& tallies, std::size_t cells)
      : kerma_below_(tallies.at("neutron_kerma_below")), electrons_move_(tallies.at("electrons_move")) {
    for (const auto& given : tallies.at("counters")) {
      Counter counter{given.at("index"), ParticleSet(given.at("particles")), std::vector<std::vector<Rule>>(cells)};
      for (const auto& rule : given.at("rules"))
        for (int cell : rule.at("cells"))
          counter.rules[cell].push_back({event::named(rule.at("events")), rule.at("change")});
      counters_.push_back(std::move(counter));
    }
  }

  const Marks& marks() const { return marks_; }
  const Counts& highest() const { return highest_; }
  void end_history() { highest_ = {}; }

  void begin_track(const G4Track& track) {
    const auto* carried = static_cast<const Carried*>(track.GetUserInformation());
    marks_ = carried ? carried->marks : Marks{};
  }

  void count(Events events, Particle particle, int cell) {
    for (const Counter& counter : counters_) {
      if (cell < 0 || !counter.particles.holds(particle)) continue;
      int& value = marks_.counts[counter.index];
      for (const Rule& rule : counter.rules[cell])
        if (rule.events & events) value = rule.change == kReset ? 0 : std::clamp(value + rule.change, -9999, 9999);
      highest_[counter.index] = std::max(highest_[counter.index], value);
    }
  }

  // The particle under whose name a deposit is scored.
  Particle depositor(const Flight& flight) const {
    if (marks_.stands_for) return marks_.stands_for;
    return electrons_move_ && flight.particle == photon_ ? electron_ : flight.particle;
  }

  void hand_down(const Flight& flight) const {
    Marks of_charged = marks_;
    const bool recoil = flight.particle == neutron_ && flight.start_energy < kerma_below_;
    of_charged.delta_ray |= (flight.events & event::delta_ray) != 0;
    if (!marks_.stands_for && (recoil || of_charged.delta_ray)) of_charged.stands_for = flight.particle;
    if (!of_charged.stands_for && marks_.counts == Counts{}) return;
    for (const G4Track* made : flight.secondaries()) {
      const bool charged = made->GetParticleDefinition()->GetPDGCharge() != 0;
      made->SetUserInformation(new Carried(charged ? of_charged : Marks{marks_.counts}));
    }
  }

 private:
  static constexpr int kReset = 10000;

  struct Rule {
    Events events;
    int change;
  };
  struct Counter {
    int index;
    ParticleSet particles;
    std::vector<std::vector<Rule>> rules;  // by cell
  };
  struct Carried : G4VUserTrackInformation {
    explicit Carried(const Marks& marks) : marks(marks) {}
    Marks marks;
  };

  const Particle photon_ = G4Gamma::Definition(), electron_ = G4Electron::Definition(),
                 neutron_ = G4Neutron::Definition();
  double kerma_below_;
  bool electrons_move_;
  std::vector<Counter> counters_;
  Marks marks_;
  Counts highest_{};
};

}  // namespace deckwright::tallies
