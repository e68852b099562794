#include "view/kit/solid_files.h"

#include "doc/format/archive.h"
#include "model/geometry/strip_tree.h"
#include "view/export/markup.h"
#include "view/kit/sheet_files.h"

#include <bit>

namespace mw {
namespace {

using Floats = std::array<float, 3>;

void append_word(std::string& bytes, uint32_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(word >> shift);
}

/// Of the corners as they are stored, which is what a reader will check it against.
Floats normal_of(const Floats& a, const Floats& b, const Floats& c) {
    std::array<double, 3> across{};
    for (size_t i = 0; i < 3; ++i) {
        const size_t j = (i + 1) % 3;
        const size_t k = (i + 2) % 3;
        across[i] = static_cast<double>(b[j] - a[j]) * (c[k] - a[k]) - static_cast<double>(b[k] - a[k]) * (c[j] - a[j]);
    }
    const double length = std::hypot(across[0], across[1], across[2]);
    return {static_cast<float>(across[0] / length), static_cast<float>(across[1] / length),
            static_cast<float>(across[2] / length)};
}

void append_mesh(std::string& xml, const PosedSolid& solid) {
    const Placing placing = Placing::of(solid.movement);
    xml += "<mesh><vertices>\n";
    for (const SolidMesh::Corner& corner : solid.mesh->corners) {
        const Vec2 at = placing(corner.at);
        xml.append("<vertex x=\"").append(markup::number(at.x)).append("\" y=\"").append(markup::number(at.y));
        xml.append("\" z=\"").append(markup::number(corner.z)).append("\"/>\n");
    }
    xml += "</vertices><triangles>\n";
    for (const auto& [a, b, c] : solid.mesh->triangles) {
        xml.append("<triangle v1=\"").append(std::to_string(a)).append("\" v2=\"").append(std::to_string(b));
        xml.append("\" v3=\"").append(std::to_string(c)).append("\"/>\n");
    }
    xml += "</triangles></mesh>";
}

} // namespace

std::string stl_bytes(const SolidMesh& mesh) {
    constexpr size_t header_size = 80;
    Box box;
    double floor = infinity;
    for (const SolidMesh::Corner& corner : mesh.corners) {
        box.add(corner.at);
        floor = std::min(floor, corner.z);
    }
    const auto stored = [&](size_t index) {
        const Vec2 at = mesh.corners[index].at - box.low;
        return Floats{static_cast<float>(at.x), static_cast<float>(at.y),
                      static_cast<float>(mesh.corners[index].z - floor)};
    };
    std::string bytes(kit_stamp);
    bytes.resize(header_size, ' ');
    append_word(bytes, static_cast<uint32_t>(mesh.triangles.size()));
    for (const auto& [a, b, c] : mesh.triangles) {
        for (const Floats& triple : {normal_of(stored(a), stored(b), stored(c)), stored(a), stored(b), stored(c)})
            for (const float value : triple)
                append_word(bytes, std::bit_cast<uint32_t>(value));
        bytes.append(2, '\0');
    }
    return bytes;
}

std::string assembly_bytes(const std::vector<PosedSolid>& solids, const Progress& progress) {
    using markup::attribute;
    const std::string head = R"(<?xml version="1.0" encoding="UTF-8"?>)"
                             "\n";
    std::string xml = head +
                      R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">)"
                      "\n<metadata name=\"Application\">Mechwright</metadata>\n<resources>\n<basematerials id=\"1\">\n";
    for (const PosedSolid& solid : solids)
        xml += "<base" + attribute("name", markup::escaped(solid.name)) +
               attribute("displaycolor", colour_text(solid.colour)) + "/>\n";
    xml += "</basematerials>\n";
    std::string items;
    for (size_t i = 0; i < solids.size(); ++i) {
        reached(progress, static_cast<double>(i) / static_cast<double>(solids.size()));
        const std::string id = std::to_string(i + 2);
        xml += "<object" + attribute("id", id) + attribute("name", markup::escaped(solids[i].name)) +
               R"( type="model" pid="1")" + attribute("pindex", std::to_string(i)) + ">";
        append_mesh(xml, solids[i]);
        xml += "</object>\n";
        items += "<item" + attribute("objectid", id) + "/>\n";
    }
    xml += "</resources>\n<build>\n" + items + "</build>\n</model>\n";
    const std::string types =
        head +
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>)";
    const std::string relations =
        head + R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
               R"(<Relationship Id="rel0" Target="/3D/3dmodel.model" )"
               R"(Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)";
    return archive_bytes({{"[Content_Types].xml", types}, {"_rels/.rels", relations}, {"3D/3dmodel.model", xml}});
}

} // namespace mw
