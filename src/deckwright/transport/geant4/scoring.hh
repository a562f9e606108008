// The tallies behind a pointer, so that they and the driver compile apart.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>

class G4Step;
class G4Track;

namespace deckwright {

class Scoring {
 public:
  explicit Scoring(const nlohmann::json& model);
  ~Scoring();
  void begin_track(const G4Track* track);
  void step(const G4Step* step, int pre_cell, int post_cell, double deposit);
  void end_history();
  void write();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace deckwright
