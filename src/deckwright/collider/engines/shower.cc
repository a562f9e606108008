// Showers every event of an LHE file. Pythia's Python module has no HepMC writer.
// Usage: shower CARD OUTPUT

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <future>
#include <iostream>

#include "Pythia8/Pythia.h"
#include "Pythia8Plugins/HepMC3.h"

int main(int argc, char* argv[]) {
  if (argc != 3) return 2;
  Pythia8::Pythia pythia;
  if (!pythia.readFile(argv[1]) || !pythia.init()) return 1;

  // HepMC2 text, because MadAnalysis misreads HepMC3.
  Pythia8::Pythia8ToHepMC output(argv[2], Pythia8::Pythia8ToHepMC::ascii2);
  // A stream waits for Pythia, not for Delphes, so there an event is written while the next is made.
  const bool streams = std::filesystem::is_fifo(argv[2]);
  const auto when = streams ? std::launch::async : std::launch::deferred;
  std::future<bool> last;
  const auto has_failed = [&] { return last.valid() && last.get(); };
#ifdef F_SETPIPE_SZ
  // A usual pipe is smaller than one event, so the two ends of a stream would take turns.
  if (streams) {
    const int pipe = open(argv[2], O_WRONLY | O_NONBLOCK);
    fcntl(pipe, F_SETPIPE_SZ, 1 << 20);
    close(pipe);
  }
#endif
  long written = 0;
  int failures = 0;
  while (failures < 100) {
    if (pythia.next()) {
      if (!output.fillNextEvent(pythia) || has_failed()) return 1;
      last = std::async(when, [&, event = output.getEventPtr()] {
        output.output().write_event(*event);
        return output.output().failed();
      });
      failures = 0;
      if (++written % 50 == 0) std::cout << "showered " << written << std::endl;
    } else if (pythia.info.atEndOfFile()) {
      break;
    } else {
      ++failures;
    }
  }
  if (has_failed()) return 1;
  output.output().close();
  pythia.stat();
  std::cout << "Events written: " << written << std::endl;
  return failures < 100 ? 0 : 1;
}
