// The model's materials as Geant4's.
#pragma once

#include <G4Material.hh>
#include <G4NistManager.hh>
#include <G4PhysicalConstants.hh>
#include <G4SystemOfUnits.hh>
#include <nlohmann/json.hpp>

namespace deckwright {

constexpr double kRoomTemperature = 293.6 * kelvin;  // that of the thermal scattering data

// Geant4 finds thermal scattering data by the element's name, so each component has an element of its own.
inline G4Element* make_element(const nlohmann::json& component) {
  const int z = component.at("z"), a = component.at("a");
  G4Element* natural = G4NistManager::Instance()->FindOrBuildElement(z);
  const std::string symbol = natural->GetSymbol(), thermal = component.value("thermal", "");
  if (a == 0 && thermal.empty()) return natural;
  const std::string name = thermal.empty() ? symbol + std::to_string(a) : thermal;
  const int isotopes = a ? 1 : natural->GetNumberOfIsotopes();
  auto* element = new G4Element(name, symbol, isotopes);
  if (a) {
    element->AddIsotope(new G4Isotope(symbol + std::to_string(a), z, a), 1);
    return element;
  }
  for (int at = 0; at < isotopes; ++at) {
    element->AddIsotope((*natural->GetIsotopeVector())[at], natural->GetRelativeAbundanceVector()[at]);
  }
  return element;
}

// As in PHITS, a negative fraction or density is by mass, and a positive one by atoms.
inline G4Material* make_material(const nlohmann::json& given) {
  static std::map<nlohmann::json, G4Element*> elements;
  std::map<G4Element*, double> shares;
  std::vector<G4Element*> order;
  double mass = 0, moles = 0;
  for (auto component : given.at("components")) {
    const double fraction = component.at("fraction");
    component.erase("fraction");
    G4Element*& element = elements[component];
    if (!element) element = make_element(component);
    const double share = fraction < 0 ? -fraction : fraction * element->GetA();
    if (!shares.count(element)) order.push_back(element);
    shares[element] += share;
    mass += share;
    moles += share / element->GetA();
  }
  const double stated = given.at("density");
  const double density = stated < 0 ? -stated * g / cm3 : stated * 1e24 / cm3 / Avogadro * mass / moles;
  auto* material = new G4Material(given.at("name").get<std::string>(), density, int(order.size()),
                                  given.value("gas", false) ? kStateGas : kStateUndefined, kRoomTemperature);
  for (G4Element* element : order) material->AddElementByMassFraction(element, shares[element] / mass);
  if (given.contains("excitation_ev")) {
    material->GetIonisation()->SetMeanExcitationEnergy(given["excitation_ev"].get<double>() * eV);
  }
  return material;
}

}  // namespace deckwright
