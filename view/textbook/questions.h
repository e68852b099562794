// What the user has asked of the textbook problems, and the forms on which they ask it.
#pragma once

#include "doc/format/workspace.h"
#include "model/synthesis/textbook/crank_rocker.h"
#include "model/synthesis/textbook/function_generation.h"
#include "view/forms/page.h"

namespace mw {

enum class FunctionSource { angle_formula, scaled_formula, table };

/// Each source keeps its own values, and starts as an example that works.
struct FunctionQuestion {
    FunctionSource source = FunctionSource::angle_formula;
    std::string formula = "30 + 60*sin(x/2)";
    double first_input = radians(30);
    double last_input = radians(130);
    textbook::ScaledFunction scaled{"log10(x)", 1, 2, radians(60), radians(60)};
    std::string table = "45  50\n90  80\n135  110\n";
    double ground = 0.1;

    bool operator==(const FunctionQuestion&) const = default;
};

/// Throws Error for a table or formula that cannot be used.
textbook::FunctionProblem problem_of(const FunctionQuestion& question);

/// As a document's workspace keeps both questions.
using Givens = std::vector<ViewState::Given>;
Givens givens_of(const FunctionQuestion& function, const textbook::SwingProblem& swing);
void take_givens(FunctionQuestion& function, textbook::SwingProblem& swing, const Givens& givens);

// These pages change the question in place, and then call `changed`. The table has a control of its own.

Page function_page(FunctionQuestion& question, const std::function<void()>& changed);
Page swing_page(textbook::SwingProblem& question, const std::function<void()>& changed);

} // namespace mw
