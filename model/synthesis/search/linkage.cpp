#include "model/synthesis/search/linkage.h"

// Every loop here runs over all lanes without a branch and fills a local value, so that compilers vectorise it.
namespace mw {
namespace {

/// How far a guide or a rail goes on past the end of the stroke, in cranks.
constexpr double overrun = 0.3;

template <class T>
Spots<T> everywhere(double x, double y) {
    Spots<T> all;
    all.x.fill(static_cast<T>(x));
    all.y.fill(static_cast<T>(y));
    return all;
}

/// The point (x, y) of a body at `origin` that points along `axis`.
template <class T>
Spots<T> carried(const Spots<T>& origin, const Spots<T>& axis, double along, double across) {
    const auto x = static_cast<T>(along);
    const auto y = static_cast<T>(across);
    Spots<T> point;
    for (size_t i = 0; i < lane_count; ++i) {
        point.x[i] = origin.x[i] + axis.x[i] * x - axis.y[i] * y;
        point.y[i] = origin.y[i] + axis.y[i] * x + axis.x[i] * y;
    }
    return point;
}

template <class T>
Spots<T> heading(const Spots<T>& from, const Spots<T>& to, double length) {
    const auto inverse = static_cast<T>(1 / length);
    Spots<T> axis;
    for (size_t i = 0; i < lane_count; ++i) {
        axis.x[i] = (to.x[i] - from.x[i]) * inverse;
        axis.y[i] = (to.y[i] - from.y[i]) * inverse;
    }
    return axis;
}

/// 0 for a negative number.
template <class T>
T real_root(T square) {
    return std::sqrt((square + std::abs(square)) / 2);
}

/// The joint of a link of length `first` from `p` with one of length `second` from `q`.
template <class T>
Spots<T> elbow(const Spots<T>& p, double first, const Spots<T>& q, double second, double branch, Lanes<T>& cosines) {
    const auto sum = static_cast<T>(first * first + second * second);
    const auto difference = static_cast<T>(first * first - second * second);
    const auto inverse = static_cast<T>(1 / (2 * first * second));
    const auto product = static_cast<T>(branch * first * second);
    Spots<T> joint;
    Lanes<T> cosine;
    for (size_t i = 0; i < lane_count; ++i) {
        const T x = q.x[i] - p.x[i];
        const T y = q.y[i] - p.y[i];
        const T square = x * x + y * y + static_cast<T>(1e-20);
        cosine[i] = (sum - square) * inverse;
        const T over = 1 / square;
        const T along = (square + difference) * over / 2;
        const T across = product * real_root(1 - cosine[i] * cosine[i]) * over;
        joint.x[i] = p.x[i] + x * along - y * across;
        joint.y[i] = p.y[i] + y * along + x * across;
    }
    cosines = cosine;
    return joint;
}

template <class T>
void pose_four_bar(const Proportions& shape, Postures<T>& out) {
    const auto& size = shape.sizes;
    out[Pin::b] = elbow(out[Pin::a], size[1], out[Pin::q], size[2], shape.branches[0], out.cosines[0]);
    out.axis = heading(out[Pin::a], out[Pin::b], size[1]);
}

template <class T>
void pose_slider_crank(const Proportions& shape, Postures<T>& out) {
    const double rod = shape.sizes[0];
    const double height = shape.sizes[1];
    const Spots<T> crank = out[Pin::a];
    Spots<T> axis;
    for (size_t i = 0; i < lane_count; ++i) {
        axis.y[i] = (static_cast<T>(height) - crank.y[i]) * static_cast<T>(1 / rod);
        axis.x[i] = real_root(1 - axis.y[i] * axis.y[i]);
    }
    out.axis = axis;
    out.cosines[0] = axis.y;
    out[Pin::b] = carried(crank, axis, rod, 0);
    out[Pin::c] = everywhere<T>(real_root((rod - 1) * (rod - 1) - height * height) - overrun, height);
    out[Pin::d] = everywhere<T>(real_root((rod + 1) * (rod + 1) - height * height) + overrun, height);
}

template <class T>
void pose_swinging_block(const Proportions& shape, Postures<T>& out) {
    const double ground = shape.sizes[0];
    const double offset = shape.sizes[1];
    const Spots<T> crank = out[Pin::a];
    Spots<T> axis;
    Lanes<T> cosine;
    for (size_t i = 0; i < lane_count; ++i) {
        const T x = static_cast<T>(ground) - crank.x[i];
        const T y = -crank.y[i];
        const T over = 1 / std::sqrt(x * x + y * y + static_cast<T>(1e-20));
        cosine[i] = static_cast<T>(offset) * over;
        const T sine = real_root(1 - cosine[i] * cosine[i]);
        axis.x[i] = (x * sine + y * cosine[i]) * over;
        axis.y[i] = (y * sine - x * cosine[i]) * over;
    }
    out.axis = axis;
    out.cosines[0] = cosine;
    out[Pin::b] = carried(crank, axis, real_root((ground - 1) * (ground - 1) - offset * offset) - overrun, offset);
    out[Pin::c] = carried(crank, axis, real_root((ground + 1) * (ground + 1) - offset * offset) + overrun, offset);
}

template <class T>
void pose_geared(const Proportions& shape, Postures<T>& out) {
    const auto& size = shape.sizes;
    const int ratio = shape.topology->ratio;
    const Spots<T> crank = out[Pin::a];
    const T sense = ratio < 0 ? -1 : 1;
    Spots<T> wheel = everywhere<T>(1, 0);
    for (int turn = 0; turn < std::abs(ratio); ++turn) {
        for (size_t i = 0; i < lane_count; ++i) {
            const T x = wheel.x[i] * crank.x[i] - wheel.y[i] * crank.y[i] * sense;
            wheel.y[i] = wheel.y[i] * crank.x[i] + wheel.x[i] * crank.y[i] * sense;
            wheel.x[i] = x;
        }
    }
    out[Pin::b] = carried(out[Pin::q], wheel, size[3], size[4]);
    out[Pin::c] = elbow(crank, size[1], out[Pin::b], size[2], shape.branches[0], out.cosines[0]);
    const Pin anchor = shape.topology->anchor;
    out.axis = heading(out[anchor], out[Pin::c], anchor == Pin::a ? size[1] : size[2]);
}

template <class T>
void pose_six_bar(const Proportions& shape, Postures<T>& out) {
    const auto& size = shape.sizes;
    pose_four_bar(shape, out);
    const auto on = [&](Carrier carrier, double x, double y) {
        return carrier == Carrier::ground    ? everywhere<T>(x, y)
               : carrier == Carrier::crank   ? carried(out[Pin::o], out[Pin::a], x, y)
               : carrier == Carrier::coupler ? carried(out[Pin::a], out.axis, x, y)
                                             : carried(out[Pin::q], heading(out[Pin::q], out[Pin::b], size[2]), x, y);
    };
    out[Pin::c] = on(shape.topology->carriers[0], size[5], size[6]);
    out[Pin::d] = on(shape.topology->carriers[1], size[7], size[8]);
    out[Pin::e] = elbow(out[Pin::c], size[3], out[Pin::d], size[4], shape.branches[1], out.cosines[1]);
    out.axis = heading(out[Pin::c], out[Pin::e], size[3]);
}

} // namespace

bool Proportions::is_sound() const {
    const size_t lengths = topology->dimensions == 2 ? 1 : topology->dimensions == most_dimensions ? 5 : 3;
    return std::all_of(sizes.begin(), sizes.begin() + lengths, [](double length) { return length > 1e-3; });
}

template <class T>
void find_postures(const Proportions& proportions, const Spots<T>& crank, Postures<T>& out) {
    out[Pin::o] = everywhere<T>(0, 0);
    out[Pin::q] = everywhere<T>(proportions.sizes[0], 0);
    out[Pin::a] = crank;
    switch (proportions.topology->chain) {
    case Chain::four_bar:
        return pose_four_bar(proportions, out);
    case Chain::slider_crank:
        return pose_slider_crank(proportions, out);
    case Chain::swinging_block:
        return pose_swinging_block(proportions, out);
    case Chain::geared_five_bar:
        return pose_geared(proportions, out);
    case Chain::stephenson:
    case Chain::watt:
        return pose_six_bar(proportions, out);
    }
}

template void find_postures(const Proportions&, const Spots<float>&, Postures<float>&);
template void find_postures(const Proportions&, const Spots<double>&, Postures<double>&);

size_t transmission_count(const Topology& topology) {
    return std::max<size_t>(topology.corners.size(), 1);
}

PinPlaces places_at(const Linkage& linkage, double turn) {
    const Vec2 crank = polar(1, linkage.direction * turn);
    Postures<double> postures;
    find_postures(linkage.proportions, everywhere<double>(crank.x, crank.y), postures);
    PinPlaces places{};
    for (const Pin pin : linkage.proportions.topology->pins)
        places.at(static_cast<size_t>(pin)) = place_of(linkage, postures, 0, pin);
    return places;
}

// With unit vectors, the loop is crank + a·coupler = g + b·rocker. Put the coupler from that into the pen's place, and
// it is that of a four-bar whose coupler points against the rocker.
Linkage cognate_of(const Linkage& four_bar) {
    const auto& size = four_bar.proportions.sizes;
    Linkage cognate = four_bar;
    std::swap(cognate.proportions.sizes[1], cognate.proportions.sizes[2]);
    cognate.proportions.branches[0] *= -1;
    cognate.origin += four_bar.pen * (size[0] / size[1]);
    cognate.scale -= four_bar.pen / size[1];
    cognate.pen = four_bar.pen * (-size[2] / size[1]);
    return cognate;
}

} // namespace mw
