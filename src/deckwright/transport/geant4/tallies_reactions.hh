// [T-Product] and [T-Interact].
#pragma once

#include "tallies_base.hh"

namespace deckwright::tallies {

class Products : public Tally {
 public:
  Products(const nlohmann::json& tally, std::size_t cells)
      : Tally(tally, cells),
        of_source_(tally.at("of_source")),
        events_(event::named(tally.at("events"))),
        survivor_counts_in_(event::named(tally.at("survivor_counts_in"))) {}

  void birth(const Flight& flight, double energy) override {
    if (of_source_) emit(flight, flight.from, flight.particle, energy, flight.pre.GetMomentumDirection());
  }

  void collision(const Flight& flight, const Marker&) override {
    if (!(flight.events & events_)) return;
    for (const G4Track* made : flight.secondaries())
      emit(flight, flight.to, made->GetParticleDefinition(), made->GetKineticEnergy() / MeV,
           made->GetMomentumDirection());
    if (const double left = flight.post.GetKineticEnergy() / MeV; left > 0 && flight.events & survivor_counts_in_)
      emit(flight, flight.to, flight.particle, left, flight.post.GetMomentumDirection());
  }

 private:
  void emit(const Flight& flight, const G4ThreeVector& point, Particle particle, double energy,
            const G4ThreeVector& direction) {
    const Species& kind = species(particle);
    const int angle = angle_bin(direction, {0, 0, 1});
    places_at(point, flight.cell,
              [&](long place) { score(kind, place, energy * kind.energy_scale, angle, flight.weight); });
  }

  const bool of_source_;
  const Events events_, survivor_counts_in_;
};

class Interactions : public Tally {
 public:
  Interactions(const nlohmann::json& tally, std::size_t cells)
      : Tally(tally, cells), events_(event::named(tally.at("events"))) {}

  void collision(const Flight& flight, const Marker&) override {
    if (!(flight.events & events_)) return;
    const Species& kind = species(flight.particle);
    places_at(flight.to, flight.cell,
              [&](long place) { score(kind, place, flight.end_energy * kind.energy_scale, 0, flight.weight); });
  }

 private:
  const Events events_;
};

}  // namespace deckwright::tallies
