// Reads a scene's measured quantities by the names that tables give them.
#pragma once

#include "model/analysis/analyst.h"
#include "model/analysis/columns.h"
#include "tests/support/scenes.h"

namespace mw::test {

class Meter {
public:
    explicit Meter(const Scene& scene, double time = 0) : scene_(scene), simulation_(scene) { go_to(time); }

    /// Forwards only, but for times within one frame.
    Meter& go_to(double time) {
        simulation_.sample(time, [&](const Simulation& then) { now_ = analyst_.measure(then); });
        return *this;
    }

    /// Such as "crank.omega" or "energy.total".
    double operator[](const std::string& name) const {
        const std::string owner = name.substr(0, name.find('.'));
        for (const Column& column : columns_of(scene_, owner == "energy" ? Id{} : named(scene_, owner)))
            if (column.name(scene_) == name)
                return column.of(now_);
        throw std::out_of_range("there is no column " + name);
    }
    /// With "x" and "y" after the name.
    Vec2 vector(const std::string& name) const { return {(*this)[name + "x"], (*this)[name + "y"]}; }
    Reading& reading(Id id) { return now_.readings[scene_.index_of(id)]; }

private:
    Scene scene_;
    Simulation simulation_;
    Analyst analyst_;
    Measurement now_;
};

} // namespace mw::test
