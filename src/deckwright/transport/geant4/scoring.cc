#include "scoring.hh"

#include "tallies.hh"

namespace deckwright {

struct Scoring::State {
  explicit State(const nlohmann::json& model) : tallies(model) {}
  Tallies tallies;
};

Scoring::Scoring(const nlohmann::json& model) : state_(std::make_unique<State>(model)) {}
Scoring::~Scoring() = default;
void Scoring::begin_track(const G4Track* track) { state_->tallies.begin_track(track); }
void Scoring::end_history() { state_->tallies.end_history(); }
void Scoring::write() { state_->tallies.write(); }

void Scoring::step(const G4Step* step, int pre_cell, int post_cell, double deposit) {
  state_->tallies.step(step, pre_cell, post_cell, deposit);
}

}  // namespace deckwright
