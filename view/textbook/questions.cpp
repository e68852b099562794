#include "view/textbook/questions.h"

#include "model/core/overloaded.h"
#include "model/core/stored.h"

namespace mw {
namespace {

/// A slider is shown for a property that has a reach.
template <class Question>
Page question_page(const Properties<Question>& properties, Question& question, const std::function<void()>& changed) {
    Page page;
    for (const Property<Question>& property : properties) {
        if (*property.label == '\0' || (property.applies && !property.applies(question)))
            continue;
        FormField field{.info = property,
                        .get = [&property, &question] { return std::optional(property.get(question)); },
                        .attempt =
                            [&property, &question, changed](const Value& value) {
                                property.set(question, value);
                                changed();
                            },
                        .finish = [] {},
                        .has_slider = property.reach.high < range::any.high};
        for (const Choice& choice : property.choices)
            field.choices.push_back(tr(choice.label));
        page.items.emplace_back(std::move(field));
    }
    return page;
}

template <FunctionSource Source>
bool has_source(const FunctionQuestion& question) {
    return question.source == Source;
}

const Properties<FunctionQuestion>& function_properties() {
    using enum FunctionSource;
    using Own = FunctionQuestion;
    using Scaled = textbook::ScaledFunction;
    static const Properties<Own> properties{
        stored<&Own::source>("source").one_of({{"angle", ""}, {"scaled", ""}, {"table", ""}}),
        stored<&Own::table>("table"),
        stored<&Own::formula>("formula", translatable("Output")).when(has_source<angle_formula>),
        stored<&Own::first_input>("first-input", translatable("Input x from"))
            .measures(Quantity::angle, range::any, {})
            .when(has_source<angle_formula>),
        stored<&Own::last_input>("last-input", translatable("Input x to"))
            .measures(Quantity::angle, range::any, {})
            .when(has_source<angle_formula>),
        stored<&Own::scaled, &Scaled::formula>("scaled-formula", "y =").when(has_source<scaled_formula>),
        stored<&Own::scaled, &Scaled::first_x>("first-x", translatable("x from")).when(has_source<scaled_formula>),
        stored<&Own::scaled, &Scaled::last_x>("last-x", translatable("x to")).when(has_source<scaled_formula>),
        stored<&Own::scaled, &Scaled::input_swing>("input-swing", translatable("Input swing"))
            .measures(Quantity::angle, {-2 * pi, 2 * pi}, {})
            .when(has_source<scaled_formula>),
        stored<&Own::scaled, &Scaled::output_swing>("output-swing", translatable("Output swing"))
            .measures(Quantity::angle, {-2 * pi, 2 * pi}, {})
            .when(has_source<scaled_formula>),
        stored<&Own::ground>("ground", translatable("Pivots apart")).measures(Quantity::length, {1e-4, 1e3}, {}),
    };
    return properties;
}

const Properties<textbook::SwingProblem>& swing_properties() {
    using Own = textbook::SwingProblem;
    static const Properties<Own> properties{
        stored<&Own::swing>("swing", translatable("Swing"))
            .measures(Quantity::angle, range::any, {radians(5), radians(130)}),
        stored<&Own::time_ratio>("time-ratio", translatable("Time ratio"))
            .measures(Quantity::plain, range::any, {1, 2}),
        stored<&Own::rocker>("rocker", translatable("Rocker")).measures(Quantity::length, {1e-4, 1e3}, {}),
        stored<&Own::given>("given", translatable("Also given"))
            .one_of({{"none", translatable("Nothing")},
                     {"crank", translatable("Crank")},
                     {"coupler", translatable("Coupler")},
                     {"ground", translatable("Pivots apart")}}),
        stored<&Own::given_length>("given-length", translatable("Length"))
            .measures(Quantity::length, {1e-4, 1e3}, {})
            .when([](const Own& own) { return own.given != textbook::GivenLink::none; }),
    };
    return properties;
}

template <class Question>
void note_givens(const Properties<Question>& properties, const Question& question, Givens& givens) {
    const Overloaded as_text{
        [](const std::string& text) { return text; }, [](int index) { return std::to_string(index); },
        [](double number) { return exact_text(number); }, [](const auto&) { return std::string(); }};
    for (const Property<Question>& property : properties) {
        const Value value = property.get(question);
        if (value == property.get(Question()))
            continue;
        // A document's texts have no control characters, so each line is kept by itself.
        givens.push_back({property.key});
        for (const char c : std::visit(as_text, value)) {
            if (c == '\n')
                givens.push_back({property.key});
            else
                givens.back().text += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
}

/// What cannot be read keeps its example.
template <class Question>
void take_givens(const Properties<Question>& properties, Question& question, const Givens& givens) {
    std::map<std::string, std::string> texts;
    for (const auto& [key, line] : givens)
        if (const auto [known, is_new] = texts.try_emplace(key, line); !is_new)
            known->second += "\n" + line;
    for (const auto& [key, text] : texts) {
        const Property<Question>* property = find_property(properties, key);
        if (property == nullptr)
            continue;
        const double number = parse_number(text).value_or(infinity);
        if (property->type == ValueType::text)
            property->set(question, text);
        else if (property->type == ValueType::choice && number >= 0 && number < property->choices.size())
            property->set(question, static_cast<int>(number));
        else if (property->type == ValueType::number && number >= property->limits.low &&
                 number <= property->limits.high)
            property->set(question, number);
    }
}

} // namespace

Givens givens_of(const FunctionQuestion& function, const textbook::SwingProblem& swing) {
    Givens givens;
    note_givens(function_properties(), function, givens);
    note_givens(swing_properties(), swing, givens);
    return givens;
}

void take_givens(FunctionQuestion& function, textbook::SwingProblem& swing, const Givens& givens) {
    take_givens(function_properties(), function, givens);
    take_givens(swing_properties(), swing, givens);
}

textbook::FunctionProblem problem_of(const FunctionQuestion& question) {
    if (question.source == FunctionSource::scaled_formula)
        return {textbook::table_from_scaled(question.scaled), false, question.ground};
    return {question.source == FunctionSource::table
                ? textbook::table_from_text(question.table)
                : textbook::table_from_formula(question.formula, question.first_input, question.last_input),
            true, question.ground};
}

Page function_page(FunctionQuestion& question, const std::function<void()>& changed) {
    return question_page(function_properties(), question, changed);
}

Page swing_page(textbook::SwingProblem& question, const std::function<void()>& changed) {
    return question_page(swing_properties(), question, changed);
}

} // namespace mw
