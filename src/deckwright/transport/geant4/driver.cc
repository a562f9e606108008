// Runs a model: `driver MODEL.json REPORT.json`. The tallies are written into the current folder.
#include <G4RunManager.hh>
#include <G4Version.hh>
#include <cstdlib>
#include <fstream>

#include "physics.hh"
#include "source.hh"
#include "steps.hh"
#include "transport.hh"

namespace deckwright {

void run(const nlohmann::json& model, const char* report_path) {
  const std::uint64_t seed = model.at("seed");
  const long halves[] = {long(seed & 0xffffffff), long(seed >> 32), 0};
  G4Random::setTheEngine(new CLHEP::MixMaxRng);
  G4Random::setTheSeeds(halves, 2);

  auto* world = new World(model);
  auto* manager = new G4RunManager;
  manager->SetUserInitialization(world);
  manager->SetUserInitialization(make_physics(model.at("physics")));
  shorten_last_steps(model.value("last_steps", nlohmann::json::object()));
  manager->Initialize();
  const Cutoffs cutoffs(model["physics"].at("cutoffs"));
  StepToCutoff::apply(cutoffs);  // first: Geant4 crashes on adding a process beside an inactive one
  tune_physics(model["physics"]);

  Scoring scoring(model);
  auto* transport = new Transport(model, *world, cutoffs, scoring);
  manager->SetUserAction(new Sources(model, *world));
  manager->SetUserAction(static_cast<G4UserEventAction*>(transport));
  manager->SetUserAction(static_cast<G4UserStackingAction*>(transport));
  manager->SetUserAction(static_cast<G4UserTrackingAction*>(transport));
  manager->SetUserAction(static_cast<G4UserSteppingAction*>(transport));
  manager->BeamOn(0);
  confirm_production_thresholds(model["physics"].at("thresholds"));
  manager->BeamOn(model.at("histories"));
  scoring.write();

  nlohmann::json report = transport->report();
  report["seed"] = seed;
  report["version"] = G4VERSION_NUMBER;
  std::ofstream(report_path) << report;
}

}  // namespace deckwright

int main(int count, char** arguments) {
  int status = EXIT_SUCCESS;
  try {
    if (count != 3) throw std::runtime_error("usage: driver MODEL.json REPORT.json");
    deckwright::run(nlohmann::json::parse(std::ifstream(arguments[1])), arguments[2]);
  } catch (const std::exception& error) {
    std::cout << "driver error: " << error.what() << '\n';
    status = EXIT_FAILURE;
  }
  std::cout.flush();
  std::_Exit(status);  // the system frees Geant4's tables faster than its destructors do
}
