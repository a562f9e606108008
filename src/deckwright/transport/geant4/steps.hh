// How finely charged particles end their tracks.
#pragma once

#include <G4EmParameters.hh>
#include <G4SystemOfUnits.hh>
#include <nlohmann/json.hpp>

namespace deckwright {

// Geant4 covers the last of a range in one step, which for an alpha particle is its whole Bragg curve.
// The shares of the range, and the lengths that are kept unless the model has shorter ones, are option 3's.
inline void shorten_last_steps(const nlohmann::json& lengths) {
  const auto last = [&](const char* kind, double usual) {
    return lengths.contains(kind) ? std::min(usual, lengths[kind].get<double>() * cm) : usual;
  };
  G4EmParameters* parameters = G4EmParameters::Instance();
  parameters->SetStepFunction(0.2, last("electron", 100 * um));
  parameters->SetStepFunctionMuHad(0.2, last("heavy", 50 * um));
  parameters->SetStepFunctionLightIons(0.1, last("heavy", 20 * um));
  parameters->SetStepFunctionIons(0.1, last("heavy", 1 * um));
}

}  // namespace deckwright
