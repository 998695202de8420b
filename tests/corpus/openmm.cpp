// OpenMM: concatenated sources, and kernels that depend on their local size. It moves 256 charged dimers for 20 steps.
#include <OpenMM.h>

#include <cmath>
#include <iostream>

int main() // NOLINT(bugprone-exception-escape)
{
    using OpenMM::Vec3;
    constexpr int side = 8;
    constexpr double spacing = 0.35;
    constexpr double box = side * spacing;
    OpenMM::Platform::loadPluginsFromDirectory(OpenMM::Platform::getDefaultPluginsDirectory());
    OpenMM::System system;
    system.setDefaultPeriodicBoxVectors({box, 0, 0}, {0, box, 0}, {0, 0, box});
    auto* pairs = new OpenMM::NonbondedForce; // The system owns its forces.
    auto* bonds = new OpenMM::HarmonicBondForce;
    system.addForce(pairs);
    system.addForce(bonds);
    pairs->setNonbondedMethod(OpenMM::NonbondedForce::PME);
    std::vector<Vec3> positions;
    for (int index = 0; index < side * side * side; ++index) {
        const auto along = [index](int stride) {
            return spacing * ((index / stride % side) + (0.03 * std::sin(index * stride)));
        };
        positions.emplace_back(along(1), along(side), along(side * side));
        system.addParticle(40);
        pairs->addParticle(index % 2 == 0 ? -0.2 : 0.2, 0.3, 0.5);
        if (index % 2 == 1) {
            bonds->addBond(index - 1, index, spacing, 1000);
            pairs->addException(index - 1, index, 0, 1, 0);
        }
    }
    OpenMM::VerletIntegrator integrator(0.002);
    OpenMM::Context context(system, integrator, OpenMM::Platform::getPlatformByName("OpenCL"));
    context.setPositions(positions);
    integrator.step(20);
    // Sums are taken in any order, so only the first digits are the same each time.
    std::cout.precision(3);
    std::cout << context.getState(OpenMM::State::Energy).getPotentialEnergy() << '\n';
}
