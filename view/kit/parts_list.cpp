#include "view/kit/parts_list.h"

#include "model/analysis/table.h"
#include "model/workshop/cutting_plan.h"

namespace mw {
namespace {

std::string layer_text(std::optional<int> layer) {
    return layer ? std::to_string(*layer) : "";
}

std::string piece_size(const Kit& kit, const Piece& piece) {
    const Vec2 size = size_of(piece);
    return (piece.round ? "Ø" + rounded_text(*piece.round, 1)
                        : rounded_text(size.x, 1) + " × " + rounded_text(size.y, 1)) +
           " × " + rounded_text(kit.settings.thickness, 2);
}

} // namespace

std::string all_listed(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names)
        list = list.empty() ? name : tr("{0}; {1}", list, name);
    return list;
}

std::string parts_csv(const Kit& kit) {
    std::string csv = "name,kind,layer,quantity,size\n";
    const auto add = [&](const auto& item, const std::string& size) {
        csv += csv_field(item.name) + "," + item.kind + "," + layer_text(item.layer) + "," +
               std::to_string(item.quantity) + "," + csv_field(size) + "\n";
    };
    for (const Piece& piece : kit.pieces)
        add(piece, piece_size(kit, piece));
    for (const Purchase& purchase : kit.purchases)
        add(purchase, purchase.size);
    return csv;
}

ValueTable pieces_table(const Kit& kit) {
    ValueTable table{{tr("To cut or print"), tr("Layer"), tr("Count"), tr("Size, mm")}};
    for (const Piece& piece : kit.pieces)
        table.rows.push_back(
            {piece.name, layer_text(piece.layer), std::to_string(piece.quantity), piece_size(kit, piece)});
    for (const Purchase& pin : kit.purchases)
        if (pin.is_printed)
            table.rows.push_back({pin.name, layer_text(pin.layer), "1", pin.size});
    return table;
}

ValueTable shopping_table(const Kit& kit) {
    std::map<std::pair<std::string, std::string>, int> counts;
    for (const Purchase& purchase : kit.purchases)
        if (!purchase.is_printed)
            counts[{purchase.kind, purchase.size}] += purchase.quantity;
    ValueTable table{{tr("To get"), tr("Count"), tr("Size, mm")}};
    for (const auto& [what, count] : counts)
        table.rows.push_back({translate(what.first.c_str()), std::to_string(count), what.second});
    if (std::ranges::count(kit.purchases, "screw", &Purchase::kind) > 0)
        table.rows.push_back({tr("thread lock"), "", ""});
    if (std::ranges::any_of(kit.pieces,
                            [](const Piece& piece) { return piece.kind == "cap" || piece.kind == "flange"; }))
        table.rows.push_back({tr("glue"), "", ""});
    return table;
}

} // namespace mw
