// A surface of second degree. Its negative side is its inside.
#pragma once

#include <G4SystemOfUnits.hh>
#include <G4ThreeVector.hh>
#include <cmath>
#include <nlohmann/json.hpp>

namespace deckwright {

inline G4ThreeVector triple(const nlohmann::json& xyz) { return {xyz.at(0), xyz.at(1), xyz.at(2)}; }

// A surface's function along a ray: a t² + b t + c.
struct Parabola {
  double a, b, c;

  double at(double t) const { return (a * t + b) * t + c; }

  // Writes the places where the sign changes, and says how many there are.
  int roots(double* found) const {
    if (a == 0) {
      if (b == 0) return 0;
      found[0] = -c / b;
      return 1;
    }
    const double discriminant = b * b - 4 * a * c;
    if (discriminant <= 0) return 0;
    const double q = -0.5 * (b + std::copysign(std::sqrt(discriminant), b));  // free of cancellation
    found[0] = q / a;
    found[1] = c / q;
    return 2;
  }
};

// q·Aq + b·q + c, where q is the position from the surface's own origin.
class Quadric {
 public:
  explicit Quadric(const nlohmann::json& given)
      : origin_(triple(given.at("origin")) * cm),
        b_(triple(given.at("b")) / cm),
        c_(given.at("c")),
        curvature_(given.at("curvature").get<double>() / cm2),
        round_(given.at("round")) {
    for (int row = 0; row < 3; ++row) a_[row] = triple(given.at("a").at(row)) / cm2;
    if (round_) radius_ = std::sqrt(-c_ / curvature_);
    if (flat()) inverse_slope_ = 1 / b_.mag();
  }

  bool flat() const { return curvature_ == 0; }

  G4ThreeVector gradient(const G4ThreeVector& point) const { return 2 * bend(point - origin_) + b_; }

  Parabola along(const G4ThreeVector& point, const G4ThreeVector& heading) const {
    const G4ThreeVector q = point - origin_;
    if (flat()) return {0, b_.dot(heading), b_.dot(q) + c_};
    const G4ThreeVector bent = bend(q);
    return {heading.dot(bend(heading)), heading.dot(2 * bent + b_), q.dot(bent + b_) + c_};
  }

  // Negative inside. Exact for planes, spheres and cylinders, and never too large for the others.
  double distance(const G4ThreeVector& point) const {
    const G4ThreeVector q = point - origin_;
    if (flat()) return (b_.dot(q) + c_) * inverse_slope_;
    const G4ThreeVector bent = bend(q);
    if (round_) return bent.mag() / curvature_ - radius_;
    const double value = q.dot(bent + b_) + c_, slope = (2 * bent + b_).mag();
    if (value == 0) return 0;
    return 2 * value / (slope + std::sqrt(slope * slope + 4 * curvature_ * std::abs(value)));
  }

 private:
  G4ThreeVector bend(const G4ThreeVector& q) const { return {a_[0].dot(q), a_[1].dot(q), a_[2].dot(q)}; }

  G4ThreeVector origin_, a_[3], b_;
  double c_;
  double curvature_;  // the norm of A
  bool round_;        // a sphere or a circular cylinder about the origin
  double radius_ = 0, inverse_slope_ = 0;
};

}  // namespace deckwright
