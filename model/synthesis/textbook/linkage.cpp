#include "model/synthesis/textbook/linkage.h"

namespace mw::textbook {
namespace {

/// The transmission angle's cosine is mean + amplitude · cos(input angle - phase).
struct Transmission {
    explicit Transmission(const Linkage& it) {
        const Vec2 ground = it.output_pivot - it.input_pivot;
        if (it.slide) {
            mean = -cross(*it.slide, ground) / it.coupler;
            amplitude = it.input / it.coupler;
            phase = angle_of(perp(*it.slide));
            return;
        }
        const double product = it.coupler * it.output;
        mean = (it.coupler * it.coupler + it.output * it.output - it.input * it.input - dot(ground, ground)) /
               (2 * product);
        amplitude = it.input * norm(ground) / product;
        phase = angle_of(ground);
    }

    double size_at(double angle) const { return std::abs(mean + amplitude * std::cos(angle - phase)); }

    /// It is at an end of the travel, or a peak of the cosine on the way.
    double worst_turn(const Travel& travel) const {
        const double whole = travel.whole_turn();
        const double middle = travel.start + whole / 2;
        double worst = 0;
        for (const double turn :
             {whole, unwrap(phase, middle) - travel.start, unwrap(phase + pi, middle) - travel.start})
            if (std::abs(turn - whole / 2) <= std::abs(whole / 2) + 1e-12 &&
                size_at(travel.start + turn) > size_at(travel.start + worst))
                worst = turn;
        return worst;
    }

    double mean = 0;
    double amplitude = 0;
    double phase = 0;
};

} // namespace

Vec2 Linkage::output_pin(Vec2 input_pin) const {
    const Vec2 across = output_pivot - input_pin;
    const Vec2 axis = slide ? perp(*slide) : unit(across);
    const double apart = dot(across, axis);
    const double along = slide ? apart : (coupler * coupler - output * output + apart * apart) / (2 * apart);
    const double reached = std::clamp(along, -std::abs(coupler), std::abs(coupler));
    return input_pin + axis * reached + perp(axis) * (branch * std::sqrt(coupler * coupler - reached * reached));
}

double Linkage::branch_of(Vec2 input_pin, Vec2 output_pin) const {
    return cross(slide ? perp(*slide) : output_pivot - input_pin, output_pin - input_pin) < 0 ? -1 : 1;
}

double Linkage::worst_turn(const Travel& travel) const {
    return Transmission(*this).worst_turn(travel);
}

double Linkage::worst_cosine(const Travel& travel) const {
    const Transmission cosine(*this);
    if (travel.goes_round)
        return std::abs(cosine.mean) + std::abs(cosine.amplitude);
    return cosine.size_at(travel.start + cosine.worst_turn(travel));
}

double Linkage::longest() const {
    return slide ? std::max(input, coupler) : std::max({input, coupler, output, distance(input_pivot, output_pivot)});
}

double Linkage::shortest() const {
    return slide ? std::min(input, coupler) : std::min({input, coupler, output, distance(input_pivot, output_pivot)});
}

Linkage Linkage::placed(const Frame& frame) const {
    return {frame.to_world(input_pivot),
            frame.to_world(output_pivot),
            input * frame.scale,
            coupler * frame.scale,
            output * frame.scale,
            slide,
            branch};
}

} // namespace mw::textbook
