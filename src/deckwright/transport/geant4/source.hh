// Where each history starts. Every particle has weight 1.
#pragma once

#include <G4Event.hh>
#include <G4IonTable.hh>
#include <G4ParticleTable.hh>
#include <G4PhysicalConstants.hh>
#include <G4RandomDirection.hh>
#include <G4VUserPrimaryGeneratorAction.hh>
#include <Randomize.hh>

#include "world.hh"

namespace deckwright {

inline double uniform(double low, double high) { return low + (high - low) * G4UniformRand(); }

// A direction at this cosine to the axis, at any azimuth.
inline G4ThreeVector around(const G4ThreeVector& axis, double cosine, double azimuth = uniform(0, twopi)) {
  const double sine = std::sqrt(std::max(0.0, 1 - cosine * cosine));
  return G4ThreeVector(sine * std::cos(azimuth), sine * std::sin(azimuth), cosine).rotateUz(axis);
}

// Picks an index by its strength.
class Choice {
 public:
  void add(double strength) { sums_.push_back(strength + (sums_.empty() ? 0 : sums_.back())); }

  size_t draw() const {
    if (sums_.size() == 1) return 0;
    return std::upper_bound(sums_.begin(), sums_.end() - 1, uniform(0, sums_.back())) - sums_.begin();
  }

 private:
  std::vector<double> sums_;
};

// Bins of low edge, high edge and strength. A line is a bin of no width.
class Histogram {
 public:
  explicit Histogram(const nlohmann::json& given) : logarithmic_(given.at("logarithmic")) {
    for (const auto& bin : given.at("bins")) {
      edges_.emplace_back(bin.at(0), bin.at(1));
      choice_.add(bin.at(2));
    }
  }

  double draw() const {
    const auto [low, high] = edges_[choice_.draw()];
    if (low == high) return low;
    return logarithmic_ ? low * std::pow(high / low, G4UniformRand()) : uniform(low, high);
  }

 private:
  bool logarithmic_;
  std::vector<std::pair<double, double>> edges_;
  Choice choice_;
};

class Source {
 public:
  Source(const nlohmann::json& given, const World& world)
      : world_(world),
        shape_(given.at("shape")),
        law_(given.at("law")),
        origin_(triple(given.at("origin")) * cm),
        size_(triple(given.at("size")) * cm),
        axis_(triple(given.at("axis"))),
        shift_(triple(given.at("shift")) * cm),
        inner_(given.at("inner").get<double>() * cm),
        outer_(given.at("outer").get<double>() * cm),
        opening_(given.at("opening")),
        spread_(given.at("spread")),
        azimuth_(given.at("azimuth").is_null() ? NAN : given["azimuth"].get<double>()),
        cosines_(given.at("cosines")),
        energies_(given.at("energies")),
        cells_(given.at("cells").get<std::vector<int>>()),
        tries_(given.at("tries")) {
    for (int row = 0; row < 3; ++row) rotation_[row] = triple(given.at("rotation").at(row));
    const int code = given.at("particle");
    particle_ = G4ParticleTable::GetParticleTable()->FindParticle(code);
    if (!particle_) particle_ = G4IonTable::GetIonTable()->GetIon(code);
    if (!particle_) throw std::runtime_error("Geant4 has no particle with the code " + std::to_string(code));
  }

  G4PrimaryVertex* draw() const {
    for (int attempt = 0; attempt < tries_; ++attempt) {
      const G4ThreeVector axis = shape_ == "sphere" ? G4RandomDirection() : G4ThreeVector(0, 0, 1);
      const G4ThreeVector point = turned(origin_ + offset(axis)) + shift_;
      const auto holds = [&](int cell) { return world_.holds(cell, point); };
      if (!cells_.empty() && std::none_of(cells_.begin(), cells_.end(), holds)) continue;
      auto* particle = new G4PrimaryParticle(particle_);
      particle->SetKineticEnergy(energies_.draw() * MeV);
      particle->SetMomentumDirection(turned(heading(axis)));
      auto* vertex = new G4PrimaryVertex(point, 0);
      vertex->SetPrimary(particle);
      return vertex;
    }
    throw std::runtime_error("the source missed the cells of its 'reg' " + std::to_string(tries_) +
                             " times running. Fit its shape to them, or raise ntmax");
  }

 private:
  G4ThreeVector offset(const G4ThreeVector& outward) const {
    const auto normal = [](double sigma) { return sigma ? G4RandGauss::shoot(0, sigma) : 0; };
    const auto by_area = [&] { return std::sqrt(uniform(inner_ * inner_, outer_ * outer_)); };
    if (shape_ == "cylinder") return around({0, 0, 1}, 0) * by_area() + size_ * G4UniformRand();
    if (shape_ == "box") return {uniform(0, size_.x()), uniform(0, size_.y()), uniform(0, size_.z())};
    if (shape_ == "gaussian") return {normal(size_.x()), normal(size_.y()), normal(size_.z())};
    if (shape_ == "gaussian_beam") return {normal(size_.x()), normal(size_.y()), uniform(0, size_.z())};
    if (shape_ == "cone") return around(axis_, opening_) * by_area();
    return outward * std::cbrt(uniform(std::pow(inner_, 3), std::pow(outer_, 3)));
  }

  G4ThreeVector heading(const G4ThreeVector& axis) const {
    // A uniform field enters a sphere by the cosine law. `opening_` is the largest sine.
    if (law_ == "inward") return around(axis, -std::sqrt(1 - opening_ * opening_ * G4UniformRand()));
    const double cosine = cosines_.draw();
    const G4ThreeVector central =
        std::isnan(azimuth_) ? around(axis, cosine) : around(axis, cosine, azimuth_);
    return spread_ < 1 ? around(central, uniform(spread_, 1)) : central;
  }

  G4ThreeVector turned(const G4ThreeVector& v) const {
    return {rotation_[0].dot(v), rotation_[1].dot(v), rotation_[2].dot(v)};
  }

  const World& world_;
  std::string shape_, law_;
  G4ThreeVector origin_, size_, axis_, rotation_[3], shift_;
  double inner_, outer_, opening_, spread_, azimuth_;
  Histogram cosines_, energies_;
  std::vector<int> cells_;
  int tries_;
  G4ParticleDefinition* particle_;
};

class Sources : public G4VUserPrimaryGeneratorAction {
 public:
  Sources(const nlohmann::json& model, const World& world) {
    for (const auto& source : model.at("sources")) {
      sources_.emplace_back(source, world);
      choice_.add(source.at("strength"));
    }
  }

  void GeneratePrimaries(G4Event* event) override {
    event->AddPrimaryVertex(sources_[choice_.draw()].draw());
  }

 private:
  std::vector<Source> sources_;
  Choice choice_;
};

}  // namespace deckwright
