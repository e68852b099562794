// The designs that answer a textbook problem, and what their cards say and show.
#pragma once

#include "model/synthesis/textbook/guidance.h"
#include "view/editor/host.h"
#include "view/synthesis/card.h"
#include "view/textbook/questions.h"

namespace mw {

struct PosesAnswer {
    Poses poses;
    textbook::Guidance guidance;
};

struct FunctionAnswer {
    textbook::AngleTable table;
    std::vector<textbook::FunctionDesign> designs;
};

using Answer = std::variant<PosesAnswer, FunctionAnswer, std::vector<textbook::SwingDesign>>;

/// One for each design, in its order, with no key and nothing to do on a click.
std::vector<Card> cards_of(const Answer& answer, LengthUnit lengths);
/// What the user should know about all of them, such as that none is exact.
std::optional<Message> verdict_on(const Answer& answer);

} // namespace mw
